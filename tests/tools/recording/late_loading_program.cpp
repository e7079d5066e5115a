// Loads ACL only once it runs, as Python's extensions and frameworks do.
//   late_loading_program plugin LIBRARY SCENARIO
//   late_loading_program dlsym ASCENDCL VENDOR

#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "acl/acl.h"
#include "aclnnop/aclnn_abs.h"
#include "tests/tools/recording/scenarios.h"
#include "tests/tools/recording/vendor_operator.h"

#define FOUND(library, name) reinterpret_cast<decltype(&(name))>(find(library, #name))

namespace {

void* find(void* library, const char* name) {
  void* function = dlsym(library, name);
  if (const char* error = dlerror()) {
    std::fprintf(stderr, "%s\n", error);
    std::exit(EXIT_FAILURE);
  }
  return function;
}

void print_whether_found(void* library, const char* name) {
  const bool found = dlsym(library, name) != nullptr;
  std::printf("%s: found %d, error %d\n", name, found, dlerror() != nullptr);
}

int call_by_name(void* runtime, void* vendor) {
  print_whether_found(RTLD_DEFAULT, "aclnnAdd");
  print_whether_found(dlopen(nullptr, RTLD_NOW), "aclrtMemcpy");
  print_whether_found(runtime, "aclnnAdd");
  print_whether_found(vendor, "aclnnNowhere");
  print_whether_found(RTLD_NEXT, "malloc");

  float values[] = {1, -2, 3};
  void* memory = nullptr;
  aclrtStream stream = nullptr;
  int status = FOUND(runtime, aclInit)(nullptr);
  status |= FOUND(runtime, aclrtSetDevice)(0);
  status |= FOUND(runtime, aclrtCreateStream)(&stream);
  status |= FOUND(runtime, aclrtMalloc)(&memory, sizeof values, ACL_MEM_MALLOC_HUGE_FIRST);
  const auto copy = FOUND(runtime, aclrtMemcpy);
  status |= copy(memory, sizeof values, values, sizeof values, ACL_MEMCPY_HOST_TO_DEVICE);
  const int64_t size = 3;
  aclTensor* tensor = FOUND(vendor, aclCreateTensor)(&size, 1, ACL_FLOAT, nullptr, 0, ACL_FORMAT_ND,
                                                     &size, 1, memory);
  uint64_t workspace = 0;
  aclOpExecutor* executor = nullptr;
  status |= FOUND(vendor, aclnnAbsGetWorkspaceSize)(tensor, tensor, &workspace, &executor);
  status |= FOUND(vendor, aclnnAbs)(nullptr, 0, executor, stream);
  status |= FOUND(vendor, aclnnVendorNegateGetWorkspaceSize)(tensor, tensor, &workspace, &executor);
  status |= FOUND(vendor, aclnnVendorNegate)(nullptr, 0, executor, stream);
  status |= FOUND(runtime, aclrtSynchronizeStream)(stream);
  status |= copy(values, sizeof values, memory, sizeof values, ACL_MEMCPY_DEVICE_TO_HOST);
  status |= FOUND(runtime, aclFinalize)();
  std::printf("%g %g %g\n", values[0], values[1], values[2]);
  return status == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    return EXIT_FAILURE;
  }
  void* library = dlopen(argv[2], RTLD_NOW | RTLD_LOCAL);
  if (std::string_view(argv[1]) == "plugin") {
    return FOUND(library, run_scenario)(argv[3]);
  }
  return call_by_name(library, dlopen(argv[3], RTLD_NOW | RTLD_LOCAL));
}
