// rerun_program DIR: runs each call in float64, and prints its outputs as a line of JSON.

#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>

#include "tools/aclshim/replay/call.h"

int main(int /*argc*/, char** argv) try {
  using namespace aclshim;
  Recording recording(argv[1]);
  setenv("ACL_SHIM_DEVICE", "cpu", 1);
  const ReplayDevice device;
  while (const std::optional<RecordedCall> call = recording.next()) {
    nlohmann::json line = nlohmann::json::object();
    try {
      for (const ArrayFile& array :
           replayed_outputs(device, recording, *call, Precision::kFloat64)) {
        if (array.dtype() == Dtype::kFloat64) {
          std::vector<double> values(array.count());
          array.read_stored(0, std::as_writable_bytes(std::span(values)));
          line[array.path().string()] = values;
        }
      }
    } catch (const ReplayRefusal& refusal) {
      line = refusal.what();
    }
    std::cout << line << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
