# Users' kernels, translated at build time and run on each backend.
test_refusals = find_program('test-refusals')

subdir('driver')
subdir('c')
subdir('runtime')
subdir('cuda')
if is_variable('api_support')
  subdir('loops')
endif
subdir('ferryfort')
subdir('fortran')
subdir('regions')
subdir('holds')
subdir('hazards')
subdir('directives')
subdir('cuda_fortran')
subdir('reproducible')

if have_fortran and is_variable('mocks_built')
  test('compiling ahead', find_program('runtime/test-foresight'),
    args: [mocks[-1].full_path(), bits, c_tests['combining']],
    depends: [plugins, mocks_built], suite: 'build', timeout: 120,
  )
  waits = executable('waits',
    ferry_loops.process('runtime/waits.f90', extra_args: ['-fopenacc', '--ferry-strict']),
    dependencies: ferry_loops_dep, link_language: 'fortran',
  )
  test('waits', find_program('runtime/test-waits'), args: [mocks[-1].full_path(), waits],
    depends: [plugins, mocks_built], suite: 'build',
  )
endif
