// Running the CPU version of a user's kernel, for the openmp and debug backends.
#pragma once

#include "backends/host/heap.hpp"
#include "common/operation.hpp"

#include <csetjmp>
#include <mutex>

namespace ferry::host {

// The first failure of any thread in a launch.
class Outcome {
public:
  void report(ferry_status status, const char *message);
  bool failed() const { return __atomic_load_n(&status_, __ATOMIC_RELAXED) != FERRY_OK; }
  void throw_if_failed() const;

private:
  std::mutex mutex_;
  ferry_status status_ = FERRY_OK;
  ferry_failure failure_;
};

// One thread's part in a launch.
struct Worker : ferry_work {
  Worker(const ferry_launch &launch, Outcome &outcome);

  // Blocks or iterations [first, last). Reductions leave their results at `partials`.
  void run(ferry_host_kernel kernel, int64_t first, int64_t last, char *partials);

  // `work` may be a copy that the kernel made.
  static Worker &of(const ferry_work *work) { return *static_cast<Worker *>(work->owner); }

  // Abandons the kernel, which owns nothing but its part of `heap`.
  [[noreturn]] static void stop(const ferry_work *work, ferry_status status, const char *message);

  // What `memory` has lent to this thread so far.
  static ferry_region lent_memory();

  const ferry_launch &launch;
  Outcome &outcome;
  Heap heap;
  std::jmp_buf escape;
};

constexpr ferry_kernels_extension
kernels_extension(decltype(ferry_kernels_extension::launch) launch) {
  ferry_kernels_extension table{};
  table.size = sizeof table;
  table.launch = launch;
  return table;
}

// Blocks of a grid, or iterations of a loop.
int64_t amount_of_work(const ferry_launch &launch);

// The room that one share's results take.
int64_t partial_bytes(const ferry_launch &launch);

// Of two shares.
void combine_partials(const ferry_launch &launch, char *into, const char *other);

// Combines the results of `shares` shares, pairwise, into each reduction's variable.
void finish_reductions(const ferry_launch &launch, char *partials, int64_t shares);

} // namespace ferry::host
