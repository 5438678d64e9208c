/* libferry-free.a. The linker's --wrap sends a program's own calls of free and realloc here, and
   with them every way in which Fortran deallocates. It also tells of a library's unloading. */
#include <ferry/loops.h>

/* A program that uses nothing else of Ferry need not load it. */
#pragma weak ferry_forget_block
#pragma weak ferry_forget_library

/* After the library's own destructors. Links ask for this name: being hidden, it can't come from
   another library. */
__attribute__((destructor(101), visibility("hidden"))) void ferry_at_unloading(void) {
  static char within;
  if (ferry_forget_library != NULL) ferry_forget_library(&within);
}

/* CUDA Fortran calls this where it counts on the rest of this file. */
void ferry_link_with_ferry_loops(void) {}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
void __real_free(void *block);
void *__real_realloc(void *block, size_t bytes);

void __wrap_free(void *block) {
  if (ferry_forget_block != NULL) ferry_forget_block(block);
  __real_free(block);
}

void *__wrap_realloc(void *block, size_t bytes) {
  if (ferry_forget_block != NULL) ferry_forget_block(block);
  return __real_realloc(block, bytes);
}
/* NOLINTEND(bugprone-reserved-identifier) */
