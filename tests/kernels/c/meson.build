# Kernels in C.
c_programs = {'language': [], 'maths': [], 'loops': ['shapes.c'], 'combining': [], 'stopping': []}
c_tests = {}
foreach name, others : c_programs
  c_tests += {name: executable('c_' + name, ferry_kernels.process(name + '.c', others),
                               kwargs: kernel_program)}
endforeach

foreach backend : test_backends
  foreach name, program : c_tests
    test('C kernels, @0@ on @1@'.format(name, backend), on_backend,
      args: [ferry_info, backend, program],
      depends: plugins,
      suite: 'kernels',
      timeout: 120,
    )
  endforeach
endforeach

# The same programs are right without the translator, and then get the host's memory.
foreach name : ['loops', 'combining']
  test('C kernels, @0@, untranslated'.format(name),
    executable('c_@0@_untranslated'.format(name), name + '.c', c_programs[name],
               c_args: '-DFERRY_OFF', dependencies: ferry_dep, override_options: 'c_std=c99'),
    env: {'FERRY_BACKEND': 'auto'},
    depends: plugins,
    suite: 'kernels',
  )
endforeach

test('C kernels, refusals', test_refusals,
  args: [files('refusals.txt'), 'c', ' // ', ferryc, '-o', 'out.o',
         '-include', 'ferry/kernel.h', '-include', 'math.h', '-include', 'stdlib.h'],
  suite: 'build',
  timeout: 300,
)
