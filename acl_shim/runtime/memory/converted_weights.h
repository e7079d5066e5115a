#pragma once

#include <cstddef>

#include "core/tasks/task.h"

// No operator reads an Ascend's tiled formats. But aclnnTransMatmulWeight leaves a weight in rows,
// so a program that then describes that weight as tiled is given what it expects.
namespace acl_shim {

struct ByteRange {
  bool holds(const ByteRange& other) const { return begin <= other.begin && other.end <= end; }
  bool overlaps(const ByteRange& other) const { return begin < other.end && other.begin < end; }

  const std::byte* begin;
  const std::byte* end;
};

// It is remembered until its memory is freed or overwritten.
void note_converted_weight(const ByteRange& weight);
bool is_in_converted_weight(const ByteRange& bytes);

// For each copy or memset that the program makes. What it writes over a weight may be tiles, and
// its copy of a whole weight is in rows too.
void follow_weights(const Task& transfer);

}  // namespace acl_shim
