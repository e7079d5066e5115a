// Classifies a batch with one linear layer: probabilities = softmax(inputs x weights + bias).
// It is written for an Ascend, and knows nothing of acl-shim.
#include <acl/acl.h>
#include <aclnnop/aclnn_add.h>
#include <aclnnop/aclnn_mm.h>
#include <aclnnop/aclnn_softmax.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define CHECK(call) check((call), #call)

// Runs both phases of the operator aclnnNAME.
#define RUN_OPERATOR(name, stream, ...)                                   \
  do {                                                                    \
    uint64_t bytes = 0;                                                   \
    aclOpExecutor* executor = nullptr;                                    \
    CHECK(aclnn##name##GetWorkspaceSize(__VA_ARGS__, &bytes, &executor)); \
    const DeviceMemory workspace(bytes);                                  \
    CHECK(aclnn##name(workspace.data(), bytes, executor, (stream)));      \
    CHECK(aclrtSynchronizeStream(stream));                                \
  } while (false)

namespace {

constexpr int64_t kBatch = 3;
constexpr int64_t kFeatures = 4;
constexpr int64_t kClasses = 3;
constexpr int8_t kKeepDtype = 0;

void check(int status, const char* call) {
  if (status != ACL_SUCCESS) {
    const char* message = aclGetRecentErrMsg();
    std::fprintf(stderr, "%s returned %d\n%s\n", call, status, message != nullptr ? message : "");
    std::exit(EXIT_FAILURE);
  }
}

class DeviceMemory {
 public:
  explicit DeviceMemory(size_t bytes) {
    if (bytes > 0) {
      CHECK(aclrtMalloc(&data_, bytes, ACL_MEM_MALLOC_HUGE_FIRST));
    }
  }
  DeviceMemory(const DeviceMemory&) = delete;
  DeviceMemory& operator=(const DeviceMemory&) = delete;
  ~DeviceMemory() {
    if (data_ != nullptr) {
      CHECK(aclrtFree(data_));
    }
  }

  void* data() const { return data_; }

 private:
  void* data_ = nullptr;
};

class Matrix {
 public:
  Matrix(int64_t rows, int64_t columns, std::vector<float> values = {})
      : count_(static_cast<size_t>(rows * columns)), memory_(bytes()) {
    values.resize(count_);
    CHECK(aclrtMemcpy(memory_.data(), bytes(), values.data(), bytes(), ACL_MEMCPY_HOST_TO_DEVICE));
    const int64_t shape[] = {rows, columns};
    const int64_t strides[] = {columns, 1};
    tensor_ =
        aclCreateTensor(shape, 2, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 2, memory_.data());
  }
  Matrix(const Matrix&) = delete;
  Matrix& operator=(const Matrix&) = delete;
  ~Matrix() { CHECK(aclDestroyTensor(tensor_)); }

  aclTensor* tensor() const { return tensor_; }

  std::vector<float> read() const {
    std::vector<float> values(count_);
    CHECK(aclrtMemcpy(values.data(), bytes(), memory_.data(), bytes(), ACL_MEMCPY_DEVICE_TO_HOST));
    return values;
  }

 private:
  size_t bytes() const { return count_ * sizeof(float); }

  size_t count_;
  DeviceMemory memory_;
  aclTensor* tensor_ = nullptr;
};

std::vector<float> classify(aclrtStream stream) {
  const Matrix inputs(kBatch, kFeatures, {1, 0, 2, -1, 0.5, 3, 0, 1, -2, 1, 1, 4});
  const Matrix weights(kFeatures, kClasses,
                       {0.5, -0.25, 0, 0, 0.75, 0.25, 1, 0, -0.5, -0.5, 0.25, 1});
  const Matrix bias(1, kClasses, {0.125, 0, -0.125});
  const Matrix products(kBatch, kClasses);
  const Matrix scores(kBatch, kClasses);
  const Matrix probabilities(kBatch, kClasses);
  float one = 1;
  aclScalar* alpha = aclCreateScalar(&one, ACL_FLOAT);

  RUN_OPERATOR(Mm, stream, inputs.tensor(), weights.tensor(), products.tensor(), kKeepDtype);
  RUN_OPERATOR(Add, stream, products.tensor(), bias.tensor(), alpha, scores.tensor());
  RUN_OPERATOR(Softmax, stream, scores.tensor(), 1, probabilities.tensor());

  CHECK(aclDestroyScalar(alpha));
  return probabilities.read();
}

}  // namespace

int main() {
  CHECK(aclInit(nullptr));
  CHECK(aclrtSetDevice(0));
  aclrtStream stream = nullptr;
  CHECK(aclrtCreateStream(&stream));

  const std::vector<float> probabilities = classify(stream);
  for (int row = 0; row < kBatch; ++row) {
    std::printf("input %d:", row);
    for (int column = 0; column < kClasses; ++column) {
      std::printf(" %.4f", probabilities[row * kClasses + column]);
    }
    std::printf("\n");
  }

  CHECK(aclrtDestroyStream(stream));
  CHECK(aclrtResetDevice(0));
  CHECK(aclFinalize());
}
