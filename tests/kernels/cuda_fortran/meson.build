# CUDA Fortran. The oracles are plain loops and statements in the same programs.
if not have_fortran
  subdir_done()
endif

cuf_sources = {
  'data': ['data.cuf'],
  'host_cost': ['host_cost.cuf'],
  'other_libraries': ['other_libraries.cuf'],
  'runtime': ['runtime.cuf'],
  'launches': ['device_code.cuf', 'launches.cuf'],
}
foreach name, sources : cuf_sources
  program = executable('cuf_' + name,
    ferry_loops.process('../../fortran/checks.f90', sources,
                        extra_args: ['--ferry-strict', '-I' + meson.current_source_dir() / '../../fortran']),
    kwargs: loops_program)
  command = [program]
  if name == 'launches'
    command = [files('test-launches'), program]
  elif name == 'host_cost' and get_option('b_sanitize').contains('thread')
    command += 'the shadow memory of ThreadSanitizer would count too'
  endif
  foreach backend : test_backends
    if name == 'other_libraries' and backend != 'cuda'
      continue
    endif
    test('CUDA Fortran, @0@ on @1@'.format(name, backend), on_backend,
      args: [ferry_info, backend, command],
      env: {'MALLOC_PERTURB_': '0'}, # or malloc itself would touch the host's side of device arrays
      depends: plugins,
      suite: 'kernels',
      timeout: 120,
    )
  endforeach
endforeach

test('CUDA Fortran, refusals', test_refusals,
  args: [files('errors.txt'), 'cuf', '! error: ', ferryfort, '-fsyntax-only', '-w'],
  depends: [libferry_fortran, fortran_module],
  suite: 'build',
  timeout: 120,
)

if links_plain_programs
  test('CUDA Fortran, at build time', find_program('test-building'),
    args: ferryfort,
    depends: [plugins, libferry_fortran, fortran_module, libferry_free],
    suite: 'build',
    timeout: 120,
  )
endif
