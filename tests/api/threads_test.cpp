// Calls from many host threads at once.
#include "support/scene.hpp"

#include <algorithm>
#include <atomic>
#include <thread>

namespace ferry::test {
namespace {

constexpr int thread_count = 32;

void on_each_thread(const std::function<void(int)> &work) {
  std::vector<std::jthread> threads;
  threads.reserve(thread_count);
  for (int thread = 0; thread < thread_count; ++thread) threads.emplace_back(work, thread);
}

TEST(Threads, WorkOnTheirOwnArrays) {
  on_each_thread([](int thread) {
    for (int round = 0; round < 12; ++round) {
      const int64_t n = round == thread % 24 ? medium : 100 + thread;
      Scene s(i64, {n}, {.placement = static_cast<Placement>((thread + round) % 4)});
      Array &x = s.output(), &sums = s.output(), &total = s.result(i64);
      expect_ok(ferry_iota(FERRY_VALUE(n * thread), FERRY_VALUE(-thread), x));
      expect_ok(ferry_sort(x));
      expect_ok(ferry_cumsum(x, sums));
      expect_ok(ferry_sum(x, total));
      EXPECT_INVALID(ferry_copy(x, s.output(i64, {thread})), "out");
      expect_in_last_error("[" + std::to_string(thread) + "]");
      if (round == thread / 2) expect_ok(ferry_trim());
      const auto triangle = [&](int64_t side) { return Number(thread * side * (side + 1)) / 2.0L; };
      sums.expect(tabulate(n, [&](int64_t i) { return triangle(i + 1); }));
      total.expect({triangle(n)});
    }
  });
}

TEST(Threads, ShareResidentInputsAndIndices) {
  Scene shared(f64, {1001}, {.placement = Placement::resident});
  const Values x = shared.summands();
  Array &input = shared.input(x);
  Array &backwards = shared.input(tabulate(shared.size, [](int64_t i) { return 1000 - i; }), i32);
  on_each_thread([&](int) {
    for (int round = 0; round < 8; ++round) {
      Scene own(f64, shared.shape);
      Array &out = own.output();
      expect_ok(ferry_gather(input, backwards, out));
      out.expect({x.rbegin(), x.rend()});
    }
  });
}

TEST(Threads, WriteTheirOwnColumnsOfOneMatrix) {
  in_both_places({i32}, {503, thread_count}, [](Scene &s) {
    constexpr int rounds = 6;
    Array &matrix = s.in_out(Values(s.size));
    on_each_thread([&](int thread) {
      const ferry_array column = ferry_section(matrix, 1, thread, 1, 1);
      for (int round = 0; round < rounds; ++round)
        expect_ok(ferry_add(column, FERRY_VALUE(thread), column));
    });
    matrix.expect(tabulate(s.size, [](int64_t i) { return i % thread_count * rounds; }));
  });
}

TEST(Threads, RaceToKeepOneArrayAndOneWins) {
  std::vector<double> u(medium);
  const ferry_array all = FERRY_ARRAY(u.data(), u.size());
  for (int round = 0; round < 20; ++round) {
    std::atomic<int> winners = 0;
    on_each_thread([&](int) { winners += ferry_keep(all) == FERRY_OK; });
    EXPECT_EQ(winners.load(), 1);
    expect_ok(ferry_discard(all));
  }
}

TEST(Threads, KeepWhatTheyWriteBetweenTheElementsOfAnOutput) {
  struct Cell {
    double value = 0;
    std::atomic<int64_t> visits = 0;
  };
  std::vector<Cell> storage(medium);
  Cell *cells = storage.data();
  int64_t passes = 0;
  {
    const std::jthread visitor([&](const std::stop_token &stop) {
      for (; !stop.stop_requested(); ++passes)
        for (Cell &cell : storage) ++cell.visits;
    });
    // Or on a busy machine the calls could all end before the visitor begins.
    while (cells->visits == 0) std::this_thread::yield();
    const ferry_array values = FERRY_MEMBER(cells, value, medium);
    for (int round = 0; round < 20; ++round) {
      expect_ok(ferry_fill(FERRY_VALUE(round), values));
      expect_ok(ferry_add(values, values, values));
      expect_ok(ferry_sort(values));
    }
  }
  EXPECT_TRUE(std::all_of(storage.begin(), storage.end(), [&](const Cell &cell) {
    return cell.value == 38 && cell.visits == passes;
  }));
}

} // namespace
} // namespace ferry::test
