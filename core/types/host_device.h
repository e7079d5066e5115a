#pragma once

// Marks per-element maths that the kernels and the CPU device share. Inlining is forced, because a
// call would spill a kernel's registers and keep a CPU loop from being vectorised.
// So pass such a function in a lambda: below -O2, GCC refuses a call through a pointer to it.
#ifdef __CUDACC__
#define ACL_SHIM_HOST_DEVICE __host__ __device__ __forceinline__
// For long functions, which all their callers share.
#define ACL_SHIM_HOST_DEVICE_CALL __host__ __device__ __noinline__
#else
#define ACL_SHIM_HOST_DEVICE_CALL [[gnu::noinline]]
#define ACL_SHIM_HOST_DEVICE inline __attribute__((always_inline))
#endif

// Goes before a shared template whose callback may be host-only or device-only.
#ifdef __CUDACC__
#define ACL_SHIM_CALLS_EITHER_SIDE _Pragma("nv_exec_check_disable")
#else
#define ACL_SHIM_CALLS_EITHER_SIDE
#endif
