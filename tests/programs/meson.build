# Copies, because these tests also run where there is only the build tree.
copy = ['cp', '@INPUT@', '@OUTPUT@']
on_backend = configure_file(input: 'on-backend', output: 'on-backend', command: copy)
test_solver = configure_file(input: 'test-solver', output: 'test-solver', command: copy)
test_heat = configure_file(input: 'test-heat', output: 'test-heat', command: copy)

api_programs = [executable('arrays_c', 'api/arrays.c', dependencies: ferry_dep)]
if have_fortran
  api_programs += executable('arrays_fortran', 'api/arrays.f90',
    dependencies: ferry_fortran_dep,
    fortran_args: fortran.get_supported_arguments('-Wno-compare-reals', '-Wno-function-elimination'),
  )
endif

cuda_c_kernels = static_library('cuda_c', ferry_kernels.process('cuda_c/kernels.cu'),
                                pic: false, link_language: 'c')
cuda_c_program = executable('cuda_c', 'cuda_c/main.c', link_with: cuda_c_kernels, dependencies: ferry_dep)
api_programs += [
  executable('heat_c', ferry_kernels.process('c_kernels/heat.c'), kwargs: kernel_program),
  cuda_c_program,
  histogram,
]
if have_fortran
  api_programs += executable('cuda_c_fortran', 'cuda_c/main.f90',
    link_with: cuda_c_kernels,
    link_language: 'fortran',
    dependencies: ferry_fortran_dep,
    fortran_args: fortran.get_supported_arguments('-Wno-compare-reals'),
  )
endif

foreach backend : test_backends
  foreach program : api_programs
    test(program.name() + ' on ' + backend, on_backend,
      args: [ferry_info, backend, program],
      depends: plugins,
      suite: 'programs',
    )
  endforeach
  foreach solver : solvers
    test(solver.name() + ' on ' + backend, on_backend,
      args: [ferry_info, backend, test_solver, solver],
      depends: plugins,
      suite: 'programs',
      timeout: 300,
    )
  endforeach
  if have_fortran
    test('heat example on ' + backend, on_backend,
      args: [ferry_info, backend, test_heat, heat],
      depends: plugins,
      suite: 'programs',
    )
  endif
endforeach

# The rest need compilers and the source tree.
meson_program = find_program('meson', required: false)
if not meson_program.found() or not links_plain_programs
  left_out += {'packaging tests': 'they need meson on the PATH, and a build without sanitizers'}
  subdir_done()
endif

installed_targets = [libferry, ferry_info, plugins, ferryc, ferrycc, ferryfort]
user_environment = {
  'MESON': meson_program.full_path(),
  'BUILD_DIR': meson.project_build_root(),
  'SOURCE_DIR': meson.project_source_root(),
  'PREFIX': get_option('prefix'),
  'BINDIR': get_option('bindir'),
  'DATADIR': get_option('datadir'),
  'LIBDIR': get_option('libdir'),
  'HAVE_NVRTC': have_cuda.to_string(),
  'CC': ' '.join(meson.get_compiler('c').cmd_array()),
  'CXX': ' '.join(cpp.cmd_array()),
  'FC': have_fortran ? ' '.join(fortran.cmd_array()) : '',
}
build_tests = {
  'documentation': ['test-documentation', []],
  'pkg-config': ['test-packaging', 'pkg-config'],
  'kernels, with ferrycc': ['test-packaging', 'ferrycc'],
}
if have_fortran
  installed_targets += [libferry_fortran, fortran_module, libferry_free]
  build_tests += {
    'installed, from Meson': ['test-packaging', 'meson-installed'],
    'subproject': ['test-packaging', 'meson-subproject'],
  }
  foreach system : ['meson', 'cmake', 'make', 'fpm']
    build_tests += {'example for ' + system: ['test-build-systems', system]}
  endforeach
  build_tests += {'example plugin, conformance': ['test-build-systems', 'plugin']}
endif

foreach name, command : build_tests
  test(name, find_program(command[0]),
    args: command[1],
    env: user_environment,
    depends: installed_targets,
    suite: 'build',
    timeout: 1800,
    priority: 1,
  )
endforeach
