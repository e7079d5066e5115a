#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "tools/aclshim/readers/recording/recording.h"

namespace aclshim {

// A tensor as each of two recordings holds it.
struct TensorPair {
  RecordedTensor a;
  RecordedTensor b;
  std::vector<int64_t> strides;  // A's; empty if it is contiguous

  std::pair<std::string, std::string> files() const { return {a.file, b.file}; }
};

// Traces data that differs between two runs back to earlier results, which have been judged.
//
// A recording has no addresses, so this goes by contents. An element is traced if its bits in A
// and its bits in B lie at one and the same place in an earlier result. That covers views, parts,
// copies on the device and round trips through the host, but only if both runs made them alike.
class Provenance {
 public:
  struct Trace {
    std::optional<int64_t> call;  // A's number for the call that wrote it, or some of it
    bool is_whole = false;
    bool is_doubtful = false;  // What is left may be traced too, but that cannot be shown.
    // If only part is traced: B's elements, with A's in the place of those that are.
    std::vector<std::byte> rest_of_b;
  };

  Provenance(const Recording& a, const Recording& b) : a_(a), b_(b) {}

  void add_result(const TensorPair& tensor, int64_t call);
  // Only the elements that the call changed are its result.
  void add_change(const TensorPair& before, const TensorPair& after, int64_t call);
  // The call that wrote exactly these files. This reads nothing.
  std::optional<int64_t> writer_of(const TensorPair& tensor) const;
  Trace trace(const TensorPair& tensor);

 private:
  struct Result {
    TensorPair tensor;
    int64_t call;
    std::optional<TensorPair> before{};
  };

  std::vector<size_t> results_within(const std::vector<uint64_t>& keys);

  const Recording& a_;
  const Recording& b_;
  std::vector<Result> results_;
  std::map<std::pair<std::string, std::string>, int64_t> by_files_;
  // One element of each result, which finds the result in a tensor that holds all of it.
  std::unordered_map<uint64_t, size_t> by_anchor_;
  size_t anchored_ = 0;
  // Searches may read a fixed multiple of the run, so that their cost grows no faster than it.
  int64_t bytes_allowed_ = int64_t{1} << 28;
};

}  // namespace aclshim
