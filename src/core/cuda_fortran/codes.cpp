#include "core/cuda_fortran/codes.hpp"

namespace ferry::cuda_fortran {
namespace {

thread_local int last_code = success;

Code code_of(ferry_status status) {
  switch (status) {
  case FERRY_OK: return success;
  case FERRY_INVALID_ARGUMENT:
  case FERRY_BAD_RESIDENCY:
  case FERRY_OUT_OF_RANGE: return invalid_value;
  case FERRY_OUT_OF_MEMORY: return memory_allocation;
  case FERRY_NO_BACKEND: return no_device;
  case FERRY_DEVICE_ERROR: return launch_failure;
  case FERRY_UNSUPPORTED: return not_supported;
  default: return unknown;
  }
}

} // namespace

const ferry_cuda_extension *gpu_runtime() {
  static const auto *const runtime =
      home_device().plugin().extension<ferry_cuda_extension>(FERRY_CUDA_EXTENSION);
  return runtime;
}

} // namespace ferry::cuda_fortran

int ferry_cuda_raise(int code) {
  using namespace ferry::cuda_fortran;
  if (code != success && code != not_ready) last_code = code;
  return code;
}

int ferry_cuda_code_for_(ferry_status status) {
  using namespace ferry::cuda_fortran;
  const Code code = code_of(status);
  // Nothing works after these, and their codes say little, to the few programs that look.
  static std::atomic<bool> warned = false;
  if ((code == no_device || code == launch_failure || code == unknown) && !warned.exchange(true))
    std::fprintf(stderr, "Ferry warning: %s\n", ferry_last_error());
  return ferry_cuda_raise(code);
}

int ferry_cuda_last_code(int clears) {
  using namespace ferry::cuda_fortran;
  return clears != 0 ? std::exchange(last_code, success) : last_code;
}
