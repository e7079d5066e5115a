// Reads a call's tensors, and says where they lie.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/recorder/state/process.h"

namespace aclshim::recorder {

// Tensors that overlap share a buffer. It has the number of the first, so addresses do not show.
class Buffers {
 public:
  explicit Buffers(const std::vector<Range>& ranges);

  // The view must lie within one of the ranges.
  void place(Json& tensor, const format::View& view) const;

 private:
  std::map<Address, std::size_t> numbers_by_start_;
  std::size_t first_empty_ = 0;
};

// Looks at memory just before some work is queued on a stream, and just after. Once anything cannot
// be read, nothing more is.
class Snapshots {
 public:
  Snapshots(Process& process, aclrtStream stream, std::string missing)
      : process_(process), stream_(stream), missing_(std::move(missing)) {}

  void wait_before() { earlier_failure_ = wait(); }
  void wait_after();
  // Gives the tensor's name, type, shape and file.
  Json take(const Operand& operand);
  // Of the operand's memory, or empty if that cannot be read.
  std::string hash(const Operand& operand);
  // Notes whether the work has changed a tensor that it should only read.
  void check_unchanged(const Operand& input);
  // Shows the shadow what lies around a picture, which a paste must have left alone.
  void look_around_outputs(const Operation& operation);
  void give_up(const std::string& why) { missing_ = missing_.empty() ? why : missing_; }
  // Adds `missing`, `failure`, `unexpected` and `clobbered`, if there are any.
  void conclude(Json& line) const;

  const std::string& missing() const { return missing_; }

 private:
  aclError wait();
  template <typename Read>
  void attempt(Read reading);
  format::Bytes read(const Operand& operand, Range range, Json& wrong_bytes);

  Process& process_;
  aclrtStream stream_;
  std::string missing_;
  // Counts of bytes, by tensor.
  Json unexpected_ = Json::object();
  Json clobbered_ = Json::object();
  aclError earlier_failure_ = ACL_SUCCESS;
  aclError failure_ = ACL_SUCCESS;
};

}  // namespace aclshim::recorder
