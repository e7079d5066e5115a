#include "kernels.h"

#include "kernel_operator.h"

using namespace AscendC;

// With two buffers in each queue, an Ascend copies one tile while it adds another.
constexpr int32_t kBuffers = 2;

template <typename T>
class TiledAdd {
 public:
  __aicore__ inline TiledAdd(GM_ADDR x, GM_ADDR y, GM_ADDR sum) {
    x_.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(x));
    y_.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(y));
    sum_.SetGlobalBuffer(reinterpret_cast<__gm__ T*>(sum));
    pipe_.InitBuffer(x_queue_, kBuffers, kTileLength * sizeof(T));
    pipe_.InitBuffer(y_queue_, kBuffers, kTileLength * sizeof(T));
    pipe_.InitBuffer(sum_queue_, kBuffers, kTileLength * sizeof(T));
  }

  __aicore__ inline void copy_in(uint64_t start, uint32_t count) {
    LocalTensor<T> x = x_queue_.AllocTensor<T>();
    LocalTensor<T> y = y_queue_.AllocTensor<T>();
    DataCopy(x, x_[start], count);
    DataCopy(y, y_[start], count);
    x_queue_.EnQue(x);
    y_queue_.EnQue(y);
  }

  __aicore__ inline void compute(uint32_t count) {
    LocalTensor<T> x = x_queue_.DeQue<T>();
    LocalTensor<T> y = y_queue_.DeQue<T>();
    LocalTensor<T> sum = sum_queue_.AllocTensor<T>();
    Add(sum, x, y, count);
    sum_queue_.EnQue(sum);
    x_queue_.FreeTensor(x);
    y_queue_.FreeTensor(y);
  }

  __aicore__ inline void copy_out(uint64_t start, uint32_t count) {
    LocalTensor<T> sum = sum_queue_.DeQue<T>();
    DataCopy(sum_[start], sum, count);
    sum_queue_.FreeTensor(sum);
  }

 private:
  TPipe pipe_;
  TQue<QuePosition::VECIN, kBuffers> x_queue_, y_queue_;
  TQue<QuePosition::VECOUT, kBuffers> sum_queue_;
  GlobalTensor<T> x_, y_, sum_;
};

// The blocks take tiles in turn.
template <typename T>
__global__ __aicore__ void add_tiles(GM_ADDR x, GM_ADDR y, GM_ADDR sum, uint64_t length) {
  TiledAdd<T> add(x, y, sum);
  for (uint64_t start = GetBlockIdx() * kTileLength; start < length;
       start += GetBlockNum() * kTileLength) {
    const uint32_t count = length - start < kTileLength ? length - start : kTileLength;
    add.copy_in(start, count);
    add.compute(count);
    add.copy_out(start, count);
  }
}

extern "C" __global__ __aicore__ void count_down(__gm__ uint64_t* word) { *word -= 1; }

void launch_add(uint32_t blocks, void* stream, void* x, void* y, void* sum, uint64_t length) {
  add_tiles<float><<<blocks, nullptr, stream>>>(x, y, sum, length);
}

void launch_count_down(void* stream, void* word) { count_down<<<1, nullptr, stream>>>(word); }
