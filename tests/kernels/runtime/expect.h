/* Checks that end a C program at its first failure. */
#pragma once

#include <ferry.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition)                                                                 \
  do {                                                                                    \
    if (!(condition)) {                                                                   \
      fprintf(stderr, "line %d failed (last error: %s)\n", __LINE__, ferry_last_error()); \
      exit(1);                                                                            \
    }                                                                                     \
  } while (0)

#define EXPECT_OK(call) EXPECT((call) == FERRY_OK)
#define EXPECT_REFUSED(call, status, words) \
  EXPECT((call) == (status) && strstr(ferry_last_error(), words))

static inline int backend_is(const char *name) {
  return ferry_backend_name() && strcmp(ferry_backend_name(), name) == 0;
}
