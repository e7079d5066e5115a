// xxHash, with no library to link.
#pragma once

#define XXH_INLINE_ALL
#define XXH_NO_INLINE_HINTS 1  // Forced inlining fails at -Og.
#include <xxhash.h>
