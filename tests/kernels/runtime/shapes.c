/* Every iteration of a loop nest runs once, whatever its trip counts, and arguments may overlap. */
#include "expect.h"

#include <ferry/kernel.h>

FERRY_KERNEL void visit1(long first, long n, int seen[n]) {
  FERRY_FOR(i, first, first + n) seen[i - first] += 1;
}

FERRY_KERNEL void visit2(long first, long m, long n, int seen[m][n]) {
  FERRY_FOR2(j, -first, m - first, i, first, first + n) seen[j + first][i - first] += 1;
}

FERRY_KERNEL void visit3(long first, long l, long m, long n, int seen[l][m][n]) {
  FERRY_FOR3(k, 7, 7 + l, j, -first, m - first, i, first, first + n)
  seen[k - 7][j + first][i - first] += 1;
}

FERRY_KERNEL void tally(long first, long l, long m, long n, const int seen[l][m][n],
                        FERRY_SUM long *weighted, FERRY_MIN long *least, FERRY_MAX long *greatest) {
  FERRY_FOR3(k, 0, l, j, 0, m, i, first, first + n) {
    const long place = (k * m + j) * n + i - first;
    *weighted += seen[k][j][i - first] * place;
    if (place < *least) *least = place;
    if (place > *greatest) *greatest = place;
  }
}

FERRY_KERNEL void count_rows(long first, long m, long n, const int seen[m][n],
                             FERRY_SUM long *total) {
  FERRY_FOR2(j, 0, m, i, first, first + n) *total += seen[j][i - first];
  FERRY_FOR(i, first, first + m * n) *total += seen[(i - first) / n][(i - first) % n];
}

static void check_shape(long first, long l, long m, long n) {
  const long count = l * m * n;
  int *seen = calloc(count, sizeof *seen);
  EXPECT_OK(ferry_keep(FERRY_ARRAY(seen, count)));
  visit1(first, count, seen);
  visit2(first, l * m, n, (void *)seen);
  visit3(first, l, m, n, (void *)seen);
  long weighted = 5, least = count, greatest = -1, total = 0;
  tally(first, l, m, n, (const void *)seen, &weighted, &least, &greatest);
  count_rows(first, l * m, n, (const void *)seen, &total);
  EXPECT_OK(ferry_release(FERRY_ARRAY(seen, count)));
  long wrong = 0;
  for (long i = 0; i < count; i++) wrong += seen[i] != 3;
  if (wrong != 0 || weighted != 5 + 3 * (count * (count - 1) / 2) || least != 0 ||
      greatest != count - 1 || total != 6 * count) {
    fprintf(stderr, "wrong for %ld x %ld x %ld from %ld\n", l, m, n, first);
    exit(1);
  }
  free(seen);
}

FERRY_KERNEL void wander(long n, unsigned walked[n], FERRY_SUM long *trips) {
  FERRY_FOR(i, 0, n) {
    for (int k = 0; i < n / 16 && k < 64; k++) walked[i] = walked[i] * 5 + 1;
    *trips += 1;
  }
  FERRY_FOR(i, 0, n) {
    for (int k = 0; i < n / 16 && k < 64; k++) walked[i] = walked[i] * 5 + 1;
    walked[i] += 1;
  }
}

/* The first thread's part takes longest, so once a launch has been timed, others take some over. */
static void check_uneven(void) {
  enum { n = 200003, launches = 3 };
  static unsigned walked[n];
  unsigned far = 0;
  long trips = 0, wrong = 0;
  for (int launch = 0; launch < launches; launch++, far++) {
    wander(n, walked, &trips);
    for (int k = 0; k < 128; k++) far = far * 5 + 1;
  }
  for (long i = 0; i < n; i++) wrong += walked[i] != (i < n / 16 ? far : launches);
  EXPECT(wrong == 0 && trips == (long)launches * n);
}

FERRY_KERNEL void twice_then_add(long n, double a[n], const double b[n]) {
  FERRY_FOR(i, 0, n) {
    a[i] = 2 * b[i];
    a[i] += b[i];
  }
}

/* The second read of b must see the first write of a. */
static void check_overlap(int resident) {
  enum { n = 3001 };
  static double x[2 * n];
  for (int i = 0; i < 2 * n; i++) x[i] = i;
  if (resident) EXPECT_OK(ferry_keep(FERRY_ARRAY(x, 2 * n)));
  twice_then_add(n, x + n, x);
  twice_then_add(n, x, x);
  if (resident) EXPECT_OK(ferry_release(FERRY_ARRAY(x, 2 * n)));
  for (int i = 0; i < n; i++) EXPECT(x[i] == 4 * i && x[n + i] == 3 * i);
}

FERRY_KERNEL void count_twice(long n, FERRY_SUM long *ones, FERRY_SUM long *tens) {
  FERRY_FOR(i, 0, n) {
    *ones += 1;
    *tens += 10;
  }
}

static void check_one_variable_for_two_reductions(void) {
  long total = 7;
  count_twice(10000, &total, &total);
  EXPECT(total == 110007);
}

static void check_resident_reduction(void) {
  const int ones[2][3] = {{1, 1, 1}, {1, 1, 1}};
  long total = 100;
  EXPECT_OK(ferry_keep(FERRY_SCALAR(&total)));
  count_rows(0, 2, 3, ones, &total);
  EXPECT_OK(ferry_release(FERRY_SCALAR(&total)));
  EXPECT(total == 112);
}

static void check_device_address(void) {
  int seen[3] = {1, 2, 3};
  void *address = NULL;
  EXPECT_OK(ferry_keep(FERRY_ARRAY(seen, 3)));
  EXPECT_OK(ferry_device_pointer(FERRY_ARRAY(seen + 1, 2), &address, NULL));
  visit1(0, 2, address);
  EXPECT_OK(ferry_release(FERRY_ARRAY(seen, 3)));
  EXPECT(seen[0] == 1 && seen[1] == 3 && seen[2] == 4);
}

int main(void) {
  const long small[] = {1, 2, 3, 17, 33}, widths[] = {1, 2, 31, 32, 65, 130, 257};
  for (int a = 0; a < 5; a++)
    for (int b = 0; b < 5; b += 2)
      for (int c = 0; c < 7; c++) check_shape(a + b - 3 * c, small[a], small[b], widths[c]);
  check_shape(1L << 40, 3, 5, 1000);
  check_shape(1, 35, 300, 255);
  /* Past what a GPU's grid has along y and z. Too slow, and no different, under the checks. */
  if (!backend_is("debug")) {
    check_shape(3, 2, 300000, 64);
    check_shape(1, 17000000, 1, 1);
    check_shape(0, 1, 17000000, 1);
  }
  check_uneven();
  check_overlap(0);
  check_overlap(1);
  check_one_variable_for_two_reductions();
  check_resident_reduction();
  check_device_address();
  puts("ok");
}
