# `meson test` runs them all. A backend that was built but can't start here is a visible skip.

if get_option('tests').disabled()
  left_out += {'tests': 'turned off with -Dtests=disabled'}
  subdir_done()
endif

test_backends = backend_names
links_plain_programs = get_option('b_sanitize') == 'none'
if not links_plain_programs
  left_out += {'tests that build programs': 'those could not link a sanitized Ferry'}
endif
# The oracles need some speed, and more than -O1 costs more in compiling than it saves.
test_options = ['cpp_std=c++20', 'c_std=c99', 'optimization=1']
# For a target that has only objects, Meson would pick nvcc as the linker.
kernel_program = {'dependencies': ferry_dep, 'link_language': 'c'}

gtest_dep = dependency('gtest', version: '>=1.12', required: get_option('tests'))
gtest_main_dep = dependency('gtest_main', required: get_option('tests'))
if gtest_dep.found() and gtest_main_dep.found()
  subdir('api')
  subdir('runtime')
else
  left_out += {'API and runtime tests':
               'no GoogleTest 1.12 or newer; install libgtest-dev, or download it with -Dtests=enabled'}
endif
subdir('fortran')
subdir('programs')
subdir('kernels')
subdir('faults')
subdir('compatibility')
subdir('fuzz')
