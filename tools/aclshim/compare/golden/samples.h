// Ways to look at an array without judging all of it.
#pragma once

#include <cstdint>
#include <vector>

#include "tools/aclshim/readers/array_file.h"

namespace aclshim {

uint64_t byte_size(const ArrayFile& array);

// The bytes of an array in C order, under another shape. Only bytes can take another type.
ArrayFile viewed_as(const ArrayFile& array, Dtype dtype, const Shape& shape);

// Elements from all over an array, in rising order. They depend only on its size.
std::vector<uint64_t> sample_places(uint64_t count);
// The array is in C order. A complex element gives two values.
std::vector<double> values_at(const ArrayFile& array, const std::vector<uint64_t>& places);

// The same for two arrays that hold the same elements in any order.
uint64_t unordered_checksum(const ArrayFile& array);

// Whether a short run of `part`, taken where its values vary, occurs in `whole`.
bool has_run_of(const ArrayFile& whole, const ArrayFile& part);

}  // namespace aclshim
