// What a call does, as values: run at once, or kept as a step of a model.
#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "acl/acl.h"
#include "aclnn/aclnn_base.h"
#include "tools/recorder/format/operator_table.h"
#include "tools/recorder/format/values.h"
#include "tools/recorder/state/memory_tags.h"

namespace aclshim::recorder {

using format::Json;

struct Operand {
  std::string name;
  format::Use use;
  std::optional<format::View> view;   // None for a tensor that was left out.
  const aclTensor* handle = nullptr;  // Of an operator's tensor. It may have been destroyed.
  bool on_host = false;
  std::vector<std::int64_t> given_shape{};  // Of an output that the call cut down.
  bool has_stale_type = false;  // Of a kernel's memory: no live tensor has this type there.
  std::string label{};          // The name that a model or a descriptor gives it.
};

struct Operation {
  Json arguments = Json::object();
  std::vector<Operand> operands{};
  // What a random task in a model takes from memory, and its line does not list.
  std::vector<Operand> late_operands{};
  std::string missing{};  // Why they are not all known.
  std::string_view numeric_class = "plain";
  Range workspace{};
  Range given_workspace{};      // It may be more than was asked for.
  bool may_write_less = false;  // Than its outputs' views hold.
  // Of a call of DVPP: all the memory of each picture, in which its planes lie.
  std::vector<Operand> memory{};
  std::vector<Range> padding{};     // Of its outputs. It may write anything there.
  bool keeps_surroundings = false;  // It writes nothing else in that memory, as a paste does.

  // Whether it is known which bytes of `memory` it writes.
  bool has_known_outputs() const;
};

// Rows of bytes. A plain copy has one.
struct Rows {
  format::Address first;
  std::size_t pitch;
  std::size_t width;
  std::size_t height;

  format::Range row(std::size_t index) const;
  format::Range range() const;
  // As a matrix of bytes, or as one row.
  format::View view(bool join_rows) const;
};

// A copy from the device to the host.
struct Readback {
  const char* function;
  Rows device;
  Rows host;
  bool is_in_model = false;
};

enum class StepKind {
  kOperation,  // An operator or a random task.
  kCopy,
  kFill,  // A memset or a value write.
  kCondition,
  kExecute,
  kGroup,
  kControl,  // Of the streams of a built model.
  kUnrecordable,
};

struct Step {
  // `what` cannot be recorded, such as "a callback".
  static Step unrecordable(const std::string& what);
  static Step write(const void* word, std::uint64_t value);

  StepKind kind;
  Json fields = Json::object();  // As a description spells it, without its tensors and streams.
  Operation operation{};
  std::vector<aclmdlRI> models{};  // Its branches, the model that it executes, or its task group.
  std::optional<Readback> readback{};
  aclrtStream stream = nullptr;
  std::optional<aclrtStream> target{};
  aclrtEvent event = nullptr;
};

Operand word_operand(const char* name, format::Use use, aclDataType type, const void* word);

// Each notes what happens to the contents of memory.
void apply_operation(const Operation& operation, MemoryTags& tags, Certainty certainty);
// The host may change its own memory unseen, so that is followed only within one execution.
void apply_step(const Step& step, MemoryTags& tags, Certainty certainty, bool follow_host = false);

}  // namespace aclshim::recorder
