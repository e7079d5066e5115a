// Device printf: what it formats, and when its output appears.
#include <cstdio>
#include <functional>
#include <map>
#include <string>

#include "gpusim/tests/support.cuh"

namespace gpusim::test {
namespace {

__global__ void print_numbers(int count) {
  for (int number = 0; number < count; ++number) {
    printf("%d\n", number);
  }
}

__global__ void print_every_size() {
  printf("%hd %ld %#llx %-*d| %5.2f %s %c 100%%", short{-1}, 1L << 40, 1ULL << 36, 3, 7, 1.5,
         "text", 'c');
}

__global__ void print_and_trap() {
  printf("last words");
  __trap();
}

__global__ void print_nothing() {}

std::string output_of(const std::function<void()>& calls) {
  testing::internal::CaptureStdout();
  calls();
  return testing::internal::GetCapturedStdout();
}

void synchronise() { EXPECT_CUDA(cudaDeviceSynchronize()); }

void poll() {
  while (cudaStreamQuery(nullptr) == cudaErrorNotReady) {
  }
}

std::string numbers(int first, int end) {
  std::string lines;
  for (int number = first; number < end; ++number) {
    lines += std::to_string(number) + '\n';
  }
  return lines;
}

// The limit can be set only in a fresh context.
class Printf : public testing::Test {
 protected:
  void SetUp() override { ASSERT_CUDA(cudaDeviceReset()); }
};

TEST_F(Printf, FormatsEachSize) {
  print_every_size<<<1, 1>>>();
  EXPECT_EQ(output_of(synchronise), "-1 1099511627776 0x1000000000 7  |  1.50 text c 100%");
}

TEST_F(Printf, OnlySomeCallsFlush) {
  cudaEvent_t event = nullptr;
  int word = 0;
  int other = 0;
  ASSERT_CUDA(cudaEventCreate(&event));
  const std::map<std::string, std::function<void()>> flushes = {
      {"launch", [] { print_nothing<<<1, 1>>>(); }},
      {"stream", [] { cudaStreamSynchronize(nullptr); }},
      {"event", [&] { cudaEventSynchronize(event); }},
      {"copy", [&] { cudaMemcpy(&word, &other, 4, cudaMemcpyDefault); }},
      {"callback", [] {
         cudaStreamAddCallback(
             nullptr, [](cudaStream_t, cudaError_t, void*) {}, nullptr, 0);
         poll();
       }}};
  const auto print_and_poll = [&] {
    print_numbers<<<1, 1>>>(1);
    EXPECT_CUDA(cudaMemcpyAsync(&word, &other, 4, cudaMemcpyDefault));
    EXPECT_CUDA(cudaEventRecord(event));
    poll();
    EXPECT_CUDA(cudaEventQuery(event));
  };
  for (const auto& [name, flush] : flushes) {
    EXPECT_EQ(output_of(print_and_poll), "") << name;
    EXPECT_EQ(output_of(flush), "0\n") << name;
  }
  EXPECT_EQ(output_of(print_and_poll), "");
  EXPECT_EQ(output_of([] { cudaDeviceReset(); }), "0\n");
}

TEST_F(Printf, NewOutputOverwritesTheOldest) {
  size_t bytes = 0;
  ASSERT_CUDA(cudaDeviceGetLimit(&bytes, cudaLimitPrintfFifoSize));
  EXPECT_EQ(bytes, 1U << 20);
  print_numbers<<<1, 1>>>(5000);
  EXPECT_EQ(output_of(synchronise), numbers(5000 - 4096, 5000));
}

TEST_F(Printf, TheLimitIsFixedByTheFirstKernelThatPrints) {
  print_nothing<<<1, 1>>>();
  ASSERT_CUDA(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 2 << 20));
  print_numbers<<<1, 1>>>(5000);
  EXPECT_EQ(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 4 << 20), cudaErrorInvalidValue);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidValue);
  EXPECT_EQ(output_of(synchronise), numbers(0, 5000));
}

// This loses the device, so check_launcher.sh runs it alone.
TEST(PrintfFault, OutputSurvivesAFault) {
  print_and_trap<<<1, 1>>>();
  poll();
  EXPECT_EQ(output_of([] { cudaDeviceSynchronize(); }), "last words");
}

}  // namespace
}  // namespace gpusim::test
