if not have_fortran
  subdir_done()
endif

# The tests compare exact results, and convert their sample data to each type by assignment.
fortran_test_args = fortran.get_supported_arguments(
  '-Wno-compare-reals', '-Wno-conversion', '-Wno-function-elimination', '-Wno-surprising',
  '-ffree-line-length-none')
fortran_test_options = ['optimization=2', 'fortran_std=f2018']

fortran_checks = static_library('checks', 'checks.f90',
  dependencies: ferry_fortran_dep,
  override_options: fortran_test_options,
)

foreach source : ['descriptors.f90', 'elementwise.F90', 'errors.f90', 'logicals.F90', 'memory.f90',
                  'reductions.F90', 'sequences.F90', 'stopping.f90']
  name = source.split('.')[0]
  program = executable('fortran_' + name, source,
    dependencies: ferry_fortran_dep,
    fortran_args: fortran_test_args,
    link_with: fortran_checks,
    link_language: 'fortran',
    # Those that cpp repeats for each type take minutes to optimise.
    override_options: source.endswith('.F90') ? ['optimization=0', 'fortran_std=f2018'] : fortran_test_options,
  )
  foreach backend : test_backends
    test('fortran @0@ on @1@'.format(name, backend), program,
      env: {'FERRY_BACKEND': backend},
      depends: plugins,
      suite: 'fortran',
      timeout: 120,
    )
  endforeach
endforeach
