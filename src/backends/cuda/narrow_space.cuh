// As Space, in 32 bits and without a loop, for the usual sections. A kernel that only moves
// elements is otherwise slowed by finding them.
#pragma once

#include "backends/cuda/kernels.cuh"

#include <cstdlib>

namespace ferry::cuda {

template <int N> struct NarrowSpace {
  static constexpr int dimensions = 3; // the fastest first

  // For n below 2^31, and a value from 2.
  struct Divisor {
    uint32_t value, factor, shift;

    static Divisor of(uint32_t value) {
      const uint32_t bits = std::bit_width(value - 1);
      return {value, static_cast<uint32_t>((uint64_t{1} << (31 + bits)) / value + 1), bits - 1};
    }
    __device__ uint32_t divide(uint32_t n) const { return __umulhi(n, factor) >> shift; }
  };

  bool fits; // or else the rest means nothing
  Divisor extent[dimensions - 1];
  int32_t stride[dimensions][N];

  explicit NarrowSpace(const ferry_operation &op)
      : fits(op.rank <= dimensions && points(op, 0, op.rank) < INT32_MAX), stride{} {
    for (Divisor &divisor : extent) divisor = Divisor::of(INT32_MAX);
    for (int d = op.rank - 1, at = 0; d >= 0 && fits; d--) {
      if (op.extent[d] == 1) continue;
      if (at < dimensions - 1) extent[at] = Divisor::of(static_cast<uint32_t>(op.extent[d]));
      for (int k = 0; k < N; k++) {
        fits = fits && std::abs(op.operand[k].stride[d]) <= INT32_MAX;
        stride[at][k] = static_cast<int32_t>(op.operand[k].stride[d]);
      }
      at++;
    }
  }

  __device__ void offsets(uint32_t position, int64_t (&offset)[N]) const {
    const uint32_t row = extent[0].divide(position), plane = extent[1].divide(row);
    const int32_t subscript[dimensions] = {int32_t(position - row * extent[0].value),
                                           int32_t(row - plane * extent[1].value), int32_t(plane)};
#pragma unroll
    for (int k = 0; k < N; k++) {
      offset[k] = 0;
#pragma unroll
      for (int d = 0; d < dimensions; d++) offset[k] += int64_t{subscript[d]} * stride[d][k];
    }
  }
};

} // namespace ferry::cuda
