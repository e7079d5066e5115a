#include "acl_shim/device/describe.h"

#include "acl_shim/base/error.h"
#include "core/elementwise/function.h"
#include "core/tasks/custom_launch.h"
#include "core/types/data_type.h"

namespace acl_shim {
namespace {

std::string as_and_to(aclDataType type, const void* out) {
  return concat(", as ", type_name(type), ", to ", out);
}

std::string describe(const char* factors, const Panel& panel) {
  return concat(factors, " of ", panel.batch, " panels of ", panel.height(), " x ", panel.width,
                as_and_to(panel.type, panel.matrices));
}

}  // namespace

std::string describe(const ElementwiseTask& task) {
  return concat(math::kOpTable[task.op].name, " of ", element_count(task), " elements",
                as_and_to(task.type, task.operands[0].data));
}

std::string describe(const RowTask& task) {
  return concat(kRowOpNames[static_cast<std::size_t>(task.op)], " of ", task.rows, " rows of ",
                task.length, as_and_to(task.type, task.out.data));
}

std::string describe(const ReduceTask& task) {
  return concat(kReduceOpNames[static_cast<std::size_t>(task.op)], " of ", task.outer * task.inner,
                " runs of ", task.length, as_and_to(task.type, task.out));
}

std::string describe(const ScanTask& task) {
  return concat("scan of ", task.outer * task.inner, " runs of ", task.length,
                as_and_to(task.type, task.out));
}

std::string describe(const SortTask& task) {
  return concat("argsort of ", task.rows, " rows of ", task.length, as_and_to(task.type, task.out));
}

std::string describe(const MatmulTask& task) {
  return concat(task.batch.count(), " products of ", task.m, " x ", task.k, " by ", task.k, " x ",
                task.n, as_and_to(task.type, task.c.data));
}

std::string describe(const QuantisedMatmulTask& task) {
  return concat("product of ", task.m, " x ", task.k, " by ", task.k, " x ", task.n, " weights of ",
                task.weight_bits, " bits", as_and_to(task.type, task.y.data));
}

std::string describe(const AttentionTask& task) {
  return concat("attention of ", task.queries, " queries to ", task.keys, " keys in ",
                task.batch * task.key_heads * task.group, " heads",
                as_and_to(task.type, task.out.data));
}

std::string describe(const EliminationTask& task) { return describe("LU", task.panel); }

std::string describe(const ReflectionTask& task) { return describe("QR", task.panel); }

std::string describe(const CrossTask& task) {
  return concat(task.count, " cross products", as_and_to(task.type, task.out));
}

std::string describe(const PositionalTask& task) {
  return concat(std::visit([](const auto& work) { return work.kName; }, task.work), " of ",
                task.count, " positions, as ", type_name(task.type));
}

std::string describe(const CustomTask& task) {
  return concat(task.launch->kernel.name, " in ", task.launch->parameters.cores, " blocks");
}

}  // namespace acl_shim
