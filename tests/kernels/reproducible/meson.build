# FERRY_REPRODUCIBLE. The API's own tests also run with it.
if not have_fortran
  subdir_done()
endif

bits = executable('bits', ferry_loops.process('bits.f90', extra_args: ['--ferry-strict', '-fopenmp']),
  ferry_kernels.process('kernel.c'),
  dependencies: [ferry_loops_dep, dependency('openmp', language: 'fortran')],
  link_language: 'fortran',
  fortran_args: loops_program['fortran_args'],
)
foreach backend : test_backends
  test('reproducible bits on ' + backend, on_backend,
    args: [ferry_info, backend, files('test-same-bits'), bits, cuda_c_program],
    depends: plugins,
    suite: 'kernels',
    timeout: 300,
  )
endforeach
