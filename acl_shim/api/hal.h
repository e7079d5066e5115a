#pragma once

// The one call of the driver's library that torch_npu makes. libascend_hal.so forwards it here.
extern "C" __attribute__((visibility("default"))) int aclshim_core_drvGetDevNum(unsigned* count);
