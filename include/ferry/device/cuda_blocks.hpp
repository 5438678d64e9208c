// A grid's blocks on the CPU: where a thread is, shared memory, and the simplest loop over
// threads. Nothing here, in cuda_rows.hpp or in cuda_fibers.hpp depends on the kernel's language.
#pragma once

#include <stdio.h>
#include <stdlib.h>

// Ferry's own bookkeeping is not worth checking, and the checks themselves must not be.
#ifdef FERRY_CHECKED
#define FERRY_UNCHECKED [[gnu::no_sanitize_address]]
#else
#define FERRY_UNCHECKED
#endif

#define FERRY_BLOCKS FERRY_VERSIONED(blocks)

// Under other names, since pthread.h would declare many that the user's file may have taken.
extern "C" int ferry_create_key(unsigned *, void (*)(void *)) __asm__("pthread_key_create");
extern "C" int ferry_set_specific(unsigned, const void *) __asm__("pthread_setspecific");

namespace ferry {
inline namespace FERRY_BLOCKS {

#ifdef FERRY_CHECKED
inline constexpr bool is_checked = true;
#else
inline constexpr bool is_checked = false;
#endif

struct Index {
  unsigned x, y, z;

  static Index from(const int64_t (&extents)[3]) {
    return {unsigned(extents[0]), unsigned(extents[1]), unsigned(extents[2])};
  }
  unsigned volume() const { return x * y * z; }
  // As extents: the index with this number, and the one that follows another. x runs fastest.
  Index at(uint64_t number) const {
    return {unsigned(number % x), unsigned(number / x % y), unsigned(number / x / y)};
  }
  Index after(Index index) const {
    if (index.x + 1 < x) return {index.x + 1, index.y, index.z};
    return index.y + 1 < y ? Index{0, index.y + 1, index.z} : Index{0, 0, index.z + 1};
  }
};

struct Place {
  Index thread, block, threads, blocks;
};

// For functions that a kernel calls. The kernel itself is given its place.
[[gnu::visibility("default")]] inline thread_local Place current_place;

template <class... Values>
[[noreturn, gnu::cold, gnu::noinline]] void fail_with(const char *format, Values... values) {
  static thread_local char message[1024];
  snprintf(message, sizeof message, format, values...);
  fail(message);
}

// Not by a thread-local destructor, because exit handlers run after those.
inline void free_with_thread(void *memory) {
  static unsigned key_plus_one;
  unsigned key = __atomic_load_n(&key_plus_one, __ATOMIC_ACQUIRE) - 1;
  if (key == ~0U) {
    if (ferry_create_key(&key, free) != 0) return;
    __atomic_store_n(&key_plus_one, key + 1, __ATOMIC_RELEASE);
  }
  ferry_set_specific(key, memory);
}

// A host thread runs one block at a time, so it needs one copy of each shared variable. They
// never move, which lets a kernel bind a thread_local reference to each.
class SharedMemory {
public:
  void *dynamic() {
    if (!base_) {
      base_ = static_cast<char *>(aligned_alloc(4096, capacity));
      if (!base_) fail("there is no memory left for shared variables");
      free_with_thread(base_);
      used_ = statics_begin;
    }
    return base_ + gap;
  }

  void *add(const char *name, size_t bytes) {
    dynamic();
    const size_t room = (gap + bytes + gap + alignment - 1) / alignment * alignment;
    if (room > capacity - used_) fail_with("the shared variable '%s' is too large", name);
    char *const start = base_ + used_;
    used_ += room;
    if (is_checked) label(start, {name, bytes, room});
    return start + gap;
  }

  FERRY_UNCHECKED void begin_block(size_t dynamic_bytes) {
    if (!is_checked) return;
    dynamic();
    label(base_, {nullptr, dynamic_bytes, statics_begin});
    for (size_t at = statics_begin; at < used_; at += label_at(at).room)
      __builtin_memset(base_ + at + gap, poison, label_at(at).bytes);
  }

  // False if the address has nothing to do with shared memory.
  FERRY_UNCHECKED bool check(const void *address, size_t bytes, bool is_write) const {
    const size_t offset = uintptr_t(address) - uintptr_t(base_);
    if (!base_ || offset >= capacity) return false;
    size_t at = 0;
    while (at + label_at(at).room <= offset && at + label_at(at).room < used_)
      at += label_at(at).room;
    const Label &label = label_at(at);
    const long first = long(offset - at - gap);
    if (first >= 0 && first + bytes <= label.bytes) return true;
    const char *const access = is_write ? "write" : "read";
    if (label.name)
      fail_with("a %s at byte %ld is out of bounds of the shared variable '%s', of %zu bytes",
                access, first, label.name, label.bytes);
    fail_with("a %s at byte %ld is out of bounds of dynamic shared memory, of which the grid's "
              "shared_bytes asks for %zu",
              access, first, label.bytes);
  }

  static constexpr int poison = 0xff; // NaN, or -1

private:
  // In the checked version, at the start of the gap before each variable.
  struct Label {
    const char *name;
    size_t bytes, room;
  };

  static constexpr size_t capacity = 16 << 20, alignment = 128, gap = is_checked ? 8192 : 0;
  static constexpr size_t statics_begin = 256 << 10; // more than any grid may ask for

  FERRY_UNCHECKED const Label &label_at(size_t offset) const {
    return *reinterpret_cast<const Label *>(base_ + offset);
  }
  FERRY_UNCHECKED static void label(char *start, Label label) {
    *reinterpret_cast<Label *>(start) = label;
    __builtin_memset(start + gap, poison, label.bytes);
  }

  char *base_;
  size_t used_;
};

[[gnu::visibility("default")]] inline thread_local SharedMemory shared_memory;

// The runtime's checks know nothing of shared memory, so the checked version puts its own first.
struct WatchedWork : ferry_work {
  const ferry_work *real;

  FERRY_UNCHECKED static void check_access(const ferry_work *work, const void *address,
                                           size_t bytes, int is_write) {
    const ferry_work *real = static_cast<const WatchedWork *>(work)->real;
    if (!shared_memory.check(address, bytes, is_write)) real->check(real, address, bytes, is_write);
  }
  FERRY_UNCHECKED static void pass_failure(const ferry_work *work, const char *message) {
    const ferry_work *real = static_cast<const WatchedWork *>(work)->real;
    current_work = nullptr;
    real->fail(real, message);
  }
};

// Must come first in a kernel's CPU version. Returns a copy of `work` that checked code may read.
FERRY_UNCHECKED inline const ferry_work &begin_share(const ferry_work *work) {
  if (!is_checked) return *(current_work = work);
  static thread_local WatchedWork watched;
  static_cast<ferry_work &>(watched) = *work;
  watched.real = work;
  watched.check = WatchedWork::check_access;
  watched.fail = WatchedWork::pass_failure;
  return *(current_work = &watched);
}

FERRY_UNCHECKED inline void *share_memory(size_t bytes) {
  const ferry_work *real =
      is_checked ? static_cast<const WatchedWork *>(current_work)->real : current_work;
  return real->memory(real, bytes);
}

template <class Body> FERRY_INLINE void for_each_block(const ferry_work &work, Body body) {
  Place place{{}, {}, Index::from(work.grid.threads), Index::from(work.grid.blocks)};
  place.block = place.blocks.at(work.begin);
  for (int64_t left = work.end - work.begin; left > 0; left--) {
    if (is_checked) shared_memory.begin_block(work.grid.shared_bytes);
    body(place);
    place.block = place.blocks.after(place.block);
  }
}

// Odd numbers downwards and then even ones, so that neither neighbour has always run first.
inline unsigned scrambled(unsigned turn, unsigned count) {
  return turn < count / 2 ? 2 * (count / 2 - turn) - 1 : 2 * (count - 1 - turn);
}

// Calls thread(place, index) for each thread of the share's blocks, and keeps current_place.
template <class Thread> [[gnu::flatten]] void run_singly(const ferry_work &work, Thread thread) {
  Place &shown = current_place;
  for_each_block(work, [&](const Place place) {
    shown = place;
    const unsigned count = place.threads.volume();
    Index index{};
    for (unsigned turn = 0; turn < count; turn++, index = place.threads.after(index)) {
      if (is_checked) index = place.threads.at(scrambled(turn, count));
      shown.thread = index;
      thread(place, index);
    }
  });
}

} // namespace FERRY_BLOCKS
} // namespace ferry
