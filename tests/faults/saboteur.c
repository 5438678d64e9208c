#include "saboteur.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

FERRY_API sabotage ferry_sabotage;

static ferry_backend_table victim;
static ferry_kernels_extension victims_kernels;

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

static const void *extension(const char *name) {
  static ferry_kernels_extension kernels;
  if (strcmp(name, FERRY_KERNELS_EXTENSION) != 0) return victim.extension(name);
  kernels = victims_kernels = *(const ferry_kernels_extension *)victim.extension(name);
  kernels.launch = launch;
  if (kernels.prepare == NULL) return &kernels;
  kernels.prepare = prepare;
  kernels.find_kernel = find_kernel;
  kernels.find_variable = find_variable;
  return &kernels;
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
