/* A plugin that passes each call on to the one that FERRY_TEST_VICTIM names, or fails it. */
#pragma once

#include <ferry/backend.h>

typedef struct sabotage {
  long countdown;             /* the call that takes it to 0 fails */
  ferry_status status;        /* with FERRY_OUT_OF_MEMORY, only allocations count */
  int lasts;                  /* and so do all later ones */
  long failures, allocations; /* events count as allocations */
} sabotage;
