# ferryfort, and ferryc on Fortran.
if not have_fortran
  subdir_done()
endif

loops_program = {
  'dependencies': ferry_loops_dep,
  'link_language': 'fortran',
  'fortran_args': fortran.get_supported_arguments('-Wno-compare-reals', '-Wno-maybe-uninitialized'),
}
sample_programs = [
  executable('heat_fortran', kwargs: loops_program, sources: ferry_loops.process(
    '../../programs/loops/stencils.f90', '../../programs/loops/heat.f90', extra_args: '--ferry-strict')),
  executable('traps', kwargs: loops_program, sources: ferry_loops.process(
    '../../programs/loops/traps.f90', extra_args: '--ferry-strict')),
  executable('mixed', '../../programs/mixed/main.c',
    ferry_kernels.process('../../programs/mixed/kernel.cu', '../../programs/mixed/combine.f90'),
    kwargs: kernel_program),
  executable('cuda_fortran', '../../programs/cuda_fortran/main.cpp',
    ferry_loops.process('../../programs/cuda_fortran/table.CUF', extra_args: '-Mfixed'),
    kwargs: loops_program + {'fortran_args': ['-ffixed-form', '-w'], 'link_language': 'cpp'}),
]
foreach backend : test_backends
  foreach program : sample_programs
    test(program.name() + ' on ' + backend, on_backend,
      args: [ferry_info, backend, program],
      depends: plugins,
      suite: 'programs',
    )
  endforeach
endforeach

if have_cuda
  combine_as_cuda = custom_target(
    input: '../../programs/mixed/combine.f90',
    output: 'combine.cu',
    command: [ferryc, '--emit-cuda', '@INPUT@', '-o', '@OUTPUT@'],
  )
  mixed_by_nvcc = custom_target(
    input: ['../../programs/mixed/nvcc_main.cu', '../../programs/mixed/kernel.cu', combine_as_cuda],
    output: 'mixed_by_nvcc',
    command: [nvcc, '-rdc=true', '-arch=sm_' + get_option('gpu_architectures')[0], '@INPUT@',
              '-o', '@OUTPUT@'],
  )
  test('mixed, by nvcc, on cuda', on_backend,
    args: [ferry_info, 'cuda', mixed_by_nvcc],
    depends: plugins,
    suite: 'programs',
  )
endif

if is_variable('user_environment')
  foreach script : ['test-as-fc', 'test-sources', 'test-messages', 'test-limits', 'test-safety', 'test-versions']
    test('ferryfort, ' + script.substring(5), find_program(script),
      env: user_environment,
      depends: installed_targets,
      suite: 'build',
      timeout: 900,
    )
  endforeach
endif
