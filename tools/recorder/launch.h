#pragma once

#include <optional>

#include "tools/recorder/process.h"

namespace aclshim::recorder {

// Records an operator or a random task. It is made just before the work is queued, when it reads
// the inputs, and finished just after, when it reads the outputs.
class Launch {
 public:
  // `draws` is whether the work makes random numbers itself.
  Launch(Process& process, const char* kind, const char* name, Work work, bool draws,
         aclrtStream stream);

  Json& line() { return call_.line(); }
  void finish(int status);

 private:
  Json list_tensors(format::Use left_out);
  std::optional<std::string> store(const format::View& view);
  Effect effect() const;

  Process& process_;
  Call call_;
  Work work_;
  bool draws_;
  aclrtStream stream_;
  std::optional<aclmdlRI> model_;
};

}  // namespace aclshim::recorder
