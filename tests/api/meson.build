# The C API, judged by ferry.h alone. Each program runs once on each backend.

api_support = static_library('api-support',
  'support/array.cpp', 'support/calls.cpp', 'support/expect.cpp', 'support/main.cpp',
  'support/oracle.cpp', 'support/scene.cpp', 'support/types.cpp',
  dependencies: [ferry_dep, gtest_dep],
  override_options: test_options + unity,
)
api_program = {
  'link_with': api_support,
  'dependencies': [ferry_dep, gtest_dep, dependency('threads'), dependency('dl')],
  'override_options': test_options + unity,
}

dlpack_test = []
if cpp.has_header('dlpack/dlpack.h')
  dlpack_test += 'dlpack_test.cpp'
else
  left_out += {'DLPack tests': 'no dlpack.h; install libdlpack-dev'}
endif

api_programs = {
  'api': executable('ferry-tests',
    'bad_input_test.cpp', 'copy_test.cpp', 'debug_test.cpp', 'elementwise_test.cpp',
    'errors_test.cpp', 'huge_test.cpp', 'indexed_test.cpp', 'linear_algebra_test.cpp',
    'memory_test.cpp', 'overlap_test.cpp', 'random_test.cpp', 'reduce_test.cpp',
    'sequence_test.cpp', 'sort_test.cpp', 'threads_test.cpp', 'views_test.cpp', dlpack_test,
    kwargs: api_program,
  ),
}

if get_option('b_sanitize') != 'none' or not meson.get_compiler('c').has_function('__libc_malloc')
  left_out += {'allocation test': 'it replaces malloc, which takes glibc and no sanitizer'}
else
  api_programs += {
    'allocation': executable('ferry-allocation-tests', 'allocation_test.cpp', kwargs: api_program),
  }
endif

foreach name, program : api_programs
  foreach backend : test_backends
    test(name + '-' + backend, program, env: {'FERRY_BACKEND': backend}, depends: plugins,
         suite: ['api', backend], timeout: 600)
  endforeach
endforeach

# The fixed order takes other paths to the same answers.
foreach backend : test_backends
  test('api-reproducible-' + backend, api_programs['api'],
    args: '--gtest_filter=Reduce*:Dot*:Accuracy*:Cumsum*:ScatterAdd*:Spmv*:Overlap*:Views*',
    env: {'FERRY_BACKEND': backend, 'FERRY_REPRODUCIBLE': '1'},
    depends: plugins, suite: ['api', backend], timeout: 600)
endforeach
