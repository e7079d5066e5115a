#pragma once

#include <cstdint>

struct Scaling {
  std::int8_t count;
  float* values;
};

// values[i] = values[i] * factor + offset
void launch_scale(void* stream, int blocks, Scaling scaling, float factor, std::int16_t offset,
                  void* counter);
