// FERRY_OP_MAP: a kernel for any strides, and for cheap functions another that moves 16 bytes at
// once.
#pragma once

#include "backends/cuda/narrow_space.cuh"
#include "common/map_functions.hpp"

#include <algorithm>
#include <utility>

namespace ferry::cuda {

template <class T> struct Input {
  const char *data; // null for an immediate
  T value;
  bool repeats;

  explicit Input(const ferry_operand &operand)
      : data(dense<char>(operand)), value(data == nullptr ? immediate<T>(operand) : T{}),
        repeats(data == nullptr || operand.stride[0] == 0) {}

  __device__ T at(int64_t offset) const {
    return data != nullptr ? *reinterpret_cast<const T *>(data + offset) : value;
  }

  template <int Count> __device__ Pack<T, Count> pack(int64_t i) const {
    if (!repeats) return reinterpret_cast<const Pack<T, Count> *>(data)[i];
    Pack<T, Count> copies;
    const T only = at(0);
#pragma unroll
    for (T &element : copies.element) element = only;
    return copies;
  }
};

template <class F, class Out, int Count, class... In>
__device__ Pack<Out, Count> apply_to_packs(Pack<In, Count>... in) {
  Pack<Out, Count> out;
#pragma unroll
  for (int i = 0; i < Count; i++) out.element[i] = F::apply(in.element[i]...);
  return out;
}

template <class F, int Count, class Out, class... In>
__global__ void __launch_bounds__(block_threads)
    packed_map_kernel(int64_t count, Out *out, Input<In>... in) {
  const int64_t i = thread_number();
  if ((i + 1) * Count <= count) {
    reinterpret_cast<Pack<Out, Count> *>(out)[i] =
        apply_to_packs<F, Out, Count>(in.template pack<Count>(i)...);
    return;
  }
#pragma unroll 1
  for (int64_t k = i * Count; k < count; k++)
    out[k] = F::apply(in.at(in.repeats ? 0 : k * sizeof(In))...);
}

template <int N> struct Spaces {
  NarrowSpace<N> narrow;
  Space<N> wide;

  explicit Spaces(const ferry_operation &op) : narrow(op), wide(op, 0, op.rank) {}

  template <int Count>
  __device__ void offsets(int64_t (&position)[Count], int64_t (&offset)[Count][N]) const {
    if (!narrow.fits) return wide.offsets(position, offset);
#pragma unroll
    for (int i = 0; i < Count; i++) narrow.offsets(static_cast<uint32_t>(position[i]), offset[i]);
  }
};

template <class F, int Each, class Out, size_t... K, class... In>
__device__ void map_strided(std::index_sequence<K...>, int64_t count,
                            const Spaces<sizeof...(In) + 1> &space, char *out, Input<In>... in) {
  const int64_t first = int64_t{blockIdx.x} * (Each * block_threads) + threadIdx.x;
  int64_t position[Each], offset[Each][sizeof...(In) + 1];
  Out result[Each];
#pragma unroll
  for (int i = 0; i < Each; i++) position[i] = first + i * block_threads;
  space.offsets(position, offset);
  // All loads come before any store, since the output may be an input.
#pragma unroll
  for (int i = 0; i < Each; i++)
    if (first + i * block_threads < count) result[i] = F::apply(in.at(offset[i][K])...);
#pragma unroll
  for (int i = 0; i < Each; i++)
    if (first + i * block_threads < count)
      *reinterpret_cast<Out *>(out + offset[i][sizeof...(In)]) = result[i];
}

template <class F, int Each, class Out, class... In>
__global__ void __launch_bounds__(block_threads)
    strided_map_kernel(int64_t count, const __grid_constant__ Spaces<sizeof...(In) + 1> space,
                       char *out, Input<In>... in) {
  map_strided<F, Each, Out>(std::index_sequence_for<In...>{}, count, space, out, in...);
}

inline bool all_packable(const ferry_operation &op, int count) {
  return op.rank == 1 &&
         std::all_of(op.operand, op.operand + op.operand_count,
                     [&](const ferry_operand &operand) {
                       return operand.data == nullptr || operand.stride[0] == 0 ||
                              is_packable(operand, count);
                     }) &&
         op.operand[op.operand_count - 1].stride[0] != 0;
}

template <class F, class... In, size_t... K>
void launch_map(const Gpu &gpu, const ferry_operation &op, Mapping<F, In...> mapping,
                std::index_sequence<K...>) {
  using Out = typename decltype(mapping)::Out;
  const int64_t count = points(op, 0, op.rank);
  const ferry_operand &out = op.operand[sizeof...(In)];
  if constexpr (!mapping.costly) {
    constexpr int pack = 16 / std::max({sizeof(Out), sizeof(In)...});
    if (all_packable(op, pack)) {
      packed_map_kernel<F, pack>
          <<<blocks_for(count, pack * block_threads), block_threads, 0, gpu.stream>>>(
              count, dense<Out>(out), Input<In>(op.operand[K])...);
      return;
    }
  }
  constexpr int each = (is_complex<In> || ...) && mapping.costly ? 1 : 2;
  strided_map_kernel<F, each, Out>
      <<<blocks_for(count, each * block_threads), block_threads, 0, gpu.stream>>>(
          count, Spaces<sizeof...(In) + 1>(op), dense<char>(out), Input<In>(op.operand[K])...);
}

template <bool Costly> bool run_map(const Gpu &gpu, const ferry_operation &op) {
  bool launched = false;
  with_mapping(op, [&]<class F, class... In>(Mapping<F, In...> mapping) {
    if constexpr (Mapping<F, In...>::costly == Costly) {
      launch_map(gpu, op, mapping, std::index_sequence_for<In...>{});
      launched = true;
    }
  });
  return launched;
}

} // namespace ferry::cuda
