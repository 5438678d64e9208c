/* A backend to start from. Its "device" has memory of its own, as a GPU does. It does one operation
   itself, and hands the others and users' kernels back to the CPU until you have written them. */
#define _POSIX_C_SOURCE 200112L /* NOLINT(bugprone-reserved-identifier) */
#include <ferry/backend.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <unistd.h>

static ferry_status fail(ferry_status status, const char *cause, ferry_failure *failure) {
  snprintf(failure->message, sizeof failure->message, "%s", cause);
  return status;
}

static ferry_status describe(int index, ferry_device_info *info, ferry_failure *failure) {
  if (index > 0) return fail(FERRY_OUT_OF_RANGE, "there is only device 0", failure);
  snprintf(info->name, sizeof info->name, "an example");
  info->memory_bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
  return FERRY_OK;
}

static ferry_status open_device(int index, void **device, ferry_failure *failure) {
  (void)index, (void)failure;
  *device = NULL; /* whatever the other slots need to know */
  return FERRY_OK;
}

static void close_device(void *device) { (void)device; }

/* Each allocation begins with one of these, so that `owns` can tell the device's addresses. */
typedef struct block {
  LIST_ENTRY(block) link;
  size_t bytes;
} block;

enum { alignment = 256 };
static LIST_HEAD(, block) blocks;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static ferry_status allocate(void *device, ferry_memory_kind kind, size_t bytes, void **address,
                             ferry_failure *failure) {
  (void)device, (void)kind;
  if (posix_memalign(address, alignment, alignment + bytes) != 0)
    return fail(FERRY_OUT_OF_MEMORY, "the example's memory is full", failure);
  block *made = *address;
  made->bytes = bytes;
  *address = (char *)made + alignment;
  pthread_mutex_lock(&lock);
  LIST_INSERT_HEAD(&blocks, made, link);
  pthread_mutex_unlock(&lock);
  return FERRY_OK;
}

static void release(void *device, ferry_memory_kind kind, void *address) {
  (void)device, (void)kind;
  block *gone = (block *)((char *)address - alignment);
  pthread_mutex_lock(&lock);
  LIST_REMOVE(gone, link);
  pthread_mutex_unlock(&lock);
  free(gone);
}

static int owns(void *device, const void *address) {
  (void)device;
  pthread_mutex_lock(&lock);
  const block *at = LIST_FIRST(&blocks);
  while (at != NULL && (uintptr_t)address - (uintptr_t)at - alignment >= at->bytes)
    at = LIST_NEXT(at, link);
  pthread_mutex_unlock(&lock);
  return at != NULL;
}

static void *no_stream(void *device) {
  (void)device;
  return NULL;
}

/* A device with its own memory does one thing at a time, as a GPU's stream does. */
static pthread_mutex_t queue = PTHREAD_MUTEX_INITIALIZER;

static ferry_status copy(void *device, ferry_direction direction, void *to, const void *from,
                         size_t bytes, ferry_failure *failure) {
  (void)device, (void)direction, (void)failure;
  pthread_mutex_lock(&queue);
  memcpy(to, from, bytes);
  pthread_mutex_unlock(&queue);
  return FERRY_OK;
}

static double element(const ferry_operand *operand, int64_t i) {
  double value;
  if (operand->data == NULL)
    memcpy(&value, operand->immediate, sizeof value);
  else
    memcpy(&value, (const char *)operand->data + i * operand->stride[0], sizeof value);
  return value;
}

static ferry_status perform(const ferry_operation *op, ferry_failure *failure) {
  if (op->code != FERRY_OP_MAP || op->function != FERRY_MAP_ADD || op->rank != 1 ||
      op->operand[0].type != FERRY_DOUBLE)
    return op->run_on_cpu(op, failure);
  const ferry_operand *x = &op->operand[0], *y = &op->operand[1], *out = &op->operand[2];
  for (int64_t i = 0; i < op->extent[0]; i++)
    *(double *)((char *)out->data + i * out->stride[0]) = element(x, i) + element(y, i);
  return FERRY_OK;
}

static ferry_status run(void *device, const ferry_operation *op, ferry_failure *failure) {
  (void)device;
  pthread_mutex_lock(&queue);
  const ferry_status status = perform(op, failure);
  pthread_mutex_unlock(&queue);
  return status;
}

/* Each slot has done its work when it returns. */
static ferry_status wait_for_device(void *device, ferry_failure *failure) {
  (void)device, (void)failure;
  return FERRY_OK;
}

static ferry_status launch(void *device, const ferry_launch *kernel, ferry_failure *failure) {
  (void)device;
  pthread_mutex_lock(&queue);
  const ferry_status status = kernel->run_on_cpu(kernel, failure);
  pthread_mutex_unlock(&queue);
  return status;
}

static const void *extension(const char *name) {
  static const ferry_kernels_extension kernels = {.size = sizeof kernels, .launch = launch};
  static const ferry_interop_extension interop = {sizeof interop, no_stream, owns};
  if (strcmp(name, FERRY_INTEROP_EXTENSION) == 0) return &interop;
  return strcmp(name, FERRY_KERNELS_EXTENSION) == 0 ? &kernels : NULL;
}

const ferry_backend_table *ferry_backend(void) {
  static const ferry_backend_table table = {
      .size = sizeof table,
      .abi = FERRY_BACKEND_ABI,
      .describe = describe,
      .open = open_device,
      .close = close_device,
      .allocate = allocate,
      .release = release,
      .copy = copy,
      .run = run,
      .wait = wait_for_device,
      .extension = extension,
  };
  return &table;
}
