/* The plugin ABI. A backend is a shared object, ferry-backend-NAME.so, that exports ferry_backend()
   and links nothing of Ferry.

   Structs begin with their size and grow only at the end; codes are never renumbered. Only a change
   that breaks these rules would raise FERRY_BACKEND_ABI. No exception may leave a slot. */
#ifndef FERRY_BACKEND_H
#define FERRY_BACKEND_H

#include <ferry/launch.h>

#ifdef __cplusplus
extern "C" {
#endif

#define FERRY_BACKEND_ABI 1

/* One more than a view has: the core splits an element into words, or a complex number in two. */
#define FERRY_OP_MAX_RANK 16
#define FERRY_OP_MAX_OPERANDS 6

/* Before an operation arrives, the core has checked shapes, types and indices, and merged its
   dimensions. Nothing is empty unless stated. Operands are aligned for their type, and are numbers:
   a mask arrives as FERRY_UINT8, and data that is only moved as unsigned or complex words. An
   output overlaps no input, but may be the very same array where "in place" is stated.

   "Dense" operands have `count` adjacent elements. "Linear" ones have `count` elements stride[0]
   bytes apart. An "index" is dense, and FERRY_INT32 or FERRY_INT64. */
typedef enum ferry_op_code {
  /* inputs..., out. Apply `function`, a ferry_map_function, at each point of `extent`. Inputs may
     be immediate. In place. */
  FERRY_OP_MAP = 1,
  /* x, (y,) out. Reduce the last `reduced_rank` dimensions of `extent` with `function`, a
     ferry_reduce_function. Only the strides of the other dimensions apply to `out`. */
  FERRY_OP_REDUCE = 2,
  /* x, starts, out: dense, index, dense. out[i] is `function` (sum, product, min or max) of
     x[starts[i]] up to the next start, or to the end. `starts` rises from 0. */
  FERRY_OP_REDUCE_SEGMENTS = 3,
  /* x, out: dense. Inclusive running sums. In place. */
  FERRY_OP_CUMSUM = 4,
  /* start, step, out: two scalars that may be immediate, and a dense output. */
  FERRY_OP_IOTA = 5,
  /* out: dense, unsigned or real. `function` is 1 for normal numbers. See `seed` and `first`. */
  FERRY_OP_RANDOM = 6,
  /* keys: dense, signed or real, sorted in place as by ferry_sort. */
  FERRY_OP_SORT = 7,
  /* keys, values: dense, each FERRY_UINT32 or FERRY_UINT64, sorted stably in place. */
  FERRY_OP_SORT_PAIRS = 8,
  /* sorted, values, out: linear, linear, index. `function` is 1 for the upper bound. `sorted` may
     be empty. */
  FERRY_OP_SEARCH = 9,
  /* mask, out: linear, index. The positions of the true elements, of which there are out.count. */
  FERRY_OP_FIND = 10,
  /* x, index, out: linear, index, linear. An element is extent[0] adjacent words. */
  FERRY_OP_GATHER = 11,
  FERRY_OP_SCATTER = 12,
  /* x, index, out: linear, index, linear. */
  FERRY_OP_SCATTER_ADD = 13,
  /* x, least, greatest, counts: linear, two immediates, dense FERRY_UINT64 that holds zeros. Count
     each x from least to greatest in the bins that span `lower` to `upper`, which for integers are
     measured from `least`. */
  FERRY_OP_HISTOGRAM = 14,
  /* a, b, out: matrices of extent[0] x extent[2], extent[2] x extent[1] and extent[0] x extent[1],
     with two strides each. Rows of `out` are dense; a and b have dense rows or dense columns. */
  FERRY_OP_MATMUL = 15,
  /* row_start, columns, values, x, y: index, index, dense, dense, dense. */
  FERRY_OP_SPMV = 16
} ferry_op_code;

/* Unless stated, inputs and output have one type, and the function is that of ferry.h. */
typedef enum ferry_map_function {
  FERRY_MAP_COPY = 1,     /* words */
  FERRY_MAP_CONVERT = 2,  /* any two types of number, but not complex to another kind */
  FERRY_MAP_MERGE = 3,    /* words, words, mask */
  FERRY_MAP_AXPBY = 4,    /* a, x, b, y */
  FERRY_MAP_XOR = 5,      /* unsigned */
  FERRY_MAP_SORT_KEY = 6, /* real to unsigned of its size, in the order of ferry_sort */
  FERRY_MAP_ADD = 10,
  FERRY_MAP_SUBTRACT = 11,
  FERRY_MAP_MULTIPLY = 12,
  FERRY_MAP_DIVIDE = 13,
  FERRY_MAP_POWER = 14,
  FERRY_MAP_NEGATE = 15,
  FERRY_MAP_ABS = 16,
  FERRY_MAP_MIN = 17,
  FERRY_MAP_MAX = 18,
  FERRY_MAP_MOD = 19,
  FERRY_MAP_MODULO = 20,
  FERRY_MAP_CONJG = 21,
  FERRY_MAP_EQUAL = 30, /* comparisons give a mask */
  FERRY_MAP_NOT_EQUAL = 31,
  FERRY_MAP_LESS = 32,
  FERRY_MAP_LESS_EQUAL = 33,
  FERRY_MAP_SQRT = 40,
  FERRY_MAP_EXP = 41,
  FERRY_MAP_LOG = 42,
  FERRY_MAP_SIN = 43,
  FERRY_MAP_COS = 44,
  FERRY_MAP_TAN = 45,
  FERRY_MAP_SINH = 46,
  FERRY_MAP_COSH = 47,
  FERRY_MAP_TANH = 48,
  FERRY_MAP_ASIN = 49,
  FERRY_MAP_ACOS = 50,
  FERRY_MAP_ATAN = 51,
  FERRY_MAP_LOG10 = 52,
  FERRY_MAP_ERF = 53,
  FERRY_MAP_FLOOR = 54,
  FERRY_MAP_CEILING = 55,
  FERRY_MAP_ATAN2 = 56,
  FERRY_MAP_HYPOT = 57
} ferry_map_function;

/* The first four are the values of ferry_reduction. */
typedef enum ferry_reduce_function {
  FERRY_FOLD_SUM = 1,
  FERRY_FOLD_PRODUCT = 2,
  FERRY_FOLD_MIN = 3,
  FERRY_FOLD_MAX = 4,
  FERRY_FOLD_MINLOC = 5, /* gives a FERRY_INT64 position among the reduced elements, from `base` */
  FERRY_FOLD_MAXLOC = 6,
  FERRY_FOLD_COUNT = 7, /* a mask; gives FERRY_INT64 */
  FERRY_FOLD_DOT = 8,
  FERRY_FOLD_NORM2 = 9, /* real */
  FERRY_FOLD_RANGE = 10 /* an index; gives two FERRY_INT64, the least and the greatest */
} ferry_reduce_function;

typedef struct ferry_operand {
  void *data;    /* a device address; null for an immediate, and perhaps for an empty operand */
  int64_t count; /* of elements, for dense and linear operands */
  int32_t type;  /* a ferry_type */
  int32_t reserved;
  uint64_t immediate[2];             /* the bytes of the value, where `data` is null */
  int64_t stride[FERRY_OP_MAX_RANK]; /* in bytes; 0 repeats an element */
} ferry_operand;

/* A slot that fails writes the cause here, terminated by a zero. */
typedef struct ferry_failure {
  char message[2048];
} ferry_failure;

/* Valid only during `run`. Fields that the code does not mention have no value. */
typedef struct ferry_operation {
  uint32_t size;
  int32_t code; /* a ferry_op_code; answer an unknown one with FERRY_UNSUPPORTED */
  int32_t function;
  int32_t operand_count;
  int32_t rank;
  int32_t reduced_rank;
  int64_t base;         /* what indices count from: 0 or 1 */
  uint64_t seed, first; /* as for ferry_random_uniform */
  double lower, upper;
  /* Device memory, aligned to 256 bytes, that lasts until this operation has run; null if there is
     none left. Ask at most four times, and before changing any operand. */
  void *(*scratch)(void *owner, size_t bytes);
  void *scratch_owner;
  int64_t extent[FERRY_OP_MAX_RANK]; /* the last dimension varies fastest */
  ferry_operand operand[FERRY_OP_MAX_OPERANDS];
  /* For a backend whose memory the host can address, and that has nothing queued: has the openmp
     backend do this operation. */
  ferry_status (*run_on_cpu)(const struct ferry_operation *operation, ferry_failure *failure);
} ferry_operation;

/* The core sets `size`, and zeroes the rest. */
typedef struct ferry_device_info {
  uint32_t size;
  int32_t threads;       /* that a CPU backend would use */
  uint64_t memory_bytes; /* 0 if unknown */
  char name[256];
} ferry_device_info;

enum ferry_backend_flag {
  /* Device addresses are host addresses, and work is done when `run` returns. */
  FERRY_BACKEND_SHARES_HOST_MEMORY = 1,
  /* The core also watches resident arrays for forgotten copies, and never reuses an allocation. */
  FERRY_BACKEND_CHECKS = 2
};

typedef enum ferry_memory_kind {
  FERRY_MEMORY_DEVICE = 0,
  FERRY_MEMORY_MAPPED =
      1 /* for small results: the host reads it at the same address, after `wait` */
} ferry_memory_kind;

typedef enum ferry_direction { FERRY_TO_DEVICE = 0, FERRY_TO_HOST = 1 } ferry_direction;

/* Slots are called from many threads at once. `copy`, `run` and `release` take effect in the order
   of their calls. */
typedef struct ferry_backend_table {
  uint32_t size;
  uint32_t abi;   /* FERRY_BACKEND_ABI */
  uint32_t flags; /* ferry_backend_flag values */
  uint32_t reserved;

  /* Describe device `index`, from 0, as cheaply as can be. FERRY_OUT_OF_RANGE past the last one. */
  ferry_status (*describe)(int index, ferry_device_info *info, ferry_failure *failure);
  ferry_status (*open)(int index, void **device, ferry_failure *failure);
  /* The core leaves devices open at exit, so that exit handlers can still use them. */
  void (*close)(void *device);
  /* Aligned to 256 bytes. FERRY_OUT_OF_MEMORY makes the core free what it holds and ask again. */
  ferry_status (*allocate)(void *device, ferry_memory_kind kind, size_t bytes, void **address,
                           ferry_failure *failure);
  void (*release)(void *device, ferry_memory_kind kind, void *address);
  /* Returns once the host's memory has been read, or written. Null if memory is shared. */
  ferry_status (*copy)(void *device, ferry_direction direction, void *to, const void *from,
                       size_t bytes, ferry_failure *failure);
  /* May return once the work is queued. */
  ferry_status (*run)(void *device, const ferry_operation *operation, ferry_failure *failure);
  ferry_status (*wait)(void *device, ferry_failure *failure);
  /* One of the tables below, by name, or null. The slot may be null too. */
  const void *(*extension)(const char *name);
} ferry_backend_table;

/* For backends whose memory and queue other libraries can use. */
#define FERRY_INTEROP_EXTENSION "ferry.interop"
typedef struct ferry_interop_extension {
  uint32_t size;
  void *(*stream)(void *device); /* may return null */
  /* Whether this is an address in the device's memory, whoever allocated it. */
  int (*owns)(void *device, const void *address);
} ferry_interop_extension;

/* For backends that run users' kernels. */
#define FERRY_KERNELS_EXTENSION "ferry.kernels"

/* A module to compile, with macros to define, separated by spaces. */
typedef struct ferry_unit {
  const ferry_module *module;
  const char *definitions;
} ferry_unit;

/* An array that a launch may touch. */
typedef struct ferry_region {
  const char *name;
  const void *begin, *end; /* device addresses; `end` is null if Ferry does not know the array */
} ferry_region;

/* A number, into which a loop's result is combined. */
typedef struct ferry_reduced {
  const char *name;
  void *variable;    /* a device address */
  int32_t type;      /* a ferry_type */
  int32_t reduction; /* a ferry_reduction, or a ferry_loop_reduction of ferry/loops.h */
} ferry_reduced;

/* Part of a resident array that the host has changed and not pushed. A backend with
   FERRY_BACKEND_CHECKS fails a launch that reads a flagged byte, and clears the flags of what the
   launch writes. */
typedef struct ferry_stale {
  ferry_region region;
  char *flags; /* one for each byte */
} ferry_stale;

/* Any slot may answer this once a kernel has met Fortran's ERROR STOP. The message is the exit
   status in decimal, a space, and what to print. The core then ends the program. */
#define FERRY_PROGRAM_STOPS ((ferry_status)15)

/* Valid only during `launch`. */
typedef struct ferry_launch {
  uint32_t size;
  int32_t loop_rank; /* 0 for a grid */
  const ferry_kernel *kernel;
  void *function; /* from find_kernel */
  ferry_grid grid;
  ferry_loop loop; /* `first`, `count` and `last`; no count is 0 */
  /* As in ferry_work, with the size of each. arguments[-1] is the backend's to use. */
  void **arguments;
  const int64_t *argument_bytes;
  int32_t argument_count;
  int32_t region_count;
  const ferry_region *regions;
  uint64_t *memo; /* the backend's, kept between launches of this kernel; 0 at first */
  void *(*scratch)(void *owner, size_t bytes); /* as in ferry_operation */
  void *scratch_owner;
  int32_t reduction_count;
  const ferry_reduced *reductions; /* in the order of their arguments */
  int32_t stale_count;
  const ferry_stale *stale;
  /* A hint: 1 or 2 if some array is best walked by the outermost loop, or the middle one of three,
     rather than by the innermost; else 0. */
  int32_t crossing;
  /* 1 if reductions must take this order. Each row of the innermost loop is cut into groups of 32
     iterations, and the nest's last iteration leaves its group for one of its own. A group's
     results are combined by halves, as a kernel's CPU version does when it gets just that group.
     Runs of ceil(groups / 2048) groups are combined in order, and then the runs pairwise. */
  int32_t fixed_order;
  /* As in ferry_operation. */
  ferry_status (*run_on_cpu)(const struct ferry_launch *launch, ferry_failure *failure);
} ferry_launch;

/* A backend that runs the kernels' CPU versions leaves all but `launch` null. */
typedef struct ferry_kernels_extension {
  uint32_t size;
  /* Ordered with `run` and `copy`. */
  ferry_status (*launch)(void *device, const ferry_launch *launch, ferry_failure *failure);
  /* Whether `prepare` has the tools that it needs. */
  ferry_status (*can_prepare)(ferry_failure *failure);
  /* Compile and link modules into an image, which lasts as long as the device. */
  ferry_status (*prepare)(void *device, const ferry_unit *units, int count, void **image,
                          ferry_failure *failure);
  ferry_status (*find_kernel)(void *device, void *image, const ferry_kernel *kernel,
                              void **function, ferry_failure *failure);
  ferry_status (*find_variable)(void *device, void *image, const char *symbol, void **address,
                                ferry_failure *failure);
  /* These two may both be null. When `prepare` is about to get units that no earlier run has
     compiled, the core names others that it may ask for soon, the likeliest first. Their modules
     may be unloaded once `foresee` has returned. */
  ferry_status (*was_compiled)(void *device, const ferry_unit *units, int count, int *answer,
                               ferry_failure *failure);
  ferry_status (*foresee)(void *device, const ferry_unit *units, int count, ferry_failure *failure);
} ferry_kernels_extension;

/* The plugin's one symbol. The table lasts as long as the program. */
FERRY_API const ferry_backend_table *ferry_backend(void);

#ifdef __cplusplus
}
#endif

#endif
