// The draws that random operators share. Each fills `out` in row-major order.
#pragma once

#include "acl_shim/ops/steps/random_stream.h"

namespace acl_shim::ops {

// Draws values of `type`. A complex one takes two.
void append_draws(OperatorPlan& plan, RandomTask task, aclDataType type, const Tensor& out);
// Uniform in [0, 1).
Tensor append_fractions(OperatorPlan& plan, const RandomStream& stream, aclDataType type,
                        const Dims& shape);

struct NamedBound {
  const char* name;
  double value;
};

// These check their numbers. `out` is inexact.
void append_uniform(OperatorPlan& plan, const RandomStream& stream, NamedBound from, NamedBound to,
                    const Tensor& out);
void append_normal(OperatorPlan& plan, const RandomStream& stream, float mean, float std,
                   const Tensor& out);
void check_moments(float mean, float std);

}  // namespace acl_shim::ops
