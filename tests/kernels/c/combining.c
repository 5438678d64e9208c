/* Reductions and atomic operations. */
#include "check.h"

#include <complex.h>
#include <math.h>

enum { N = 10007, BINS = 8 };
static double x[N];

FERRY_FUNCTION static void add_square(double *sum, double value) { *sum += value * value; }

FERRY_KERNEL static void statistics(int n, const double x[n], FERRY_SUM double *squares,
                                    FERRY_SUM long *count, FERRY_PRODUCT float *product,
                                    FERRY_MIN int *least, FERRY_MAX unsigned char greatest[1],
                                    FERRY_MIN double *nearest, FERRY_SUM double complex *phase,
                                    FERRY_PRODUCT float complex *turn) {
  FERRY_FOR(i, 0, n) {
    add_square(squares, x[i]);
    if (x[i] > 0) ++*count;
    if (i % 1000 == 0) *product = -2 * *product;
    *least = x[i] < *least ? x[i] : *least;
    if (i % 251 > greatest[0]) greatest[0] = i % 251;
    *nearest = fmin(*nearest, fabs(x[i] - 0.25));
    *phase += x[i] + I;
    *turn *= I;
  }
}

static void test_reductions(int n) {
  double squares = 1, nearest = 9, wanted_squares = 1, sum = 0;
  long count = 2, wanted_count = 2;
  float product = 3;
  int least = 4;
  unsigned char greatest = 5;
  double complex phase = 6;
  float complex turn = 1;
  statistics(n, x, &squares, &count, &product, &least, &greatest, &nearest, &phase, &turn);
  for (int i = 0; i < n; i++) wanted_squares += x[i] * x[i], wanted_count += x[i] > 0, sum += x[i];
  CHECK(squares == wanted_squares && count == wanted_count && phase == 6 + sum + n * I);
  if (n == 0) CHECK(product == 3 && least == 4 && greatest == 5 && nearest == 9 && turn == 1);
  if (n == N)
    CHECK(product == -6144 && least == -9 && greatest == 250 && nearest == 0.25 && turn == -I);
}

#define GREATER(a, b) ((a) > (b) ? (a) : (b))

FERRY_KERNEL static void peaks(int n, const double x[n], FERRY_MAX double *a, FERRY_MAX double *b,
                               FERRY_MAX double *c, FERRY_MIN double *d) {
  FERRY_FOR(i, 0, n) {
    *a = GREATER(GREATER(*a, x[i]), -2 * x[i]);
    if (x[i] < 5 && !(x[i] <= *b)) *b = x[i];
    *c = x[i] < 0 ? fmax(x[i], *c) : *c;
    *d = *d <= x[i] ? *d : x[i];
  }
}

static void test_forms_of_extremes(void) {
  double a = -99, b = -99, c = -99, d = 99;
  peaks(N, x, &a, &b, &c, &d);
  CHECK(a == 18 && b == 4 && c == -1 && d == -9);
}

/* Each converts its number to a type that does not hold the number's extreme values. */
FERRY_KERNEL static void converted_peaks(int n, const double x[n], FERRY_MAX int *longest,
                                         FERRY_MIN long *positive, FERRY_MIN int *large) {
  FERRY_FOR(i, 0, n) {
    const size_t length = i % 100;
    if (length > (size_t)*longest) *longest = length;
    *positive = x[i] > 0 && x[i] < *positive ? x[i] : *positive;
    *large = fminf(*large, x[i] > 5 ? x[i] : INFINITY);
  }
}

static void test_converted_extremes(void) {
  int longest = 0, large = 1000;
  long positive = 1000;
  converted_peaks(N, x, &longest, &positive, &large);
  CHECK(longest == 99 && positive == 1 && large == 6);
}

FERRY_KERNEL static double normalise(int ny, int nx, double u[ny][nx], FERRY_SUM double *sum) {
  FERRY_MAX double peak = -INFINITY;
  *sum = 0;
  FERRY_FOR2(j, 0, ny, i, 0, nx) {
    *sum = *sum + u[j][i];
    if (peak < u[j][i]) peak = u[j][i];
  }
  *sum /= ny * nx;
  FERRY_FOR2(j, 0, ny, i, 0, nx) u[j][i] = (u[j][i] - *sum) / peak;
  return peak;
}

static void test_reductions_between_loops(int is_resident) {
  double u[2][2] = {{1, 2}, {5, 8}}, mean = 99;
  if (is_resident) ferry_check(ferry_keep(FERRY_SCALAR(&mean)));
  CHECK(normalise(2, 2, u, &mean) == 8);
  if (is_resident) ferry_check(ferry_release(FERRY_SCALAR(&mean)));
  CHECK(mean == 4 && u[0][0] == -0.375 && u[1][1] == 0.5);
}

typedef struct {
  double weight, low;
  float high, debt;
  long count, first;
  unsigned seen, unseen, parity;
  int last, owner, owners;
  short shorts;
  unsigned char bytes[2];
} bin;

static inline void tally(bin *to, long i, double value) {
  FERRY_ATOMIC_ADD(&to->weight, value);
  FERRY_ATOMIC_MIN(&to->low, value);
  FERRY_ATOMIC_MAX(&to->high, value);
  FERRY_ATOMIC_SUB(&to->debt, 1);
  FERRY_ATOMIC_SUB(&to->count, -1);
  FERRY_ATOMIC_MIN(&to->first, i - 5);
  FERRY_ATOMIC_OR(&to->seen, 1u << i % 29);
  FERRY_ATOMIC_AND(&to->unseen, ~(1u << i % 23));
  FERRY_ATOMIC_XOR(&to->parity, i);
  FERRY_ATOMIC_MAX(&to->last, i);
  if (FERRY_ATOMIC_CAS(&to->owner, 0, 7) == 0) FERRY_ATOMIC_ADD(&to->owners, 1);
  FERRY_ATOMIC_ADD(&to->shorts, 3);
  FERRY_ATOMIC_ADD(&to->bytes[1], 1);
}

FERRY_KERNEL static void histogram(int n, const double x[n], bin bins[BINS], int next[1],
                                   int tickets[n], long baton[1], FERRY_SUM long *handed) {
  FERRY_FOR(i, 0, n) {
    tally(&bins[i % BINS], i, x[i]);
    tickets[FERRY_ATOMIC_ADD(next, 1)] = 1;
    *handed += FERRY_ATOMIC_EXCHANGE(baton, i);
  }
}

static void test_atomics(void) {
  static bin got[BINS], wanted[BINS];
  static int tickets[N];
  int next = 0;
  long baton = 0, handed = 0;
  for (int k = 0; k < BINS; k++) got[k].unseen = wanted[k].unseen = ~0u;
  histogram(N, x, got, &next, tickets, &baton, &handed);
  for (int i = 0; i < N; i++) tally(&wanted[i % BINS], i, x[i]);
  for (const bin *a = got, *b = wanted; a < got + BINS; a++, b++) {
    CHECK(a->weight == b->weight && a->low == b->low && a->high == b->high && a->debt == b->debt);
    CHECK(a->count == b->count && a->first == b->first && a->last == b->last &&
          b->count >= N / BINS);
    CHECK(a->seen == b->seen && a->unseen == b->unseen && a->parity == b->parity);
    CHECK(a->owner == 7 && a->owners == 1 && a->shorts == b->shorts);
    CHECK(a->bytes[0] == 0 && a->bytes[1] == b->bytes[1]);
  }
  for (int i = 0; i < N; i++) CHECK(tickets[i] == 1);
  CHECK(next == N && handed + baton == (long)N * (N - 1) / 2);
}

int main(void) {
  for (int i = 0; i < N; i++) x[i] = i * 7 % 23 - 9;
  test_reductions(0);
  test_reductions(33);
  test_reductions(N);
  test_reductions_between_loops(0);
  test_reductions_between_loops(1);
  test_forms_of_extremes();
  test_converted_extremes();
  test_atomics();
  return finish();
}
