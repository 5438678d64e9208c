# Fortran loops. The oracle is the same program with no loop translated.
if not have_fortran
  subdir_done()
endif

compared_programs = {
  'arrays': ['arrays.f90'],
  'sharing': ['sharing.f90'],
  'calls': ['shapes.f90', 'legacy.f', 'calls.f90'],
  'modern': ['modern.f90'],
  'staying': ['staying.f90'],
  'streaming': ['streaming.f90'],
}
# Old and careless code is what these are about.
careless_program = loops_program + {'fortran_args': '-w'}
foreach name, sources : compared_programs
  plain = executable('loops_@0@_plain'.format(name),
    ferry_loops.process(sources, extra_args: '--ferry-off'),
    override_options: 'optimization=0', kwargs: careless_program)
  translated = executable('loops_' + name,
    ferry_loops.process(sources, extra_args: name == 'staying' ? '-w' : '--ferry-strict'),
    kwargs: careless_program)
  foreach backend : test_backends
    test('Fortran loops, @0@ on @1@'.format(name, backend), on_backend,
      args: [ferry_info, backend, files('same-output'), plain, translated],
      depends: plugins,
      suite: 'kernels',
      timeout: 120,
    )
  endforeach
endforeach

endings = executable('loops_endings', ferry_loops.process('endings.f90', extra_args: '--ferry-strict'),
                     kwargs: loops_program)
foreach backend : test_backends
  test('Fortran loops, endings on ' + backend, on_backend,
    args: [ferry_info, backend, files('test-endings'), endings],
    depends: plugins,
    suite: 'kernels',
    timeout: 120,
  )
endforeach

test('Fortran loops, fates', find_program('test-fates'),
  args: [ferryfort, files('fates.f90', 'staying.f90')],
  depends: libferry_fortran,
  suite: 'build',
  timeout: 120,
)

test('Fortran loops, refusals', test_refusals,
  args: [files('errors.txt'), 'f90', '! fate: ', ferryfort, '-fsyntax-only', '-w'],
  depends: libferry_fortran,
  suite: 'build',
  timeout: 120,
)

subdir('random')
