// How a loop nest of any trip counts is spread over a GPU. The other half is ferry/device/loop.hpp.
#pragma once

#include "common/numbers.hpp"

#include <ferry/launch.h>

#include <bit>

namespace ferry::cuda {

struct LoopShape {
  static constexpr int block_threads = 256, unrolled = 4;
  static constexpr int64_t most_blocks[3] = {INT32_MAX, 65535, 65535};

  int loop_of[3];      // the loop that each of x, y and z runs along, or -1
  unsigned threads[3]; // of a block
  int64_t tile[3];     // the iterations that a block covers
  int each = 1, skew = 0;

  LoopShape(int rank, const ferry_loop &loop, int crossing, int multiprocessors)
      : loop_of{2, rank == 3 ? 1 : -1, rank == 1 ? -1 : 3 - rank}, threads{block_threads, 1, 1} {
    const int64_t width = loop.count[2], depth = rank == 1 ? width : loop.count[3 - rank];
    if (rank > 1) {
      skew = width >= 128 ? loop.skew : 0;
      threads[0] = row_threads(width + skew, rank == 3 ? 64 : 128);
      // A narrow tile uses the whole of each cache line, whichever way an array is walked. Widths
      // of 4, 16 and 32 were slower, for doubles and for floats.
      if (crossing != 0) threads[0] = lesser(threads[0], 8U);
      const unsigned rest = block_threads / threads[0];
      threads[2] =
          lesser(rank == 3 && crossing != 1 ? rest / fitting(loop.count[1], rest) : rest, 64U);
      threads[1] = rest / threads[2];
    }
    // Only where enough threads remain to fill the GPU several times.
    const int64_t iterations = loop.count[0] * loop.count[1] * loop.count[2];
    if (depth >= 4 * unrolled && iterations >= int64_t{multiprocessors} * 2048 * unrolled * 2)
      each = unrolled;
    for (int d = 0; d < 3; d++)
      tile[d] = int64_t{threads[d]} * (d == (rank == 1 ? 0 : 2) ? each : 1);
  }

  int64_t blocks(const ferry_loop &loop, int d) const {
    return loop_of[d] < 0 ? 1 : divide_up(loop.count[loop_of[d]] + (d == 0 ? skew : 0), tile[d]);
  }

private:
  static unsigned fitting(int64_t count, unsigned most) {
    return std::bit_ceil(static_cast<unsigned>(lesser<int64_t>(count, most)));
  }

  // Narrower, down to a warp, while that spares many idle threads.
  static unsigned row_threads(int64_t width, int64_t threads) {
    while (threads > 32 && divide_up(width, threads) * threads > width + width / 8) threads /= 2;
    return fitting(width, threads);
  }
};

} // namespace ferry::cuda
