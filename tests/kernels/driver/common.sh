# shellcheck shell=sh
# Sourced by the tests of ferrycc and ferryfort, which use an installation moved to a path with spaces.
# shellcheck source=tests/programs/installed.sh
. "$SOURCE_DIR/tests/programs/installed.sh"

mv "$installed" "$scratch/moved, with spaces"
installed="$scratch/moved, with spaces"
PATH="$installed/$BINDIR:$PATH"
export TMPDIR="$scratch/temporary" LC_ALL=C
mkdir "$TMPDIR"

# A program that exits with 0 if its kernel adds up TERM(i), for i below 10, to EXPECTED.
cat >sum.c <<'END'
#include <ferry/kernel.h>
#include "term.h"

FERRY_KERNEL void add(int n, FERRY_SUM double *sum) {
  FERRY_FOR(i, 0, n) {
    *sum += TERM(i);
  }
}

int main(void) {
  double sum = 0;
  add(10, &sum);
  return sum != EXPECTED;
}
END
printf '#define TERM(i) (i)\n#define EXPECTED 45\n' >term.h

# expect FILE PATTERN...
expect() {
  file=$1
  shift
  for pattern; do
    grep -q -- "$pattern" "$file" || fail "no '$pattern' in: $(cat "$file")"
  done
}

# expect_one_error PATTERN...
expect_one_error() {
  expect messages "$@"
  [ "$(grep -c 'error:' messages)" = 1 ] || fail "not one error: $(cat messages)"
}

# Runs a command that must fail with status 1, and leaves what it said in ./messages.
refused() {
  status=0
  "$@" 2>messages || status=$?
  [ "$status" = 1 ] || fail "status $status from: $*"
}

expect_nothing_left() {
  [ -z "$(ls -A "$TMPDIR")" ] || fail "temporary files are left: $(ls -A "$TMPDIR")"
}
