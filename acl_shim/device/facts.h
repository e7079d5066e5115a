// How the libraries describe themselves to `aclshim doctor`. It is private to one build: programs
// must not use it.
#pragma once

namespace acl_shim {

// Takes one fact. A name may come several times.
using FactSink = void(const char* name, const char* value);
using Describe = void(FactSink* sink);

// The core's exports, each a Describe. The first names each bad variable, and says what is wrong.
inline constexpr const char* kDescribeSettings = "aclshim_describe_settings";
inline constexpr const char* kDescribeCuda = "aclshim_describe_cuda";
inline constexpr const char* kDescribeChoice = "aclshim_describe_choice";
// The CUDA module's, which kDescribeCuda calls.
inline constexpr const char* kDescribeCudaModule = "aclshim_describe_cuda_module";

// What conditional graph nodes need. Driver 12.3 has them, but allows no empty node inside them.
inline constexpr int kConditionalDriver = 12040;
inline constexpr int kConditionalRuntime = 12030;

namespace fact {

inline constexpr const char* kModule = "module";  // Its path, if there is one.
inline constexpr const char* kModuleError = "module_error";
inline constexpr const char* kRuntimePath = "runtime_path";
inline constexpr const char* kRuntimeVersion = "runtime_version";  // 12040 is 12.4.
inline constexpr const char* kToolkitVersion = "toolkit_version";  // Of the build.
inline constexpr const char* kDriverVersion = "driver_version";    // 0 if there is no driver.
inline constexpr const char* kGpu = "gpu";
inline constexpr const char* kOldGpu = "old_gpu";
inline constexpr const char* kCudaError = "cuda_error";
// These come only if there is a GPU that is new enough.
inline constexpr const char* kConditionalNodes = "conditional_nodes";
inline constexpr const char* kNoConditionalNodes = "no_conditional_nodes";
// One of NVIDIA's libraries, such as "cublas". That name and these endings name its own facts.
inline constexpr const char* kLibrary = "library";
inline constexpr const char* kLibraryPath = "_path";
inline constexpr const char* kLibraryError = "_error";
inline constexpr const char* kLibraryRemedy = "_remedy";

inline constexpr const char* kBackend = "backend";  // "cuda" or "cpu"
inline constexpr const char* kReason = "reason";
inline constexpr const char* kDevice = "device";
inline constexpr const char* kBadVisibility = "bad_visibility";
inline constexpr const char* kNoDevice = "no_device";

}  // namespace fact
}  // namespace acl_shim
