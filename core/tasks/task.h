#pragma once

#include <variant>

#include "core/tasks/convolution.h"
#include "core/tasks/custom.h"
#include "core/tasks/elementwise.h"
#include "core/tasks/foreach.h"
#include "core/tasks/linalg.h"
#include "core/tasks/optimiser.h"
#include "core/tasks/pictures.h"
#include "core/tasks/positional.h"
#include "core/tasks/products.h"
#include "core/tasks/random.h"
#include "core/tasks/rows.h"
#include "core/tasks/store.h"
#include "core/tasks/transfers.h"

namespace acl_shim {

// One piece of asynchronous work. It owns copies of its arguments, so it can run now, later, or
// on every execution of a model. This is the only list of the kinds: each device defines its run()
// or launch() for each, and describe() gives a kernel's line in a model's listing.
using Task =
    std::variant<CopyTask, FillTask, StoreTask, ElementwiseTask, ForeachTask, RandomTask,
                 PositionalTask, RowTask, RowGradientTask, ReduceTask, ScanTask, SortTask,
                 MatmulTask, QuantisedMatmulTask, AttentionTask, AttentionWeightsTask,
                 ConvolutionTask, WeightGradientTask, EliminationTask, ReflectionTask, CrossTask,
                 UnscaleTask, ListNormTask, LossScaleTask, AdamWTask, PictureTask, CustomTask>;

}  // namespace acl_shim
