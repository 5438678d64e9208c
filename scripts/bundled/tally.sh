# shellcheck shell=bash
# Counts tests, for scripts/test, scripts/test-backend and a bundle's run-tests. Sourced, not run.

passed=0 failed=0 skipped=0

# Prints the number on GoogleTest's closing line with the label $1 in the output $2, or 0.
cases() {
  local closing_line="\\[ *$1 *\\] ([0-9]+) tests?[., ]"
  if [[ $2 =~ $closing_line ]]; then echo "${BASH_REMATCH[1]}"; else echo 0; fi
}

# tally passed|failed|skipped OUTPUT: a GoogleTest program counts case by case, so that its skips
# show; any other program counts as one test.
tally() {
  local good bad left_out
  good=$(cases PASSED "$2") left_out=$(cases SKIPPED "$2")
  bad=$(($(cases ========== "$2") - good - left_out))
  ((bad > 0)) || bad=0
  case $1 in
  passed) ((good + left_out > 0)) || good=1 ;;
  skipped) ((left_out > 0)) || left_out=1 ;;
  *) ((bad > 0)) || bad=1 ;;
  esac
  passed=$((passed + good)) failed=$((failed + bad)) skipped=$((skipped + left_out))
}

# Prints the counts. Fails if a test failed, or if there was none.
finish_tally() {
  echo "$passed passed, $failed failed, $skipped skipped"
  ((failed == 0 && passed + skipped > 0))
}
