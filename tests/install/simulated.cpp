// A user's test under the simulated GPU: a matrix product, and how many kernels it took.
#include <acl/acl.h>
#include <aclnnop/aclnn_matmul.h>
#include <gpusim/control.h>

#include <cstdint>
#include <iostream>

int main() {
  float values[] = {1, 2, 3, 4, 0};
  void* memory = nullptr;
  aclrtSetDevice(0);
  aclrtMalloc(&memory, sizeof values, ACL_MEM_MALLOC_HUGE_FIRST);
  aclrtMemcpy(memory, sizeof values, values, sizeof values, ACL_MEMCPY_HOST_TO_DEVICE);
  const auto matrix = [&](int64_t rows, int64_t columns, int first) {
    const int64_t shape[] = {rows, columns};
    const int64_t strides[] = {columns, 1};
    return aclCreateTensor(shape, 2, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 2,
                           static_cast<float*>(memory) + first);
  };
  uint64_t size = 0;
  aclOpExecutor* executor = nullptr;
  aclnnMatmulGetWorkspaceSize(matrix(1, 2, 0), matrix(2, 1, 2), matrix(1, 1, 4), 0, &size,
                              &executor);
  void* workspace = nullptr;
  aclrtMalloc(&workspace, size, ACL_MEM_MALLOC_HUGE_FIRST);
  aclnnMatmul(workspace, size, executor, nullptr);
  aclrtSynchronizeDevice();
  aclrtMemcpy(values, sizeof values, memory, sizeof values, ACL_MEMCPY_DEVICE_TO_HOST);
  std::cout << values[4] << " from " << gpusim::counters().kernel_launches << " launch\n";
}
