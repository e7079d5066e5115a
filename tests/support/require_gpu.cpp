// require_gpu COMMAND...: runs the command if the CUDA device opens. If there is no GPU, it says
// why and exits with the status that CTest reports as skipped. With no command, it only says why.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "acl/acl.h"

int main(int argc, char** argv) {
  constexpr int kSkipped = 77;
  const bool has_command = argc > 1;
  setenv("ACL_SHIM_DEVICE", "cuda", 1);
  const aclError result = aclInit(nullptr);
  if (result == ACL_ERROR_RT_NO_DEVICE) {
    std::printf("Tests on a real GPU are skipped. %s\n", aclGetRecentErrMsg());
    return has_command ? kSkipped : EXIT_SUCCESS;
  }
  if (result != ACL_SUCCESS || aclFinalize() != ACL_SUCCESS) {
    std::fprintf(stderr, "%s\n", aclGetRecentErrMsg());
    return EXIT_FAILURE;
  }
  if (!has_command) {
    return EXIT_SUCCESS;
  }
  execvp(argv[1], argv + 1);
  std::perror(argv[1]);
  return EXIT_FAILURE;
}
