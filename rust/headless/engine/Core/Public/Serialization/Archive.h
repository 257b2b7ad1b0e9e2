#pragma once

/** Only ever passed to FProperty::Link, which ignores it. */
class FArchive
{
};
