/* The C functions that the module ferry_cuda binds to. */
#include "layout.h"

#include <ferry/cuda_fortran.h>
#include <stdio.h>
#include <string.h>

typedef struct text {
  char letters[512];
} text;

static const char *terminated(descriptor string, text *room) {
  const size_t most = sizeof room->letters - 1;
  const size_t length = string->elem_len < most ? string->elem_len : most;
  if (length > 0) memcpy(room->letters, string->base_addr, length);
  room->letters[length] = '\0';
  return room->letters;
}

static ferry_status fail_at(ferry_status status, descriptor place, descriptor name,
                            const char *reason) {
  char message[4096];
  snprintf(message, sizeof message, "%.*s: '%.*s' %s", (int)place->elem_len,
           (const char *)place->base_addr, (int)name->elem_len, (const char *)name->base_addr,
           reason);
  return ferry_set_last_error(status, message);
}

static size_t bytes_of(descriptor item) { return (size_t)element_count(item) * item->elem_len; }

/* ---- Storage ---- */

FERRY_API void ferry_cuf_claim(descriptor item, int kind, descriptor name, descriptor place,
                               int *stat) {
  /* An empty array still gets a byte from `allocate`, by which a launch can tell its kind. */
  const int just_allocated = 16;
  const size_t bytes = bytes_of(item) == 0 && (kind & just_allocated) ? 1 : bytes_of(item);
  text room;
  ferry_status status = is_sequence(item)
                            ? ferry_cuda_claim(item->base_addr, bytes, kind & ~just_allocated,
                                               terminated(name, &room))
                            : refuse("ferry_cuda_claim", "it", "is not contiguous");
  if (status != FERRY_OK) {
    const char *after_call = strchr(ferry_last_error(), ':');
    char reason[2048];
    snprintf(reason, sizeof reason, "can't be allocated%s", after_call ? after_call : "");
    status = fail_at(status, place, name, reason);
  }
  report(status, stat, NULL);
}

FERRY_API void ferry_cuf_unclaim(descriptor item) {
  const size_t bytes = bytes_of(item);
  if (bytes > 0 && is_sequence(item))
    ferry_forget(item->base_addr, (const char *)item->base_addr + bytes - 1);
}

FERRY_API void ferry_cuf_require_contiguous(descriptor item, descriptor name, descriptor place) {
  if (is_sequence(item)) return;
  ferry_check(fail_at(FERRY_INVALID_ARGUMENT, place, name,
                      "is device data that is not contiguous, so it can't be passed for an "
                      "explicit-shape or assumed-size dummy; give the dummy an assumed shape"));
}

/* ---- Moving data ---- */

FERRY_API void ferry_cuf_transfer(descriptor from, descriptor to, descriptor place) {
  text room;
  if (to->elem_len == 0) return;
  ferry_check(ferry_cuda_transfer(view_of(from), view_of(to), terminated(place, &room)));
}

FERRY_API void ferry_cuf_show(descriptor item) {
  if (bytes_of(item) > 0) ferry_check(ferry_cuda_show(view_of(item)));
}

FERRY_API void ferry_cuf_hide(descriptor item) {
  if (bytes_of(item) > 0) ferry_check(ferry_cuda_hide(view_of(item)));
}

FERRY_API void *ferry_cuf_address(descriptor item) {
  void *address = NULL;
  ferry_check(ferry_cuda_device_address_(first_element(item), &address));
  return address;
}

FERRY_API void ferry_cuf_after_foreign(void) { ferry_check(ferry_cuda_wait_for_all_()); }

/* ---- Launches ---- */

static bool read_scalar(descriptor item, int64_t *value) {
  return !item || (item->rank == 0 && read_integer(item, 0, value));
}

static bool read_extents(descriptor item, int64_t extents[3]) {
  int32_t dim3[3];
  if (item->type != CFI_type_struct || item->rank != 0 || item->elem_len != sizeof dim3)
    return read_scalar(item, &extents[0]);
  memcpy(dim3, item->base_addr, sizeof dim3);
  for (int d = 0; d < 3; d++) extents[d] = dim3[d];
  return true;
}

FERRY_API void ferry_cuf_configure(descriptor grid, descriptor block, descriptor bytes,
                                   descriptor stream) {
  ferry_grid shape = {{1, 1, 1}, {1, 1, 1}, 0};
  int64_t handle = 0;
  if (read_extents(grid, shape.blocks) && read_extents(block, shape.threads) &&
      read_scalar(bytes, &shape.shared_bytes) && read_scalar(stream, &handle))
    ferry_cuda_configure(&shape, handle);
  else
    ferry_check(refuse("<<<grid, block, bytes, stream>>>", "each",
                       "must be one integer, or for the first two a type(dim3)"));
}

/* ---- Reductions ---- */

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types. */
#define REDUCTION(name, suffix, c_type, type)                                                 \
  FERRY_API c_type ferry_cuf_##name##suffix(descriptor x) {                                   \
    c_type result = 0;                                                                        \
    ferry_check(                                                                              \
        ferry_##name(ferry_cuda_located_(view_of(x)),                                         \
                     ferry_make_array(&result, type, sizeof result, sizeof result,            \
                                      FERRY_COLUMN_MAJOR | FERRY_ONE_BASED, NULL, 0, NULL))); \
    return result;                                                                            \
  }
/* NOLINTEND(bugprone-macro-parentheses) */

#define ORDERED(name)                        \
  REDUCTION(name, _i1, int8_t, FERRY_INT8)   \
  REDUCTION(name, _i2, int16_t, FERRY_INT16) \
  REDUCTION(name, _i4, int32_t, FERRY_INT32) \
  REDUCTION(name, _i8, int64_t, FERRY_INT64) \
  REDUCTION(name, _r4, float, FERRY_FLOAT)   \
  REDUCTION(name, _r8, double, FERRY_DOUBLE)

ORDERED(maxval)
ORDERED(minval)
ORDERED(sum)
REDUCTION(sum, _c4, float _Complex, FERRY_COMPLEX_FLOAT)
REDUCTION(sum, _c8, double _Complex, FERRY_COMPLEX_DOUBLE)
