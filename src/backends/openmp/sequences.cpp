// Running sums, iota, random numbers and the positions of marks.
#include "backends/openmp/cpu.hpp"
#include "backends/openmp/operations.hpp"
#include "common/generators.hpp"

namespace ferry::openmp {
namespace {

template <class T> Wide<T> running_sums(const T *x, T *out, int64_t count) {
  Wide<T> total{};
  for (int64_t i = 0; i < count; i++)
    out[i] = convert<T>(total = add(total, convert<Wide<T>>(x[i])));
  return total;
}

// In rounds of one chunk a thread: each sums its own, and then, while the chunk is still in its
// cache, adds what came before. So memory is read once, and the bits don't depend on the threads.
template <class T> void cumsum(const ferry_operation &op) {
  constexpr int64_t chunk = (128 << 10) / sizeof(T);
  const T *x = dense<T>(op.operand[0]);
  T *out = dense<T>(op.operand[1]);
  const int64_t count = op.operand[0].count, chunks = divide_up(count, chunk);
  if (chunks == 1) return static_cast<void>(running_sums(x, out, count));
  auto *totals = scratch<Wide<T>>(op, chunks);
  as_team(most_threads(), [&](Member me) {
    Wide<T> before{};
    int64_t summed = 0;
    for (int64_t round = 0; round < chunks; round += me.members) {
      const int64_t mine = round + me.number, first = mine * chunk;
      const int64_t length = lesser(chunk, count - first);
      if (mine < chunks) totals[mine] = running_sums(x + first, out + first, length);
      me.wait_for_others();
      if (mine >= chunks) continue;
      for (; summed < mine; summed++) before = add(before, totals[summed]);
      for (int64_t i = first; i < first + length; i++)
        out[i] = convert<T>(add(before, convert<Wide<T>>(out[i])));
    }
  });
}

template <class Stretch> void random_pairs(Stretch stretch, int64_t begin, int64_t end) {
  // Only the outermost pairs can hang over an end.
  stretch.store(begin);
  stretch.store(end - 1);
#pragma GCC ivdep
  for (int64_t k = begin + 1; k < end - 1; k++) {
    const auto pair = stretch.pair(k);
    stretch.out[stretch.position(k)] = pair.even;
    stretch.out[stretch.position(k) + 1] = pair.odd;
  }
}

} // namespace

bool run_cumsum(const ferry_operation &op) {
  return with_wrapping_type(op.operand[0].type, [&]<class T>(Tag<T>) { cumsum<T>(op); });
}

bool run_iota(const ferry_operation &op) {
  return with_wrapping_type(op.operand[2].type, [&]<class T>(Tag<T>) {
    const T start = Scalar<T>(op.operand[0]).get(), step = Scalar<T>(op.operand[1]).get();
    T *out = dense<T>(op.operand[2]);
    parallel_ranges(op.operand[2].count, sizeof(T), [=](int64_t begin, int64_t end) {
      vectorised([=] {
        for (int64_t i = begin; i < end; i++) out[i] = iota_element(start, step, i);
      });
    });
  });
}

bool run_random(const ferry_operation &op) {
  return with_random_stretch(op, [](auto stretch) {
    parallel_ranges(stretch.pairs(), 256, [=](int64_t begin, int64_t end) {
      vectorised([=] { random_pairs(stretch, begin, end); });
    });
  });
}

bool run_find(const ferry_operation &op) {
  const Linear<const Mask> mask(op.operand[0]);
  const Indices out(op.operand[1]);
  const int parts = threads_for(8 * mask.count);
  auto *found = scratch<int64_t>(op, parts);
  in_parallel(parts, [&](int part) {
    int64_t count = 0;
    for (auto [i, end] = share(mask.count, part, parts); i < end; i++)
      count += mask(i) != 0 ? 1 : 0;
    found[part] = count;
  });
  in_parallel(parts, [&](int part) {
    int64_t next = 0;
    for (int before = 0; before < part; before++) next += found[before];
    // Every position is stored, and kept only if marked: a branch would be mispredicted.
    const int64_t end = lesser(next + found[part], out.count);
    for (int64_t i = share(mask.count, part, parts).begin; next < end; i++) {
      out.set(next, i);
      next += mask(i) != 0 ? 1 : 0;
    }
  });
  return true;
}

} // namespace ferry::openmp
