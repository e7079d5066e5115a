#pragma once

#include <map>
#include <optional>
#include <string>

#include "tools/recorder/wrappers/snapshot.h"

namespace aclshim::recorder {

// Records any work but a captured or built model. It is made just before the work is queued, when
// it reads the inputs, and finished just after, when it reads the outputs.
class Launch {
 public:
  Launch(Process& process, const char* kind, const char* name, Operation operation,
         aclrtStream stream);

  Json& line() { return call_.line(); }
  bool is_captured() const { return model_.has_value(); }
  bool is_selected() const { return call_.is_selected(); }
  // For a call whose outputs are known only afterwards. Its inputs must stay as they were.
  void redescribe(Operation operation);
  // For an output whose shape is known only after the call.
  void reshape(const std::string& output, format::View view);
  void give_up(const std::string& why) { snapshots_.give_up(why); }
  void finish(int status);

 private:
  Json list_tensors(format::Use left_out);
  void forget_written_memory();
  void drop_stale_types();

  Process& process_;
  Call call_;
  Operation operation_;
  aclrtStream stream_;
  std::optional<aclmdlRI> model_;
  Snapshots snapshots_;
  std::map<std::string, std::string> hashes_before_;  // Of the operands with stale types.
};

// Of all its operands.
Buffers buffers_of(const Operation& operation);
// Adds the member `memory`, for a call of DVPP.
void describe_memory(const Operation& operation, const Buffers& buffers, Json& line);

// Writes the arguments and the tensors of a call that was refused.
void describe_refused(const Operation& operation, Json& line);

}  // namespace aclshim::recorder
