// Running sums and the positions of marks, by CUB.
#include "backends/cuda/kernels.cuh"

#include <cub/device/device_scan.cuh>
#include <cub/device/device_select.cuh>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

static_assert(CUB_VERSION >= 200700,
              "Ferry needs CUDA 12.8 or newer, whose scans take 64-bit sizes");

namespace ferry::cuda {
namespace {

struct Add {
  template <class T> __host__ __device__ T operator()(T x, T y) const { return add(x, y); }
};

struct IsMarked {
  Linear<const Mask> mask;
  __host__ __device__ bool operator()(int64_t i) const { return mask(i) != 0; }
};

template <class T>
cudaError_t cumsum(void *space, size_t &bytes, const Gpu &gpu, const ferry_operation &op) {
  const T *x = dense<T>(op.operand[0]);
  T *out = dense<T>(op.operand[1]);
  const int64_t count = op.operand[0].count;
  // CUB is tuned only for the sums that it recognises.
  if constexpr (is_complex<T>)
    return cub::DeviceScan::InclusiveScan(space, bytes, x, out, Add{}, count, gpu.stream);
  else
    return cub::DeviceScan::InclusiveSum(space, bytes, x, out, count, gpu.stream);
}

} // namespace

bool run_cumsum(const Gpu &gpu, const ferry_operation &op) {
  return with_wrapping_type(op.operand[0].type, [&]<class T>(Tag<T>) {
    with_cub_scratch(op,
                     [&](void *space, size_t &bytes) { return cumsum<T>(space, bytes, gpu, op); });
  });
}

bool run_find(const Gpu &gpu, const ferry_operation &op) {
  if (CUB_VERSION < 200800 && op.operand[0].count > INT32_MAX)
    throw Error(FERRY_UNSUPPORTED,
                "more than 2^31 - 1 elements need Ferry built with CUDA 12.9 or newer");
  const IsMarked is_marked{Linear<const Mask>(op.operand[0])};
  auto *found = scratch<int64_t>(op, 1);
  return with_type<index_types>(op.operand[1].type, [&]<class Index>(Tag<Index>) {
    const thrust::counting_iterator<Index> positions(0);
    with_cub_scratch(op, [&](void *space, size_t &bytes) {
      return cub::DeviceSelect::Flagged(
          space, bytes, positions, thrust::make_transform_iterator(positions, is_marked),
          dense<Index>(op.operand[1]), found, is_marked.mask.count, gpu.stream);
    });
  });
}

} // namespace ferry::cuda
