// Using the whole processor: its threads, and its widest vector instructions.
#pragma once

#include "backends/openmp/team.hpp"
#include "common/numbers.hpp"

namespace ferry::openmp {

// About what one core moves while this many threads are woken and joined again. With sixteen, the
// benchmarks' axpby of 16Ki doubles lies just below it, and is no slower on one than on all.
inline int64_t least_parallel_bytes(int threads) { return (96 + 24 * lesser(threads, 64)) << 10; }

// All or one, so that an array is always split the same way and its pages stay near their threads.
inline int threads_for(int64_t bytes) {
  if (bytes < least_parallel_bytes(2)) return 1;
  const int threads = most_threads();
  return bytes < least_parallel_bytes(threads) ? 1 : threads;
}

struct Range {
  int64_t begin, end;
};

// Part `part` of `parts` equal ones. They meet at multiples of `unit`.
inline Range share(int64_t count, int64_t part, int64_t parts, int64_t unit = 1) {
  const int64_t units = divide_up(count, unit), each = units / parts, extra = units % parts;
  const auto start = [&](int64_t k) { return lesser((k * each + lesser(k, extra)) * unit, count); };
  return {start(part), start(part + 1)};
}

// Calls body(part) for each part below `parts`, on as many threads as the OpenMP runtime grants.
template <class Body> void in_parallel(int parts, const Body &body) {
  if (parts == 1) return body(0);
  as_team(parts, [&](Member me) {
    for (int part = me.number; part < parts; part += me.members) body(part);
  });
}

// Calls body(begin, end) on shares of [0, count), where each item costs about `bytes_each`.
template <class Body>
void parallel_ranges(int64_t count, int64_t bytes_each, const Body &body, int64_t unit = 1) {
  const int parts = count > unit ? threads_for(count * bytes_each) : 1;
  if (parts == 1) return body(int64_t{0}, count);
  in_parallel(parts, [&](int part) {
    const Range range = share(count, part, parts, unit);
    if (range.begin < range.end) body(range.begin, range.end);
  });
}

enum class Vectors { baseline, avx2, avx512 };

#ifdef __x86_64__
inline const Vectors widest_vectors = [] {
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vl"))
    return Vectors::avx512;
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? Vectors::avx2
                                                                          : Vectors::baseline;
}();

template <class Body, class... Args>
[[gnu::flatten, gnu::target("avx2,bmi2")]] auto with_avx2(Body body, Args... args) {
  return body(args...);
}

template <class Body, class... Args>
[[gnu::flatten, gnu::target("avx512f,avx512bw,avx512dq,avx512vl,bmi2")]] auto
with_avx512(Body body, Args... args) {
  return body(args...);
}
#endif

template <class Body, class... Args>
[[gnu::flatten, gnu::noinline]] auto with_baseline(Body body, Args... args) {
  return body(args...);
}

// Runs body(args...), compiled for the widest vectors up to `Most` that this processor has.
template <Vectors Most = Vectors::avx512, class Body, class... Args>
auto vectorised(Body body, Args... args) {
#ifdef __x86_64__
  if constexpr (Most >= Vectors::avx512)
    if (widest_vectors >= Vectors::avx512) return with_avx512(body, args...);
  if constexpr (Most >= Vectors::avx2)
    if (widest_vectors >= Vectors::avx2) return with_avx2(body, args...);
#endif
  return with_baseline(body, args...);
}

} // namespace ferry::openmp
