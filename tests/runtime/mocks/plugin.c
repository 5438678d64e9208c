/* A plugin that can open but runs nothing. Each macro tested here gives it one fault, GPUs,
   or a compiler. */
#include <ferry/backend.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef MOCK_ABI
#define MOCK_ABI FERRY_BACKEND_ABI
#endif
#ifndef MOCK_SIZE
#define MOCK_SIZE sizeof(ferry_backend_table)
#endif
#ifndef MOCK_OPEN_STATUS
#define MOCK_OPEN_STATUS FERRY_OK
#endif
#ifndef MOCK_RUN_STATUS
#define MOCK_RUN_STATUS FERRY_UNSUPPORTED
#endif
#ifndef MOCK_GPUS
#define MOCK_GPUS 0
#endif
#ifndef MOCK_COMPILES
#define MOCK_COMPILES 0
#endif
#ifndef MOCK_SYMBOL
#define MOCK_SYMBOL ferry_backend
#endif

static ferry_status answer(ferry_status status, const char *reason, ferry_failure *failure) {
  if (status != FERRY_OK) snprintf(failure->message, sizeof failure->message, "%s", reason);
  return status;
}

static ferry_status describe(int index, ferry_device_info *info, ferry_failure *failure) {
  snprintf(info->name, sizeof info->name, "mock device");
  return answer(index == 0 || index < MOCK_GPUS ? FERRY_OK : FERRY_OUT_OF_RANGE,
                "the mock has no such device", failure);
}

static ferry_status open_device(int index, void **device, ferry_failure *failure) {
  *device = NULL;
  if (MOCK_GPUS > 0) printf("opened device %d\n", index);
  return answer(MOCK_OPEN_STATUS, "the mock is unplugged", failure);
}

static void close_device(void *device) { (void)device; }

static ferry_status allocate(void *device, ferry_memory_kind kind, size_t bytes, void **address,
                             ferry_failure *failure) {
  (void)device, (void)kind;
  const int error = posix_memalign(address, 256, bytes);
  return answer(error == 0 ? FERRY_OK : FERRY_OUT_OF_MEMORY, "the mock is full", failure);
}

static void release(void *device, ferry_memory_kind kind, void *address) {
  (void)device, (void)kind;
  free(address);
}

static ferry_status run(void *device, const ferry_operation *operation, ferry_failure *failure) {
  (void)device;
  if (MOCK_COMPILES) return operation->run_on_cpu(operation, failure);
  return answer(MOCK_RUN_STATUS, "the mock runs nothing", failure);
}

static ferry_status wait_for_device(void *device, ferry_failure *failure) {
  (void)device, (void)failure;
  if (MOCK_COMPILES) puts("wait");
  return FERRY_OK;
}

static ferry_status copy(void *device, ferry_direction direction, void *to, const void *from,
                         size_t bytes, ferry_failure *failure) {
  (void)device, (void)direction, (void)failure;
  memcpy(to, from, bytes);
  return FERRY_OK;
}

static ferry_status say(const char *what, const ferry_unit *units, int count) {
  printf("%s %s %s %d\n", what, units->module->file, units->definitions, count);
  return FERRY_OK;
}

static ferry_status foresee(void *device, const ferry_unit *units, int count,
                            ferry_failure *failure) {
  (void)device, (void)failure;
  return say("foresee", units, count);
}

static ferry_status prepare(void *device, const ferry_unit *units, int count, void **image,
                            ferry_failure *failure) {
  (void)device;
  *image = failure; /* anything but null */
  return say("prepare", units, count);
}

static ferry_status was_compiled(void *device, const ferry_unit *units, int count, int *answer,
                                 ferry_failure *failure) {
  (void)device, (void)units, (void)count, (void)failure;
  *answer = getenv("MOCK_WAS_COMPILED") != NULL;
  return FERRY_OK;
}

static ferry_status find_kernel(void *device, void *image, const ferry_kernel *kernel,
                                void **function, ferry_failure *failure) {
  (void)device, (void)kernel, (void)failure;
  *function = image;
  return FERRY_OK;
}

static ferry_status launch(void *device, const ferry_launch *kernel, ferry_failure *failure) {
  (void)device;
  puts("launch");
  return kernel->run_on_cpu(kernel, failure);
}

static const void *extension(const char *name) {
  static const ferry_kernels_extension kernels = {.size = sizeof kernels,
                                                  .launch = launch,
                                                  .prepare = prepare,
                                                  .find_kernel = find_kernel,
                                                  .was_compiled = was_compiled,
                                                  .foresee = foresee};
  return MOCK_COMPILES && strcmp(name, FERRY_KERNELS_EXTENSION) == 0 ? &kernels : NULL;
}

FERRY_API const ferry_backend_table *MOCK_SYMBOL(void) {
  static const struct {
    ferry_backend_table known;
    char from_the_future[64];
  } table = {.known = {.size = MOCK_SIZE,
                       .abi = MOCK_ABI,
                       .flags = MOCK_GPUS > 0 ? 0 : FERRY_BACKEND_SHARES_HOST_MEMORY,
                       .describe = describe,
                       .open = open_device,
                       .close = close_device,
                       .allocate = allocate,
                       .release = release,
                       .copy = copy,
                       .run = run,
                       .wait = wait_for_device,
                       .extension = extension}};
  return &table.known;
}
