// What the host calls. These only queue work.
#pragma once

#include <cstdint>

constexpr uint32_t kTileLength = 2048;

// sum = x + y, for floats. `length` is a multiple of 8, so that every copy is of whole blocks.
void launch_add(uint32_t blocks, void* stream, void* x, void* y, void* sum, uint64_t length);

// Subtracts 1 from a 64-bit word.
void launch_count_down(void* stream, void* word);
