#include "backends/cuda/driver.hpp"

#include "common/error.hpp"

#include <dlfcn.h>

namespace ferry::cuda {
namespace {

// Any driver of the toolkit's major version runs its machine code, but cuFuncGetParamInfo came
// with 12.4.
constexpr int oldest_driver = CUDA_VERSION >= 13000 ? CUDA_VERSION / 1000 * 1000 : 12040;

std::string version_text(int version) {
  return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

void *open_driver() {
  void *library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr)
    throw Error(FERRY_NO_BACKEND, std::string("no NVIDIA driver is installed (") + dlerror() + ")");
  int version = 0;
  FERRY_SYMBOL(library, cuDriverGetVersion)(&version);
  if (version < oldest_driver)
    throw Error(FERRY_NO_BACKEND, "the NVIDIA driver is too old: it supports CUDA " +
                                      version_text(version) + ", and Ferry was built with " +
                                      version_text(CUDA_VERSION) +
                                      "; update the driver, or build Ferry with an older toolkit");
  return library;
}

} // namespace

void throw_shut_down() {
  throw Error(FERRY_NO_BACKEND,
              "the program is exiting, and NVIDIA's driver has shut down; make this call before "
              "main returns, or register its exit handler after the first use of the GPU");
}

void Driver::check(CUresult result) const {
  if (result == CUDA_SUCCESS) return;
  if (result == CUDA_ERROR_DEINITIALIZED) throw_shut_down();
  const char *text = "an unknown error";
  describe_error(result, &text);
  throw Error(result == CUDA_ERROR_OUT_OF_MEMORY ? FERRY_OUT_OF_MEMORY : FERRY_DEVICE_ERROR,
              std::string("CUDA reports: ") + (text != nullptr ? text : std::to_string(result)));
}

const Driver &Driver::get() {
  static const Driver driver{open_driver()};
  return driver;
}

} // namespace ferry::cuda
