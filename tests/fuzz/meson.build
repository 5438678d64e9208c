# The translator on bad input. scripts/fuzz looks for more cases.
parsers = static_library('parsers', 'parsers.cpp', link_with: libcompiler, dependencies: fmt,
                         include_directories: source_include, override_options: test_options)

test('inputs that the fuzzer found',
  executable('replay', 'replay.cpp', link_with: parsers, include_directories: source_include,
             override_options: test_options),
  args: files('found.txt'),
  suite: 'build',
)

executable('fuzzer', 'fuzzer.cpp', link_with: parsers, link_args: '-fsanitize=fuzzer',
           override_options: test_options, build_by_default: false)
