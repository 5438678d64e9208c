/* The C functions that the modules cudafor_streams and cudafor_devices bind to. */
#include "arguments.h"

/* ---- The device ---- */

FERRY_API int ferry_cuf_synchronize(void) {
  return ferry_cuda_code_for_(ferry_cuda_wait_for_all_());
}

FERRY_API int ferry_cuf_get_limit(int64_t *value, int limit) {
  return ferry_cuda_get_limit_(limit, value);
}

FERRY_API int ferry_cuf_set_limit(int limit, descriptor value) {
  return ferry_cuda_set_limit_(limit, number_in(value));
}

/* ---- Streams ---- */

static __thread int64_t default_stream;

FERRY_API int ferry_cuf_create_stream(descriptor stream) {
  if (stream->rank != 0) return invalid_value();
  if (stream->type == CFI_type_int64_t) return ferry_cuda_create_stream_(0, stream->base_addr);
  if (stream->type != CFI_type_int32_t) return invalid_value();
  int64_t handle = 0;
  const int code = ferry_cuda_create_stream_(1, &handle);
  *(int32_t *)stream->base_addr = (int32_t)handle;
  return code;
}

FERRY_API int ferry_cuf_create_stream_with_flags(descriptor stream, int flags) {
  return flags == 0 || flags == 1 ? ferry_cuf_create_stream(stream) : invalid_value();
}

FERRY_API int ferry_cuf_create_stream_with_priority(descriptor stream, int flags, int priority) {
  (void)priority;
  return ferry_cuf_create_stream_with_flags(stream, flags);
}

FERRY_API int ferry_cuf_priority_range(int *least, int *greatest) {
  *least = *greatest = 0;
  return 0;
}

FERRY_API int ferry_cuf_destroy_stream(descriptor stream) {
  return ferry_cuda_destroy_stream_(number_in(stream));
}

FERRY_API int ferry_cuf_await_stream(descriptor stream) {
  const int code = check_stream(stream);
  return code != 0 ? code : ferry_cuf_synchronize();
}

/* A stream's work can't be told from the rest of the queue, so this waits for it. */
FERRY_API int ferry_cuf_query_stream(descriptor stream) { return ferry_cuf_await_stream(stream); }

FERRY_API int ferry_cuf_order_after_event(descriptor stream, const int64_t *event,
                                          descriptor flags) {
  (void)flags;
  const int code = check_stream(stream);
  return code != 0 ? code : ferry_cuda_check_event_(*event);
}

FERRY_API int ferry_cuf_set_default_stream(descriptor first, descriptor second) {
  const descriptor stream = second ? second : first;
  const int code = check_stream(stream);
  if (code == 0 && !(first && second)) default_stream = number_in(stream);
  return code;
}

FERRY_API int64_t ferry_cuf_default_stream(descriptor data) {
  (void)data;
  return default_stream;
}

/* ---- Events ---- */

FERRY_API int ferry_cuf_create_event_with_flags(int64_t *event, int flags) {
  const int disables_timing = 2;
  *event = 0;
  return ferry_cuda_create_event_((flags & disables_timing) == 0, event);
}

FERRY_API int ferry_cuf_create_event(int64_t *event) {
  return ferry_cuf_create_event_with_flags(event, 0);
}

FERRY_API int ferry_cuf_destroy_event(const int64_t *event) {
  return ferry_cuda_destroy_event_(*event);
}

FERRY_API int ferry_cuf_record_event(const int64_t *event, descriptor stream) {
  const int code = check_stream(stream);
  return code != 0 ? code : ferry_cuda_record_event_(*event);
}

FERRY_API int ferry_cuf_query_event(const int64_t *event) {
  return ferry_cuda_query_event_(*event);
}
FERRY_API int ferry_cuf_await_event(const int64_t *event) {
  return ferry_cuda_await_event_(*event);
}

FERRY_API int ferry_cuf_elapsed_time(float *time, const int64_t *start, const int64_t *end) {
  *time = 0;
  return ferry_cuda_time_between_(*start, *end, time);
}
