#pragma once

// How torch_npu counts devices. libascend_hal.so forwards it here.
extern "C" __attribute__((visibility("default"))) int aclshim_core_drvGetDevNum(unsigned* count);
