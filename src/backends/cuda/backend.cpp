// The cuda backend's table.
#include "backends/cuda/architectures.hpp"
#include "backends/cuda/compiling.hpp"
#include "backends/cuda/driver.hpp"
#include "backends/cuda/launch.hpp"
#include "backends/cuda/operations.hpp"
#include "backends/cuda/runtime_calls.hpp"
#include "backends/cuda/slot.hpp"
#include "backends/cuda/staging.hpp"

#include <string_view>

namespace ferry::cuda {
namespace {

ferry_status describe(int index, ferry_device_info *info, ferry_failure *failure) {
  return slot(failure, [&] {
    Driver::get();
    int count = 0;
    check(cudaGetDeviceCount(&count));
    if (index >= count)
      throw Error(FERRY_OUT_OF_RANGE, "FERRY_DEVICE asks for GPU " + std::to_string(index) +
                                          ", but they are numbered from 0 and there are " +
                                          std::to_string(count));
    cudaDeviceProp properties{};
    check(cudaGetDeviceProperties(&properties, index));
    const int architecture = 10 * properties.major + properties.minor;
    int driver = 0;
    check(cudaDriverGetVersion(&driver));
    if (!has_code_for(architecture, {FERRY_ARCHITECTURES}, driver >= CUDART_VERSION))
      throw Error(FERRY_NO_BACKEND,
                  std::string("Ferry has no code that this driver can run on the ") +
                      properties.name +
                      "; build it with -Dgpu_architectures=" + std::to_string(architecture));
    info->memory_bytes = properties.totalGlobalMem;
    std::snprintf(info->name, sizeof info->name, "%s", properties.name);
  });
}

ferry_status open(int index, void **handle, ferry_failure *failure) {
  return slot(failure, [&] { *handle = new Gpu(index); });
}

ferry_status allocate(void *handle, ferry_memory_kind kind, size_t bytes, void **address,
                      ferry_failure *failure) {
  return on_gpu(handle, failure, [&](const Gpu &) {
    if (kind == FERRY_MEMORY_MAPPED)
      return check(cudaHostAlloc(address, bytes, cudaHostAllocMapped));
    const cudaError_t error = cudaMalloc(address, bytes);
    if (error != cudaErrorMemoryAllocation) return check(error);
    cudaGetLastError();
    size_t free = 0, total = 0;
    check(cudaMemGetInfo(&free, &total));
    throw Error(FERRY_OUT_OF_MEMORY,
                "the GPU has no memory left for " + std::to_string(bytes) + " bytes (" +
                    std::to_string(free) + " of " + std::to_string(total) +
                    " are free); release some arrays, or set FERRY_BACKEND=openmp");
  });
}

void release(void *handle, ferry_memory_kind kind, void *address) {
  ferry_failure ignored;
  on_gpu(handle, &ignored, [&](const Gpu &gpu) {
    cudaStreamSynchronize(gpu.stream);
    check(kind == FERRY_MEMORY_MAPPED ? cudaFreeHost(address) : cudaFree(address));
  });
}

ferry_status copy(void *handle, ferry_direction direction, void *to, const void *from, size_t bytes,
                  ferry_failure *failure) {
  return on_gpu(handle, failure, [&](Gpu &gpu) {
    gpu.staging->copy(gpu, direction, static_cast<char *>(to), static_cast<const char *>(from),
                      bytes);
    if (direction == FERRY_TO_HOST) gpu.suspects.clear();
  });
}

bool dispatch(const Gpu &gpu, const ferry_operation &op) {
  switch (op.code) {
  case FERRY_OP_MAP:
    return run_transpose(gpu, op) || run_streaming_map(gpu, op) || run_costly_map(gpu, op);
  case FERRY_OP_REDUCE: return run_reduce(gpu, op);
  case FERRY_OP_REDUCE_SEGMENTS: return run_reduce_segments(gpu, op);
  case FERRY_OP_CUMSUM: return run_cumsum(gpu, op);
  case FERRY_OP_IOTA: return run_iota(gpu, op);
  case FERRY_OP_RANDOM: return run_random(gpu, op);
  case FERRY_OP_SORT: return run_sort(gpu, op);
  case FERRY_OP_SORT_PAIRS: return run_sort_pairs(gpu, op);
  case FERRY_OP_SEARCH: return run_search(gpu, op);
  case FERRY_OP_FIND: return run_find(gpu, op);
  case FERRY_OP_GATHER:
  case FERRY_OP_SCATTER: return run_indexed_move(gpu, op);
  case FERRY_OP_SCATTER_ADD: return run_scatter_add(gpu, op);
  case FERRY_OP_HISTOGRAM: return run_histogram(gpu, op);
  case FERRY_OP_MATMUL: return run_matmul(gpu, op);
  case FERRY_OP_SPMV: return run_spmv(gpu, op);
  default: return false;
  }
}

ferry_status run(void *handle, const ferry_operation *op, ferry_failure *failure) {
  return on_gpu(handle, failure, [&](const Gpu &gpu) {
    require_known(dispatch(gpu, *op), *op);
    check(cudaGetLastError());
  });
}

ferry_status wait(void *handle, ferry_failure *failure) {
  if (is_forked_child()) return FERRY_OK; // what is queued is its parent's
  return on_gpu(handle, failure, [](Gpu &gpu) {
    check(cudaStreamSynchronize(gpu.stream));
    gpu.suspects.clear();
  });
}

int owns(void *handle, const void *address) {
  cudaPointerAttributes attributes{};
  ferry_failure ignored;
  on_gpu(handle, &ignored,
         [&](const Gpu &) { check(cudaPointerGetAttributes(&attributes, address)); });
  return attributes.type == cudaMemoryTypeDevice && attributes.devicePointer == address ? 1 : 0;
}

constexpr ferry_interop_extension interop = {
    .size = sizeof interop,
    .stream = [](void *handle) -> void * { return gpu_of(handle).stream; },
    .owns = owns,
};

constexpr ferry_kernels_extension kernels = {
    .size = sizeof kernels,
    .launch =
        [](void *handle, const ferry_launch *launch, ferry_failure *failure) {
          return on_gpu(handle, failure, [&](Gpu &gpu) { launch_kernel(gpu, *launch); });
        },
    .can_prepare = [](ferry_failure *failure) { return slot(failure, require_nvrtc); },
    .prepare =
        [](void *handle, const ferry_unit *units, int count, void **image, ferry_failure *failure) {
          return on_gpu(handle, failure,
                        [&](const Gpu &gpu) { *image = prepare_image(gpu, units, count); });
        },
    .find_kernel =
        [](void *handle, void *image, const ferry_kernel *kernel, void **function,
           ferry_failure *failure) {
          return on_gpu(handle, failure,
                        [&](const Gpu &) { *function = find_kernel(image, *kernel); });
        },
    .find_variable =
        [](void *handle, void *image, const char *symbol, void **address, ferry_failure *failure) {
          return on_gpu(handle, failure,
                        [&](const Gpu &) { *address = find_variable(image, symbol); });
        },
    .was_compiled =
        [](void *handle, const ferry_unit *units, int count, int *answer, ferry_failure *failure) {
          return slot(failure,
                      [&] { *answer = was_compiled(gpu_of(handle), units, count) ? 1 : 0; });
        },
    .foresee =
        [](void *handle, const ferry_unit *units, int count, ferry_failure *failure) {
          return slot(failure, [&] { foresee(gpu_of(handle), units, count); });
        },
};

const void *extension(const char *name) {
  if (std::string_view(name) == FERRY_KERNELS_EXTENSION) return &kernels;
  if (std::string_view(name) == FERRY_CUDA_EXTENSION) return &runtime_calls;
  return std::string_view(name) == FERRY_INTEROP_EXTENSION ? &interop : nullptr;
}

constexpr ferry_backend_table table = {
    .size = sizeof table,
    .abi = FERRY_BACKEND_ABI,
    .flags = 0,
    .reserved = 0,
    .describe = describe,
    .open = open,
    .close = [](void *handle) { delete &gpu_of(handle); },
    .allocate = allocate,
    .release = release,
    .copy = copy,
    .run = run,
    .wait = wait,
    .extension = extension,
};

} // namespace
} // namespace ferry::cuda

const ferry_backend_table *ferry_backend() { return &ferry::cuda::table; }
