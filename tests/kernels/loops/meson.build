# The runtime's half of Fortran loops, with kernels written by hand.

# These two follow what the driver does with translated text.
checked_args = ['-DFERRY_CHECKED', '-fsanitize=kernel-address']
foreach setting : ['asan-instrumentation-with-call-threshold=0', 'asan-stack=0', 'asan-globals=0']
  checked_args += cpp.get_id() == 'clang' ? ['-Xclang', '-mllvm', '-Xclang', '-' + setting] : '--param=' + setting
endforeach
if get_option('b_sanitize') != 'none'
  left_out += {'tests of the runtime for loops': 'their checked kernels exclude a sanitizer'}
  subdir_done()
endif
cpu_versions = []
foreach name, args : {'unchecked': [], 'checked': checked_args}
  cpu_versions += static_library('loop-kernels-' + name, 'cpu_versions.cpp',
    cpp_args: args + ['-fopenmp-simd', '-fno-exceptions', '-w'],
    include_directories: public_include,
    override_options: test_options,
  )
endforeach

loop_tests = executable('ferry-loop-tests', 'loops_test.cpp', 'program.cpp',
  include_directories: include_directories('../../api'),
  link_with: [api_support, cpu_versions],
  dependencies: [ferry_free_dep, nvrtc_dep, gtest_dep, threads],
  override_options: test_options,
)
foreach backend : test_backends
  test('runtime for loops on ' + backend, loop_tests, env: {'FERRY_BACKEND': backend},
       depends: plugins, suite: ['kernels', backend], timeout: 300)
endforeach
