/* Loops, what they capture, and the serial code around them, with arrays resident and not. */
#include "check.h"
#include "shapes.h"

#include <string.h>

enum { NZ = 5, NY = 7, NX = 67, N = NZ * NY * NX };
static double a[N], b[N];
static int is_resident;

static void start(void) {
  for (int i = 0; i < N; i++) a[i] = i % 17, b[i] = -1;
  if (!is_resident) return;
  ferry_check(ferry_keep(FERRY_ARRAY(a, N)));
  ferry_check(ferry_keep(FERRY_ARRAY(b, N)));
}

static void stop(void) {
  if (!is_resident) return;
  ferry_check(ferry_release(FERRY_ARRAY(a, N)));
  ferry_check(ferry_release(FERRY_ARRAY(b, N)));
}

FERRY_KERNEL static void differences(int nz, int ny, int nx, const double u[static nz][ny][nx],
                                     double v[restrict nz][ny][nx]) {
  FERRY_FOR3(k, 1, nz - 1, j, 0, ny, i, 2, nx) {
    if (j == 3) continue;
    v[k][j][i] = u[k + 1][j][i] - 2 * u[k - 1][j][i - 2];
  }
}

static void test_three_dimensions(void) {
  start();
  differences(NZ, NY, NX, (void *)a, (void *)b);
  stop();
  for (int at = 0; at < N; at++) {
    const int k = at / (NY * NX),
              is_inside = k > 0 && k < NZ - 1 && at / NX % NY != 3 && at % NX > 1;
    CHECK(b[at] == (is_inside ? a[at + NY * NX] - 2 * a[at - NY * NX - 2] : -1));
  }
}

typedef double row[NX];

FERRY_KERNEL static int captures(grid g, const row u[g.ny], double v[g.ny * NX], FILE *unused) {
  typedef struct {
    float shift;
  } local;
  enum { TWICE = 2 };
  static const int signs[] = {1, -1};
  if (g.ny == 0 || unused != NULL) return 1;
  const local l = {0.5f};
  register int count = g.ny;
  double weights[3] = {1, 2};
  weights[2] = area(&g);
  g.ny = 0; /* the sizes stay as they were on entry */
  FERRY_FOR2(j, 0, count, i, -1, g.nx - 1) {
    double window[3];
    for (int k = 0; k < 3; k++) window[k] = weights[k] * u[j][i + 1];
    v[j * NX + i + 1] = TWICE * window[j % 3] * signs[j % 2] + l.shift + norm(g, 1);
  }
  return 0;
}

static void test_captures(void) {
  const grid g = {NX, NY, {2, 3}}, empty = {0};
  start();
  CHECK(captures(empty, NULL, NULL, NULL) == 1 && captures(g, (const row *)a, b, NULL) == 0);
  stop();
  for (int j = 0; j < NY; j++)
    for (int i = 0; i < NX; i++)
      CHECK(b[j * NX + i] ==
            2 * (j % 3 == 2 ? 6 : j % 3 + 1) * a[j * NX + i] * (j % 2 ? -1 : 1) + 6.5);
  CHECK(b[NY * NX] == -1);
}

FERRY_KERNEL static void rotate(int n, int steps, double u[n], double v[n]) {
  for (int step = 0; step < steps; step++) {
    if (step % 2 == 0)
      FERRY_FOR(i, 1, n) v[i] = u[i - 1];
    else
      FERRY_FOR(i, 0, n - 1) v[i + 1] = u[i];
    v[0] = u[n - 1];
    double *old = u;
    u = v, v = old;
  }
}

static void test_time_loop(void) {
  start();
  rotate(N, 4, a, b);
  stop();
  for (int i = 0; i < N; i++) CHECK(a[(i + 4) % N] == i % 17);
}

FERRY_KERNEL static double serial_code(int n, double x[n], double y[n]) {
  memset(y, 0, n * sizeof *y);
  FERRY_FOR(i, 0, n) x[i] += y[i] + 1;
  const double second = x[1]++;
  double *last = &x[n - 1];
  *last = y[0] = 100;
  FERRY_ATOMIC_ADD(&y[(int)x[0]], 7);
  scale(n - 1, second, x + 1);
  FERRY_FOR(i, 0, n) y[i] += x[i];
  FERRY_FOR(i, 5, 2) y[i] = -1;
  return row_sum(1, 3, (const double(*)[3])y, 0);
}

static void test_serial_code(void) {
  start();
  CHECK(serial_code(N, a, b) == 101 + 13 + 6);
  stop();
  CHECK(a[0] == 1 && a[1] == 6 && a[N - 1] == 200 && b[N - 1] == 200);
  for (int i = 2; i < N - 1; i++) CHECK(b[i] == 2 * (i % 17 + 1));
}

typedef struct {
  unsigned kind : 4;
  int start;
} line;

FERRY_KERNEL static void number_lines(int n, line lines[n + 1]) {
  FERRY_FOR(j, 0, n + 1) lines[j] = (line){1, 3 * j};
  lines->kind += lines[1].kind;
}

FERRY_KERNEL static void sum_lines(int n, const line lines[n + 1], const double x[lines[n].start],
                                   double sums[n]) {
  FERRY_FOR(j, 0, n) {
    sums[j] = 0;
    FERRY_FOR(k, lines[j].start, lines[j + 1].start) {
      if (x[k] == 16) break;
      sums[j] += lines[j].kind * x[k];
    }
  }
}

static void test_extent_from_an_array(void) {
  line lines[7] = {{0}};
  start();
  if (is_resident) ferry_check(ferry_keep(FERRY_ARRAY(lines, 7)));
  number_lines(6, lines);
  sum_lines(6, lines, a, b);
  if (is_resident) ferry_check(ferry_release(FERRY_ARRAY(lines, 7)));
  stop();
  CHECK(b[0] == 6 && b[1] == 12 && b[4] == 39 && b[5] == 15 && b[6] == -1);
}

FERRY_KERNEL static void across_files(int ny, int nx, const double u[ny][nx], double sums[ny]) {
  FERRY_FOR(j, 0, ny) sums[j] = row_sum(ny, nx, u, j);
}

static void test_other_file(void) {
  start();
  across_files(NY, 34, (void *)a, b);
  stop();
  for (int j = 0; j < NY; j++) CHECK(b[j] == 272);
}

FERRY_KERNEL static void shifted(int n, const double x[n], double y[n]) {
  FERRY_FOR(i, 0, n) {
    y[i] = x[i] + 1;
    y[i] += x[i];
  }
}

static void test_one_array_twice(void) {
  start();
  shifted(N, a, a);
  stop();
  for (int i = 0; i < N; i++) CHECK(a[i] == 2 * (i % 17 + 1));
}

FERRY_KERNEL static void through_scratch(int n, const int slot[n], const int same[n], int x[n]) {
  FERRY_FOR(i, 0, n) {
    int scratch[40];
    scratch[slot[i]] = x[i];
    x[i] = scratch[same[i]] + 1;
  }
}

/* Vector lanes must not share one. */
static void test_local_array_is_private(void) {
  static int slot[N], x[N];
  for (int i = 0; i < N; i++) x[i] = i;
  through_scratch(N, slot, slot, x);
  for (int i = 0; i < N; i++) CHECK(x[i] == i + 1);
}

FERRY_KERNEL static void through_a_mask(double x[2]) {
  /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
  FERRY_FOR(i, 0, 2)((double *)((unsigned long)x & ~7UL))[i] = 5;
}

static void test_rounded_address(void) {
  double x[2] = {0, 0};
  through_a_mask(x);
  CHECK(x[0] == 5 && x[1] == 5);
}

typedef struct {
  double x, y;
} point;
typedef struct {
  point position;
  double height;
} particle;

FERRY_FUNCTION static point *position_of(particle *all, int i) { return &all[i].position; }
FERRY_FUNCTION static double *height_of(particle *all, const int order[2], long i) {
  return &all[order[i]].height;
}

FERRY_KERNEL static void through_functions(particle all[2], const int order[2]) {
  position_of(all, 1)->y = 7;
  FERRY_FOR(i, 0, 2) * height_of(all, order, i) = all[i].position.y;
}

static void test_returned_addresses(void) {
  particle all[2] = {{{1, 2}, 0}, {{3, 4}, 0}};
  const int order[2] = {1, 0};
  if (is_resident) ferry_check(ferry_keep(FERRY_ARRAY(all, 2)));
  through_functions(all, order);
  if (is_resident) ferry_check(ferry_release(FERRY_ARRAY(all, 2)));
  CHECK(all[0].height == 7 && all[1].height == 2);
}

int main(void) {
  test_rounded_address();
  test_local_array_is_private();
  for (is_resident = 0; is_resident < 2; is_resident++) {
    test_three_dimensions();
    test_captures();
    test_time_loop();
    test_serial_code();
    test_extent_from_an_array();
    test_other_file();
    test_one_array_twice();
    test_returned_addresses();
  }
  return finish();
}
