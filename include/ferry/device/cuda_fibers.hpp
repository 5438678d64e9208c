// A block whose threads wait for one another, on the CPU: each is a fiber with a stack of its own.
#pragma once

#include <ferry/device/cuda_blocks.hpp>

// Saves the callee-saved registers on this stack and its pointer in *from, and resumes stack `to`.
extern "C" [[gnu::visibility("hidden")]] void ferry_switch_stack(void **from, void *to);

#if defined __x86_64__
#define FERRY_SWITCH_CODE                                              \
  "push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n" \
  "mov %rsp, (%rdi); mov %rsi, %rsp\n"                                 \
  "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp; ret\n"
#define FERRY_SWITCH_WORDS 8 // with a null return address above, which aligns the stack
#define FERRY_SWITCH_RETURN 6
#elif defined __aarch64__
#define FERRY_SWITCH_PAIRS(op)                                                        \
  op " x29, x30, [sp]\n" op " x19, x20, [sp, 16]\n" op " x21, x22, [sp, 32]\n" op     \
     " x23, x24, [sp, 48]\n" op " x25, x26, [sp, 64]\n" op " x27, x28, [sp, 80]\n" op \
     " d8, d9, [sp, 96]\n" op " d10, d11, [sp, 112]\n" op " d12, d13, [sp, 128]\n" op \
     " d14, d15, [sp, 144]\n"
#define FERRY_SWITCH_CODE                                                                        \
  "sub sp, sp, 160\n" FERRY_SWITCH_PAIRS(                                                        \
      "stp") "mov x2, sp\n str x2, [x0]\n mov sp, x1\n" FERRY_SWITCH_PAIRS("ldp") "add sp, sp, " \
                                                                                  "160\n ret\n"
#define FERRY_SWITCH_WORDS 20
#define FERRY_SWITCH_RETURN 1
#else
#error "on the CPU, CUDA kernels need x86-64 or aarch64"
#endif

__asm__(".pushsection .text\n.p2align 4\n.type ferry_switch_stack, %function\n"
        "ferry_switch_stack:\n" FERRY_SWITCH_CODE
        ".size ferry_switch_stack, . - ferry_switch_stack\n.popsection");

namespace ferry {
inline namespace FERRY_BLOCKS {

inline constexpr unsigned warp_size = 32;

struct Site {
  const char *file;
  int line;

  static Site here(const char *file = __builtin_FILE(), int line = __builtin_LINE()) {
    return {file, line};
  }
  FERRY_UNCHECKED bool operator==(const Site &other) const {
    return line == other.line && (file == other.file || !__builtin_strcmp(file, other.file));
  }
};

// What the lanes that met in a warp brought. Valid until the thread waits again.
struct Meeting {
  unsigned lanes, own_lane;
  const uint64_t *values;
};

struct Tally {
  unsigned threads, votes;
};

// A warp runs until all its lanes have ended or reached a barrier; then the next one does. Lanes
// that wait for their warp are released only when none of it can run, so none waits for one that
// ends.
class Block {
public:
  using Thread = void (*)(const void *context);

  FERRY_UNCHECKED static Block &create(Index threads, Thread thread, const void *context) {
    const unsigned count = threads.x * threads.y * threads.z;
    const size_t share = all_stacks / count / page * page;
    // The odd length spreads the stacks' tops, which are all that is in use, over the cache's
    // sets.
    const size_t stride = (share < largest_stack ? share : largest_stack) + 5 * 64;
    // The first stack has an unused one below, so that its overflow too can be reported.
    const size_t bytes = (largest_stack + count * stride + page - 1) / page * page;
    char *const memory = static_cast<char *>(share_memory(bytes + sizeof(Block)));
    Block &block = *reinterpret_cast<Block *>(memory + bytes);
    block.thread_ = thread;
    block.context_ = context;
    block.place_ = &current_place;
    block.count_ = count;
    block.stack_bytes_ = stride - page;
    *reinterpret_cast<uint64_t *>(memory + largest_stack - 16) = canary;
    Index index{};
    for (unsigned number = 0; number < count; number++, index = threads.after(index))
      block.fibers_[number].prepare(memory + largest_stack + (number + 1) * stride - 16, index);
    block.fibers_[home].top = reinterpret_cast<uint64_t *>(memory + largest_stack - 16);
    return *(running_ = &block);
  }

  static void forget() { running_ = nullptr; }

  FERRY_UNCHECKED static Block &running() {
    if (!running_) fail("it reached a barrier or a warp's function that Ferry did not foresee");
    return *running_;
  }

  // For a thread that polls memory, which another of its block may be about to set.
  FERRY_UNCHECKED static void give_way() {
    if (running_) running_->step({"", 0});
  }

  // Runs each thread once, from the host's stack.
  FERRY_UNCHECKED void run() {
    for (unsigned first = 0; first < count_; first += warp_size) {
      Warp &warp = warps_[first / warp_size];
      warp.alive = count_ - first < warp_size ? bit(count_ - first) - 1 : ~0u;
      warp.meeting = warp.stepping = 0;
    }
    arrived_ = {};
    round_ = settled_ = 0;
    current_ = home;
    open_barrier();
    resume(take_lane(next_in_round()));
  }

  // Threads that have ended count as arrived, as on a GPU, except in the checked version.
  FERRY_UNCHECKED [[gnu::noinline]] Tally barrier(bool vote, Site site) {
    if (is_checked) {
      if (arrived_.threads > 0 && !(site == barrier_site_))
        fail_with("not all threads of a block reach the barrier at %s:%d: some wait at %s:%d",
                  barrier_site_.file, barrier_site_.line, site.file, site.line);
      barrier_site_ = site;
    }
    arrived_.threads++;
    arrived_.votes += vote;
    yield();
    return passed_;
  }

  // Waits for the lanes of `mask` that have not ended.
  FERRY_UNCHECKED [[gnu::noinline]] Meeting meet(unsigned mask, uint64_t value, Site site) {
    const unsigned lane = current_ % warp_size;
    if (is_checked && !(mask & bit(lane)))
      fail_with("lane %u is not in the mask 0x%08x that it gives at %s:%d", lane, mask, site.file,
                site.line);
    Fiber &fiber = fibers_[current_];
    Warp &warp = warps_[current_ / warp_size];
    fiber.lanes = mask | bit(lane);
    fiber.offered = value;
    fiber.site = site;
    warp.meeting |= bit(lane);
    yield();
    return {fiber.lanes, lane, warp.delivered};
  }

  // Lets the rest of the warp catch up, as on GPUs whose lanes ran in lock step, and returns the
  // lanes that came to the same site. Those nested deepest go on first, so branches join again.
  FERRY_UNCHECKED [[gnu::noinline]] unsigned step(Site site, int nesting = 0) {
    Fiber &fiber = fibers_[current_];
    fiber.site = site;
    fiber.depth += nesting < 0 ? nesting : 0;
    warps_[current_ / warp_size].stepping |= bit(current_ % warp_size);
    yield();
    fiber.depth += nesting > 0 ? nesting : 0;
    return fiber.lanes;
  }

  // A step within a statement, which goes before the next of the lanes that a condition led past
  // it.
  FERRY_UNCHECKED void step_within() {
    fibers_[current_].depth++;
    step({"", 0});
    fibers_[current_].depth--;
  }

  // Called from the thread's frame before that is used, and whenever the thread waits.
  FERRY_UNCHECKED [[gnu::noinline]] void check_frame() const { check_depth(); }

private:
  static constexpr size_t page = 4096, all_stacks = 128 << 20, largest_stack = 1 << 20;
  static constexpr unsigned most_threads = 1024, home = most_threads;
  static constexpr uint64_t canary = 0x5afe'57ac'c0de'f00d;

  struct Fiber {
    void *stack_pointer;
    uint64_t *top; // holds the canary, which an overflow of the stack above would hit first
    Index index;
    unsigned lanes;
    int depth;
    uint64_t offered;
    Site site;

    FERRY_UNCHECKED void prepare(char *stack_top, Index thread) {
      top = reinterpret_cast<uint64_t *>(stack_top);
      *top = canary;
      uint64_t *const frame = top - FERRY_SWITCH_WORDS;
      __builtin_memset(frame, 0, FERRY_SWITCH_WORDS * sizeof *frame);
      frame[FERRY_SWITCH_RETURN] = reinterpret_cast<uint64_t>(&live);
      stack_pointer = frame;
      index = thread;
      depth = 0;
    }
  };

  // A lane that is alive and in no other set is running, or at the barrier.
  struct Warp {
    unsigned alive, ready, meeting, stepping;
    uint64_t delivered[warp_size];
  };

  FERRY_INLINE static unsigned bit(unsigned number) { return 1u << number; }

  FERRY_INLINE static unsigned first_of(unsigned set) {
    constexpr unsigned odd = 0xaaaaaaaa;
    return is_checked ? 31 - __builtin_clz(set & odd ? set & odd : set) : __builtin_ctz(set);
  }

  // A fiber runs the same thread of each block in turn.
  FERRY_UNCHECKED static void live() {
    Block &block = *running_;
    for (;;) {
      block.thread_(block.context_);
      block.warps_[block.current_ / warp_size].alive &= ~bit(block.current_ % warp_size);
      block.yield();
    }
  }

  FERRY_INLINE void check_depth() const {
    const uint64_t *const below = fibers_[current_ > 0 ? current_ - 1 : home].top;
    const char here = 0;
    if (uintptr_t(fibers_[current_].top) - uintptr_t(&here) > stack_bytes_ || *below != canary)
      fail_with(
          "a thread overflowed its stack of %zu KiB; use smaller blocks, smaller local arrays "
          "or less recursion",
          stack_bytes_ / 1024);
  }

  FERRY_INLINE void yield() {
    check_depth();
    unsigned warp = current_ / warp_size;
    if (!warps_[warp].ready) warp = next_warp(warp);
    resume(busy_ ? take_lane(warp) : home);
  }

  FERRY_INLINE unsigned take_lane(unsigned warp) {
    const unsigned lane = first_of(warps_[warp].ready);
    warps_[warp].ready &= ~bit(lane);
    return warp * warp_size + lane;
  }

  FERRY_INLINE void resume(unsigned next) {
    if (next == current_) return;
    Fiber &from = fibers_[current_];
    current_ = next;
    place_->thread = fibers_[next].index;
    ferry_switch_stack(&from.stack_pointer, fibers_[next].stack_pointer);
  }

  // For a warp with no lane ready. Leaves nothing busy if the block has ended.
  FERRY_UNCHECKED [[gnu::noinline]] unsigned next_warp(unsigned number) {
    Warp &warp = warps_[number];
    if (warp.meeting | warp.stepping) {
      settle(warp, fibers_ + number * warp_size);
      // Now and then the others get a turn, in case this warp is polling for one of them.
      if (++settled_ % 256 != 0) return number;
    } else {
      busy_ &= ~bit(number);
    }
    round_ &= ~bit(number);
    if (!busy_) open_barrier();
    return busy_ ? next_in_round() : 0;
  }

  FERRY_INLINE unsigned next_in_round() {
    if (!round_) round_ = busy_;
    return first_of(round_);
  }

  FERRY_UNCHECKED void open_barrier() {
    if (is_checked && arrived_.threads > 0 && arrived_.threads < count_)
      fail_with("not all threads of a block reach the barrier at %s:%d: %u of %u end without it",
                barrier_site_.file, barrier_site_.line, count_ - arrived_.threads, count_);
    passed_ = arrived_;
    arrived_ = {};
    busy_ = 0;
    for (unsigned number = 0; number * warp_size < count_; number++)
      if ((warps_[number].ready = warps_[number].alive)) busy_ |= bit(number);
  }

  // Makes at least one waiting lane ready.
  FERRY_UNCHECKED static void settle(Warp &warp, Fiber *lanes) {
    unsigned incomplete = 0;
    for (unsigned left = warp.meeting; left;) {
      const unsigned mask = lanes[__builtin_ctz(left)].lanes;
      unsigned group = 0;
      for (unsigned rest = left; rest; rest &= rest - 1)
        if (lanes[__builtin_ctz(rest)].lanes == mask) group |= rest & -rest;
      left &= ~group;
      if (mask & warp.alive & ~group)
        incomplete = group;
      else
        deliver(warp, lanes, group);
    }
    if (warp.ready) return;
    if (warp.stepping) return release_deepest(warp, lanes);
    const Fiber &stuck = lanes[__builtin_ctz(incomplete)];
    if (is_checked)
      fail_with("the mask 0x%08x at %s:%d names lanes that wait elsewhere: only 0x%08x arrive",
                stuck.lanes, stuck.site.file, stuck.site.line, incomplete);
    deliver(warp, lanes, incomplete);
  }

  FERRY_UNCHECKED static void deliver(Warp &warp, Fiber *lanes, unsigned group) {
    for (unsigned rest = group; rest; rest &= rest - 1) {
      const unsigned lane = __builtin_ctz(rest);
      warp.delivered[lane] = lanes[lane].offered;
      lanes[lane].lanes = group;
    }
    warp.meeting &= ~group;
    warp.ready |= group;
  }

  FERRY_UNCHECKED static void release_deepest(Warp &warp, Fiber *lanes) {
    int deepest = -1;
    for (unsigned rest = warp.stepping; rest; rest &= rest - 1) {
      const int depth = lanes[__builtin_ctz(rest)].depth;
      if (depth > deepest) deepest = depth, warp.ready = 0;
      if (depth == deepest) warp.ready |= rest & -rest;
    }
    warp.stepping &= ~warp.ready;
    for (unsigned left = warp.ready, group = 0; left; left &= ~group) {
      group = 0;
      for (unsigned rest = left; rest; rest &= rest - 1)
        if (lanes[__builtin_ctz(rest)].site == lanes[__builtin_ctz(left)].site)
          group |= rest & -rest;
      for (unsigned rest = group; rest; rest &= rest - 1) lanes[__builtin_ctz(rest)].lanes = group;
    }
  }

  [[gnu::visibility("default")]] static inline thread_local Block *running_;

  Thread thread_;
  const void *context_;
  Place *place_;
  size_t stack_bytes_;
  unsigned count_, current_, settled_;
  unsigned busy_, round_; // warps that have not all reached the barrier; those still due a turn
  Tally arrived_, passed_;
  Site barrier_site_;
  Warp warps_[most_threads / warp_size];
  Fiber fibers_[most_threads + 1];
};

// While it lives, lanes that took different branches are on their way to joining again.
struct InStep {
  InStep() { Block::running().step({"", 0}, 1); }
  ~InStep() { Block::running().step({"", 0}, -1); }
};

// Flattened, so that nearly all the stack that the thread needs is in the frame that is checked.
template <class Thread> [[gnu::flatten]] void run_fiber(const void *thread) {
  Block::running().check_frame();
  const Place place = current_place;
  (*static_cast<const Thread *>(thread))(place, place.thread);
}

// Calls thread(place, index) for each thread of the share's blocks, and keeps current_place.
template <class Thread> void run_in_fibers(const ferry_work &work, Thread thread) {
  Block &block = Block::create(Index::from(work.grid.threads), run_fiber<Thread>, &thread);
  for_each_block(work, [&](const Place &place) {
    current_place = place;
    block.run();
  });
}

} // namespace FERRY_BLOCKS
} // namespace ferry
