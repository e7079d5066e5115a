// Every tensor of a recorded program, by size, with where it came from.
#pragma once

#include <deque>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "tools/aclshim/compare/common/tensors.h"
#include "tools/aclshim/readers/recording/recording.h"

namespace aclshim {

// The roundings to 16 bits, or to a reduced-precision matmul's factors, that led to a tensor.
struct CoarseRounding {
  Dtype coarsest = Dtype::kFloat64;
  uint64_t steps = 0;  // along the longest path
};

enum class Role { kInput, kOutput, kReadBack };

struct IndexedCall;
struct Contents;

// One tensor of one call.
struct TensorUse {
  const IndexedCall* call;
  Role role;
  std::string name;
  const Contents* contents;
};

struct IndexedCall {
  const Recording* recording = nullptr;
  std::string process;
  int64_t number = 0;
  size_t order = 0;
  CallKind kind = CallKind::kUnknown;
  Producer producer;
  const IndexedCall* last_work = nullptr;  // the last call before it that computes
  std::vector<const TensorUse*> tensors;
  std::vector<const TensorUse*> read_backs;  // between it and the next call that computes

  std::string title() const;
};

// The same values may be used many times, as weights are.
struct Contents {
  RecordedTensor tensor;
  Dtype dtype = Dtype::kUint8;
  uint64_t count = 0;
  bool may_be_untyped = false;  // bytes that no tensor of an operator describes
  bool is_final = false;        // the last work wrote it, or it is read back after that
  CoarseRounding rounding;
  std::vector<const TensorUse*> uses;  // in order

  bool is_given() const { return uses.front()->role == Role::kInput; }
  const TensorUse* first_use(Role role) const;
  uint64_t bytes() const { return count * info(dtype).width; }
  ArrayFile open() const;
};

struct ProcessEnd {
  const IndexedCall* last_work = nullptr;
  std::vector<const TensorUse*> read_backs;  // after that
  bool is_filtered = false;
};

using ContentsList = std::span<const Contents* const>;

class RunIndex {
 public:
  // Adds to the report whatever shows that the run failed, or is not all there.
  RunIndex(const std::filesystem::path& folder, Report& report);

  ContentsList with_count(uint64_t count) const { return listed(by_count_, count); }
  ContentsList with_bytes(uint64_t bytes) const { return listed(by_bytes_, bytes); }
  const IndexedCall* find(const std::string& process, int64_t number) const;
  const std::deque<Contents>& contents() const { return contents_; }
  const std::vector<ProcessEnd>& ends() const { return ends_; }

 private:
  using BySize = std::map<uint64_t, std::vector<const Contents*>>;

  // The coarse outputs of one type and size. Checksums wait until they are needed.
  struct CoarseOutputs {
    std::vector<const Contents*> unread;
    std::map<uint64_t, CoarseRounding> by_checksum;
  };

  static ContentsList listed(const BySize& lists, uint64_t size) {
    const auto found = lists.find(size);
    return found == lists.end() ? ContentsList() : found->second;
  }

  void add_process(const std::filesystem::path& folder, const std::string& process, Report& report);
  void add_tensors(const RecordedCall& recorded, IndexedCall& call);
  Contents* add_use(const RecordedTensor& tensor, Role role, IndexedCall& call);
  CoarseRounding trace(const Contents& contents);

  std::deque<Recording> recordings_;
  std::deque<IndexedCall> calls_;
  std::deque<TensorUse> uses_;
  std::deque<Contents> contents_;
  std::map<std::string, Contents*> by_file_;  // of the process that is being added
  std::map<std::pair<Dtype, uint64_t>, CoarseOutputs> coarse_;
  BySize by_count_;
  BySize by_bytes_;
  std::vector<ProcessEnd> ends_;
};

// Whether a call wrote some of the bytes that a later read-back holds. Recordings have no
// addresses, so this looks for a part of the smaller in the larger.
bool shows_part_of(const Contents& read_back, const TensorUse& output);

}  // namespace aclshim
