# shellcheck shell=bash
# What Meson knows about the build folder. Sourced by common.sh, not run.
: "${build:?}"

introspect() { meson introspect "--$1" "$build"; }

build_option() { introspect buildoptions | jq -r --arg name "$1" '.[] | select(.name == $name).value'; }

# Every program, shared library and plugin, relative to the build folder.
built_binaries() {
  introspect targets | jq -r --arg build "$build/" '
    .[] | select(.build_by_default and (.type | IN("executable", "shared library", "shared module")))
    | .filename[0] | ltrimstr($build)'
}

# A line for each test of the last run: its result, and then its output with spaces for newlines.
test_results() {
  local log=$build/meson-logs/testlog.json
  [[ ! -f $log ]] || jq -r '
    ({OK: "passed", SKIP: "skipped"}[.result] // "failed") + " " + (.stdout // "" | split("\n") | join(" "))
  ' "$log"
}

generated_headers() {
  introspect targets | jq -r --arg build "$build/" '.[].filename[] | select(endswith(".h")) | ltrimstr($build)'
}
