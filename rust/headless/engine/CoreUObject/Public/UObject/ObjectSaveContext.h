#pragma once

class FObjectPreSaveContext
{
};

class FObjectPostSaveContext
{
};
