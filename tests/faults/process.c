/* What a long-lived process does around Ferry. Usage: process PART */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "../kernels/runtime/expect.h"

#include <ferry/kernel.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static void skip(const char *reason) {
  printf("skipped: %s\n", reason);
  exit(77);
}

FERRY_KERNEL static void count_up(long n, double x[n], FERRY_SUM double *total) {
  FERRY_FOR(i, 0, n) *total += x[i] = (double)(i + 1);
}

static void compute_in(long n, double *x) {
  double total = 0, again = 0;
  EXPECT_OK(ferry_reserve(FERRY_ARRAY(x, n)));
  count_up(n, x, &total);
  EXPECT_OK(ferry_sum(FERRY_ARRAY(x, n), FERRY_RESULT(&again)));
  EXPECT_OK(ferry_release(FERRY_ARRAY(x, n)));
  EXPECT(2 * total == (double)n * (double)(n + 1) && again == total && x[n - 1] == (double)n);
}

/* The default size is enough for every thread. */
static void compute(long n) {
  double *x = malloc((n > 0 ? n : 1 << 19) * sizeof *x);
  compute_in(n > 0 ? n : 1 << 19, x);
  free(x);
}

static pthread_barrier_t start;

static void *compute_in_thread(void *unused) {
  pthread_barrier_wait(&start);
  for (long round = 0; round < 20; round++) compute(round == 10 ? 100000 : 1 + round * round);
  return unused;
}

/* All make their first call together. */
static void threads(void) {
  enum { count = 32 };
  pthread_t each[count];
  pthread_barrier_init(&start, NULL, count);
  for (int k = 0; k < count; k++) EXPECT(!pthread_create(&each[k], NULL, compute_in_thread, NULL));
  for (int k = 0; k < count; k++) pthread_join(each[k], NULL);
}

static void forks(void) {
  double x[2] = {1, 2};
  int status = -1;
  compute(0);
  const pid_t child = fork();
  if (child == 0) {
    alarm(60);
    if (backend_is("cuda"))
      EXPECT_REFUSED(ferry_keep(FERRY_ARRAY(x, 2)), FERRY_NO_BACKEND, "forked");
    else
      compute(0);
    EXPECT_OK(ferry_wait());
    exit(0);
  }
  EXPECT(waitpid(child, &status, 0) == child && status == 0);
  compute(0);
}

static double kept[8];
static int has_work_at_the_end;

static void compute_at_exit(void) {
  compute(0);
  if (ferry_backends_json() == NULL) _exit(1);
}

/* By now NVIDIA's driver has shut down, but an array can still be let go. */
__attribute__((destructor)) static void at_the_end(void) {
  if (!has_work_at_the_end) return;
  int is_right = ferry_discard(FERRY_ARRAY(kept, 8)) == FERRY_OK;
  if (backend_is("cuda"))
    is_right &= ferry_keep(FERRY_ARRAY(kept, 8)) == FERRY_NO_BACKEND;
  else
    compute(0);
  _exit(!is_right);
}

static void exits(void) {
  EXPECT_OK(ferry_keep(FERRY_ARRAY(kept, 8)));
  compute(9);
  EXPECT(ferry_backends_json() != NULL);
  atexit(compute_at_exit);
  has_work_at_the_end = 1;
  exit(3);
}

static long resident_pages(void) {
  char line[100] = "";
  FILE *file = fopen("/proc/self/statm", "r");
  EXPECT(file != NULL && fgets(line, sizeof line, file) != NULL && fclose(file) == 0);
  return strtol(strchr(line, ' '), NULL, 10);
}

/* Five calls a round, at ever other addresses and sizes, and one of them refused. */
static void million(void) {
  static double room[1024];
  long early = 0;
  for (long round = 0; round < 220000; round++) {
    compute_in(1 + round % 97, room + round % 911);
    EXPECT(ferry_push(FERRY_ARRAY(room, 1 + round % 13)) == FERRY_BAD_RESIDENCY);
    if (round == 20000) early = resident_pages();
  }
  const long growth = (resident_pages() - early) * sysconf(_SC_PAGESIZE);
  printf("grew by %ld bytes\n", growth);
  EXPECT(growth < 1 << 20);
}

/* The device fills up, says so, and is as good as before. */
static void full(void) {
  enum { most = 1024 };
  const size_t piece = (size_t)1 << 30;
  if (!backend_is("cuda")) skip("this backend would take the host's memory");
  char *space = mmap(NULL, most * piece, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  EXPECT(space != MAP_FAILED);
  for (int round = 0; round < 2; round++) {
    int count = 0;
    while (ferry_reserve(FERRY_ARRAY(space + count * piece, piece)) == FERRY_OK)
      EXPECT(++count < most);
    EXPECT(count > 1 && strstr(ferry_last_error(), "no memory left"));
    EXPECT_OK(ferry_fill(FERRY_VALUE(1), FERRY_ARRAY(space, piece)));
    EXPECT_REFUSED(ferry_sort_descending(FERRY_ARRAY(space, piece)), FERRY_OUT_OF_MEMORY, "memory");
    while (count-- > 0) EXPECT_OK(ferry_discard(FERRY_ARRAY(space + count * piece, piece)));
    compute(0);
  }
}

FERRY_KERNEL static void mark(long n, unsigned char x[n], FERRY_SUM long *count) {
  FERRY_FOR(i, 0, n) x[i] = (unsigned char)(i >> 30);
  FERRY_FOR2(j, 0, n / 3, i, 0, 3) x[3 * j + i] += 1;
  FERRY_FOR(i, 0, n) *count += x[i] == 5;
}

static void huge(void) {
  const long beyond = 1001, n = (1L << 32) + beyond; /* a multiple of 3 */
  const char *wanted = getenv("FERRY_TEST_HUGE");
  if (wanted == NULL || strcmp(wanted, "1") != 0) skip("set FERRY_TEST_HUGE=1");
  unsigned char *x = malloc(n);
  long count = 0;
  EXPECT_OK(ferry_reserve(FERRY_ARRAY(x, n)));
  mark(n, x, &count);
  EXPECT_OK(ferry_release(FERRY_ARRAY(x, n)));
  EXPECT(count == beyond && x[0] == 1 && x[1L << 31] == 3 && x[n - 1] == 5);
  free(x);
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*play)(void);
  } parts[] = {{"threads", threads}, {"fork", forks}, {"exit", exits},
               {"million", million}, {"full", full},  {"huge", huge}};
  for (size_t k = 0; argc == 2 && k < sizeof parts / sizeof *parts; k++)
    if (strcmp(argv[1], parts[k].name) == 0) return parts[k].play(), 0;
  return 2;
}
