/* C where it differs from C++, in a file that includes headers which no device compiler takes. */
#define _GNU_SOURCE
#include "same_as_host.h"

#include <assert.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#ifdef __x86_64__
#include <emmintrin.h>
#endif

typedef struct {
  float x, y;
} float2;

struct class {
  int private, this;
};

FERRY_FUNCTION static int min(int a, int b) { return a < b ? a + 1 : b; }
FERRY_FUNCTION static int class(struct class template) { return template.private - template.this; }

FERRY_FUNCTION static void names(int new, report *out) {
  float2 threadIdx = {new, 2};
  int delete = 3, größe = 4;
  struct class operator= {new, delete};
  NOTE(min(new, 7) + class(operator) + threadIdx.x * threadIdx.y + größe);
  for (int i = 0; i < 2; i++) {
    int i = 5;
    NOTE(i);
  }
  typedef int number;
  {
    const number number = 6;
    NOTE(number * new);
  }
  NOTE(strcmp(__func__, "names"));
}
COMPARED(names)

enum colour { RED, GREEN = 5, BLUE };
typedef enum { BELOW = -1, ABOVE = 1 } side;

FERRY_FUNCTION static void numbers(int seed, report *out) {
  enum colour colour = seed % 7;
  colour++;
  side side = seed % 2 ? BELOW : ABOVE;
  NOTE(colour - 9 + side);
  NOTE(sizeof 'a' + sizeof(seed < 1) + sizeof(seed ? (char)1 : (char)2) + sizeof(enum colour));
  register uint8_t small = 250 + seed;
  small *= 1.5f - (seed < 6);
  NOTE(small << 4);
  NOTE((unsigned)-seed / 3 + (-1 < 0u) + (-1L < 0u) + (-1LL < 0ul));
  bool flag = seed & 6, other = 0.25 * seed;
  NOTE(flag + other);
  struct {
    bool bit : 1;
  } packed = {seed % 2};
  NOTE(packed.bit++);
  NOTE(--packed.bit);
  flag += 2;
  NOTE(flag);
  NOTE(INT_MIN + seed + (double)INT64_MAX + 0xFFFFFFFF + 4294967296 + 017 + '\377' + '\n');
  NOTE("a\377"[seed % 2]);
  NOTE(seed / 3 * 0.1f + 1e-3);
  NOTE((seed * 0x9E3779B97F4A7C15ULL) >> 40);
  NOTE(__builtin_popcount(seed) + __builtin_clz(seed + 1) + __builtin_ctzll(seed + 8));
  NOTE(__builtin_bswap32(seed) + __builtin_expect(seed, 0) + abs(seed - 20) + labs(-seed));
  NOTE(_Generic(seed * 1.0f, float : 1, double : 2, default : 3) +
       _Generic("a", char * : 4, default : 8));
  _Static_assert(sizeof(float2) == 8, "two floats");
  NOTE(seed % 3 ?: 11);
  NOTE(({
    __typeof__(seed) twice = 2 * seed;
    __auto_type half = twice / 4.0;
    half + twice;
  }));
  assert(seed >= 0);
}
COMPARED(numbers)

struct outer {
  struct inner {
    short a[3];
    char c;
  } first, second;
  union {
    float real;
    uint32_t bits;
  };
  unsigned low : 3, : 2, high : 9;
  signed int sign : 4;
  const double fixed;
};

struct __attribute__((packed)) tight {
  char tag;
  double value;
};

#pragma pack(push, 2)
struct snug {
  char tag;
  long value;
};
#pragma pack(pop)

struct link {
  struct link *next;
  _Alignas(32) int value;
};

FERRY_FUNCTION static struct inner doubled(const struct inner *restrict from) {
  return (struct inner){.c = from->c, .a = {[2] = 2 * from->a[2], [0] = 2 * from->a[0]}};
}

FERRY_FUNCTION static int total(int count, const int values[static count]) {
  return count == 1 ? values[0] : values[0] + total(count - 1, values + 1);
}

FERRY_FUNCTION static void aggregates(int seed, report *out) {
  struct outer all = {.high = 300 + seed, -3, .second.a[1] = 1.9 * seed, 7, 'x', .first = {{seed}}};
  all.real = seed;
  all.low = seed;
  all.sign -= seed % 4;
  NOTE(all.bits);
  NOTE(all.low - 9 + all.high * all.sign + all.fixed);
  struct {
    unsigned few : 3;
    unsigned long half : 32;
  } fields = {1, 0};
  NOTE((fields.few = 1) - 2);
  NOTE(fields.few++ - 9);
  NOTE(fields.half - 1);
  const struct inner copy = doubled(&all.second);
  NOTE(copy.a[0] + copy.a[1] + copy.a[2] + copy.c + all.second.a[1] + doubled(&all.first).a[0]);
  NOTE(sizeof all + 100 * offsetof(struct outer, second.a[2]) + 10000 * _Alignof(struct link));
  int flat[2][3] = {1, 2, 3, seed}, sparse[] = {[4] = seed, [1 ... 2] = 8, 9};
  NOTE(flat[1][0] + flat[1][2] + 1 [sparse] + sparse[3] + sparse[4] + sizeof sparse);
  int *kept = (int[]){seed, 2, 3};
  kept[1] += 4;
  NOTE(total(3, kept));
  union {
    long whole;
    unsigned char byte[8];
  } pun = {.byte = {1, seed}};
  NOTE(pun.whole);
  struct tight tight[2] = {{1, 2}, {3, seed}};
  struct snug snug = {1, seed};
  NOTE(tight[1].value + snug.value + sizeof tight + sizeof snug);
  struct link last = {NULL, seed}, head = {&last, 1};
  void *untyped = &head;
  for (const struct link *at = untyped; at != 0; at = at->next) NOTE(at->value);
  double from = seed + 0.5, cleared[4];
  uint64_t bits;
  memcpy(&bits, &from, sizeof bits);
  memset(cleared, 0, sizeof cleared);
  char word[8] = "abc";
  memmove(word + 1, word, 4);
  NOTE((bits >> 32) + cleared[seed % 4] + strlen(word) + word[2] + (memcmp(word, "aab", 3) == 0));
}
COMPARED(aggregates)

static const double gravity = 9.81;
static const int order = 3;
const double weights[][3] = {{0.25, 0.5, 0.25}, {1. / 3, [2] = 2. / 3}};
static const char *const labels[] = {[RED] = "red",
                                     [GREEN] = "gr\145en\t",
                                     [BLUE] = "bl"
                                              "ue"};
static const struct element {
  char symbol[3];
  float mass;
  const double *weights;
} elements[] = {{"H", 1.008, weights[0]},
                {.mass = 4.0026, .symbol = "He", .weights = &weights[1][0]}};

FERRY_FUNCTION static void tables(int seed, report *out) {
  static const int primes[] = {2, 3, 5, 7, 11};
  static const float limits[] = {INFINITY, -1 / 0.0, 1e-45f};
  double powers[order];
  for (int k = 0; k < order; k++) powers[k] = k * gravity;
  NOTE(powers[seed % order] * weights[seed % 2][seed % 3]);
  NOTE(primes[seed % (sizeof primes / sizeof *primes)]);
  NOTE(limits[seed % 3]);
  const char *label = labels[seed % 7];
  NOTE(label ? label[2] + strlen(label) : 0);
  const struct element *element = &elements[seed % 2];
  NOTE(element->mass + element->symbol[1] + element->weights[2] + "text"[seed % 5]);
}
COMPARED(tables)

FERRY_FUNCTION static int halved(int x) { return x / 2; }
FERRY_FUNCTION static int tripled(int x) { return 3 * x + 1; }

FERRY_FUNCTION static void control(int seed, report *out) {
  switch ((char)seed) {
  case 0:
  case GREEN: NOTE(1); __attribute__((fallthrough));
  case 'A' - 60 + 1:;
    int crossed = 2 * seed;
    NOTE(crossed);
    break;
  case 10 ... 13: goto late;
  default: NOTE(3);
  }
  const double skipped[2] = {seed, 1};
  NOTE(skipped[0]);
late:;
  int steps = 0;
  do {
    int (*const next)(int) = seed % 2 ? tripled : &halved;
    seed = next(seed);
    if (seed % 5 == 0) continue;
    NOTE(seed);
  } while (++steps < 9 && seed > 1);
  FERRY_FOR2(j, 0, 2, i, 1, steps--) NOTE(10 * j + i);
}
COMPARED(control)

FERRY_FUNCTION static double trace(int n, double square[n][n]) {
  double sum = 0;
  for (double(*row)[n] = square; row < square + n; row++) sum += (*row)[row - square];
  const int rows = n--;
  return sum + square[rows - 1][n] + sizeof square[0];
}

FERRY_FUNCTION static void variable_extents(int seed, report *out) {
  double room[48];
  for (int k = 0; k < 48; k++) room[k] = k * k;
  int n = 2 + seed % 3;
  typedef double plane[n][3];
  plane *planes = (plane *)room;
  NOTE(trace(n, (double(*)[n])room) + ((double(*)[n])room)[2][1]);
  n = 0;
  NOTE(planes[2][1][2] + sizeof(plane) + **planes[1]);
  NOTE((*planes++)[1][0]);
  NOTE((*--planes)[1][1]);
  double fixed[2][2] = {{1, 2}, {3, seed}};
  n = 2;
  double(*rows)[n] = fixed, (*second)[2] = rows + 1;
  NOTE(trace(2, fixed) + (*second)[1] + (second - rows) + (rows - second) + (second == rows + 1));
  NOTE((seed % 2 ? rows : second)[0][1] + (seed % 2 ? second : rows)[0][0]);
}
COMPARED(variable_extents)

int main(void) {
  check_names(0);
  check_numbers(0);
  check_aggregates(0);
  check_tables(0);
  check_control(0);
  check_variable_extents(0);
  return finish();
}
