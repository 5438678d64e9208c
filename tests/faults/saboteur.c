#include "saboteur.h"

#include <dlfcn.h>
#include <ferry/backend_cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FERRY_API sabotage ferry_sabotage;

static ferry_backend_table victim;
static ferry_kernels_extension victims_kernels;
static ferry_cuda_extension victims_cuda;

static int strikes(int is_allocation, ferry_failure *failure) {
  sabotage *plan = &ferry_sabotage;
  if (plan->status == FERRY_OK || (plan->status == FERRY_OUT_OF_MEMORY && !is_allocation)) return 0;
  plan->countdown--;
  if (plan->countdown > 0 || (plan->countdown < 0 && !plan->lasts)) return 0;
  plan->failures++;
  snprintf(failure->message, sizeof failure->message, "sabotage");
  return 1;
}

#define UNLESS_STRUCK(call) (strikes(0, failure) ? ferry_sabotage.status : (call))

static ferry_status allocate(void *device, ferry_memory_kind kind, size_t bytes, void **address,
                             ferry_failure *failure) {
  if (strikes(1, failure)) return ferry_sabotage.status;
  const ferry_status status = victim.allocate(device, kind, bytes, address, failure);
  ferry_sabotage.allocations += status == FERRY_OK;
  return status;
}

static void release(void *device, ferry_memory_kind kind, void *address) {
  ferry_sabotage.allocations--;
  victim.release(device, kind, address);
}

static ferry_status copy(void *device, ferry_direction direction, void *to, const void *from,
                         size_t bytes, ferry_failure *failure) {
  return UNLESS_STRUCK(victim.copy(device, direction, to, from, bytes, failure));
}

static ferry_status run(void *device, const ferry_operation *operation, ferry_failure *failure) {
  return UNLESS_STRUCK(victim.run(device, operation, failure));
}

static ferry_status wait_for_device(void *device, ferry_failure *failure) {
  return UNLESS_STRUCK(victim.wait(device, failure));
}

static ferry_status launch(void *device, const ferry_launch *kernel, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_kernels.launch(device, kernel, failure));
}

static ferry_status prepare(void *device, const ferry_unit *units, int count, void **image,
                            ferry_failure *failure) {
  return UNLESS_STRUCK(victims_kernels.prepare(device, units, count, image, failure));
}

static ferry_status find_kernel(void *device, void *image, const ferry_kernel *kernel,
                                void **function, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_kernels.find_kernel(device, image, kernel, function, failure));
}

static ferry_status find_variable(void *device, void *image, const char *symbol, void **address,
                                  ferry_failure *failure) {
  return UNLESS_STRUCK(victims_kernels.find_variable(device, image, symbol, address, failure));
}

/* Whatever the cache holds, the core is to go on to `foresee`. */
static ferry_status was_compiled(void *device, const ferry_unit *units, int count, int *answer,
                                 ferry_failure *failure) {
  const ferry_status status =
      UNLESS_STRUCK(victims_kernels.was_compiled(device, units, count, answer, failure));
  *answer = 0;
  return status;
}

/* These two only gain time, so they always fail, and that must go unnoticed. */
static ferry_status refuse(ferry_failure *failure) {
  snprintf(failure->message, sizeof failure->message, "harmless sabotage");
  return FERRY_DEVICE_ERROR;
}

static ferry_status foresee(void *device, const ferry_unit *units, int count,
                            ferry_failure *failure) {
  (void)device, (void)units, (void)count;
  return refuse(failure);
}

static ferry_status lock_pages(void *device, void *address, size_t bytes, ferry_failure *failure) {
  (void)device, (void)address, (void)bytes;
  return refuse(failure);
}

static ferry_status synchronize(void *device, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.synchronize(device, failure));
}

static ferry_status attribute(void *device, int which, int *value, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.attribute(device, which, value, failure));
}

static ferry_status get_limit(void *device, int which, size_t *value, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.get_limit(device, which, value, failure));
}

static ferry_status set_limit(void *device, int which, size_t value, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.set_limit(device, which, value, failure));
}

static ferry_status free_bytes(void *device, size_t *bytes, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.free_bytes(device, bytes, failure));
}

static ferry_status versions(void *device, int *driver, int *runtime, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.versions(device, driver, runtime, failure));
}

static ferry_status create_stream(void *device, void **stream, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.create_stream(device, stream, failure));
}

static ferry_status record_event(void *device, void *event, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.record_event(device, event, failure));
}

static ferry_status query_event(void *device, void *event, int *is_done, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.query_event(device, event, is_done, failure));
}

static ferry_status await_event(void *device, void *event, ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.await_event(device, event, failure));
}

static ferry_status milliseconds(void *device, void *start, void *end, float *time,
                                 ferry_failure *failure) {
  return UNLESS_STRUCK(victims_cuda.milliseconds(device, start, end, time, failure));
}

static ferry_status create_event(void *device, void **event, ferry_failure *failure) {
  const ferry_status status = UNLESS_STRUCK(victims_cuda.create_event(device, event, failure));
  ferry_sabotage.allocations += status == FERRY_OK;
  return status;
}

static ferry_status destroy_event(void *device, void *event, ferry_failure *failure) {
  const ferry_status status = victims_cuda.destroy_event(device, event, failure);
  ferry_sabotage.allocations--;
  return UNLESS_STRUCK(status);
}

static const void *in_place_of_kernels(const ferry_kernels_extension *real) {
  static ferry_kernels_extension kernels;
  kernels = victims_kernels = *real;
  kernels.launch = launch;
  if (kernels.prepare == NULL) return &kernels;
  kernels.prepare = prepare;
  kernels.find_kernel = find_kernel;
  kernels.find_variable = find_variable;
  kernels.was_compiled = was_compiled;
  kernels.foresee = foresee;
  return &kernels;
}

static const void *in_place_of_cuda(const ferry_cuda_extension *real) {
  static ferry_cuda_extension cuda;
  cuda = victims_cuda = *real;
  cuda.synchronize = synchronize;
  cuda.lock_pages = lock_pages;
  cuda.attribute = attribute;
  cuda.get_limit = get_limit;
  cuda.set_limit = set_limit;
  cuda.free_bytes = free_bytes;
  cuda.versions = versions;
  cuda.create_stream = create_stream;
  cuda.create_event = create_event;
  cuda.destroy_event = destroy_event;
  cuda.record_event = record_event;
  cuda.query_event = query_event;
  cuda.await_event = await_event;
  cuda.milliseconds = milliseconds;
  return &cuda;
}

static const void *extension(const char *name) {
  const void *real = victim.extension(name);
  if (real != NULL && strcmp(name, FERRY_KERNELS_EXTENSION) == 0) return in_place_of_kernels(real);
  if (real != NULL && strcmp(name, FERRY_CUDA_EXTENSION) == 0) return in_place_of_cuda(real);
  return real;
}

const ferry_backend_table *ferry_backend(void) {
  static ferry_backend_table table;
  const ferry_backend_table *(*victims_table)(void);
  void *library = dlopen(getenv("FERRY_TEST_VICTIM"), RTLD_NOW);
  if (library == NULL) return NULL;
  *(void **)&victims_table = dlsym(library, "ferry_backend");
  table = victim = *victims_table();
  table.allocate = allocate;
  table.release = release;
  table.copy = victim.copy != NULL ? copy : NULL;
  table.run = run;
  table.wait = wait_for_device;
  table.extension = extension;
  return &table;
}
