// Runs the body of a parallel loop nest, with its reductions: on a GPU as one thread of a launch,
// and on the CPU as one share of it.
//
// For a GPU the runtime defines FERRY_APART if no array that the loop writes overlaps another,
// and FERRY_FIXED_ORDER if reductions must follow ferry_launch::fixed_order.

#ifdef __CUDACC_RTC__

// As in ferry/launch.h.
struct ferry_loop {
  long first[3], count[3];
  void *partials;
  int each, skew;
  long last[3];
};
#define FERRY_REDUCTION_BYTES 16

#define FERRY_LOOP_KERNEL extern "C" __global__ __launch_bounds__(256)
#define FERRY_BODY
#ifdef FERRY_APART
#define FERRY_RESTRICT __restrict__
#else
#define FERRY_RESTRICT
#endif

#else

#define FERRY_LOOP_KERNEL static
#define FERRY_BODY __attribute__((always_inline))
#define FERRY_RESTRICT

#endif

namespace ferry {

// The value that the iteration at the greatest position left. Positions count from 1.
struct Latest {
  long position, bits;
};

// Operation is a ferry_reduction or a ferry_loop_reduction: sum, product, min, max, and, or, xor or
// latest.
template <int Operation, class T> struct Reduction {
  using Type = T;
  T *target;

  FERRY_INLINE static T identity() {
    if constexpr (Operation <= 2) {
      return T(Operation - 1);
    } else if constexpr (Operation == 5) {
      return T(~0LL);
    } else if constexpr (Operation > 5) {
      return T{};
    } else if constexpr (T(0.5) != T(0)) {
      // From its bits: an overflow would be signalled to the program.
      constexpr float infinity = __builtin_bit_cast(float, 0x7F800000U);
      return T(Operation == 3 ? infinity : -infinity);
    } else {
      constexpr bool is_signed = T(-1) < T(0);
      constexpr T greatest = T(~0ULL >> (64 - 8 * sizeof(T) + is_signed));
      return Operation == 3 ? greatest : is_signed ? T(-greatest - 1) : T(0);
    }
  }

  FERRY_INLINE static T combine(T a, T b) {
    if constexpr (Operation == 1)
      return T(a + b);
    else if constexpr (Operation == 2)
      return T(a * b);
    else if constexpr (Operation == 3)
      return b < a ? b : a;
    else if constexpr (Operation == 4)
      return b > a ? b : a;
    else if constexpr (Operation == 5)
      return T(a & b);
    else if constexpr (Operation == 6)
      return T(a | b);
    else if constexpr (Operation == 7)
      return T(a ^ b);
    else
      return b.position > a.position ? b : a;
  }
};

template <int Operation, class T> FERRY_INLINE Reduction<Operation, T> reduce(T *target) {
  return {target};
}

template <int Rank, class Body, class Index, class... Totals>
FERRY_INLINE void iterate(const Body &body, long outer, long middle, Index inner,
                          Totals *...totals) {
  if constexpr (Rank == 1)
    body(inner, totals...);
  else if constexpr (Rank == 2)
    body(middle, inner, totals...);
  else
    body(outer, middle, inner, totals...);
}

// A body that is `last_body` where every index has its last value.
template <int Rank, class Body, class LastBody> struct WithLast {
  const ferry_loop &loop;
  const Body &body;
  const LastBody &last_body;

  template <class... Rest> FERRY_INLINE bool is_last(int d, long index, Rest... rest) const {
    return index == loop.last[d] && is_last(d + 1, rest...);
  }
  template <class... Totals> FERRY_INLINE bool is_last(int, Totals *...) const { return true; }

  template <class... Arguments> FERRY_INLINE void operator()(Arguments... arguments) const {
    if (is_last(3 - Rank, arguments...))
      last_body(arguments...);
    else
      body(arguments...);
  }
};

template <int Rank, class Body, class LastBody>
FERRY_INLINE WithLast<Rank, Body, LastBody> with_last(const ferry_loop &loop, const Body &body,
                                                      const LastBody &last_body) {
  return {loop, body, last_body};
}

// One lambda that is passed twice is compiled once.
template <int Rank, class Body>
FERRY_INLINE const Body &with_last(const ferry_loop &, const Body &body, const Body &) {
  return body;
}

#ifdef __CUDACC_RTC__

#ifdef FERRY_FIXED_ORDER
constexpr bool has_fixed_order = true;
#else
constexpr bool has_fixed_order = false;
#endif

// The iterations of this thread in the tile at (x, y, z). Blocks have 256 threads. A nest of two
// loops spreads its outer one along z. Several iterations at once keep more loads in flight, and in
// a stencil let neighbouring planes share theirs.
template <int Rank, class Body, class... Totals>
FERRY_INLINE void run_tile(const ferry_loop &loop, const Body &body, long x, long y, long z,
                           Totals *...totals) {
  constexpr int unrolled = 4, deep = Rank == 1 ? 2 : 3 - Rank, step = Rank == 1 ? 256 : 1;
  long at[3] = {};
  if constexpr (Rank == 1) {
    at[2] = x * 256 * loop.each + threadIdx.x;
  } else {
    at[2] = x * blockDim.x + threadIdx.x - loop.skew;
    const long row = y * blockDim.y + threadIdx.y;
    if (at[2] < 0 || at[2] >= loop.count[2] || row >= (Rank == 3 ? loop.count[1] : 1)) return;
    at[1] = row;
    at[deep] = (z * blockDim.z + threadIdx.z) * loop.each;
  }
  const auto run = [&](int k) {
    long index[3] = {loop.first[0] + at[0], loop.first[1] + at[1], loop.first[2] + at[2]};
    index[deep] += k * step;
    iterate<Rank>(body, index[0], index[1], index[2], totals...);
  };
  if (loop.each == unrolled && at[deep] + (unrolled - 1) * step < loop.count[deep]) {
#pragma unroll
    for (int k = 0; k < unrolled; k++) run(k);
  } else {
#pragma unroll 1
    for (int k = 0; k < loop.each && at[deep] + k * step < loop.count[deep]; k++) run(k);
  }
}

struct Partial {
  unsigned word[FERRY_REDUCTION_BYTES / 4];
};

template <class To, class From> FERRY_INLINE To same_bytes(const From &from) {
  To to = {};
  memcpy(&to, &from, sizeof(To) < sizeof(From) ? sizeof(To) : sizeof(From));
  return to;
}

FERRY_INLINE unsigned thread_in_block() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

template <class R, class T> FERRY_INLINE T combine_lanes(T value, int lanes) {
  for (int distance = lanes / 2; distance > 0; distance /= 2) {
    Partial other = same_bytes<Partial>(value);
    for (unsigned w = 0; 4 * w < sizeof(T); w++)
      other.word[w] = __shfl_down_sync(~0U, other.word[w], distance);
    value = R::combine(value, same_bytes<T>(other));
  }
  return value;
}

// The first thread gets the result.
template <class R, class T> FERRY_INLINE T combine_block(T value) {
  __shared__ Partial of_warp[8];
  const unsigned thread = thread_in_block();
  value = combine_lanes<R>(value, 32);
  __syncthreads();
  if (thread % 32 == 0) of_warp[thread / 32] = same_bytes<Partial>(value);
  __syncthreads();
  return combine_lanes<R>(same_bytes<T>(of_warp[thread % 8]), 8);
}

template <class T> FERRY_INLINE T left_by_other_block(const Partial &place) {
  Partial partial = {};
  for (unsigned w = 0; 4 * w < sizeof(T); w++) partial.word[w] = __ldcg(&place.word[w]);
  return same_bytes<T>(partial);
}

template <class R>
FERRY_INLINE void combine_partials(R reduction, const Partial *partials, unsigned blocks,
                                   bool has_first) {
  using T = typename R::Type;
  const T first = left_by_other_block<T>(partials[0]);
  T total = R::identity();
#pragma unroll 8
  for (unsigned block = thread_in_block(); block < blocks; block += 256)
    total = R::combine(total, left_by_other_block<T>(partials[1 + block]));
  total = combine_block<R>(total);
  if (thread_in_block() == 0)
    *reduction.target = R::combine(has_first ? first : *reduction.target, total);
}

// `partials` holds the number of blocks that are done, and then for each reduction its first value
// and what each block has left. A target may lie in the host's memory, which the last block would
// wait microseconds for.
template <class... R> FERRY_INLINE void start_reductions(const ferry_loop &loop, R... reductions) {
  const unsigned blocks = gridDim.x * gridDim.y * gridDim.z;
  if (blocks == 1 || (blockIdx.x | blockIdx.y | blockIdx.z | thread_in_block()) != 0) return;
  Partial *first = static_cast<Partial *>(loop.partials) + 1;
  ((*first = same_bytes<Partial>(*reductions.target), first += 1 + blocks), ...);
}

// The last block to finish combines what all have left, in a fixed order.
template <class... R>
FERRY_INLINE void finish_reductions(const ferry_loop &loop, bool has_started, R... reductions,
                                    typename R::Type... totals) {
  __shared__ bool is_last;
  const unsigned blocks = gridDim.x * gridDim.y * gridDim.z;
  const bool leads = thread_in_block() == 0;
  ((totals = combine_block<R>(totals)), ...);
  if (blocks == 1) {
    if (leads) ((*reductions.target = R::combine(*reductions.target, totals)), ...);
    return;
  }
  Partial *const partials = static_cast<Partial *>(loop.partials) + 1;
  if (leads) {
    Partial *mine = partials + 1 + (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    ((*mine = same_bytes<Partial>(totals), mine += 1 + blocks), ...);
    __threadfence();
    is_last = atomicInc(static_cast<unsigned *>(loop.partials), blocks - 1) == blocks - 1;
  }
  __syncthreads();
  if (!is_last) return;
  __threadfence();
  const Partial *next = partials;
  // The first value is out of date if another reduction has the same target.
  const auto is_shared = [&](const void *target) {
    return (int(target == reductions.target) + ...) > 1;
  };
  ((combine_partials(reductions, next, blocks, has_started && !is_shared(reductions.target)),
    next += 1 + blocks),
   ...);
}

// In 256 blocks, with a warp for each run of groups. The runs are so numbered that
// finish_reductions, which combines by halves, takes neighbours first.
template <int Rank, class Body, class... R>
FERRY_INLINE void run_in_fixed_order(const ferry_loop &loop, const Body &body, R... reductions,
                                     typename R::Type... totals) {
  const long lane = threadIdx.x % 32, width = loop.count[2], height = loop.count[1];
  const long run = __brev(threadIdx.x / 32 * 256 + blockIdx.x % 32 * 8 + blockIdx.x / 32) >> 21;
  const long rows = loop.count[0] * height, in_row = (width + 31) / 32, groups = rows * in_row;
  const long each = groups / 2048 + 1, end = min(run * each + each, groups + 1);
  long row = run * each / in_row, start = run * each % in_row * 32;
#pragma unroll 1
  for (long group = run * each; group < end; group++) {
    const bool is_last = group == groups;
    const long number = row - is_last, inner = is_last ? width - 1 + lane : start + lane;
    [&](typename R::Type... own) {
      if (inner < width - (row == rows - 1))
        iterate<Rank>(body, loop.first[0] + (Rank == 3 ? number / height : 0),
                      loop.first[1] + (Rank == 3 ? number % height : number), loop.first[2] + inner,
                      &own...);
      ((totals = R::combine(totals, combine_lanes<R>(own, 32))), ...);
    }(R::identity()...);
    if ((start += 32) >= width) start = 0, row++;
  }
  finish_reductions<R...>(loop, false, reductions..., lane == 0 ? totals : R::identity()...);
}

template <int Rank, class Index = long, class Body, class... R>
FERRY_INLINE void run_loop(const ferry_loop &loop, const Body &body, R... reductions) {
  if constexpr (sizeof...(R) == 0) {
    run_tile<Rank>(loop, body, blockIdx.x, blockIdx.y, blockIdx.z);
  } else if constexpr (has_fixed_order) {
    run_in_fixed_order<Rank, Body, R...>(loop, body, reductions..., R::identity()...);
  } else {
    // In a nest, which has few registers to spare, this can halve the blocks that run at once.
    if constexpr (Rank == 1) start_reductions(loop, reductions...);
    // The grid is limited by the room for partial results, so blocks go on to further tiles.
    const long width = Rank == 1 ? 256L * loop.each : blockDim.x, depth = blockDim.z * loop.each;
    [&](typename R::Type... totals) {
      for (long z = blockIdx.z; Rank == 1 ? z == 0 : z * depth < loop.count[3 - Rank];
           z += Rank == 1 ? 1 : gridDim.z)
        for (long y = blockIdx.y; Rank < 3 ? y == 0 : y * blockDim.y < loop.count[1];
             y += Rank < 3 ? 1 : gridDim.y)
          for (long x = blockIdx.x; x * width < loop.count[2] + loop.skew; x += gridDim.x)
            run_tile<Rank>(loop, body, x, y, z, &totals...);
      finish_reductions<R...>(loop, Rank == 1, reductions..., totals...);
    }(R::identity()...);
  }
}

template <int Rank, class Index = long, class Body, class LastBody, class... R>
FERRY_INLINE void run_loop_with_last(const ferry_loop &loop, const Body &body,
                                     const LastBody &last_body, R... reductions) {
  run_loop<Rank, Index>(loop, with_last<Rank>(loop, body, last_body), reductions...);
}

template <int Rank, class Body, class LastBody, class... R>
FERRY_INLINE void run_plain_loop(const ferry_loop &loop, const Body &body,
                                 const LastBody &last_body, R... reductions) {
  run_loop_with_last<Rank>(loop, body, last_body, reductions...);
}

#else

// Each reduction has an accumulator for each lane, so that the loop vectorises without the compiler
// having to reorder anything, and the bits are the same with any instruction set.
inline constexpr long lanes = 32;

template <class R> struct Lanes {
  typename R::Type lane[lanes];

  FERRY_INLINE static Lanes cleared() {
    Lanes all;
    for (auto &each : all.lane) each = R::identity();
    return all;
  }

  FERRY_INLINE void store_total(char *partial) {
    for (long half = lanes / 2; half > 0; half /= 2)
      for (long l = 0; l < half; l++) lane[l] = R::combine(lane[l], lane[l + half]);
    __builtin_memcpy(partial, &lane[0], sizeof lane[0]);
  }
};

// Calls row(outer, middle, first, count) for each stretch of the innermost loop in the iterations
// [begin, end). A count fits an int.
template <int Rank, class Row>
FERRY_INLINE void for_each_row(const ferry_loop &loop, long begin, long end, Row row) {
  constexpr long longest = 1L << 30;
  const long width = loop.count[2], height = loop.count[1];
#ifdef FERRY_CHECKED
  while (begin < end) {
    const long number = (end - 1) / width, start = number * width, to = end - start;
    long from = begin > start ? begin - start : 0;
    if (to - from > longest) from = to - longest;
    end = start + from;
    row(loop.first[0] + (Rank == 3 ? number / height : 0),
        loop.first[1] + (Rank == 3 ? number % height : number), loop.first[2] + from, to - from);
  }
#else
  // A division takes as long as a short row, so only the first row has any.
  const long number = Rank == 1 ? 0 : begin / width;
  long outer = Rank == 3 ? number / height : 0, middle = number - outer * height;
  for (long from = begin - number * width, left = end - begin; left > 0;) {
    long count = width - from < left ? width - from : left;
    if (count > longest) count = longest;
    row(loop.first[0] + outer, loop.first[1] + middle, loop.first[2] + from, count);
    left -= count;
    from += count;
    if (Rank == 1 || from < width) continue;
    from = 0;
    if (++middle == height) middle = 0, outer++;
  }
#endif
}

// As for_each_row. Where a plane would not stay in a core's cache until the next is done, which a
// stencil needs, it takes a band of rows through all the planes before the next band.
template <int Rank, class Row>
FERRY_INLINE void for_each_row_in_bands(const ferry_loop &loop, long begin, long end, Row row) {
#ifndef FERRY_CHECKED
  if constexpr (Rank == 3) {
    constexpr long in_band = 1 << 15, least_rows = 16;
    const long width = loop.count[2], height = loop.count[1], plane = width * height;
    const bool has_bands = plane > 2 * in_band && end - begin > 2 * plane && height > least_rows;
    const long rows = in_band / width > least_rows ? in_band / width : least_rows;
    const long period = has_bands ? plane : end, band = has_bands ? rows * width : end;
    for (long offset = 0; offset < period; offset += band)
      for (long start = has_bands ? begin / plane * plane : 0; start < end; start += period) {
        const long from = start + offset,
                   to = start + (offset + band < period ? offset + band : period);
        for_each_row<Rank>(loop, from > begin ? from : begin, to < end ? to : end, row);
      }
  } else
#endif
    for_each_row<Rank>(loop, begin, end, row);
}

// Signed arithmetic in the index's own type can't wrap, so the compiler sees subscripts as affine.
template <int Rank, class Body, class Index, class... R>
FERRY_INLINE void run_row(const Body &body, long outer, long middle, Index first, Index count,
                          Lanes<R> &...totals) {
#ifdef FERRY_CHECKED
  // Backwards, so that a loop whose iterations depend on each other shows it.
  for (Index l = count - 1; l >= 0; l--)
    iterate<Rank>(body, outer, middle, first + l, &totals.lane[l & (lanes - 1)]...);
#else
  Index done = 0;
  if constexpr (sizeof...(R) > 0) {
    for (; done + Index(lanes) <= count; done += Index(lanes)) {
      const Index start = first + done;
#pragma omp simd
      for (Index l = 0; l < Index(lanes); l++)
        iterate<Rank>(body, outer, middle, start + l, &totals.lane[l]...);
    }
    if (done == count) return;
  }
  const Index start = first + done, left = count - done;
#pragma omp simd
  for (Index l = 0; l < left; l++)
    iterate<Rank>(body, outer, middle, start + l, &totals.lane[l]...);
#endif
}

template <int Rank, class Index, class... R, class Body>
static void run_share(const ferry_loop &loop, long begin, long end, const Body &shared_body) {
  using Promoted = decltype(+Index());
  constexpr bool streams = requires(Body each) { each.body.end_share(); }; // see streaming.hpp
  vectorised([&]() FERRY_BODY {
    Body body = shared_body; // a copy that the loop's stores can't alias
    [&](Lanes<R>... totals) FERRY_BODY {
      for_each_row_in_bands<Rank>(
          loop, begin, end, [&](long outer, long middle, long first, long count) FERRY_BODY {
            const auto run = [&](long from, long length) FERRY_BODY {
              run_row<Rank>(body, outer, middle, Promoted(from), Promoted(length), totals...);
            };
            if constexpr (streams)
              body.body.cut_row(outer, middle, first, count, run);
            else
              run(first, count);
          });
      if constexpr (streams) body.body.end_share();
      [[maybe_unused]] char *partial = static_cast<char *>(loop.partials);
      ((totals.store_total(partial), partial += FERRY_REDUCTION_BYTES), ...);
    }(Lanes<R>::cleared()...);
  });
}

template <int Rank, class Index = long, class Body, class... R>
static void run_loop(const ferry_loop &loop, const Body &body, R...) {
  run_share<Rank, Index, R...>(loop, current_work->begin, current_work->end, body);
}

template <class... T> FERRY_INLINE void store_partials(void *partials, const T &...totals) {
  [[maybe_unused]] char *partial = static_cast<char *>(partials);
  ((__builtin_memcpy(partial, &totals, sizeof totals), partial += FERRY_REDUCTION_BYTES), ...);
}

template <int Rank, class Index = long, class Body, class LastBody, class... R>
static void run_loop_with_last(const ferry_loop &loop, const Body &body, const LastBody &last_body,
                               R... reductions) {
#ifdef FERRY_CHECKED
  run_loop<Rank, Index>(loop, with_last<Rank>(loop, body, last_body), reductions...);
#else
  const bool has_last = current_work->end == loop.count[0] * loop.count[1] * loop.count[2];
  run_share<Rank, Index, R...>(loop, current_work->begin, current_work->end - has_last, body);
  if (!has_last) return;
  [&](typename R::Type... totals) {
    [[maybe_unused]] const char *partial = static_cast<char *>(loop.partials);
    ((totals = Loaded<typename R::Type>::from(partial), partial += FERRY_REDUCTION_BYTES), ...);
    iterate<Rank>(last_body, loop.last[0], loop.last[1], loop.last[2], &totals...);
    store_partials(loop.partials, totals...);
  }(R::identity()...);
#endif
}

// Slower, but quick to compile: one copy of each body, for any processor.
template <int Rank, class Body, class LastBody, class... R>
static void run_plain_loop(const ferry_loop &loop, const Body &body, const LastBody &last_body,
                           R...) {
  const auto &either = with_last<Rank>(loop, body, last_body);
  [&](Lanes<R>... totals) {
    const auto row = [&](long outer, long middle, long first, long count) FERRY_BODY {
      for (long l = 0; l < count; l++) {
        __asm__(""); // keeps the vectoriser away
#ifdef FERRY_CHECKED
        const long k = count - 1 - l;
#else
        const long k = l;
#endif
        iterate<Rank>(either, outer, middle, first + k, &totals.lane[k & (lanes - 1)]...);
      }
    };
    for_each_row<Rank>(loop, current_work->begin, current_work->end, row);
    [[maybe_unused]] char *partial = static_cast<char *>(loop.partials);
    ((totals.store_total(partial), partial += FERRY_REDUCTION_BYTES), ...);
  }(Lanes<R>::cleared()...);
}

template <size_t... K> struct Positions {};
template <size_t N, size_t... K> struct CountTo : CountTo<N - 1, N - 1, K...> {};
template <size_t... K> struct CountTo<0, K...> { using type = Positions<K...>; };

template <class... Parameters, size_t... K>
static void call_with(void (*kernel)(ferry_loop, Parameters...), const ferry_work *work,
                      Positions<K...>) {
  kernel(work->loop, Loaded<Parameters>::from(work->arguments[K])...);
}

// Unchecked, since the thread may still point to the work of an earlier launch.
template <class... Parameters>
[[gnu::no_sanitize_address]] static void call_on_host(void (*kernel)(ferry_loop, Parameters...),
                                                      const ferry_work *work) {
  current_work = work;
  call_with(kernel, work, typename CountTo<sizeof...(Parameters)>::type{});
}

#endif

} // namespace ferry
