/* What translated Fortran calls. Programs never need it. A function here that returns no status
   reports a failure through the error handler. */
#ifndef FERRY_LOOPS_H
#define FERRY_LOOPS_H

#include <ferry/launch.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- The memory that a loop uses ---- */

/* An allocatable or pointer component that a loop follows. Lists of them end in a null name, and
   may lead back to themselves, as types do. The loop must not change the component's own address or
   descriptor, nor copy it into memory that outlasts the loop. */
typedef struct ferry_component {
  const char *name;
  int64_t offset; /* in an element: of an address if `rank` is 0, else of gfortran's descriptor */
  int32_t rank;
  int32_t is_written;
  int64_t element_bytes;
  const struct ferry_component *components; /* of its own elements, or null */
  /* A pointer's strides count the descriptor's span, which an allocatable may leave unset. */
  int32_t is_pointer;
} ferry_component;

typedef enum ferry_access {
  FERRY_ACCESS_READ = 1,
  FERRY_ACCESS_UPDATE = 2,    /* may read and write any of it */
  FERRY_ACCESS_WRITE = 3,     /* reads none of it, and may write any */
  FERRY_ACCESS_OVERWRITE = 4, /* reads none of it, and writes all */
  FERRY_ACCESS_REDUCE = 5,    /* a number of the type of `touched`, at `origin` */
  FERRY_ACCESS_PRINT = 6      /* the argument is a ferry::fortran::Log *; the rest is not read */
} ferry_access;

/* Reductions that only loops have. They follow the values of ferry_reduction. */
enum ferry_loop_reduction {
  FERRY_LOOP_AND = 5, /* these three work on the bits of an integer */
  FERRY_LOOP_OR = 6,
  FERRY_LOOP_XOR = 7,
  /* Of 16 opaque bytes, a ferry::Latest: the one whose first 8, an int64_t, are greatest. */
  FERRY_LOOP_LATEST = 8
};

/* One pointer argument of a loop's kernel. Its layout is frozen. */
typedef struct ferry_use {
  const char *name;
  /* The argument, which moves with the memory. It may lie outside `touched`, or be null. */
  void *origin;
  /* Holds every element that the loop can touch, and perhaps others. Opaque unless reduced. */
  ferry_array touched;
  int32_t access;    /* a ferry_access */
  int32_t reduction; /* a ferry_reduction or a ferry_loop_reduction */
  /* As with a(*): `touched` is then the first element, and the loop may go on past it. */
  int32_t has_no_end;
  int32_t reserved;
  const ferry_component *components; /* or null */
} ferry_use;

/* ---- Running a loop ---- */

#define FERRY_MAX_USES 256

enum ferry_run_flag {
  FERRY_RUN_STRIDED = 1, /* compile it with FERRY_STRIDED defined, as FERRY_BUILD_ALL always is */
  FERRY_RUN_QUEUED = 2,  /* don't wait for it, unless something must reach the host */
  FERRY_RUN_DEVICE_ADDRESSES = 4, /* a use that is not resident may lie in the device's memory */
  /* As in a transpose: some array's neighbours are those of the outermost, or of the middle of
     three loops, while the innermost leaps through it. */
  FERRY_RUN_CROSSES_OUTERMOST = 8,
  FERRY_RUN_CROSSES_MIDDLE = 16,
  /* For a grid whose `values` begin with an int32_t of 0. On a GPU the runtime may put the number
     of blocks along x there, and launch fewer, each of which runs four of those in turn. */
  FERRY_RUN_MERGES_BLOCKS = 32
};

/* Runs a kernel whose parameters are a ferry_loop, `values`, and a pointer for each use; the
   kernel's own `parameters` are not read. `bounds` is as for ferry_launch_loop. Waits for it.
   Returns 0 if it can't run, having said why, once: the caller must then run the loop itself,
   between ferry_begin_host_loop and ferry_end_host_loop. */
FERRY_API int ferry_run_loop(ferry_kernel *kernel, int rank, const int64_t *bounds, uint32_t flags,
                             const void *values, size_t value_bytes, int use_count,
                             const ferry_use *uses);

/* Whether the CPU should write these uses past its caches: they are far larger than those, and
   nothing that is overwritten shares memory with anything else. */
FERRY_API int ferry_should_stream(int use_count, const ferry_use *uses);

/* Says, once for each kernel, that it runs on the host for a reason that its caller found. */
FERRY_API void ferry_explain_host_loop(ferry_kernel *kernel, const char *reason);

/* A scalar as a kernel would see it: on the device, if it lies in a resident array. */
FERRY_API void ferry_read_value(const void *variable, void *to, size_t bytes);
FERRY_API void ferry_write_value(const void *from, void *variable, size_t bytes);

/* Standard Fortran can't take the address of just any variable. */
FERRY_API void ferry_note_address(const void *variable, int64_t *address);

/* ---- What this thread's latest loop printed ----
   Records come in the order of their positions, and those of one position as they were made. If a
   loop printed and then stopped or failed, that takes effect after its last record. */

/* Moves to the next record, and sets `*statement` to its number, from 1; or to 0 after the last. */
FERRY_API void ferry_next_record(int64_t *statement);
/* Copies out its next item. Each item takes a whole number of 8-byte words. */
FERRY_API void ferry_take_item(void *item, const int64_t *bytes);

/* ---- Loops that stay on the host ----
   Such a loop works on the host's memory as if that were the device's. The pairs nest, and between
   them this thread's ferry_run_loop returns 0 and says nothing. */

FERRY_API void ferry_begin_host_loop(void);
/* Until the end, the host's copy of each resident array holds the device's values. */
FERRY_API void ferry_lend_all(void);
/* Does nothing. A call in a loop keeps the compiler from running its iterations side by side. */
FERRY_API void ferry_stay_in_order(void);
/* What the loop changed in lent arrays goes to the device. The rest of their host copies is as
   before. While one thread has arrays on loan, others wait to lend, push, fetch or release. */
FERRY_API void ferry_end_host_loop(void);

/* ---- Host loops around kernels ----
   Between a begin and its end, an array that is held may stay on the device for this thread's
   loops, so the host must not touch it. The pairs nest. */

/* `*trips` is 0 if it is not known. */
FERRY_API void ferry_begin_hold(const int64_t *trips);
/* Of an array with adjacent elements: its first and last, their number, and the size of one. */
FERRY_API void ferry_hold(const void *first, const void *last, const int64_t *count,
                          const int64_t *bits);
/* Takes that back for whatever shares memory with this array. */
FERRY_API void ferry_never_hold(const void *first, const void *last, const int64_t *count,
                                const int64_t *bits);
/* Takes it back for all. ferry_begin_host_loop does so too. */
FERRY_API void ferry_hold_nothing(void);
/* At the start of each trip. */
FERRY_API void ferry_next_trip(void);
FERRY_API void ferry_end_hold(void);

/* ---- Storage that ends ---- */

/* Discards each resident array that meets the addresses from one of these to the other. */
FERRY_API void ferry_forget(const void *first, const void *last);
/* The same for all of a block from malloc, which may be null. libferry-free.a calls it. */
FERRY_API void ferry_forget_block(void *block);
/* And for the static data of the shared library that holds this address. The main program's stays.
 */
FERRY_API void ferry_forget_library(const void *within);

/* ---- Module and COMMON variables of procedures that other files' kernels call ---- */

/* Before any launch whose kernel reaches `variable.module`, Ferry calls `describe`, places the
   memory of the uses, and sets the variable: to a pointer for each use, and then the values. */
typedef struct ferry_globals {
  uint32_t size;
  int32_t use_count;
  int64_t value_bytes;
  void (*describe)(void *values, ferry_use *uses);
  ferry_variable variable;
} ferry_globals;

/* From a constructor, after ferry_register_module. It lasts as long as the module. */
FERRY_API void ferry_register_globals(const ferry_globals *globals);

#ifdef __cplusplus
}
#endif

#endif
