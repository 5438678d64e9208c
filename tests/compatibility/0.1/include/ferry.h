/* Ferry's C API: array kernels that run on the GPU if there is one, and on every core if not.

   There is nothing to initialise, and every function may be called from many threads at once.
   Inputs come before outputs. Operands may have any rank and strides, and an output may overlap an
   input: the result is as if all inputs were read first. A refused call changes nothing.
   The operands of rank 2 and more in one call are all row-major, or all column-major.

   A call whose outputs are all resident returns once it is queued, unless it is said to wait. Any
   other call returns with its outputs set. */
#ifndef FERRY_H
#define FERRY_H

#include <ferry/array.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

typedef enum ferry_status {
  FERRY_OK = 0,
  FERRY_INVALID_ARGUMENT = 1, /* null, or a wrong shape, type, size or value */
  FERRY_BAD_RESIDENCY = 2,    /* not resident, partly resident, kept twice, or not pushed */
  FERRY_OUT_OF_RANGE = 3,     /* an index */
  FERRY_OUT_OF_MEMORY = 4,
  FERRY_NO_BACKEND = 5,   /* the backend is unknown or can't start */
  FERRY_DEVICE_ERROR = 6, /* the device failed, perhaps in work that was queued earlier */
  FERRY_UNSUPPORTED = 7,  /* the backend lacks the operation */
  FERRY_INTERNAL_ERROR = 8
} ferry_status;

/* The message of this thread's latest failed call, or "". Valid until its next failed call. */
FERRY_API const char *ferry_last_error(void);

/* Told of failures that have no status to return in, such as a Fortran call without `stat`. If it
   returns, so does the failed call. */
typedef void (*ferry_error_handler)(ferry_status status, const char *message);

/* Returns the previous handler. Null stands for the default, which prints the message to stderr and
   exits with status 1. */
FERRY_API ferry_error_handler ferry_set_error_handler(ferry_error_handler handler);

/* Unless `status` is FERRY_OK, calls the handler with it and ferry_last_error(). */
FERRY_API void ferry_check(ferry_status status);

/* For language bindings: makes a copy of `message` this thread's last error. Returns `status`. */
FERRY_API ferry_status ferry_set_last_error(ferry_status status, const char *message);

/* ---- The library and its backends ---- */

/* "major.minor.patch" of the library that is loaded. */
FERRY_API const char *ferry_version(void);

/* The backend that holds resident arrays, such as "cuda"; never "auto". The text lasts as long as
   the program. Null if there is none: ferry_last_error() then says why. */
FERRY_API const char *ferry_backend_name(void);

/* What `ferry-info --json` prints. Valid until this thread calls it again. Null on failure. */
FERRY_API const char *ferry_backends_json(void);

/* ---- Memory ----
   An array that is not resident travels with each call. Empty arrays are never resident, and these
   calls accept them and do nothing. */

/* Copy a contiguous array to the device, where it stays. It must not be resident already. */
FERRY_API ferry_status ferry_keep(ferry_array array);
/* The same without the copy: on the device its value is undefined. */
FERRY_API ferry_status ferry_reserve(ferry_array array);
/* Copy any part of a resident array from the host to the device. */
FERRY_API ferry_status ferry_push(ferry_array section);
/* Wait, and copy any part of a resident array to the host, if the device may have written to the
   array since both copies were last the same. */
FERRY_API ferry_status ferry_fetch(ferry_array section);
/* Fetch all that was kept or reserved, which is then no longer resident. */
FERRY_API ferry_status ferry_release(ferry_array array);
/* The same without the fetch: an array that the device may have written is left undefined. */
FERRY_API ferry_status ferry_discard(ferry_array array);
/* 1 if all of `section` lies in one resident array, else 0. */
FERRY_API int ferry_is_resident(ferry_array section);
/* Wait for all queued work. */
FERRY_API ferry_status ferry_wait(void);
/* Give back the memory that Ferry holds for reuse. */
FERRY_API ferry_status ferry_trim(void);

/* Set `*address` to where the first element of a resident `section` lies on the device; strides are
   the same there. It is valid until the array leaves, and from now on the array counts as written.
   Unless `stream` is null, set `*stream` to the cudaStream_t that Ferry queues its work on, or to
   null on a backend that has none. There the call waits, so the address can be used at once. */
FERRY_API ferry_status ferry_device_pointer(ferry_array section, void **address, void **stream);

/* ---- Setting and copying ----
   "Element order" is row-major, or column-major for views so flagged. */

/* out = value, converted as by ferry_copy. `value` is a scalar. */
FERRY_API ferry_status ferry_fill(ferry_array value, ferry_array out);
/* Element i of `out`, in element order, is start + i * step. Numbers of any type. */
FERRY_API ferry_status ferry_iota(ferry_array start, ferry_array step, ferry_array out);
/* out = x, where x has the shape of `out` or is a scalar. Types convert as in an assignment:
   integers wrap, reals go to integers towards zero (saturating, NaN to 0), complex numbers lose
   their imaginary part, masks give 0 and 1, and any number but 0 is true. Opaque types need the
   same size. */
FERRY_API ferry_status ferry_copy(ferry_array x, ferry_array out);
/* out = x with its dimensions in reverse order, converted as by ferry_copy. */
FERRY_API ferry_status ferry_transpose(ferry_array x, ferry_array out);

/* ---- Elementwise ----
   Each input has the shape of the output, or is a scalar. Arrays have one type. Scalars that are
   not resident are converted to it, and refused if an integer type can't hold them exactly or if an
   imaginary part would be lost. Integers wrap. */

/* y = a * x + b * y, for scalars a and b. Where b is 0, the old y does not matter. */
FERRY_API ferry_status ferry_axpby(ferry_array a, ferry_array x, ferry_array b, ferry_array y);

/* Integer, real and complex. Integer division rounds towards zero; it waits, to refuse a zero in
   `y`. A negative power of an integer other than 1 and -1 is 0. */
FERRY_API ferry_status ferry_add(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_subtract(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_multiply(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_divide(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_power(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_negate(ferry_array x, ferry_array out);
/* For complex x, `out` is real, of the same precision. */
FERRY_API ferry_status ferry_abs(ferry_array x, ferry_array out);

/* Integer and real. min and max pass over a NaN. mod has the sign of x, modulo that of y; for
   integers both wait, as division does. */
FERRY_API ferry_status ferry_min(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_max(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_mod(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_modulo(ferry_array x, ferry_array y, ferry_array out);

/* Real and complex. */
FERRY_API ferry_status ferry_sqrt(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_exp(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_log(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_sin(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_cos(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_tan(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_sinh(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_cosh(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_tanh(ferry_array x, ferry_array out);

/* Real. floor and ceiling give reals. atan2 is the angle whose tangent is x / y: its arguments come
   in the order that C and Fortran give them. */
FERRY_API ferry_status ferry_asin(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_acos(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_atan(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_log10(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_erf(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_floor(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_ceiling(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_atan2(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_hypot(ferry_array x, ferry_array y, ferry_array out);

/* Complex. */
FERRY_API ferry_status ferry_conjg(ferry_array x, ferry_array out);

/* `out` is a mask of any size. Integer and real; equal and not_equal also take complex numbers and
   masks. If both inputs are scalars, y is converted to the type of x. */
FERRY_API ferry_status ferry_equal(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_not_equal(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_less(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_less_equal(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_greater(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_greater_equal(ferry_array x, ferry_array y, ferry_array out);

/* Masks, each of any size. */
FERRY_API ferry_status ferry_and(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_or(ferry_array x, ferry_array y, ferry_array out);
FERRY_API ferry_status ferry_not(ferry_array x, ferry_array out);

/* out = mask ? x : y. Any type. */
FERRY_API ferry_status ferry_merge(ferry_array x, ferry_array y, ferry_array mask, ferry_array out);

/* ---- Reductions ----
   As Fortran's intrinsics. `result` has one element, of the type of x unless stated. The _along
   forms reduce dimension `dim`, and `out` has the shape of x without it. sum, dot and norm2 are
   blocked, and give the same bits from run to run. */

/* Integer, real and complex. Of nothing: 0 and 1. */
FERRY_API ferry_status ferry_sum(ferry_array x, ferry_array result);
FERRY_API ferry_status ferry_product(ferry_array x, ferry_array result);
FERRY_API ferry_status ferry_sum_along(ferry_array x, int dim, ferry_array out);
FERRY_API ferry_status ferry_product_along(ferry_array x, int dim, ferry_array out);

/* Integer and real. NaN only if all are NaN. Of nothing: the greatest and the least finite value.
 */
FERRY_API ferry_status ferry_minval(ferry_array x, ferry_array result);
FERRY_API ferry_status ferry_maxval(ferry_array x, ferry_array result);
FERRY_API ferry_status ferry_minval_along(ferry_array x, int dim, ferry_array out);
FERRY_API ferry_status ferry_maxval_along(ferry_array x, int dim, ferry_array out);

/* Integer and real. The first place of the extreme value, passing over NaN; the first element if
   all are NaN; one before the first (-1) if there is none. The result has any integer type that can
   hold every possible answer. With one element it is the position in element order. With one for
   each dimension of x it is the subscripts, and the call waits. */
FERRY_API ferry_status ferry_minloc(ferry_array x, ferry_array result);
FERRY_API ferry_status ferry_maxloc(ferry_array x, ferry_array result);
FERRY_API ferry_status ferry_minloc_along(ferry_array x, int dim, ferry_array out);
FERRY_API ferry_status ferry_maxloc_along(ferry_array x, int dim, ferry_array out);

/* Masks. count gives an integer, of a type as for minloc; any and all give a mask of any size. */
FERRY_API ferry_status ferry_count(ferry_array mask, ferry_array result);
FERRY_API ferry_status ferry_any(ferry_array mask, ferry_array result);
FERRY_API ferry_status ferry_all(ferry_array mask, ferry_array result);
FERRY_API ferry_status ferry_count_along(ferry_array mask, int dim, ferry_array out);
FERRY_API ferry_status ferry_any_along(ferry_array mask, int dim, ferry_array out);
FERRY_API ferry_status ferry_all_along(ferry_array mask, int dim, ferry_array out);

/* sum(conjg(x) * y), for one shape and type. For masks, each of any size, any(x and y). */
FERRY_API ferry_status ferry_dot(ferry_array x, ferry_array y, ferry_array result);

/* Real and complex; the result is real. Nothing overflows or underflows on the way. */
FERRY_API ferry_status ferry_norm2(ferry_array x, ferry_array result);
FERRY_API ferry_status ferry_norm2_along(ferry_array x, int dim, ferry_array out);

/* ---- Sequences ----
   These take an array of any rank as the sequence of its elements in element order. Indices are
   positions in that order, and have any integer type; one that Ferry sets must be able to hold
   every possible answer. */

/* Running sums, with each element and without it. `out` has the shape and type of x. */
FERRY_API ferry_status ferry_cumsum(ferry_array x, ferry_array out);
FERRY_API ferry_status ferry_cumsum_exclusive(ferry_array x, ferry_array out);

/* Stable sorts of integer or real keys. -0 equals +0, and NaN comes last in both directions. Only
   without values or indices may NaNs with different bits change places among themselves. `values`
   has any type; it and `order` have the shape of `keys`. */
FERRY_API ferry_status ferry_sort(ferry_array keys);
FERRY_API ferry_status ferry_sort_descending(ferry_array keys);
FERRY_API ferry_status ferry_sort_by_key(ferry_array keys, ferry_array values);
FERRY_API ferry_status ferry_sort_by_key_descending(ferry_array keys, ferry_array values);
FERRY_API ferry_status ferry_argsort(ferry_array keys, ferry_array order);
FERRY_API ferry_status ferry_argsort_descending(ferry_array keys, ferry_array order);

/* Binary search in what ferry_sort leaves: the first and the last position at which each of
   `values` could be inserted. `values` has the type of `sorted`, or is a scalar that converts to
   it; `positions` has as many elements. */
FERRY_API ferry_status ferry_lower_bound(ferry_array sorted, ferry_array values,
                                         ferry_array positions);
FERRY_API ferry_status ferry_upper_bound(ferry_array sorted, ferry_array values,
                                         ferry_array positions);

/* The next three set the first `count` elements of outputs of rank 1, and leave the rest alone.
   They wait, and refuse an output that is too short. `count` is one integer. */

/* The elements of x, of any type, where `mask`, of the same shape, is true. */
FERRY_API ferry_status ferry_pack(ferry_array x, ferry_array mask, ferry_array out,
                                  ferry_array count);
/* The first of each run of equal neighbours. Numbers and masks. No NaN equals another. */
FERRY_API ferry_status ferry_unique(ferry_array x, ferry_array out, ferry_array count);

typedef enum ferry_reduction {
  FERRY_REDUCE_SUM = 1,
  FERRY_REDUCE_PRODUCT = 2,
  FERRY_REDUCE_MIN = 3,
  FERRY_REDUCE_MAX = 4
} ferry_reduction;

/* For each run of equal `keys`, its key and the reduction of its `values`, which have the shape of
   `keys`. */
FERRY_API ferry_status ferry_reduce_by_key(ferry_reduction reduction, ferry_array keys,
                                           ferry_array values, ferry_array unique_keys,
                                           ferry_array results, ferry_array count);

/* The next three, and ferry_spmv, check their indices before they write anything. They wait for
   that check, unless the indices are resident and have not changed since they last passed it. */

/* out[i] = x[index[i]], for any type. `out` has the shape of `index`. */
FERRY_API ferry_status ferry_gather(ferry_array x, ferry_array index, ferry_array out);
/* out[index[i]] = x[i], for any type. x has the shape of `index`, or is a scalar. Where different
   values go to one place, that element is undefined. */
FERRY_API ferry_status ferry_scatter(ferry_array x, ferry_array index, ferry_array out);
/* out[index[i]] += x[i], in no stated order. Indices may repeat. */
FERRY_API ferry_status ferry_scatter_add(ferry_array x, ferry_array index, ferry_array out);

/* Count integer or real x in equal bins from `lower` up to but not including `upper`, two finite
   scalars, one bin for each element of `counts`. Other values and NaN are not counted. The bin is
   floor((x - lower) * bins / (upper - lower)), in double precision, with exact differences where
   all are integers. `counts` has any integer type that can hold the size of x. */
FERRY_API ferry_status ferry_histogram(ferry_array x, ferry_array lower, ferry_array upper,
                                       ferry_array counts);

/* Elements `first`, `first` + 1, ... of the sequence that `seed` stands for, from Philox4x32-10,
   with the same bits on every backend. Uniform reals lie in [0, 1), and integers cover their whole
   type. Normal numbers are real, with mean 0 and variance 1. Complex element i is made of real
   elements 2i and 2i + 1. */
FERRY_API ferry_status ferry_random_uniform(uint64_t seed, uint64_t first, ferry_array out);
FERRY_API ferry_status ferry_random_normal(uint64_t seed, uint64_t first, ferry_array out);

/* ---- Linear algebra ---- */

/* out = a b: matrix times matrix, matrix times vector or vector times matrix, of one type. For
   masks, each of any size, "or" and "and" stand for sum and product. */
FERRY_API ferry_status ferry_matmul(ferry_array a, ferry_array b, ferry_array out);

/* y = A x, for A in compressed sparse rows. Row i of A has entries row_start[i] up to but not
   including row_start[i + 1] of `columns` and `values`; row_start has one element more than y and
   never falls. Every element of `columns` is an index into x; it and row_start count from the same
   number. `values`, x and y have one type. */
FERRY_API ferry_status ferry_spmv(ferry_array row_start, ferry_array columns, ferry_array values,
                                  ferry_array x, ferry_array y);

/* ---- Launching CUDA C kernels ---- */

/* What goes between <<< and >>>, for the function f_launch that ferryc makes of a __global__ f.
   Every extent is at least 1. */
typedef struct ferry_grid {
  int64_t blocks[3];
  int64_t threads[3];
  int64_t shared_bytes; /* for `extern __shared__` arrays */
} ferry_grid;

/* A grid of one dimension, with no dynamic shared memory. */
FERRY_API ferry_grid ferry_make_grid(int64_t blocks, int64_t threads);
#define FERRY_GRID(blocks, threads) ferry_make_grid((int64_t)(blocks), (int64_t)(threads))

#ifdef __cplusplus
}
#endif

#endif
