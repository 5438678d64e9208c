// CUDA's built-in variables, shared variables, barriers and warp functions, on the CPU's blocks.
#pragma once

FERRY_BEGIN_TEXT

inline constexpr int warpSize = ferry::warp_size;

inline uint3 ferry_uint3(ferry::Index index) { return {index.x, index.y, index.z}; }
inline uint3 ferry_threadIdx() { return ferry_uint3(ferry::current_place.thread); }
inline uint3 ferry_blockIdx() { return ferry_uint3(ferry::current_place.block); }
inline dim3 ferry_blockDim() { return ferry_uint3(ferry::current_place.threads); }
inline dim3 ferry_gridDim() { return ferry_uint3(ferry::current_place.blocks); }

template <class T> [[gnu::noinline]] T &ferry_static_shared(const char *name) {
  return *static_cast<T *>(ferry::shared_memory.add(name, sizeof(T)));
}
template <class T> [[gnu::noinline]] T &ferry_dynamic_shared() {
  return *static_cast<T *>(ferry::shared_memory.dynamic());
}

// A kernel's shared variables have types that only its body can name. Each adds its size to the
// kernel's when the program starts.
template <int kernel> static int64_t ferry_shared_bytes;
template <int kernel, int variable, size_t bytes>
static const bool ferry_counted = ferry::is_checked || (ferry_shared_bytes<kernel> += bytes);

template <class Array> constexpr size_t ferry_extent = 0;
template <class T, size_t count> constexpr size_t ferry_extent<T[count]> = count;

// Stands between a __device__ or __constant__ array and its subscript.
template <class Array> struct FerrySubscript {
  const char *name;

  template <class Index> constexpr Index operator()(Index index) const {
    if constexpr (ferry::is_checked && ferry_extent < Array >> 0)
      if (size_t(index) >= ferry_extent<Array>)
        ferry::fail_with("the subscript %ld is out of bounds of '%s', which has %zu elements",
                         long(index), name, ferry_extent<Array>);
    return index;
  }
};

#define FERRY_SITE ferry::Site site = ferry::Site::here()

inline void __syncthreads(FERRY_SITE) { ferry::Block::running().barrier(false, site); }
inline int __syncthreads_count(int vote, FERRY_SITE) {
  return int(ferry::Block::running().barrier(vote, site).votes);
}
inline int __syncthreads_or(int vote, FERRY_SITE) { return __syncthreads_count(vote, site) != 0; }
inline int __syncthreads_and(int vote, FERRY_SITE) { return !__syncthreads_or(!vote, site); }

template <class T> uint64_t ferry_bits(T value) {
  uint64_t bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  return bits;
}

template <class T> ferry::Meeting ferry_meet(unsigned mask, T value, ferry::Site site) {
  return ferry::Block::running().meet(mask, ferry_bits(value), site);
}

// The lanes whose value has exactly these bits.
inline unsigned ferry_lanes_with(ferry::Meeting meeting, uint64_t bits) {
  unsigned lanes = 0;
  for (unsigned rest = meeting.lanes; rest; rest &= rest - 1)
    if (meeting.values[__builtin_ctz(rest)] == bits) lanes |= rest & -rest;
  return lanes;
}

inline void __syncwarp(unsigned mask = ~0u, FERRY_SITE) { ferry_meet(mask, 0, site); }
inline unsigned __activemask(FERRY_SITE) { return ferry::Block::running().step(site); }
inline unsigned __ballot_sync(unsigned mask, int vote, FERRY_SITE) {
  return ferry_lanes_with(ferry_meet(mask, vote != 0, site), 1);
}
inline int __any_sync(unsigned mask, int vote, FERRY_SITE) {
  return __ballot_sync(mask, vote, site) != 0;
}
inline int __all_sync(unsigned mask, int vote, FERRY_SITE) {
  return !__any_sync(mask, !vote, site);
}
inline int __uni_sync(unsigned mask, int vote, FERRY_SITE) {
  const ferry::Meeting meeting = ferry_meet(mask, vote != 0, site);
  return ferry_lanes_with(meeting, vote != 0) == meeting.lanes;
}

enum class FerryShuffle { index, up, down, butterfly };

template <FerryShuffle kind, class T>
T ferry_shuffle(unsigned mask, T value, unsigned operand, int width, ferry::Site site) {
  if (ferry::is_checked && (width < 1 || width > warpSize || (width & (width - 1))))
    ferry::fail_with("the width of the shuffle at %s:%d is %d, not a power of 2 up to 32",
                     site.file, site.line, width);
  const ferry::Meeting meeting = ferry_meet(mask, value, site);
  const int lane = int(meeting.own_lane), by = int(operand % warpSize);
  const int first = lane & -width, last = first + ((width - 1) & (warpSize - 1));
  const int source = kind == FerryShuffle::index  ? first + (by & (width - 1))
                     : kind == FerryShuffle::up   ? lane - by
                     : kind == FerryShuffle::down ? lane + by
                                                  : lane ^ by;
  if (source > last || (kind == FerryShuffle::up && source < first)) return value;
  // A lane that did not take part has no defined value, and a kernel may only discard it.
  const uint64_t undefined = ferry::is_checked ? ~uint64_t() : 0;
  const uint64_t bits = meeting.lanes >> source & 1 ? meeting.values[source] : undefined;
  __builtin_memcpy(&value, &bits, sizeof value);
  return value;
}

#define FERRY_SHUFFLE(name, kind, T)                                                    \
  inline T name(unsigned mask, T value, unsigned operand, int width = 32, FERRY_SITE) { \
    return ferry_shuffle<FerryShuffle::kind>(mask, value, operand, width, site);        \
  }
#define FERRY_WARP_FUNCTIONS(T)                                                    \
  FERRY_SHUFFLE(__shfl_sync, index, T)                                             \
  FERRY_SHUFFLE(__shfl_up_sync, up, T)                                             \
  FERRY_SHUFFLE(__shfl_down_sync, down, T)                                         \
  FERRY_SHUFFLE(__shfl_xor_sync, butterfly, T)                                     \
  inline unsigned __match_any_sync(unsigned mask, T value, FERRY_SITE) {           \
    return ferry_lanes_with(ferry_meet(mask, value, site), ferry_bits(value));     \
  }                                                                                \
  inline unsigned __match_all_sync(unsigned mask, T value, int *all, FERRY_SITE) { \
    const ferry::Meeting meeting = ferry_meet(mask, value, site);                  \
    *all = ferry_lanes_with(meeting, ferry_bits(value)) == meeting.lanes;          \
    return *all ? meeting.lanes : 0;                                               \
  }
FERRY_WARP_FUNCTIONS(int)
FERRY_WARP_FUNCTIONS(unsigned int)
FERRY_WARP_FUNCTIONS(long)
FERRY_WARP_FUNCTIONS(unsigned long)
FERRY_WARP_FUNCTIONS(long long)
FERRY_WARP_FUNCTIONS(unsigned long long)
FERRY_WARP_FUNCTIONS(float)
FERRY_WARP_FUNCTIONS(double)

#define FERRY_WARP_REDUCTION(name, T, combined)                                               \
  inline T name(unsigned mask, T a, FERRY_SITE) {                                             \
    const ferry::Meeting meeting = ferry_meet(mask, a, site);                                 \
    for (unsigned rest = meeting.lanes & ~(1u << meeting.own_lane); rest; rest &= rest - 1) { \
      const T b = T(meeting.values[__builtin_ctz(rest)]);                                     \
      a = combined;                                                                           \
    }                                                                                         \
    return a;                                                                                 \
  }
#define FERRY_WARP_REDUCTIONS(T)                                 \
  FERRY_WARP_REDUCTION(__reduce_add_sync, T, T(unsigned(a) + b)) \
  FERRY_WARP_REDUCTION(__reduce_min_sync, T, b < a ? b : a)      \
  FERRY_WARP_REDUCTION(__reduce_max_sync, T, b > a ? b : a)
FERRY_WARP_REDUCTIONS(int)
FERRY_WARP_REDUCTIONS(unsigned)
FERRY_WARP_REDUCTION(__reduce_and_sync, unsigned, (a & b))
FERRY_WARP_REDUCTION(__reduce_or_sync, unsigned, a | b)
FERRY_WARP_REDUCTION(__reduce_xor_sync, unsigned, a ^ b)

// For code that counts on a warp's lanes running in lock step.
inline void ferry_step() { ferry::Block::running().step({"", 0}); }
template <class T> T ferry_in_step(T loaded) {
  ferry::Block::running().step_within();
  return loaded;
}

FERRY_END_TEXT
