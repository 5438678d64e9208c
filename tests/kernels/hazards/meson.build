# Valid programs whose meaning a translation easily loses. gfortran 12 can't build them all, so they
# check their own results.
if not have_fortran
  subdir_done()
endif

hazards = {
  'copies': ['-fopenacc', '-fopenmp'],
  'exits': ['-fopenacc'],
  'host_share': ['-fopenacc'],
  'host_threads': ['-fopenacc', '-fopenmp'],
  'implicit': ['-fopenacc', '-std=legacy'],
  'legacy': ['-fopenacc', '-std=legacy'],
  'names': ['-fopenacc'],
  'orders': ['-fopenacc', '-fopenmp'],
  'other_names': ['-fopenacc'],
  'places': [],
  'saved': ['-fno-automatic'],
  'statements': ['-fopenacc'],
  'traps': [],
  'zeroed': ['-finit-local-zero'],
}
host_flags = {'implicit': ['-std=legacy'], 'legacy': ['-std=legacy'], 'saved': hazards['saved']}
modules = {'exits': ['declared_data.f90', 'allocation.f90'], 'orders': ['unseen.f90']}
# ThreadSanitizer can't see the barriers of a program's own OpenMP constructs.
lone_thread = get_option('b_sanitize').contains('thread') ? ['OMP_THREAD_LIMIT=1'] : []
foreach name, flags : hazards
  program = executable('hazards_' + name,
    ferry_loops.process('../../fortran/checks.f90', modules.get(name, []), name + '.f90',
                        extra_args: flags + ['-w', '-I' + meson.current_source_dir() / '../../fortran']),
    dependencies: [ferry_loops_dep, dependency('openmp', language: 'fortran')],
    link_language: 'fortran',
    fortran_args: host_flags.get(name, []) + '-w',
  )
  foreach backend : test_backends
    test('hazards, @0@ on @1@'.format(name, backend), on_backend,
      args: [ferry_info, backend, program],
      env: name == 'host_threads' ? lone_thread : [],
      depends: plugins,
      suite: 'kernels',
      timeout: 120,
    )
  endforeach
endforeach

test('hazards, fates', find_program('../fortran/test-fates'),
  args: [ferryfort, files('fates.f90')],
  env: {'FLAGS': '-fopenacc -fopenmp'},
  depends: [libferry_fortran, fortran_module],
  suite: 'build',
  timeout: 120,
)

test('hazards, refusals', test_refusals,
  args: [files('refusals.txt'), 'f90', '! fate: ', ferryfort, '-fsyntax-only', '-w', '-fopenacc', '-fopenmp'],
  depends: [libferry_fortran, fortran_module],
  suite: 'build',
  timeout: 120,
)
