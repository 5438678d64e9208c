/* Views: how every operand of a Ferry call is described. Include <ferry.h>, not this file. */
#ifndef FERRY_ARRAY_H
#define FERRY_ARRAY_H

#include <stddef.h>
#include <stdint.h>

#define FERRY_API __attribute__((visibility("default")))

#ifdef __cplusplus
extern "C" {
#endif

#define FERRY_MAX_RANK 15

typedef enum ferry_type {
  FERRY_OPAQUE = 0, /* any other type: it can be kept and moved, but not computed with */
  FERRY_INT8 = 1,
  FERRY_INT16 = 2,
  FERRY_INT32 = 3,
  FERRY_INT64 = 4,
  FERRY_UINT8 = 5,
  FERRY_UINT16 = 6,
  FERRY_UINT32 = 7,
  FERRY_UINT64 = 8,
  FERRY_FLOAT = 9,
  FERRY_DOUBLE = 10,
  FERRY_COMPLEX_FLOAT = 11,
  FERRY_COMPLEX_DOUBLE = 12,
  FERRY_MASK8 = 13, /* masks hold 0 or 1: C's bool, and Fortran's logical of each kind */
  FERRY_MASK16 = 14,
  FERRY_MASK32 = 15,
  FERRY_MASK64 = 16
} ferry_type;

enum ferry_array_flag {
  FERRY_READ_ONLY = 1,    /* refused as an output */
  FERRY_ON_DEVICE = 2,    /* `data` is a device address, from cudaMalloc or ferry_device_pointer */
  FERRY_COLUMN_MAJOR = 4, /* in element order the first subscript varies fastest, not the last */
  FERRY_ONE_BASED = 8,    /* indices held by this array, and its `dim` numbers, count from 1 */
  FERRY_IMMEDIATE = 16,   /* a number held in the view itself; set by ferry_make_value */
  FERRY_NAMED = 32        /* the view carries a name for messages; set by ferry_named */
};

/* A view owns nothing and is passed by value. Its layout is frozen at 256 bytes, the most that
   compilers copy without a slow string instruction. Entries of `extent` and `stride` from `rank`
   on need no value; they are Ferry's when FERRY_IMMEDIATE or FERRY_NAMED is set. */
typedef struct ferry_array {
  void *data;            /* the element whose subscripts are all 0; may be null if there is none */
  uint32_t element_size; /* in bytes */
  uint8_t type;          /* a ferry_type */
  uint8_t rank;          /* 0 for a scalar */
  uint8_t flags;         /* ferry_array_flag values; the other bits are reserved and must be 0 */
  uint8_t reserved;      /* must be 0 */
  int64_t extent[FERRY_MAX_RANK];
  int64_t stride[FERRY_MAX_RANK]; /* in bytes, of any sign; need not be a multiple of anything */
} ferry_array;

/* The functions below can't fail. Given nonsense, they return a view that every call refuses. */

/* A view of `rank` dimensions whose elements follow each other `pitch` bytes apart, in row-major
   order unless `flags` has FERRY_COLUMN_MAJOR. `name` is as for ferry_named. Const data is
   marked by a flag: were `data` const, compilers would warn of outputs that are not yet set. */
FERRY_API ferry_array ferry_make_array(void *data, ferry_type type, size_t element_size,
                                       size_t pitch, unsigned flags, const char *name, int rank,
                                       const int64_t *extents);

/* A scalar that holds its own copy of the number at `value`. */
FERRY_API ferry_array ferry_make_value(ferry_type type, const void *value);

/* `count` elements of dimension `dim`, from `first`, `step` apart. `dim` and `first` count from 0;
   `step` may be negative. */
FERRY_API ferry_array ferry_section(ferry_array array, int dim, int64_t first, int64_t count,
                                    int64_t step);

/* The same view with a name for messages and profiles. `name` may be null, and must last as long as
   the view is used. A view of rank FERRY_MAX_RANK has no room for one. */
FERRY_API ferry_array ferry_named(ferry_array array, const char *name);

#ifdef __cplusplus
}
#endif

/* A row-major array, with the element type of `pointer`: FERRY_ARRAY(&u[0][0], ny, nx). */
#define FERRY_ARRAY(pointer, ...) FERRY_VIEW_(pointer, sizeof *(pointer), 0, #pointer, __VA_ARGS__)

/* The same for an address in the device's memory. */
#define FERRY_DEVICE_ARRAY(pointer, ...) \
  FERRY_VIEW_(pointer, sizeof *(pointer), FERRY_ON_DEVICE, #pointer, __VA_ARGS__)

/* One member of each struct in an array: FERRY_MEMBER(particles, x, n). */
#define FERRY_MEMBER(pointer, member, ...) \
  FERRY_VIEW_(&(pointer)->member, sizeof *(pointer), 0, #pointer "." #member, __VA_ARGS__)

/* One variable. If it is resident, calls read and set it on the device, and don't wait. */
#define FERRY_SCALAR(pointer)                                                        \
  ferry_make_array((void *)(pointer), FERRY_TYPE_OF_(*(pointer)), sizeof *(pointer), \
                   sizeof *(pointer), FERRY_CONSTNESS_(pointer), #pointer, 0, FERRY_NO_EXTENTS_)

/* A variable to be set. */
#define FERRY_RESULT(pointer) FERRY_SCALAR(pointer)

/* A number going in: FERRY_VALUE(2.0). */
#define FERRY_VALUE(...) FERRY_VALUE_((__VA_ARGS__))

/* Names that end in an underscore serve the macros above, and may change. */
#if defined __cplusplus && !defined FERRY_IN_KERNEL_TEXT_
#include <ferry/array_detail.hpp>
#elif !defined __cplusplus
#define FERRY_INTEGER_(first, type) \
  ((first) + (sizeof(type) > 1) + (sizeof(type) > 2) + (sizeof(type) > 4))
/* clang-format off */
#define FERRY_TYPE_OF_(x)                                                                       \
  ((ferry_type)(__extension__ _Generic((x),                                                     \
      _Bool: FERRY_MASK8, char: ((char)-1 < 0 ? FERRY_INT8 : FERRY_UINT8),                      \
      signed char: FERRY_INT8, short: FERRY_INT16, int: FERRY_INT32,                            \
      long: FERRY_INTEGER_(FERRY_INT8, long), long long: FERRY_INT64,                           \
      unsigned char: FERRY_UINT8, unsigned short: FERRY_UINT16, unsigned: FERRY_UINT32,         \
      unsigned long: FERRY_INTEGER_(FERRY_UINT8, long), unsigned long long: FERRY_UINT64,       \
      float: FERRY_FLOAT, double: FERRY_DOUBLE,                                                 \
      float _Complex: FERRY_COMPLEX_FLOAT, double _Complex: FERRY_COMPLEX_DOUBLE,               \
      default: FERRY_OPAQUE)))
/* clang-format on */
#define FERRY_CONSTNESS_(pointer)                                                    \
  (FERRY_READ_ONLY * (unsigned)__builtin_types_compatible_p(__typeof__(&*(pointer)), \
                                                            const __typeof__(*(pointer)) *))
#define FERRY_NO_EXTENTS_ ((const int64_t *)0)
#define FERRY_VIEW_(pointer, pitch, flags, name, ...)                                       \
  ferry_make_array((void *)(pointer), FERRY_TYPE_OF_(*(pointer)), sizeof *(pointer), pitch, \
                   (flags) | FERRY_CONSTNESS_(pointer), name,                               \
                   (int)(sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t)),               \
                   (int64_t[]){__VA_ARGS__})
#define FERRY_VALUE_(x) ferry_make_value(FERRY_TYPE_OF_(x), (__typeof__(x)[]){x})
#endif

#endif
