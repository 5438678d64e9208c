/* Compares the kernels of rows.cu with plain loops. */
#include "rows.h"

#include "check.h"

static int x[3000];

#define RUN(launch) (memset(x, 0, sizeof x), RUN_ON(x, launch))

static void test_two_dimensions(int across, int down) {
  enum { nx = 70, ny = 21 };
  const ferry_grid grid = {{nx / across + 2, ny / down + 1, 1}, {across, down, 1}, 0};
  RUN(inner_points_launch(grid, x, (extents){nx, ny}));
  CHECK_EACH(i, COUNT(x),
             x[i] == (i % nx > 0 && i % nx < nx - 1 && i / nx > 0 && i / nx < ny - 1 ? i : 0));
}

static void test_guards(int blocks, int threads, int n) {
  const ferry_grid grid = FERRY_GRID(blocks, threads);
  const int width = blocks * threads;
  RUN(around_gap_launch(grid, x, 5, 40, n));
  CHECK_EACH(i, COUNT(x), x[i] == (i < width && i < n && (i < 5 || i >= 45)));
  RUN(all_but_last_of_block_launch(grid, x));
  CHECK_EACH(i, COUNT(x), x[i] == (i < width && (i + 1) % threads ? i / threads + 1 : 0));
  RUN(store_before_test_launch(grid, x, n));
  CHECK_EACH(i, COUNT(x), x[i] == (i >= width ? 0 : i < n ? 11 : 1));
  RUN(jump_back_to_test_launch(grid, x, n));
  CHECK_EACH(i, COUNT(x), x[i] == (i < n));
}

static void test_strides(int blocks, int threads, int n) {
  const ferry_grid grid = FERRY_GRID(blocks, threads);
  const int width = blocks * threads;
  int expected[COUNT(x)] = {0};
  for (int i = 1; i < n - 1; i++)
    if (i % 7) expected[i] = 1 + (i > width ? expected[i - width] : 0);
  RUN(follow_int_launch(grid, x, n, width));
  CHECK_EACH(i, COUNT(x), x[i] == expected[i]);
  RUN(count_rounds_launch(grid, x, n));
  CHECK_EACH(i, COUNT(x), x[i] == (i < n ? i / width + 1 : 0));
  RUN(count_through_cast_launch(grid, x, n));
  CHECK_EACH(i, COUNT(x), x[i] == (i < n ? i / width + 1 : 0));
  RUN(name_thread_launch(grid, x, n));
  CHECK_EACH(i, COUNT(x), x[i] == (i < n ? i % width : 0));
}

int main(void) {
  const int grids[][2] = {{1, 1}, {3, 5}, {7, 64}, {300, 9}}, counts[] = {1, 3, 45, 449, 2999};
  for (int g = 0; g < COUNT(grids); g++) {
    test_two_dimensions(grids[g][1], g + 1);
    for (int c = 0; c < COUNT(counts); c++) {
      test_guards(grids[g][0], grids[g][1], counts[c]);
      test_strides(grids[g][0], grids[g][1], counts[c]);
    }
  }
  return finish();
}
