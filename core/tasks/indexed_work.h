// Positional work that follows indices or flags. Strides count elements.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/tasks/strided_shape.h"

namespace acl_shim {

// Indices into one dimension of a table. One that is out of range moves nothing, and sets `fault`.
struct Indices {
  const std::byte* data;
  bool is_wide;  // INT64, or else INT32.
  std::int64_t limit;
  std::uint64_t* fault;          // Pinned. Whatever runs the task supplies it.
  bool counts_from_end = false;  // A negative index has `limit` added to it.
};

// listed = table[index], or zero for a bad index.
struct Gather {
  static constexpr const char* kName = "gather";

  Indices indices;
  const std::byte* table;
  std::int64_t table_step;
  std::byte* listed;
  StridedShape<3> shape;  // Of the table, the listed elements and the indices.
};

// A hash table of the last use of each index, so that a scatter does not depend on the order of its
// writes. A slot holds 0, or one more than a position in the list of indices.
struct LastUses {
  std::uint64_t* slots;  // Null if there is only one index.
  int log2_slots;
  std::int64_t index_stride;
};

// Enters each index into a zeroed table.
struct HashIndices {
  static constexpr const char* kName = "hash indices";

  Indices indices;
  LastUses uses;
};

// table[index] = listed.
struct Scatter {
  static constexpr const char* kName = "scatter";

  Indices indices;
  std::byte* table;
  std::int64_t table_step;
  const std::byte* listed;
  StridedShape<4> shape;  // As for Gather, then the index's own position.
  LastUses uses;
};

// Joins indices into dense keys: each adds its step times its value. A bad one makes the key -1.
struct FlattenIndices {
  static constexpr const char* kName = "flatten indices";
  static constexpr int kMaxTerms = 3;

  int term_count;
  Indices terms[kMaxTerms];
  std::int64_t steps[kMaxTerms];
  StridedShape<kMaxTerms> shape;
  std::byte* keys;
  bool continues;  // From the keys that are there, and not from `origin`.
  std::int64_t origin;
};

enum class Combination : std::uint8_t { kLast, kSum, kProduct };

// Combines each table[index] with the listed elements that have that index, in a fixed order. Each
// lane has a list of `length` indices, and its own part of the table. A position is (outer lane,
// place in the list, inner lane), and the first place with an index does the work for all of them.
//
// A list of more than kRadix is sorted, which makes runs of equal indices. So that a long run is
// not left to one thread, earlier passes leave partial results for kRadix places, then kRadix^2...
struct Combine {
  static constexpr const char* kName = "combine";
  static constexpr std::int64_t kRadix = 32;

  Combination combination;
  Indices indices;            // Each list is dense.
  const std::int64_t* order;  // The positions that sort each list, or null.
  std::int64_t length;
  std::byte* table;
  std::int64_t table_step;
  const std::byte* listed;
  std::int64_t listed_step;
  StridedShape<3> lanes;  // Of the table, the listed elements and the lists.
  std::int64_t lane_count;
  std::int64_t inner_lanes;
  std::byte scale[16];  // Of the terms of a sum, in the type that is computed in.

  std::byte* partials;  // In that type too: [length / kRadix, lane_count].
  std::int64_t span;    // The most places that a partial result covers so far.
  bool is_final;        // Otherwise the pass has only the places at multiples of span * kRadix.
};

// Packs dense flags into words of bits, and counts those of each word. A position is a word.
struct CountFlags {
  static constexpr const char* kName = "count flags";
  static constexpr std::int64_t kFlagsPerWord = 64;

  const std::byte* flags;
  std::int64_t length;
  std::uint64_t* bits;
  std::int64_t* counts;
};

// Gives each flag that is set a row of `out`, in order, and pads the rows that are left. If there
// are too few, it sets `fault`. A position is both a flag and a row.
struct Selection {
  const std::uint64_t* bits;
  const std::int64_t* ends;  // The running sums of CountFlags's counts.
  std::int64_t length;
  std::byte* out;
  std::int64_t rows;
  std::int64_t row_step;
  std::uint64_t* fault;
};

// A row is the element of `in` at the flag, or zero.
struct Compact : Selection {
  static constexpr const char* kName = "compact";

  const std::byte* in;
  StridedShape<1> shape;
};

// The reverse: the rows of `out` are only read, and each goes to the element of `to` at its flag.
struct Distribute : Selection {
  static constexpr const char* kName = "distribute";

  std::byte* to;
  StridedShape<1> shape;
};

// A row is the coordinates of the flag, or `padding`.
struct Coordinates : Selection {
  static constexpr const char* kName = "coordinates";

  int rank;
  std::int64_t extents[StridedShape<1>::kMaxRank];
  std::int64_t column_step;
  std::int64_t padding;
  bool broadcasts;  // A lone flag fills every row.
  bool packs;       // `out` is dense, and starts with a [rank, rows that are used].
};

}  // namespace acl_shim
