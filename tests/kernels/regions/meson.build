# The compute regions of OpenACC and OpenMP. The oracle is gfortran, running them on the host.
if not have_fortran
  subdir_done()
endif

region_flags = ['-fopenacc', '-fopenmp', '-foffload=disable', '-w']
region_sources = {'openacc': 'openacc.f90', 'openmp': 'openmp.F', 'staying': 'staying.f90',
                  'careless': 'careless.f90', 'subtle': 'subtle.f90'}
foreach name, source : region_sources
  plain = executable('regions_@0@_plain'.format(name), source,
    # gfortran 12 crashes on its own OpenACC under a sanitizer.
    fortran_args: ['-fno-sanitize=all', name in ['careless', 'subtle'] ? ['-finit-local-zero', '-w'] : region_flags],
    link_args: region_flags,
    override_options: 'optimization=0',
  )
  translated = executable('regions_' + name,
    ferry_loops.process(source, extra_args: region_flags + (name in ['staying', 'subtle'] ? [] : ['--ferry-strict'])),
    dependencies: [ferry_loops_dep, dependency('openmp', language: 'fortran')],
    link_language: 'fortran',
    fortran_args: '-w',
  )
  foreach backend : test_backends
    test('regions, @0@ on @1@'.format(name, backend), on_backend,
      args: [ferry_info, backend, files('../fortran/same-output'), plain, translated],
      depends: plugins,
      suite: 'kernels',
      timeout: 120,
    )
  endforeach
endforeach

declined = executable('regions_declined',
  ferry_loops.process('declined.f90', extra_args: region_flags),
  dependencies: ferry_loops_dep,
  link_language: 'fortran',
  fortran_args: '-w',
)
test('regions, declined', find_program('sh'),
  args: ['-c', '"$0" 2>&1 | grep "STOP Ferry.*would not see its own"', declined],
  env: {'FERRY_BACKEND': 'debug'},
  suite: 'kernels',
)

test('regions, fates', find_program('../fortran/test-fates'),
  args: [ferryfort, files('openacc.f90', 'openmp.F', 'staying.f90', 'subtle.f90')],
  env: {'FLAGS': '-fopenacc -fopenmp'},
  depends: [libferry_fortran, fortran_module],
  suite: 'build',
  timeout: 120,
)

test('regions, refusals', test_refusals,
  args: [files('errors.txt'), 'f90', '! fate: ', ferryfort, '-fsyntax-only', '-w', '-fopenacc', '-fopenmp'],
  depends: [libferry_fortran, fortran_module],
  suite: 'build',
  timeout: 120,
)
