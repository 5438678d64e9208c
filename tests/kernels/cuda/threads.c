/* Compares the kernels of threads.cu with plain loops. */
#include "threads.h"

#include "check.h"

static int is_numbered(uint3 at, const int64_t size[3], int64_t number) {
  return at.x == number % size[0] && at.y == number / size[0] % size[1] &&
         at.z == number / size[0] / size[1];
}

static int has_size(uint3 seen, const int64_t size[3]) {
  return seen.x == size[0] && seen.y == size[1] && seen.z == size[2];
}

static void test_grid(ferry_status (*launch)(ferry_grid, place *), ferry_grid grid) {
  static place places[8192];
  const int64_t threads = grid.threads[0] * grid.threads[1] * grid.threads[2];
  const int64_t all = threads * grid.blocks[0] * grid.blocks[1] * grid.blocks[2];
  memset(places, 0, sizeof places);
  RUN_ON(places, launch(grid, places));
  CHECK_EACH(i, COUNT(places), places[i].visits == (i < all));
  CHECK_EACH(i, all, is_numbered(places[i].thread, grid.threads, i % threads));
  CHECK_EACH(i, all, is_numbered(places[i].block, grid.blocks, i / threads));
  CHECK_EACH(i, all, has_size(places[i].threads, grid.threads));
  CHECK_EACH(i, all, has_size(places[i].blocks, grid.blocks));
}

static void test_grids(void) {
  const ferry_grid grids[] = {{{3, 4, 5}, {7, 3, 2}, 0},
                              {{1, 1, 1}, {1, 1, 1}, 0},
                              {{1, 2, 3}, {2, 8, 64}, 0},
                              {{2001, 1, 1}, {1, 3, 1}, 0}};
  for (int g = 0; g < COUNT(grids); g++) {
    test_grid(locate_launch, grids[g]);
    test_grid(locate_in_function_launch, grids[g]);
    test_grid(locate_after_barrier_launch, grids[g]);
  }
}

static void test_static_shared_memory(void) {
  enum { n = 21 };
  int m[3][n * n], expected[n * n] = {0};
  for (int i = 0; i < n * n; i++) m[0][i] = i % 13 - 6, m[1][i] = i % 17;
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) expected[i * n + j] += m[0][i * n + k] * m[1][k * n + j];
  RUN_ON(m, multiply_launch((ferry_grid){{3, 3, 1}, {8, 8, 1}, 0}, n, m[0], m[1], m[2]));
  CHECK_EACH(i, n * n, m[2][i] == expected[i]);
}

static void test_dynamic_shared_memory(int n) {
  static double x[3 * 8000];
  for (int i = 0; i < 3 * n; i++) x[i] = 10 * (i % n);
  RUN_ON(x, reverse_launch(with_shared(FERRY_GRID(3, 50), n * sizeof *x), x, n));
  CHECK_EACH(i, 3 * n, (int)x[i] == 10 * (n - 1 - i % n) + i / n);
}

static void test_barriers(int threads) {
  int x[2048], expected[2048], total = 0;
  for (int i = 0; i < 2 * threads; i++) {
    x[i] = i % 11;
    total = (i % threads ? total : 0) + x[i] + 1;
    expected[i] = total;
  }
  RUN_ON(x, scan_launch(FERRY_GRID(2, threads), x));
  CHECK_EACH(i, 2 * threads, x[i] == expected[i]);
}

static void test_barriers_with_votes(void) {
  int answers[70][5];
  RUN_ON(answers, poll_block_launch(FERRY_GRID(1, 70), answers[0]));
  CHECK_EACH(t, 70, answers[t][0] == 24 && !answers[t][1] && answers[t][2]);
  CHECK_EACH(t, 70, answers[t][3] && !answers[t][4]);
}

static void test_atomics(void) {
  enum { blocks = 200, threads = 48, n = blocks * threads };
  static int tickets[n];
  tallies all = {.ands = ~0U}, serial = all;
  for (int i = 0; i < n; i++) {
    const int value = i * 37 % 1001 - 500;
    serial.bins[i * i % 7]++;
    serial.difference -= value;
    serial.xors ^= i * 2654435761U;
    serial.quarters += value / 4.0;
  }
  KEEP(tickets);
  RUN_ON(all, tally_launch(FERRY_GRID(blocks, threads), &all, tickets));
  RELEASE(tickets);
  CHECK_EACH(i, n, tickets[i] == 1);
  CHECK_EACH(i, 7, all.bins[i] == serial.bins[i]);
  CHECK(all.sum == n && all.difference == serial.difference);
  CHECK(all.least == -500 && all.greatest == 500 && all.peak == 62.5);
  CHECK(all.ands == 0xfff00000 && all.ors == 0xfffff && all.xors == serial.xors);
  CHECK(all.up == n % 77 && all.down == 77 - n % 77);
  CHECK(all.swapped + all.swapped_out == n * (n - 1) / 2);
  CHECK(all.wide == (unsigned long long)n << 33);
  CHECK(all.halves == n / 2.0 && all.quarters == serial.quarters);
}

static void test_fence(void) {
  int parts[1 + 50] = {0};
  RUN_ON(parts, sum_in_last_block_launch(FERRY_GRID(50, 64), parts));
  CHECK(parts[0] == 49 * 50 * 99 / 6);
}

static void test_polling(void) {
  int order[1 + 40] = {0};
  RUN_ON(order, pass_baton_launch(FERRY_GRID(1, 40), order));
  CHECK_EACH(i, 41, order[i] == 40 - i);
  memset(order, 0, sizeof order);
  RUN_ON(order, pass_baton_by_other_loops_launch(FERRY_GRID(1, 40), order));
  CHECK_EACH(i, 41, order[i] == 40 - i);
}

/* The lanes, in the warp of thread `t`, whose threads leave this remainder. */
static unsigned lanes_with(int t, int divisor, int remainder) {
  unsigned lanes = 0;
  for (int lane = 0; lane < 32; lane++)
    if ((t - t % 32 + lane) % divisor == remainder) lanes |= 1U << lane;
  return lanes;
}

static void test_shuffles_and_votes(void) {
  enum { n = 96 };
  lane_view views[n];
  RUN_ON(views, look_around_launch((ferry_grid){{1, 1, 1}, {12, 4, 2}, 0}, views));
  CHECK_EACH(t, n, views[t].picked == 10 * (t - t % 32 + (3 * t + 1) % 32));
  CHECK_EACH(t, n, views[t].above == 10 * (t % 32 < 29 ? t + 3 : t));
  CHECK_EACH(t, n, views[t].below == 10 * (t % 32 >= 3 ? t - 3 : t));
  CHECK_EACH(t, n, views[t].partner == 10 * (t ^ 5));
  CHECK_EACH(t, n, views[t].picked_of_8 == 10 * (t - t % 8 + 2));
  CHECK_EACH(t, n, views[t].above_of_8 == 10 * (t % 8 < 5 ? t + 3 : t));
  CHECK_EACH(t, n, views[t].below_of_8 == 10 * (t % 8 >= 3 ? t - 3 : t));
  CHECK_EACH(t, n, views[t].wide == (t ^ 16) + 1e10);
  CHECK_EACH(t, n, views[t].among_odd == (t % 2 ? 10 * (t ^ 2) : -10 * (t - t % 32 + 30)));
  CHECK_EACH(t, n, views[t].ballot == lanes_with(t, 5, 0));
  CHECK_EACH(t, n, views[t].alike == lanes_with(t, 3, t % 3));
  CHECK_EACH(t, n, !views[t].any == (t / 32 != 1) && !views[t].all == (t / 32 == 2));
}

static void test_warps_in_shared_memory(void) {
  int x[128];
  for (int i = 0; i < 128; i++) x[i] = i;
  RUN_ON(x, rotate_in_warps_launch(FERRY_GRID(1, 45), x));
  CHECK_EACH(t, 45, x[t] == (t == 31 ? 0 : t == 44 ? 32 : t + 1));
  RUN_ON(x, sum_in_lock_step_launch(FERRY_GRID(2, 64), x));
  CHECK(x[0] == 63 * 64 / 2 && x[64] == x[0] + 64 * 64);
  for (int i = 0; i < 32; i++) x[i] = i + 1;
  RUN_ON(x, scan_in_lock_step_launch(FERRY_GRID(1, 32), x));
  CHECK_EACH(t, 32, x[t] == (t + 1) * (t + 2) / 2 && x[32 + t] == 2 * t + 1);
  for (int i = 0; i < 32; i++) x[i] = i + 1;
  RUN_ON(x, scan_in_heads_launch(FERRY_GRID(1, 32), x));
  CHECK_EACH(t, 32, x[t] == (t + 1) * (t + 2) / 2);
}

static void test_cooperative_groups(void) {
  int4 seen[64];
  RUN_ON(seen, work_in_tiles_launch((ferry_grid){{1, 1, 1}, {16, 4, 1}, 0}, seen));
  CHECK_EACH(t, 64, seen[t].x == 64 * (7 - t / 8) + 28);
  CHECK_EACH(t, 64, seen[t].y == (t % 8 < 6 ? -t - 2 : -t) && seen[t].z == (t % 8 < 3 ? t : t - 3));
  CHECK_EACH(t, 64, seen[t].w == (int)(lanes_with(t, 5, 0) >> (t & 24) & 0xff));
}

static void test_at_exit(void) {
  test_static_shared_memory();
  if (finish() != 0) _Exit(1);
}

int main(void) {
  test_grids();
  test_static_shared_memory();
  test_dynamic_shared_memory(77);
  test_dynamic_shared_memory(8000); /* more than the 48 KiB that a GPU gives without being asked */
  test_barriers(37);
  test_barriers(1024);
  test_barriers_with_votes();
  test_atomics();
  test_fence();
  test_polling();
  test_shuffles_and_votes();
  test_warps_in_shared_memory();
  test_cooperative_groups();
  atexit(test_at_exit);
  return finish();
}
