# What goes wrong in a long run.
process = executable('process', ferry_kernels.process('process.c'),
                     kwargs: kernel_program + {'dependencies': [ferry_dep, threads]})
parts = ['threads', 'fork', 'exit', 'huge']
if get_option('b_sanitize') == 'none'
  parts += 'million'
else
  left_out += {'test of a million calls': 'a sanitizer holds on to freed memory'}
endif
foreach backend : test_backends
  foreach part : parts + (backend == 'cuda' ? ['full'] : [])
    test('process, @0@ on @1@'.format(part, backend), on_backend,
      args: [ferry_info, backend, process, part],
      depends: plugins, suite: 'faults', timeout: 300, is_parallel: part != 'full',
    )
  endforeach
endforeach

if have_fortran
  saboteur = shared_module('ferry-backend-saboteur', 'saboteur.c', name_prefix: '',
                           include_directories: public_include, dependencies: dl)
  injected = executable('injected', ferry_kernels.process('injected.c'),
    ferry_loops.process('regions.f90', 'device_data.cuf', extra_args: ['-fopenacc', '--ferry-strict']),
    ferry_loops.process('staying.f90', extra_args: ['-fopenacc', '-w']),
    dependencies: [ferry_loops_dep, dl],
    link_language: 'c',
    fortran_args: '-Wno-unused-variable', # the index of a !$cuf loop
  )
  foreach victim : plugins
    backend = victim.name().split('-')[-1]
    test('injected failures on ' + backend, on_backend,
      args: [ferry_info, backend, injected, saboteur, victim],
      depends: plugins, suite: 'faults', timeout: 300,
    )
  endforeach
endif
