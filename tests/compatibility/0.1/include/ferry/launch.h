/* Users' kernels at run time: what the code that ferryc generates calls. Programs need it only for
   ferry_launch_source. Structs begin with their size and grow only at the end. */
#ifndef FERRY_LAUNCH_H
#define FERRY_LAUNCH_H

#include <ferry.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Compile CUDA C text, unless the cache has it, and queue its `extern "C" __global__` function
   `kernel`. A FERRY_VALUE is passed by value, and must have the size of its parameter. Any other
   argument is a contiguous array, passed as a pointer, and travels if it is not resident. Only a
   GPU backend can do this; the others answer FERRY_UNSUPPORTED. */
FERRY_API ferry_status ferry_launch_source(const char *source, const char *kernel, ferry_grid grid,
                                           int argument_count, const ferry_array *arguments);

/* ---- Modules: the kernels, device functions and variables of one source file ---- */

/* Raised when objects that ferryc wrote earlier must be rebuilt. */
#define FERRY_MODULE_VERSION 1

enum ferry_module_flag {
  FERRY_MODULE_FUSES = 1,     /* a * b + c may be rounded once */
  FERRY_MODULE_FAST_MATH = 2, /* as nvcc's --use_fast_math */
  FERRY_MODULE_HAS_VARIABLES = 4
};

/* A part of a module's text that is compiled by itself. */
typedef struct ferry_entry {
  const char *name;         /* a ferry_kernel's `entry`, or "" for the whole text */
  const char *const *needs; /* as that kernel's */
} ferry_entry;

typedef struct ferry_module {
  uint32_t size;
  uint32_t version; /* FERRY_MODULE_VERSION */
  uint32_t flags;   /* ferry_module_flag values */
  uint32_t reserved;
  const char *file;
  const char *text; /* C++ for NVRTC, which includes nothing */
  /* Device functions and variables that other modules may use, and those that this one lacks. Each
     list ends in a null. */
  const char *const *defines;
  const char *const *needs;
  /* What is worth compiling ahead of its first launch, ending in a null name. May be null. */
  const ferry_entry *entries;
} ferry_module;

/* From a constructor and a destructor of the object that holds the module. They open no device. */
FERRY_API void ferry_register_module(const ferry_module *module);
FERRY_API void ferry_unregister_module(const ferry_module *module);

/* Says that the program has kernels which were not translated, and so only see the host's memory.
 */
FERRY_API void ferry_register_untranslated(void);

/* ---- What a kernel's CPU version is given ---- */

/* The iterations of a loop nest, the innermost last. A nest of fewer than three loops has leading
   counts of 1. On a GPU this is the first parameter of a loop's kernel. */
typedef struct ferry_loop {
  int64_t first[3], count[3];
  void *partials;  /* the backend's room for reductions */
  int32_t each;    /* on a GPU: the iterations that a thread takes at once */
  int32_t skew;    /* and the idle threads before the first of a row, which align its warps */
  int64_t last[3]; /* of the whole nest, of which a GPU's launch may be a part */
} ferry_loop;

#define FERRY_REDUCTION_BYTES 16 /* for each reduction, in `partials` */

/* Why a kernel gives up. */
typedef enum ferry_halt_kind {
  FERRY_HALT_FAILURE = 1,
  FERRY_HALT_NO_MEMORY = 2,
  FERRY_HALT_STOP = 3, /* Fortran's ERROR STOP, which ends the program */
  FERRY_HALT_STOP_WITH_CODE = 4
} ferry_halt_kind;

typedef struct ferry_work ferry_work;

/* A share of a launch, for one thread of the host. */
struct ferry_work {
  uint32_t size;
  uint32_t reserved;
  /* Blocks of a grid, numbered with x fastest, or iterations of a loop, the innermost fastest. */
  int64_t begin, end;
  ferry_grid grid;
  /* In loop.partials the kernel leaves this share's result for each reduction, from its identity.
   */
  ferry_loop loop;
  /* The address of each argument's value; that of an array or a reduction is a pointer. */
  void *const *arguments;
  /* Memory of this thread's own, aligned to 4096, with pages that cost nothing until touched. It is
     valid until the thread asks for more. Does not return if there is none. */
  void *(*memory)(const ferry_work *work, size_t bytes);
  /* Ends the launch with an error that names the kernel, from whatever stack. Does not return. */
  void (*fail)(const ferry_work *work, const char *message);
  /* Only for the checked version. Fails, naming the nearest array, unless the bytes lie in one of
     the launch's arrays, in `memory`, on the thread's stack, or in static or thread-local storage.
   */
  void (*check)(const ferry_work *work, const void *address, size_t bytes, int is_write);
  void *owner; /* the backend's */
  /* As `fail`, for a ferry_halt_kind. `text` and `file` may be null. */
  void (*halt)(const ferry_work *work, int kind, int code, const char *text, const char *file,
               int line);
  /* Memory, aligned to 16, that lasts until it is released or the launch ends. The checks allow it.
     Does not return if there is none. */
  void *(*allocate)(const ferry_work *work, size_t bytes);
  void (*release)(const ferry_work *work, void *address);
};

typedef void (*ferry_host_kernel)(const ferry_work *work);

/* ---- Kernels ---- */

typedef enum ferry_parameter_kind {
  FERRY_PARAMETER_VALUE = 1,
  FERRY_PARAMETER_ARRAY = 2,   /* has a size, and travels if it is not resident */
  FERRY_PARAMETER_POINTER = 3, /* has none, and must be null, resident or a device address */
  /* Such a pointer, `offset` bytes into the last value before it. It takes an entry of the
     arguments, which is not read, and is no parameter of the kernel's function. */
  FERRY_PARAMETER_MEMBER_POINTER = 4,
  FERRY_PARAMETER_REDUCTION = 5 /* one number, into which a loop's result is combined */
} ferry_parameter_kind;

/* Its layout is frozen, because parameters come in arrays. */
typedef struct ferry_parameter {
  const char *name;
  int32_t kind;      /* a ferry_parameter_kind */
  int32_t read_only; /* for arrays and pointers */
  int32_t type;      /* for a reduction, a ferry_type */
  int32_t reduction; /* and a ferry_reduction */
  int64_t offset;
  int64_t reserved[2];
} ferry_parameter;

/* For a value, where it lies. For the others, the pointer itself. */
typedef struct ferry_argument {
  const void *data;
  int64_t bytes; /* of a value or an array; negative if an extent is, or the size overflows */
} ferry_argument;

#define FERRY_MAX_PARAMETERS 128
#define FERRY_MAX_REDUCTIONS 16

enum ferry_kernel_flag {
  FERRY_KERNEL_WAITS = 1 /* it prints or asserts, which should not be seen late */
};

typedef struct ferry_kernel {
  uint32_t size;
  uint32_t flags; /* ferry_kernel_flag values */
  const ferry_module *module;
  const char *name; /* as the user knows it */
  int32_t line;
  int32_t parameter_count;
  const ferry_parameter *parameters;
  /* Its extern "C" __global__ function in the module's text. A loop's text is compiled for one loop
     at a time, with FERRY_BUILD_<entry> defined; ferry/device/loop.hpp names further macros. */
  const char *entry;
  ferry_host_kernel host, checked;
  int64_t static_shared_bytes; /* of a grid's kernel */
  int64_t most_threads;        /* from __launch_bounds__, or 0 */
  void *state;                 /* Ferry's; null at first */
  /* If not null, what this kernel needs of the module's `needs`, ending in a null. Its text, with
     FERRY_BUILD_<entry> defined, must then define nothing for other modules. */
  const char *const *needs;
} ferry_kernel;

/* Both return once the kernel is queued, if all that it writes is resident. `arguments` has one
   entry for each parameter. */
FERRY_API ferry_status ferry_launch_grid(ferry_kernel *kernel, ferry_grid grid,
                                         const ferry_argument *arguments);
/* `bounds` holds the first index and the end of each of `rank` loops, from 1 to 3, outermost first.
 */
FERRY_API ferry_status ferry_launch_loop(ferry_kernel *kernel, int rank, const int64_t *bounds,
                                         const ferry_argument *arguments);

/* ---- __device__ and __constant__ variables ---- */

typedef struct ferry_variable {
  uint32_t size;
  uint32_t reserved;
  const ferry_module *module;
  const char *name;
  const char *symbol; /* in the module's compiled text */
  int64_t bytes;
  void *host, *checked; /* where the two CPU versions keep it */
} ferry_variable;

/* Copy the first `bytes` of a variable from or to the host's memory, in order with queued work. */
FERRY_API ferry_status ferry_set_variable(const ferry_variable *variable, const void *from,
                                          size_t bytes);
FERRY_API ferry_status ferry_get_variable(const ferry_variable *variable, void *to, size_t bytes);

#ifdef __cplusplus
}
#endif

#endif
