# How kernels get into programs: from C++ and Fortran, and through each kind of library.
section_args = ['-ffunction-sections', '-fdata-sections']
archive = static_library('kernel-archive',
  ferry_kernels.process('big_headers.c', 'particles.cu', 'weight.c',
                        extra_args: section_args + ['-fopenmp', '-Wall', '-Wextra']),
  link_language: 'c',
)

declarations = {}
foreach kind, extension : {'header': '.h', 'module': '_interfaces.f90'}
  printed = []
  foreach source : ['big_headers.c', 'particles.cu']
    printed += custom_target(fs.stem(source) + extension,
      input: source,
      output: '@BASENAME@' + extension,
      depfile: fs.stem(source) + extension + '.d',
      command: [ferryc, '--' + kind, '-MD', '-MF', '@DEPFILE@', '@INPUT@', '-o', '@OUTPUT@'],
    )
  endforeach
  declarations += {kind: printed}
endforeach

loader = executable('loader', 'loader.c', dependencies: [ferry_dep, dl])
callers = {
  'kernels from C++': [executable('from_cpp', 'from_cpp.cpp', declarations['header'],
    link_with: archive,
    link_args: '-Wl,--gc-sections',
    dependencies: [ferry_dep, threads, openmp],
    override_options: test_options,
  )],
  'kernels in a library that is loaded and unloaded': [
    loader,
    shared_module('loadable', ferry_kernels.process('loadable.c', extra_args: '-fvisibility=hidden'),
                  link_with: archive, kwargs: kernel_program),
  ],
}
if have_fortran
  callers += {'kernels from Fortran': [executable('from_fortran', 'from_fortran.f90', declarations['module'],
    link_with: archive,
    link_language: 'fortran',
    dependencies: [ferry_fortran_dep, threads, openmp],
    fortran_args: fortran.get_supported_arguments('-Wno-compare-reals'),
    override_options: 'fortran_std=f2018',
  )]}
  callers += {'device data in a library that is loaded and unloaded': [
    loader,
    shared_module('loadable_data', ferry_loops.process('loadable.cuf', extra_args: '-fopenacc'),
                  dependencies: ferry_loops_dep, link_language: 'fortran', fortran_args: '-w'),
  ]}
endif

foreach backend : test_backends
  foreach name, command : callers
    test(name + ' on ' + backend, on_backend,
      args: [ferry_info, backend, command],
      depends: plugins,
      suite: 'kernels',
    )
  endforeach
endforeach

if is_variable('spectrum')
  test('nvcc example on cuda', on_backend,
    args: [ferry_info, 'cuda', spectrum],
    depends: plugins,
    suite: 'kernels',
  )
endif

if is_variable('user_environment')
  foreach script : ['test-as-cc', 'test-objects', 'test-failures', 'test-nvrtc', 'test-clang']
    test('ferrycc, ' + script.substring(5), find_program(script),
      env: user_environment,
      depends: installed_targets,
      suite: 'build',
      timeout: 900,
    )
  endforeach
endif
