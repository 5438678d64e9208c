# Arrays that stay on the device through a host loop. The oracle is plain gfortran.
if not have_fortran
  subdir_done()
endif

hold_flags = ['-fopenacc', '-fopenmp', '-foffload=disable', '-w']
hold_sources = {'stepping': 'stepping.f90', 'regions': 'regions.f', 'sharing': 'sharing.f90'}
foreach name, source : hold_sources
  plain = executable('holds_@0@_plain'.format(name), source,
    fortran_args: hold_flags,
    link_args: hold_flags,
    override_options: 'optimization=0',
  )
  translated = executable('holds_' + name, ferry_loops.process(source, extra_args: hold_flags),
    dependencies: [ferry_loops_dep, dependency('openmp', language: 'fortran')],
    link_language: 'fortran',
    fortran_args: '-w',
  )
  foreach backend : test_backends
    test('host loops, @0@ on @1@'.format(name, backend), on_backend,
      args: [ferry_info, backend, files('../fortran/same-output'), plain, translated],
      depends: plugins,
      suite: 'kernels',
    )
  endforeach
endforeach

test('host loops, fates', find_program('../fortran/test-fates'),
  args: [ferryfort, files('stepping.f90', 'regions.f', 'sharing.f90')],
  env: {'FLAGS': '-fopenacc -fopenmp'},
  depends: [libferry_fortran, fortran_module],
  suite: 'build',
)

if links_plain_programs
  test('host loops, copies', find_program('test-copies'),
    args: [ferryfort, files('solver.f90', 'heat.f90')],
    depends: [libferry_fortran, fortran_module, libferry_free, plugins],
    suite: 'build',
    timeout: 120,
  )
endif
