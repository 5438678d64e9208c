// A stable radix sort from the most significant digit. Each pass spreads its buckets over the range
// of keys that it actually finds, so two or three passes do for most data, whatever the key's
// width.
#include "backends/openmp/cpu.hpp"
#include "backends/openmp/operations.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

namespace ferry::openmp {
namespace {

constexpr int most_bits = 11, most_buckets = 1 << most_bits;
constexpr int64_t most_for_insertion = 24;

struct NoValue {};

template <class Key, class Value> struct Items {
  static constexpr bool has_values = !std::is_same_v<Value, NoValue>;
  Key *keys;
  Value *values;

  Items from(int64_t first) const { return {keys + first, has_values ? values + first : nullptr}; }
  void set(int64_t to, const Items &source, int64_t at) const {
    keys[to] = source.keys[at];
    if constexpr (has_values) values[to] = source.values[at];
  }
  void copy_to(const Items &target, int64_t count) const {
    std::copy_n(keys, count, target.keys);
    if constexpr (has_values) std::copy_n(values, count, target.values);
  }
};

struct KeyRange {
  uint64_t least, greatest;
};

template <class Key> KeyRange range_of(const Key *keys, int64_t count) {
  return vectorised([=] {
    Unsigned<sizeof(Key)> least = -1, greatest = 0;
    for (int64_t i = 0; i < count; i++) {
      least = std::min(least, sort_key(keys[i]));
      greatest = std::max(greatest, sort_key(keys[i]));
    }
    return KeyRange{least, greatest};
  });
}

// Which bucket a key goes to.
struct Digit {
  uint64_t least;
  int shift, buckets;

  Digit(KeyRange range, int64_t count) : least(range.least) {
    const int bits = std::min<int>(most_bits, std::bit_width(static_cast<uint64_t>(count)));
    shift = std::max<int>(0, static_cast<int>(std::bit_width(range.greatest - least)) - bits);
    buckets = static_cast<int>((range.greatest - least) >> shift) + 1;
  }

  // Each bucket then holds equal keys.
  bool is_last() const { return shift == 0; }

  // Digits are found a batch at a time, in a loop that vectorises.
  template <class Key, class Use> void for_each(const Key *keys, int64_t count, Use use) const {
    constexpr int batch = 256;
    vectorised([=, least = least, shift = shift] {
      uint32_t digits[batch];
      for (int64_t first = 0; first < count; first += batch) {
        const int64_t length = std::min<int64_t>(batch, count - first);
        for (int64_t i = 0; i < length; i++)
          digits[i] = static_cast<uint32_t>((sort_key(keys[first + i]) - least) >> shift);
        for (int64_t i = 0; i < length; i++) use(first + i, digits[i]);
      }
    });
  }

  template <class Key> void count(const Key *keys, int64_t length, int64_t *counts) const {
    std::fill_n(counts, buckets, 0);
    for_each(keys, length, [=](int64_t, uint32_t digit) { counts[digit]++; });
  }

  // Leaves `next` at the end of each bucket.
  template <class I> void distribute(I from, int64_t length, I to, int64_t *next) const {
    for_each(from.keys, length, [=](int64_t i, uint32_t digit) { to.set(next[digit]++, from, i); });
  }
};

// `to` may be `from`.
template <class Key, class Value>
void insertion_sort(Items<Key, Value> from, Items<Key, Value> to, int64_t count) {
  Unsigned<sizeof(Key)> greatest = 0;
  for (int64_t i = 0; i < count; i++) {
    Key key;
    Value value;
    const Items<Key, Value> held{&key, &value};
    held.set(0, from, i);
    const auto rank = sort_key(key);
    int64_t at = i;
    if (rank >= greatest)
      greatest = rank;
    else
      for (; at > 0 && sort_key(to.keys[at - 1]) > rank; at--) to.set(at, to, at - 1);
    to.set(at, held, 0);
  }
}

// The items are in `here`, and end up in `there` if they are to `move`. Both get overwritten.
template <class I> void sort_serially(I here, I there, int64_t count, bool move) {
  if (count <= most_for_insertion) return insertion_sort(here, move ? there : here, count);
  const Digit digit(range_of(here.keys, count), count);
  if (digit.buckets == 1) return here.copy_to(there, move ? count : 0);
  int64_t ends[most_buckets];
  digit.count(here.keys, count, ends);
  int64_t largest = 0;
  for (int64_t b = 0, start = 0; b < digit.buckets; b++) {
    largest = std::max(largest, ends[b]);
    start += std::exchange(ends[b], start);
  }
  digit.distribute(here, count, there, ends);
  if (digit.is_last()) return there.copy_to(here, move ? 0 : count);
  // Neighbouring small buckets are finished by one insertion sort.
  const I result = move ? there : here;
  int64_t done = 0;
  for (int64_t b = 0, start = 0; largest > most_for_insertion && b < digit.buckets;
       start = ends[b++]) {
    if (ends[b] - start <= most_for_insertion) continue;
    insertion_sort(there.from(done), result.from(done), start - done);
    sort_serially(there.from(start), here.from(start), ends[b] - start, !move);
    done = ends[b];
  }
  insertion_sort(there.from(done), result.from(done), count - done);
}

struct Tally {
  KeyRange range;
  int64_t next[most_buckets];
};

struct Team {
  int parts;
  Tally *tallies;
  int64_t most_for_one_thread;

  template <class Body> void split(int64_t count, const Body &body) const {
    in_parallel(parts, [&](int part) {
      const auto [begin, end] = share(count, part, parts);
      body(tallies[part], begin, end - begin);
    });
  }

  template <class I> void copy(I from, I to, int64_t count) const {
    split(count, [&](Tally &, int64_t first, int64_t length) {
      from.from(first).copy_to(to.from(first), length);
    });
  }

  template <class I> Digit choose_digit(I items, int64_t count) const {
    split(count, [&](Tally &tally, int64_t first, int64_t length) {
      tally.range = range_of(items.keys + first, length);
    });
    KeyRange range = tallies[0].range;
    for (int part = 1; part < parts; part++)
      range = {std::min(range.least, tallies[part].range.least),
               std::max(range.greatest, tallies[part].range.greatest)};
    return {range, count};
  }

  // As sort_serially.
  template <class I> void sort(I here, I there, int64_t count, bool move) const {
    const Digit digit = choose_digit(here, count);
    if (digit.buckets == 1) return copy(here, there, move ? count : 0);
    split(count, [&](Tally &tally, int64_t first, int64_t length) {
      digit.count(here.keys + first, length, tally.next);
    });
    int64_t starts[most_buckets + 1] = {};
    for (int b = 0; b < digit.buckets; b++) {
      starts[b + 1] = starts[b];
      for (int part = 0; part < parts; part++)
        starts[b + 1] += std::exchange(tallies[part].next[b], starts[b + 1]);
    }
    split(count, [&](Tally &tally, int64_t first, int64_t length) {
      digit.distribute(here.from(first), length, there, tally.next);
    });
    if (digit.is_last()) return copy(there, here, move ? 0 : count);
    const auto size = [&](int b) { return starts[b + 1] - starts[b]; };
    std::atomic<int> next = 0;
    as_team(parts, [&](Member) {
      for (int b = next++; b < digit.buckets; b = next++)
        if (size(b) <= most_for_one_thread)
          sort_serially(there.from(starts[b]), here.from(starts[b]), size(b), !move);
    });
    for (int b = 0; b < digit.buckets; b++)
      if (size(b) > most_for_one_thread)
        sort(there.from(starts[b]), here.from(starts[b]), size(b), !move);
  }
};

template <class Key, class Value> void sort(const ferry_operation &op, Items<Key, Value> items) {
  const int64_t count = op.operand[0].count;
  if (count <= most_for_insertion) return insertion_sort(items, items, count);
  const Items<Key, Value> spare{scratch<Key>(op, count),
                                items.has_values ? scratch<Value>(op, count) : nullptr};
  const int parts = threads_for(count * 8);
  if (parts == 1) return sort_serially(items, spare, count, false);
  const Team team{parts, scratch<Tally>(op, parts), std::max<int64_t>(count / parts / 3, 8192)};
  team.sort(items, spare, count, false);
}

} // namespace

bool run_sort(const ferry_operation &op) {
  return with_type<signed_types | real_types>(op.operand[0].type, [&]<class Key>(Tag<Key>) {
    sort(op, Items<Key, NoValue>{dense<Key>(op.operand[0]), nullptr});
  });
}

bool run_sort_pairs(const ferry_operation &op) {
  return with_pair_types(op, [&]<class Key, class Value>(Tag<Key>, Tag<Value>) {
    sort(op, Items<Key, Value>{dense<Key>(op.operand[0]), dense<Value>(op.operand[1])});
  });
}

} // namespace ferry::openmp
