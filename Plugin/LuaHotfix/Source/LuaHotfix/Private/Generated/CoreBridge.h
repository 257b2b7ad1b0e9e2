// Written by `cargo xtask generate`. Do not edit.
#pragma once
