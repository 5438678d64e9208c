# Kernels in CUDA C. Each program is NAME.c, which calls the kernels of NAME.cu.
cuda_tests = {}
foreach name, others : {
  'threads': [],
  'rows': [],
  'phases': ['fibers.cu', 'missed_change.cu', 'missed_stride.cu'],
  'language': ['elsewhere.cu', 'in_c.c'],
  'faults': [],
}
  header = custom_target('cuda_' + name + '.h',
    input: name + '.cu',
    output: name + '.h',
    depfile: name + '.h.d',
    command: [ferryc, '--header', '-MD', '-MF', '@DEPFILE@', '@INPUT@', '-o', '@OUTPUT@'],
  )
  cuda_tests += {name: [executable('cuda_' + name,
    name + '.c', header, ferry_kernels.process(name + '.cu', others),
    c_args: '-D_XOPEN_SOURCE=700',
    override_options: test_options,
    kwargs: kernel_program,
  )]}
endforeach

foreach backend : test_backends
  # The openmp backend checks no access, so there a wild store is a crash.
  stray = backend == 'openmp' ? {} : {'a wild store': cuda_tests['faults'] + 'stray'}
  foreach name, command : cuda_tests + stray
    test('CUDA C kernels, @0@ on @1@'.format(name, backend), on_backend,
      args: [ferry_info, backend, command],
      depends: plugins,
      suite: 'kernels',
      timeout: 120,
    )
  endforeach
endforeach

test('CUDA C kernels, refusals', test_refusals,
  args: [files('refusals.txt'), 'cu', ' // ', ferrycc, '-c'],
  suite: 'build',
  timeout: 300,
)

test('CUDA C kernels, translation', find_program('test-translation'),
  args: [ferrycc, files('phases.cu', 'fibers.cu')],
  suite: 'build',
  timeout: 300,
)
