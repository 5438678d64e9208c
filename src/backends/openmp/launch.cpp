// Users' kernels, spread over the threads.
#include "backends/host/strips.hpp"
#include "backends/openmp/cpu.hpp"
#include "backends/openmp/operations.hpp"
#include "backends/openmp/turns.hpp"

#include <atomic>
#include <chrono>
#include <iterator>

namespace ferry::openmp {
namespace {

constexpr int64_t iterations_in_a_share = 32768, most_shares_a_thread = 64;

// Nothing says what an iteration costs, so each launch is timed for the next. The answer is the
// same either way.
class Pace {
public:
  explicit Pace(const ferry_launch &launch) : picoseconds_(*launch.memo) {
    const int64_t *threads = launch.grid.threads;
    if (launch.loop_rank == 0) weight_ = static_cast<double>(threads[0] * threads[1] * threads[2]);
  }

  // Such work is done before the threads would have woken.
  bool is_brief(int64_t amount, int threads) const {
    constexpr double picoseconds_a_byte = 10;
    const double expected = picoseconds_for(amount);
    return expected > 0 &&
           expected < picoseconds_a_byte * static_cast<double>(least_parallel_bytes(threads));
  }

  // How many pieces are worth handing out one by one.
  int64_t pieces_in(int64_t amount) const {
    constexpr double least_picoseconds = 25e6, most_pieces = 16;
    return static_cast<int64_t>(lesser(picoseconds_for(amount) / least_picoseconds, most_pieces));
  }

  // `work` returns the amount that it did.
  template <class Work> void time(Work work) {
    const auto start = std::chrono::steady_clock::now();
    const double amount = static_cast<double>(work()) * weight_;
    const std::chrono::duration<double, std::pico> taken = std::chrono::steady_clock::now() - start;
    if (amount == 0) return;
    uint64_t found = static_cast<uint64_t>(taken.count() / amount) + 1;
    // An interrupt can make a brief launch many times as long, and should not wake the threads.
    const uint64_t known = picoseconds_.load(std::memory_order_relaxed);
    if (known > 0 && taken < std::chrono::microseconds(200)) found = lesser(found, 3 * known);
    picoseconds_.store(found, std::memory_order_relaxed);
  }

private:
  // 0 if unknown.
  double picoseconds_for(int64_t amount) const {
    return static_cast<double>(picoseconds_.load(std::memory_order_relaxed)) * weight_ *
           static_cast<double>(amount);
  }

  std::atomic_ref<uint64_t> picoseconds_;
  double weight_ = 1;
};

// Inside the program's own parallel region the cores are taken.
int free_cores() { return omp_in_parallel() != 0 ? 1 : most_threads(); }

// Of a launch without reductions. A stencil reads the planes on either side of a share again, so
// shares hold several.
int64_t shares_a_thread(const ferry_launch &launch, const Pace &pace, int64_t own, int64_t unit) {
  constexpr int64_t least_planes = 16;
  const int64_t *count = launch.loop.count;
  const int64_t least = launch.loop_rank == 3 ? least_planes * count[1] * count[2] : unit;
  return greater<int64_t>(lesser(pace.pieces_in(own), own / greater(least, unit)), 1);
}

void run_in_strips(const ferry_launch &launch) {
  const host::Strips strips(launch);
  const int64_t pitch = host::partial_bytes(launch), count = strips.count();
  const int parts = static_cast<int>(lesser<int64_t>(free_cores(), divide_up<int64_t>(count, 8)));
  char *partials = scratch<char>(launch, count * pitch);
  host::Outcome outcome;
  in_parallel(parts, [&](int part) {
    host::Worker worker(launch, outcome);
    alignas(16) char own[2][FERRY_MAX_REDUCTIONS * FERRY_REDUCTION_BYTES];
    for (auto [s, last] = share(count, part, parts); s < last; s++) {
      strips.run(worker, launch.kernel->host, s, own[0], own[1]);
      memcpy(partials + s * pitch, own[0], pitch);
    }
  });
  outcome.throw_if_failed();
  host::finish_reductions(launch, partials, count);
}

} // namespace

void run_kernel(const ferry_launch &launch) {
  if (launch.fixed_order != 0) return run_in_strips(launch);
  const int64_t amount = host::amount_of_work(launch), pitch = host::partial_bytes(launch);
  // Threads meet at whole cache lines of a long loop.
  const int64_t unit = launch.loop_rank > 0 && amount >= 1 << 16 ? 64 : 1;
  const int threads = static_cast<int>(lesser<int64_t>(free_cores(), amount / unit));
  Pace pace(launch);
  const int parts = pace.is_brief(amount, threads) ? 1 : threads;
  // With reductions, the shares must not depend on the timing; and short ones keep a sum accurate.
  const int64_t shares = pitch > 0
                             ? threads * lesser(divide_up(amount / threads, iterations_in_a_share),
                                                most_shares_a_thread)
                         : parts > 1 ? parts * shares_a_thread(launch, pace, amount / parts, unit)
                                     : 1;
  alignas(16) char few_partials[1024];
  char *partials = shares * pitch > std::ssize(few_partials) ? scratch<char>(launch, shares * pitch)
                                                             : few_partials;
  host::Outcome outcome;
  Turns turns(shares, parts);
  in_parallel(parts, [&](int part) {
    const auto run_shares = [&] {
      host::Worker worker(launch, outcome);
      if (shares == 1) { // spares a brief loop the divisions
        worker.run(launch.kernel->host, 0, amount, partials);
        return amount;
      }
      int64_t done = 0;
      turns.take(part, [&](int64_t s) {
        const Range range = share(amount, s, shares, unit);
        worker.run(launch.kernel->host, range.begin, range.end,
                   pitch > 0 ? partials + s * pitch : nullptr);
        done += range.end - range.begin;
      });
      return done;
    };
    if (part == 0 && threads > 1)
      pace.time(run_shares);
    else
      run_shares();
  });
  outcome.throw_if_failed();
  if (pitch > 0) host::finish_reductions(launch, partials, shares);
}

} // namespace ferry::openmp
