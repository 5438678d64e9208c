/* The C functions that the module cudafor_memory binds to. */
#include "arguments.h"

/* ---- Copying and setting ---- */

/* `height` runs of `width` elements, the first of which is `offset` elements on. */
typedef struct window {
  int64_t offset, width, pitch, height;
} window;

static window one_run(descriptor offset, descriptor count) {
  return (window){number_in(offset), number_in(count), number_in(count), 1};
}

static window rows(descriptor pitch, descriptor width, descriptor height) {
  return (window){0, number_in(width), number_in(pitch), number_in(height)};
}

/* The byte that a pointer points to. */
#define POINTEE(pointer) \
  (&(CFI_cdesc_t){.base_addr = (pointer), .elem_len = 1, .type = CFI_type_int8_t})

/* Makes `view` the window that begins at its first element. An element stands for all that follow
   it, and a section with gaps can only be taken whole. */
static int narrow(ferry_array *view, descriptor item, window part) {
  if (part.offset < 0 || part.width < 0 || part.height < 0) return invalid_value();
  if (part.pitch < part.width) return ferry_cuda_raise(cuda_invalid_pitch);
  if (!is_sequence(item)) {
    const bool is_whole = part.offset == 0 && part.height == 1 && part.width == element_count(item);
    return is_whole ? 0 : invalid_value();
  }
  int64_t skipped = 0;
  if (__builtin_mul_overflow(part.offset, (int64_t)view->element_size, &skipped) ||
      __builtin_mul_overflow(part.pitch, (int64_t)view->element_size, &view->stride[1]))
    return invalid_value();
  if (view->data) view->data = (char *)view->data + skipped;
  view->rank = 2;
  view->extent[0] = part.width;
  view->extent[1] = part.height;
  view->stride[0] = view->element_size;
  return 0;
}

static void reshape(ferry_array *run, const ferry_array *model) {
  *run = ferry_make_array(run->data, (ferry_type)run->type, run->element_size, run->element_size,
                          run->flags, NULL, model->rank, model->extent);
}

/* The direction follows from where the data is. The stream may stand in its place. */
static int copy(descriptor dst, window to_part, descriptor src, window from_part,
                descriptor direction, descriptor stream) {
  ferry_array to = view_of(dst), from = view_of(src);
  if (to.element_size != from.element_size || src->type == CFI_type_cptr) return invalid_value();
  from.type = to.type;
  int code = check_stream(stream ? stream : direction);
  if (code == 0) code = narrow(&to, dst, to_part);
  if (code == 0) code = narrow(&from, src, from_part);
  if (code != 0) return code;
  if (is_sequence(dst) && !is_sequence(src)) reshape(&to, &from);
  if (is_sequence(src) && !is_sequence(dst)) reshape(&from, &to);
  return ferry_cuda_code_for_(ferry_cuda_transfer(from, to, "cudaMemcpy"));
}

/* Each specific of a generic function needs a label of its own. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types. */
#define COPIES(suffix, operand, described)                                                         \
  FERRY_API int ferry_cuf_copy_async_##suffix(operand dst, operand src, descriptor count,          \
                                              descriptor kdir, descriptor stream) {                \
    return copy(described(dst), one_run(NULL, count), described(src), one_run(NULL, count), kdir,  \
                stream);                                                                           \
  }                                                                                                \
  FERRY_API int ferry_cuf_copy_##suffix(operand dst, operand src, descriptor count,                \
                                        descriptor kdir) {                                         \
    return ferry_cuf_copy_async_##suffix(dst, src, count, kdir, NULL);                             \
  }                                                                                                \
  FERRY_API int ferry_cuf_copy_2d_async_##suffix(                                                  \
      operand dst, descriptor dpitch, operand src, descriptor spitch, descriptor width,            \
      descriptor height, descriptor kdir, descriptor stream) {                                     \
    return copy(described(dst), rows(dpitch, width, height), described(src),                       \
                rows(spitch, width, height), kdir, stream);                                        \
  }                                                                                                \
  FERRY_API int ferry_cuf_copy_2d_##suffix(operand dst, descriptor dpitch, operand src,            \
                                           descriptor spitch, descriptor width, descriptor height, \
                                           descriptor kdir) {                                      \
    return ferry_cuf_copy_2d_async_##suffix(dst, dpitch, src, spitch, width, height, kdir, NULL);  \
  }
/* NOLINTEND(bugprone-macro-parentheses) */

COPIES(bytes, void *, POINTEE)
COPIES(i1, descriptor, )
COPIES(i2, descriptor, )
COPIES(i4, descriptor, )
COPIES(i8, descriptor, )
COPIES(r4, descriptor, )
COPIES(r8, descriptor, )
COPIES(c4, descriptor, )
COPIES(c8, descriptor, )
COPIES(l1, descriptor, )
COPIES(any, descriptor, )
COPIES(text, descriptor, )

FERRY_API int ferry_cuf_to_symbol_async(descriptor symbol, descriptor src, descriptor count,
                                        descriptor offset, descriptor kdir, descriptor stream) {
  return copy(symbol, one_run(offset, count), src, one_run(NULL, count), kdir, stream);
}

FERRY_API int ferry_cuf_to_symbol(descriptor symbol, descriptor src, descriptor count,
                                  descriptor offset, descriptor kdir) {
  return ferry_cuf_to_symbol_async(symbol, src, count, offset, kdir, NULL);
}

FERRY_API int ferry_cuf_from_symbol_async(descriptor dst, descriptor symbol, descriptor count,
                                          descriptor offset, descriptor kdir, descriptor stream) {
  return copy(dst, one_run(NULL, count), symbol, one_run(offset, count), kdir, stream);
}

FERRY_API int ferry_cuf_from_symbol(descriptor dst, descriptor symbol, descriptor count,
                                    descriptor offset, descriptor kdir) {
  return ferry_cuf_from_symbol_async(dst, symbol, count, offset, kdir, NULL);
}

static int set(descriptor item, descriptor value, window part, descriptor stream) {
  if (item->type == CFI_type_cptr && item->rank == 0)
    return set(POINTEE(*(void *const *)item->base_addr), value, part, stream);
  ferry_array to = view_of(item);
  int code = value->rank == 0 ? check_stream(stream) : invalid_value();
  if (code == 0) code = narrow(&to, item, part);
  return code != 0 ? code
                   : ferry_cuda_code_for_(ferry_cuda_transfer(view_of(value), to, "cudaMemset"));
}

FERRY_API int ferry_cuf_set_async(descriptor item, descriptor value, descriptor count,
                                  descriptor stream) {
  return set(item, value, one_run(NULL, count), stream);
}

FERRY_API int ferry_cuf_set(descriptor item, descriptor value, descriptor count) {
  return set(item, value, one_run(NULL, count), NULL);
}

FERRY_API int ferry_cuf_set_2d(descriptor item, descriptor pitch, descriptor value,
                               descriptor width, descriptor height) {
  return set(item, value, rows(pitch, width, height), NULL);
}

/* ---- Allocating ---- */

/* Managed data is known by its host's address. */
FERRY_API void *ferry_cuf_location(descriptor item) {
  void *address = first_element(item);
  if (address && ferry_is_resident(ferry_make_array(address, FERRY_UINT8, 1, 1, 0, NULL, 0, NULL)))
    ferry_check(ferry_cuda_device_address_(address, &address));
  return address;
}

FERRY_API int ferry_cuf_malloc(void **address, descriptor bytes) {
  return ferry_cuda_allocate_(FERRY_CLAIM_UNDEFINED, number_in(bytes), address);
}

FERRY_API int ferry_cuf_managed(void **address, descriptor bytes, descriptor flags) {
  (void)flags;
  return ferry_cuda_allocate_(FERRY_CLAIM_MANAGED, number_in(bytes), address);
}

FERRY_API int ferry_cuf_free(void *address) { return ferry_cuda_free(address); }

static int free_array(CFI_cdesc_t *array) {
  ferry_forget_block(array->base_addr);
  return !array->base_addr || CFI_deallocate(array) == CFI_SUCCESS ? 0 : invalid_value();
}

static int allocate_array(CFI_cdesc_t *array, descriptor count, int kind) {
  const CFI_index_t lower = 1, upper = number_in(count);
  if (upper < 0 || array->base_addr) return invalid_value();
  size_t bytes = 0;
  if (__builtin_mul_overflow(upper, array->elem_len, &bytes) ||
      CFI_allocate(array, &lower, &upper, 0) != CFI_SUCCESS)
    return ferry_cuda_raise(cuda_out_of_memory);
  const ferry_status status = ferry_cuda_claim(array->base_addr, bytes, kind, NULL);
  if (status != FERRY_OK) free_array(array);
  return ferry_cuda_code_for_(status);
}

#define FOR_ARRAYS(suffix)                                                        \
  FERRY_API int ferry_cuf_malloc_##suffix(CFI_cdesc_t *array, descriptor count) { \
    return allocate_array(array, count, FERRY_CLAIM_UNDEFINED);                   \
  }                                                                               \
  FERRY_API int ferry_cuf_managed_##suffix(CFI_cdesc_t *array, descriptor count,  \
                                           descriptor flags) {                    \
    (void)flags;                                                                  \
    return allocate_array(array, count, FERRY_CLAIM_MANAGED);                     \
  }                                                                               \
  FERRY_API int ferry_cuf_free_##suffix(CFI_cdesc_t *array) { return free_array(array); }

FOR_ARRAYS(i1)
FOR_ARRAYS(i2)
FOR_ARRAYS(i4)
FOR_ARRAYS(i8)
FOR_ARRAYS(r4)
FOR_ARRAYS(r8)
FOR_ARRAYS(c4)
FOR_ARRAYS(c8)

/* ---- Pinned memory ---- */

FERRY_API int ferry_cuf_malloc_host(void **address, descriptor bytes) {
  return ferry_cuda_allocate_(FERRY_CLAIM_PINNED, number_in(bytes), address);
}

FERRY_API int ferry_cuf_host_alloc(void **address, descriptor bytes, int flags) {
  (void)flags;
  return ferry_cuf_malloc_host(address, bytes);
}

FERRY_API int ferry_cuf_pin(void *address, descriptor count, int flags) {
  (void)flags;
  const int64_t bytes = number_in(count);
  if (!address || bytes <= 0 || ferry_cuda_is_device_data_(address)) return invalid_value();
  return ferry_cuda_code_for_(ferry_cuda_claim(address, (size_t)bytes, FERRY_CLAIM_PINNED, NULL));
}

FERRY_API int ferry_cuf_map_pinned(void **on_device, void *address, int flags) {
  const int code = flags == 0 ? ferry_cuda_map_pinned_(address) : invalid_value();
  *on_device = code == 0 ? address : NULL;
  return code;
}

/* ---- Hints ---- */

FERRY_API int ferry_cuf_prefetch(descriptor item, descriptor count, int device, descriptor stream) {
  (void)item, (void)count, (void)device;
  return check_stream(stream);
}

FERRY_API int ferry_cuf_advise(descriptor item, descriptor count, int advice, int device) {
  (void)item, (void)count, (void)advice, (void)device;
  return 0;
}

FERRY_API int ferry_cuf_attach(descriptor stream, descriptor item, descriptor length,
                               descriptor flags) {
  (void)item, (void)length, (void)flags;
  return check_stream(stream);
}
