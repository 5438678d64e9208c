/* Compares the kernels of phases.cu, fibers.cu and missed_*.cu with plain loops. */
#include "phases.h"

#include "check.h"

ferry_status hide_name_launch(ferry_grid grid, int *x);
ferry_status count_alone_launch(ferry_grid grid, int *x);
ferry_status change_unseen_launch(ferry_grid grid, int *x);
ferry_status stride_unseen_launch(ferry_grid grid, int *x, int n);

enum { blocks = 3 };
static int x[blocks * 1024];

static int first_value(int at) { return at * 7 % 31; }

static void fill(void) {
  for (int i = 0; i < COUNT(x); i++) x[i] = first_value(i);
}

#define RUN(launch) (fill(), RUN_ON(x, launch))

static int rotated(int at, int count, int turns) {
  return first_value(at / count * count + (at + turns * (count - 1)) % count);
}

static int summed(int at, int count) {
  int sum = 0;
  for (int i = at / count * count; i <= at; i++) sum += first_value(i);
  return sum;
}

static void test_phases(ferry_grid grid) {
  const int count = (int)(grid.threads[0] * grid.threads[1] * grid.threads[2]),
            all = blocks * count;
  for (int turns = 0; turns < 4; turns++) {
    RUN(rotate_launch(with_shared(grid, count * sizeof(int)), x, turns));
    CHECK_EACH(i, all, x[i] == rotated(i, count, turns));
    RUN(rotate_with_jumps_launch(grid, x, turns));
    CHECK_EACH(i, all, x[i] == rotated(i, count, turns));
  }
  RUN(running_sums_int_1024_launch(grid, x));
  CHECK_EACH(i, all, x[i] == summed(i, count));
  RUN(remember_launch(grid, x, 5));
  CHECK_EACH(i, all, x[i] == first_value(i) + 106 + 8 * (i % count));
  RUN(own_arrays_launch(grid, x, (tile){{0}, {{0}, {0, 4, 0}}}));
  CHECK_EACH(i, all, x[i] == 7 + 6 * (i % count));
}

static void test_fibers(void) {
  const ferry_grid grid = FERRY_GRID(blocks, 1024);
  RUN(hide_name_launch(grid, x));
  CHECK_EACH(i, COUNT(x), x[i] == first_value(i) + 1);
  RUN(count_alone_launch(grid, x));
  CHECK_EACH(i, COUNT(x), x[i] == first_value(i) + 1);
  RUN(change_unseen_launch(grid, x));
  CHECK_EACH(i, COUNT(x), x[i] == first_value(i) + 1);
  RUN(stride_unseen_launch(FERRY_GRID(2, 32), x, COUNT(x)));
  CHECK_EACH(i, COUNT(x), x[i] == i / 64 + 1);
}

int main(void) {
  const int shapes[][3] = {{1, 1, 1}, {37, 1, 1}, {1024, 1, 1}, {5, 3, 2}, {16, 16, 4}};
  for (int s = 0; s < COUNT(shapes); s++)
    test_phases((ferry_grid){{blocks, 1, 1}, {shapes[s][0], shapes[s][1], shapes[s][2]}, 0});
  test_fibers();
  return finish();
}
