// Running the body of a slot with its GPU current.
#pragma once

#include "backends/cuda/gpu.hpp"
#include "backends/cuda/services.hpp"
#include "common/forks.hpp"

namespace ferry::cuda {

inline Gpu &gpu_of(void *handle) { return *static_cast<Gpu *>(handle); }

template <class Body> ferry_status on_gpu(void *handle, ferry_failure *failure, Body body) {
  return slot(failure, [&] {
    if (is_forked_child())
      throw Error(FERRY_NO_BACKEND, "a forked process can't use its parent's GPU; fork before the "
                                    "first call of Ferry's, or start a new program");
    Gpu &gpu = gpu_of(handle);
    const Current current(gpu);
    try {
      body(gpu);
    } catch (const Error &error) {
      if (error.status() != FERRY_DEVICE_ERROR) throw;
      gpu.services->throw_if_halted();
      throw Error(error.status(), error.what() + gpu.suspects.describe());
    }
  });
}

} // namespace ferry::cuda
