// An open GPU: its context, the one stream that orders all of Ferry's work, and what it keeps.
#pragma once

#include "backends/cuda/suspects.hpp"
#include "common/operation.hpp"

#include <cuda_runtime_api.h>

#include <atomic>
#include <memory>

struct CUctx_st;

namespace ferry::cuda {

class Blas;
class Services;
class Staging;

[[noreturn]] void throw_error(cudaError_t error);

inline void check(cudaError_t error) {
  if (error != cudaSuccess) throw_error(error);
}

// Where the blocks of a whole reduction leave their states. Kernels run one after another, so all
// can use the same one.
struct Partials {
  static constexpr int most_blocks = 8192, words = 6;
  unsigned state[words][most_blocks];
  unsigned blocks_done;
};

// The same for users' loops, as ferry/device/loop.hpp lays it out.
struct LoopPartials {
  static constexpr int64_t most_blocks = 4352;
  char bytes[(1 + (1 + most_blocks) * FERRY_MAX_REDUCTIONS) * FERRY_REDUCTION_BYTES];
};

struct Gpu {
  explicit Gpu(int index);
  ~Gpu();

  // Queues a copy from ordinary memory, which it has read when it returns.
  void upload(void *to, const void *from, size_t bytes) const;

  int index, multiprocessors = 0, architecture = 0;
  bool reaches_ordinary_memory = false;
  CUctx_st *context = nullptr;
  cudaStream_t own_stream = nullptr;
  // That one, or the legacy default stream once the program has streams to keep in order with.
  std::atomic<cudaStream_t> stream = nullptr;
  Partials *partials = nullptr;
  LoopPartials *loop_partials = nullptr;
  Suspects suspects;
  std::unique_ptr<Staging> staging;
  std::unique_ptr<Blas> blas;
  std::unique_ptr<Services> services;
};

// Makes a GPU this thread's for a while, and then gives the program back the one that it had
// chosen.
class Current {
public:
  explicit Current(const Gpu &gpu);
  Current(const Current &) = delete;
  Current &operator=(const Current &) = delete;
  ~Current();

private:
  CUctx_st *displaced_ = nullptr;
};

} // namespace ferry::cuda
