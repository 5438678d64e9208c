/* What translated OpenACC and OpenMP directives call. Programs never need it.
   Names that end in an underscore are for libferry-fortran alone, and may change. */
#ifndef FERRY_DIRECTIVES_H
#define FERRY_DIRECTIVES_H

#include <ferry/loops.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What a clause does with an item: one moment, and any of the flags after them. */
enum ferry_data_action {
  FERRY_DATA_REGION = 1, /* holds it until the innermost open region of this thread ends */
  FERRY_DATA_ENTER = 2,
  FERRY_DATA_EXIT = 3,
  FERRY_DATA_UPDATE = 4,
  FERRY_DATA_DECLARE = 5, /* holds it until its storage ends; a second time does nothing */
  FERRY_DATA_MOMENT = 7,  /* the bits of those */

  FERRY_DATA_TO_DEVICE = 8,   /* when it becomes present, or in an update */
  FERRY_DATA_TO_HOST = 16,    /* when its last reference goes, or in an update */
  FERRY_DATA_REQUIRED = 32,   /* it is an error if it is not present already */
  FERRY_DATA_IF_PRESENT = 64, /* nothing happens unless it is present already */
  FERRY_DATA_ALWAYS = 128,    /* copies whatever the counts are */
  FERRY_DATA_FINALIZE = 256,  /* an exit drops all references that entries made */
  FERRY_DATA_ZERO = 512,      /* when it becomes present without a copy */
  FERRY_DATA_ANY_PART = 1024, /* it counts as present if a part of it is; no reference is taken */
  FERRY_DATA_OPENMP = 2048,   /* regions and entries share one count */
  FERRY_DATA_FLAT = 4096      /* a derived type is known to hold no pointer or allocatable */
};

/* A variable or section in a clause. One that is null or empty is passed over. */
typedef struct ferry_item {
  ferry_array array;
  int32_t has_no_end; /* as with a(*): `array` is then the first element */
  int32_t is_derived; /* its elements may hold descriptors */
  /* For messages, and not terminated. `place` is "file:line", or the routine that was called. */
  const char *name, *place;
  size_t name_length, place_length;
} ferry_item;

/* Functions here report a failure through the error handler. */

/* ---- Data ---- */

/* Each thread has a stack of regions. */
FERRY_API void ferry_begin_data(void);
FERRY_API void ferry_end_data(void);
FERRY_API void ferry_map_item_(const ferry_item *item, int action);
FERRY_API int ferry_is_present(const ferry_item *item);

/* Waits for Ferry's queue, if anything is in it. */
FERRY_API void ferry_await(void);

/* ---- Device addresses ---- */

enum ferry_address_flag {
  FERRY_ADDRESS_IF_PRESENT = 1, /* for an item that is not present, the host's */
  FERRY_ADDRESS_FOR_MPI = 2     /* if MPI can't take the device's, that of a staging buffer */
};

/* Of the item's first element, for use until the innermost region ends. Waits for the queue. */
FERRY_API void *ferry_use_device_(const ferry_item *item, int flags);
/* Within such a region: MPI will write none of its buffers after the region's end. */
FERRY_API void ferry_no_late_receives(void);
/* After MPI has completed a request: what has arrived in staging buffers goes to the device. */
FERRY_API void ferry_settle_staged(void);
/* Before MPI starts a persistent request: staging buffers get the device's values. */
FERRY_API void ferry_refresh_staged(void);

/* Null if the address lies in no resident array. */
FERRY_API void *ferry_device_address_of_(const void *host_address);
FERRY_API void *ferry_host_address_of(const void *device_address);

/* ---- Device memory that belongs to no variable ---- */

/* Null if there is no room. */
FERRY_API void *ferry_device_malloc_(size_t bytes);
FERRY_API void ferry_device_free_(const char *call, void *address);
/* Waits for the copy. Each side is a device address or a host address, as its flag says. */
FERRY_API void ferry_device_memcpy_(const char *call, void *to, int to_device, const void *from,
                                    int from_device, size_t bytes);
/* Makes an item present in such memory, until it is dissociated. */
FERRY_API ferry_status ferry_associate_(const ferry_item *item, void *device_address);
FERRY_API ferry_status ferry_dissociate_(const ferry_item *item);

/* ---- Devices ---- */

typedef enum ferry_device_class {
  FERRY_CLASS_HOST = 0, /* the backend shares the host's memory */
  FERRY_CLASS_NVIDIA = 1,
  FERRY_CLASS_OTHER = 2
} ferry_device_class;

/* All are about the backend that holds resident arrays, and only ferry_open_device opens one. */
FERRY_API ferry_device_class ferry_class_of_devices(void);
FERRY_API int ferry_count_devices(void);
FERRY_API int ferry_chosen_device(void);
/* A negative number restores the default. */
FERRY_API void ferry_choose_device(const char *call, int number);
/* Says, once, that work still goes to the device if that is not the host. */
FERRY_API void ferry_choose_host(const char *call);
/* Returns 0 if there is no such device. `name` has room for 256 characters. */
FERRY_API int ferry_describe_device(int number, char *name, uint64_t *memory_bytes);
FERRY_API void ferry_open_device(const char *call);
/* Of all resident arrays and of ferry_device_malloc_. */
FERRY_API uint64_t ferry_bytes_in_use(void);

#ifdef __cplusplus
}
#endif

#endif
