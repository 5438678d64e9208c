// CUDA's error codes, and the calls that answer with them.
#pragma once

#include "core/selection.hpp"

#include "core/errors.hpp"

#include <ferry/backend_cuda.h>
#include <ferry/cuda_fortran.h>

namespace ferry::cuda_fortran {

enum Code : int {
  success = 0,
  invalid_value = 1,
  memory_allocation = 2,
  invalid_configuration = 9,
  no_device = 100,
  unsupported_limit = 215,
  invalid_handle = 400,
  not_ready = 600,
  out_of_resources = 701,
  not_registered = 713,
  launch_failure = 719,
  not_supported = 801,
  unknown = 999
};

// Runs a body that returns a Code or throws.
template <class Body> int answer(const char *call, Body &&body) {
  int code = success;
  const ferry_status status = entry(call, [&] { code = body(); });
  return status != FERRY_OK ? ferry_cuda_code_for_(status) : ferry_cuda_raise(code);
}

// Of the home device. Null unless that is a GPU.
const ferry_cuda_extension *gpu_runtime();

} // namespace ferry::cuda_fortran
