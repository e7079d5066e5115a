#include "acl_shim/api/opapi/operator_exports.h"
#include "acl_shim/base/list_text.h"
#include "generated/probes/planners.h"
#include "tests/api/probe_report.h"

namespace acl_shim::ops {
namespace {

using acl_test::probe_report;

template <typename Number>
std::string report(const Sequence<Number>& array) {
  return concat(array.name, "=", list_text(array, [](Number value) { return +value; }));
}

std::string report(const Tensor& tensor) {
  return concat(tensor.name, ": byte ", tensor.data_offset, " bit ", tensor.first_bit, " span ",
                tensor.span_begin, "..", tensor.span_end);
}

std::string report(const Scalar& scalar) {
  return concat(scalar.name, "=", std::to_integer<int>(scalar.bytes[0]));
}

std::string report(const Text& text) { return concat(text.name, "=", text); }

template <typename Member>
std::string report_members(const Sequence<Member>& list) {
  return list_text(list, [](const Member& member) { return report(member); });
}

void copy(OperatorPlan& plan, std::byte* to, const std::byte* from, std::int64_t size) {
  plan.tasks.emplace_back(
      CopyTask{to, from, static_cast<std::size_t>(size), MemoryKind::kDevice, MemoryKind::kDevice});
}

}  // namespace

void plan_values(OperatorPlan& /*plan*/, int8_t small, int count, int64_t dim, uint64_t seed,
                 bool flag, float rate, double epsilon, aclDataType dtype, Text layout,
                 IntArray ints, FloatArray floats, BoolArray bools, ScalarList scalars) {
  probe_report = concat(+small, " ", count, " ", dim, " ", seed, " ", flag, " ", rate, " ", epsilon,
                        " ", type_name(dtype), " ", report(layout), " ", report(ints), " ",
                        report(floats), " ", report(bools), " ", report_members(scalars));
}

void plan_optional(OperatorPlan& /*plan*/, const Tensor* bias, const Scalar* min,
                   std::optional<IntArray> dims, std::optional<TensorList> tensors,
                   std::optional<Text> mode, const Tensor& self) {
  probe_report = concat(bias ? report(*bias) : "-", " ", min ? report(*min) : "-", " ",
                        dims ? report(*dims) : "-", " ", tensors ? report_members(*tensors) : "-",
                        " ", mode ? report(*mode) : "-", " ", report(self));
}

void plan_probe_cat(OperatorPlan& plan, TensorList tensors, const Tensor& out,
                    const Tensor* firstOut) {
  auto end = reinterpret_cast<std::uintptr_t>(out.data);
  for (const Tensor& tensor : tensors) {
    copy(plan, reinterpret_cast<std::byte*>(end), tensor.data, tensor.span_end);
    end += tensor.span_end;
  }
  if (firstOut != nullptr) {
    copy(plan, firstOut->data, tensors.front().data, firstOut->span_end);
  }
}

void plan_swap(OperatorPlan& plan, const Tensor& selfRef, const Tensor& otherRef) {
  const std::int64_t size = selfRef.span_end;
  std::byte* first = plan.take_scratch(size);
  std::byte* second = plan.take_scratch(size);
  probe_report = concat(reinterpret_cast<std::uintptr_t>(first) % 256, " ",
                        reinterpret_cast<std::uintptr_t>(second) % 256);
  copy(plan, first, selfRef.data, size);
  copy(plan, second, otherRef.data, size);
  copy(plan, selfRef.data, second, size);
  copy(plan, otherRef.data, first, size);
}

}  // namespace acl_shim::ops

#include "generated/probes/probes.def"
