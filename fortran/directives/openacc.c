/* What module ferry_openacc binds to: ferry_f_acc_NAME for each acc_NAME. */
#include "items.h"

static bool read_bytes(const char *call, descriptor bytes, int64_t *count) {
  if (bytes->rank == 0 && read_integer(bytes, 0, count) && *count >= 0) return true;
  ferry_check(refuse(call, "bytes", "must be an integer that is not negative"));
  return false;
}

/* All of `data`, or so many bytes from its first element. */
static bool describe_argument(ferry_item *item, const char *call, descriptor data,
                              descriptor bytes) {
  describe_variable(item, data);
  name_after_call(item, call);
  int64_t count = 0;
  if (!bytes) return true;
  if (!read_bytes(call, bytes, &count)) return false;
  const int32_t is_derived = item->is_derived;
  describe_bytes(item, item->array.data, count);
  item->is_derived = is_derived;
  return true;
}

static void map_argument(const char *call, int action, descriptor data, descriptor bytes) {
  ferry_item item;
  if (describe_argument(&item, call, data, bytes)) ferry_map_item_(&item, action);
}

/* Of two arguments, the second is the queue. There is only one queue, so it is not read. */
#define DATA_ROUTINE(name, action)                                                                 \
  FERRY_API void ferry_f_acc_##name(descriptor data, descriptor bytes) {                           \
    map_argument("acc_" #name, action, data, bytes);                                               \
  }                                                                                                \
  FERRY_API void ferry_f_acc_##name##_async(descriptor data, descriptor bytes, descriptor queue) { \
    map_argument("acc_" #name "_async", action, data, queue ? bytes : NULL);                       \
  }

DATA_ROUTINE(copyin, FERRY_DATA_ENTER | FERRY_DATA_TO_DEVICE)
DATA_ROUTINE(create, FERRY_DATA_ENTER)
DATA_ROUTINE(copyout, FERRY_DATA_EXIT | FERRY_DATA_TO_HOST)
DATA_ROUTINE(copyout_finalize, FERRY_DATA_EXIT | FERRY_DATA_TO_HOST | FERRY_DATA_FINALIZE)
DATA_ROUTINE(delete, FERRY_DATA_EXIT)
DATA_ROUTINE(delete_finalize, FERRY_DATA_EXIT | FERRY_DATA_FINALIZE)
DATA_ROUTINE(update_device, FERRY_DATA_UPDATE | FERRY_DATA_TO_DEVICE)
DATA_ROUTINE(update_self, FERRY_DATA_UPDATE | FERRY_DATA_TO_HOST)

FERRY_API bool ferry_f_acc_is_present(descriptor data, descriptor bytes) {
  ferry_item item;
  if (!describe_argument(&item, "acc_is_present", data, bytes)) return false;
  /* A length of 0 asks about the address. */
  if (bytes && item.array.extent[0] == 0) item.array.extent[0] = 1;
  return ferry_is_present(&item) != 0;
}

/* Loops take descriptors from the host, so there is nothing to attach. */
FERRY_API void ferry_f_acc_attach(descriptor pointer, descriptor queue) {
  (void)pointer, (void)queue;
}

FERRY_API void *ferry_f_acc_malloc(descriptor bytes) {
  int64_t count = 0;
  return read_bytes("acc_malloc", bytes, &count) ? ferry_device_malloc_((size_t)count) : NULL;
}

FERRY_API void ferry_f_acc_free(void *address) { ferry_device_free_("acc_free", address); }

FERRY_API void ferry_f_acc_map_data(descriptor data, void *address, descriptor bytes) {
  ferry_item item;
  if (describe_argument(&item, "acc_map_data", data, bytes))
    ferry_check(ferry_associate_(&item, address));
}

FERRY_API void ferry_f_acc_unmap_data(descriptor data) {
  ferry_item item;
  describe_argument(&item, "acc_unmap_data", data, NULL);
  ferry_check(ferry_dissociate_(&item));
}

FERRY_API void *ferry_f_acc_deviceptr(descriptor data) {
  return ferry_device_address_of_(data->base_addr);
}

static void copy_memory(const char *call, void *to, int to_device, const void *from,
                        int from_device, descriptor bytes) {
  int64_t count = 0;
  if (read_bytes(call, bytes, &count))
    ferry_device_memcpy_(call, to, to_device, from, from_device, (size_t)count);
}

/* Each serves its _async form too. */

FERRY_API void ferry_f_acc_memcpy_to_device(void *to, descriptor from, descriptor bytes,
                                            descriptor queue) {
  (void)queue;
  copy_memory("acc_memcpy_to_device", to, 1, from->base_addr, 0, bytes);
}

FERRY_API void ferry_f_acc_memcpy_from_device(descriptor to, const void *from, descriptor bytes,
                                              descriptor queue) {
  (void)queue;
  copy_memory("acc_memcpy_from_device", to->base_addr, 0, from, 1, bytes);
}

FERRY_API void ferry_f_acc_memcpy_device(void *to, const void *from, descriptor bytes,
                                         descriptor queue) {
  (void)queue;
  copy_memory("acc_memcpy_device", to, 1, from, 1, bytes);
}

FERRY_API void ferry_f_acc_memcpy_d2d(descriptor to, descriptor from, descriptor bytes,
                                      int to_number, int from_number, descriptor queue) {
  (void)queue;
  const char *call = "acc_memcpy_d2d";
  ferry_choose_device(call, to_number);
  ferry_choose_device(call, from_number);
  if (!ferry_f_acc_is_present(to, bytes) || !ferry_f_acc_is_present(from, bytes))
    ferry_check(refuse(call, "data_arg_dest and data_arg_src", "must be present on the device"));
  else
    copy_memory(call, ferry_f_acc_deviceptr(to), 1, ferry_f_acc_deviceptr(from), 1, bytes);
}

FERRY_API void ferry_f_acc_wait(const void *queue, const void *device) {
  (void)queue, (void)device;
  ferry_await();
}
