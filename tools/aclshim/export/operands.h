#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/aclshim/readers/recording/recording.h"
#include "tools/recorder/format/view.h"

namespace aclshim {

struct DataFile {
  std::string name;
  RecordedTensor tensor;
};

// The tensors of an exported call, and the statements that make, load and check them.
class ExportedOperands {
 public:
  ExportedOperands(const Recording& recording, const RecordedCall& call);

  // Gives the tensor of that name a variable. Returns false if the call has none.
  bool use(const std::string& name, const std::string& variable);
  // Null if the call has no such tensor.
  const format::View* find(const std::string& name) const;
  // Fails if the call has a tensor that was not used.
  void require_all_used() const;

  std::string set_up() const;
  std::string checks() const;
  std::vector<DataFile> files() const;

 private:
  struct Operand {
    format::View view;  // as it was before the call
    uint64_t buffer = 0;
    bool is_null = false;
    std::optional<RecordedTensor> input{};
    std::optional<RecordedTensor> output{};
    std::string variable{};
  };

  void add(const RecordedTensor& tensor, const nlohmann::json& fields, bool is_input);
  static format::Range memory_of(const Operand& operand);

  const Recording& recording_;
  const RecordedCall& call_;
  std::map<std::string, Operand> operands_;
  std::vector<const Operand*> used_;  // in the order of the parameters
};

}  // namespace aclshim
