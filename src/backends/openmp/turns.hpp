// Deals out the shares of a launch. Each thread has a run of its own, which keeps its data in its
// cache, and then helps its neighbours: iterations differ in cost, and cores in speed.
#pragma once

#include "backends/openmp/cpu.hpp"

#include <atomic>

namespace ferry::openmp {

class Turns {
public:
  Turns(int64_t shares, int parts)
      : shares_(shares), parts_(parts), helps_(shares > parts && parts > 1 && parts <= most_parts) {
    for (int part = 0; helps_ && part < parts; part++)
      runs_[part].next = share(shares, part, parts).begin;
  }

  // Calls run(share) for each that falls to this part.
  template <class Run> void take(int part, Run run) {
    if (!helps_) {
      for (auto [next, end] = share(shares_, part, parts_); next < end; next++) run(next);
      return;
    }
    for (int distance = 0; distance < lesser(parts_, most_helped); distance++) {
      const int owner = (part + distance) % parts_;
      const int64_t end = share(shares_, owner, parts_).end;
      const std::atomic_ref next(runs_[owner].next);
      while (next.load(std::memory_order_relaxed) < end)
        if (const int64_t taken = next.fetch_add(1, std::memory_order_relaxed); taken < end)
          run(taken);
    }
  }

private:
  static constexpr int most_parts = 256, most_helped = 16;

  struct alignas(64) Cursor {
    int64_t next;
  };

  int64_t shares_;
  int parts_;
  bool helps_;
  Cursor runs_[most_parts];
};

} // namespace ferry::openmp
