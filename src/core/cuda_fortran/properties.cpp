// What the device says of itself. A CPU answers as a GPU with Ferry's limits would.
#include "common/numbers.hpp"
#include "core/cuda_fortran/codes.hpp"

#include <unistd.h>

#include <array>
#include <map>

namespace ferry::cuda_fortran {
namespace {

int64_t pages_in_bytes(int which) { return sysconf(which) * sysconf(_SC_PAGESIZE); }

int64_t memory_of(const Device &device) {
  const auto bytes = static_cast<int64_t>(device.info().memory_bytes);
  return bytes > 0 ? bytes : pages_in_bytes(_SC_PHYS_PAGES);
}

// By cudaDeviceAttr. What is not listed, such as a clock rate or a texture's size, is 0.
int attribute_of_cpu(int which) {
  const std::map<int, int> values = {
      {1, 1024},                                      // threads in a block
      {2, 1024},                                      // along x
      {3, 1024},                                      // y
      {4, 64},                                        // z
      {5, INT32_MAX},                                 // blocks along x
      {6, 65535},                                     // y
      {7, 65535},                                     // z
      {8, 48 << 10},                                  // shared bytes of a block
      {9, 64 << 10},                                  // constant bytes
      {10, 32},                                       // threads in a warp
      {11, INT32_MAX},                                // pitch
      {12, 64 << 10},                                 // registers of a block
      {16, greater(home_device().info().threads, 1)}, // multiprocessors
      {18, home_device().shares_host_memory()},       // integrated
      {19, 1},                                        // can map the host's memory
      {38, greater(sysconf(_SC_LEVEL2_CACHE_SIZE), 0L)},
      {39, 2048},      // threads of a multiprocessor
      {41, 1},         // unified addressing
      {75, 7},         // compute capability 7.0, whose shuffles and atomics kernels have
      {81, 228 << 10}, // shared bytes of a multiprocessor
      {82, 64 << 10},  // its registers
      {83, 1},         // managed memory
      {87, 2},         // how much faster single precision is
      {97, 227 << 10}, // the most shared bytes that a block can ask for
      {99, 1},         // can register the host's memory
      {106, 32},       // blocks of a multiprocessor
  };
  const auto found = values.find(which);
  return found != values.end() ? found->second : 0;
}

// By cudaLimit. On a CPU they limit nothing, and are only remembered.
std::array<std::atomic<int64_t>, 7> limits_of_cpu = {1024, 1 << 20, 8 << 20, 2, 2048, 64, 0};

bool is_limit(int which) { return which >= 0 && which < std::ssize(limits_of_cpu); }

} // namespace
} // namespace ferry::cuda_fortran

using namespace ferry;

int ferry_cuda_describe(char name[256], int64_t *memory_bytes) {
  using namespace cuda_fortran;
  return answer("cudaGetDeviceProperties", [&] {
    memcpy(name, home_device().info().name, sizeof home_device().info().name);
    *memory_bytes = memory_of(home_device());
    return success;
  });
}

int ferry_cuda_attribute(int which, int *value) {
  using namespace cuda_fortran;
  constexpr int last_attribute = 147;
  return answer("cudaDeviceGetAttribute", [&] {
    if (const ferry_cuda_extension *runtime = gpu_runtime())
      home_device().use(runtime->attribute, which, value);
    else if (which >= 1 && which <= last_attribute)
      *value = attribute_of_cpu(which);
    else
      return invalid_value;
    return success;
  });
}

int ferry_cuda_get_limit_(int which, int64_t *value) {
  using namespace cuda_fortran;
  return answer("cudaDeviceGetLimit", [&] {
    if (!is_limit(which)) return unsupported_limit;
    size_t limit = limits_of_cpu[which];
    if (const ferry_cuda_extension *runtime = gpu_runtime())
      home_device().use(runtime->get_limit, which, &limit);
    *value = static_cast<int64_t>(limit);
    return success;
  });
}

int ferry_cuda_set_limit_(int which, int64_t value) {
  using namespace cuda_fortran;
  return answer("cudaDeviceSetLimit", [&] {
    if (!is_limit(which)) return unsupported_limit;
    if (value < 0) return invalid_value;
    if (const ferry_cuda_extension *runtime = gpu_runtime())
      home_device().use(runtime->set_limit, which, static_cast<size_t>(value));
    limits_of_cpu[which] = value;
    return success;
  });
}

int ferry_cuda_memory(int64_t *free_bytes, int64_t *total_bytes) {
  using namespace cuda_fortran;
  return answer("cudaMemGetInfo", [&] {
    // What the program has freed must count as free.
    home_device().trim();
    *total_bytes = memory_of(home_device());
    size_t available = lesser(pages_in_bytes(_SC_AVPHYS_PAGES), *total_bytes);
    if (const ferry_cuda_extension *runtime = gpu_runtime())
      home_device().use(runtime->free_bytes, &available);
    *free_bytes = static_cast<int64_t>(available);
    return success;
  });
}

int ferry_cuda_versions(int *driver, int *runtime) {
  using namespace cuda_fortran;
  *driver = *runtime = 0; // as CUDA answers where it has no driver
  return answer("cudaDriverGetVersion", [&] {
    if (gpu_runtime() != nullptr) home_device().use(gpu_runtime()->versions, driver, runtime);
    return success;
  });
}
