/* Fails each call that a piece of work makes of the backend, in turn. The failure must be reported,
   the table of residents must stay true, nothing may leak, and the work must then succeed.
   Usage: injected SABOTEUR VICTIM */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include "../kernels/runtime/expect.h"
#include "saboteur.h"

#include <dlfcn.h>
#include <ferry/kernel.h>
#include <libgen.h>

typedef void fortran_work(int n, const double *x, double *y, double *total);
fortran_work run_regions, run_steps, run_on_host, run_exchange, run_cuda_fortran;
void run_runtime_calls(int *failures);

enum { n = 600 };
static double x[n], y[n], loose[n];
static int order[n], reports, x_stays, y_stays;

#define ALL(array) FERRY_ARRAY(array, n)

static void count_report(ferry_status status, const char *message) {
  EXPECT(status != FERRY_OK && *message != 0);
  reports++;
}

/* Ends the work at its first failure. */
#define STEP(call)           \
  do {                       \
    ferry_check(call);       \
    if (reports > 0) return; \
  } while (0)

FERRY_KERNEL static void add_and_total(const double from[n], double to[n],
                                       FERRY_SUM double *total) {
  FERRY_FOR(i, 0, n) {
    to[i] += from[i];
    *total += to[i];
  }
}

static void use_built_ins(void) {
  double total = 0, picked[n];
  _Bool mask[n];
  int count = 0;
  STEP(ferry_keep(ALL(x)));
  x_stays = 1;
  STEP(ferry_reserve(ALL(y)));
  y_stays = 1;
  STEP(ferry_copy(ALL(x), ALL(y)));
  STEP(ferry_sort_descending(ALL(y)));
  STEP(ferry_argsort(ALL(y), ALL(order)));
  STEP(ferry_gather(ALL(y), ALL(order), ALL(loose)));
  STEP(ferry_scatter_add(ALL(loose), ALL(order), ALL(y)));
  STEP(ferry_cumsum(ferry_section(ALL(loose), 0, 0, n / 2, 2), FERRY_ARRAY(picked, n / 2)));
  STEP(ferry_less(ALL(y), FERRY_VALUE(10), ALL(mask)));
  STEP(ferry_pack(ALL(y), ALL(mask), ALL(picked), FERRY_RESULT(&count)));
  STEP(ferry_push(ferry_section(ALL(x), 0, 1, n / 3, 3)));
  STEP((add_and_total(loose, y, &total), FERRY_OK));
  STEP(ferry_fetch(ferry_section(ALL(y), 0, 0, n / 2, 2)));
  STEP(ferry_release(ALL(y)));
  y_stays = 0;
  STEP(ferry_wait());
  EXPECT(count == 5 && total == 1.5 * n * (n - 1) && y[1] == 2 * (n - 2) + 1);
}

static void use_fortran(fortran_work *work) {
  double total = 0;
  work(n, x, y, &total);
  if (reports == 0) EXPECT(total == n * n && y[n - 1] == 2 * n - 1);
}

static void use_regions(void) { use_fortran(run_regions); }
static void use_held_arrays(void) { use_fortran(run_steps); }
static void use_lent_arrays(void) { use_fortran(run_on_host); }
static void use_mpi(void) { use_fortran(run_exchange); }
static void use_cuda_fortran(void) { use_fortran(run_cuda_fortran); }
static void use_runtime(void) { run_runtime_calls(&reports); }

/* Returns whether the backend failed. */
static int attempt(void (*work)(void), sabotage *plugin, sabotage plan) {
  for (int i = 0; i < n; i++) x[i] = i, y[i] = 0;
  reports = x_stays = y_stays = 0;
  *plugin = plan;
  work();
  plugin->status = FERRY_OK;
  /* The pool asks twice, and a loop that finds no memory runs on the host. */
  if (plan.status != FERRY_OUT_OF_MEMORY) EXPECT((reports > 0) == (plugin->failures > 0));
  EXPECT(ferry_is_resident(ALL(x)) == x_stays && ferry_is_resident(ALL(y)) == y_stays);
  EXPECT(!ferry_is_resident(ALL(loose)));
  if (x_stays) EXPECT_OK(ferry_discard(ALL(x)));
  if (y_stays) EXPECT_OK(ferry_discard(ALL(y)));
  EXPECT_OK(ferry_wait());
  EXPECT_OK(ferry_trim());
  EXPECT(plugin->allocations == 0);
  return plugin->failures > 0;
}

int main(int argc, char **argv) {
  EXPECT(argc == 3);
  void *library = dlopen(argv[1], RTLD_NOW);
  EXPECT(library != NULL);
  sabotage *plugin = dlsym(library, "ferry_sabotage");
  setenv("FERRY_PLUGIN_PATH", dirname(argv[1]), 1);
  setenv("FERRY_TEST_VICTIM", argv[2], 1);
  setenv("FERRY_BACKEND", "saboteur", 1);
  ferry_set_error_handler(count_report);

  /* A backend that shares the host's memory gets the fewest calls. */
  const struct {
    void (*run)(void);
    long least_calls;
  } works[] = {{use_built_ins, 20},  {use_regions, 3}, {use_held_arrays, 3},
               {use_lent_arrays, 1}, {use_mpi, 2},     {use_cuda_fortran, 3},
               {use_runtime, 2}};
  const sabotage none = {0}, plans[] = {{.status = FERRY_DEVICE_ERROR},
                                        {.status = FERRY_DEVICE_ERROR, .lasts = 1},
                                        {.status = FERRY_OUT_OF_MEMORY},
                                        {.status = FERRY_OUT_OF_MEMORY, .lasts = 1}};
  for (int w = 0; w < (int)(sizeof works / sizeof *works); w++)
    for (int p = 0; p < 4; p++) {
      sabotage plan = plans[p];
      /* The host can't run its kernels, so it stops when there is no memory at all. */
      if (works[w].run == use_cuda_fortran && p == 3) continue;
      for (plan.countdown = 1;; plan.countdown++) {
        fprintf(stderr, "work %d, plan %d, call %ld\n", w, p, plan.countdown);
        if (!attempt(works[w].run, plugin, plan)) break;
        /* Not at first, when kernels are still to be compiled. */
        if (p > 0) attempt(works[w].run, plugin, none);
      }
      EXPECT(plan.countdown > works[w].least_calls || plan.status == FERRY_OUT_OF_MEMORY);
    }
  return 0;
}
