#include "core/tasks/random.h"

#include "acl_shim/base/error.h"
#include "core/types/data_type.h"

namespace acl_shim {
namespace {

std::string describe(const RandomParameter& parameter) {
  return parameter.address != nullptr ? concat("at ", parameter.address) : concat(parameter.bits);
}

}  // namespace

const char* distribution_name(Distribution distribution) {
  switch (distribution) {
    case Distribution::kDropoutMask: return "dropout mask";
    case Distribution::kUniform: return "uniform";
    case Distribution::kNormal: return "normal";
    case Distribution::kTruncatedNormal: return "truncated normal";
  }
  return "unknown";
}

std::string describe(const RandomTask& task) {
  return concat("random ", distribution_name(task.distribution), " ", type_name(task.type), " to ",
                task.result, ", count ", describe(task.count), ", seed ", describe(task.seed),
                ", counter at ", task.counter);
}

}  // namespace acl_shim
