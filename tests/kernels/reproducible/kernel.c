/* For bits.f90. */
#include <ferry/kernel.h>

FERRY_KERNEL void add_terms(int n, const double x[n], FERRY_SUM double *total) {
  FERRY_FOR(i, 0, n) { *total += x[i] * x[i] / 3 - x[i]; }
}
