# The data directives and routines of OpenACC and OpenMP. Each program checks itself.
if not have_fortran
  subdir_done()
endif

directive_programs = {}
foreach model : ['openacc', 'openmp']
  directive_programs += {model: executable(model + '_data',
    ferry_loops.process('../../fortran/checks.f90', model + '_data.f90',
                        extra_args: ['-f' + model, '--ferry-strict',
                                     '-I' + meson.current_source_dir() / '../../fortran']),
    dependencies: [ferry_loops_dep, dependency('openmp', language: 'fortran')],
    link_language: 'fortran',
    fortran_args: loops_program['fortran_args'] +
                  fortran.get_supported_arguments('-Wno-function-elimination', '-Wno-surprising'),
    # The optimiser must not take it that a directive leaves variables as they were.
    override_options: 'optimization=3',
  )}
endforeach

foreach backend : test_backends
  foreach model, program : directive_programs
    test('@0@ data on @1@'.format(model, backend), on_backend,
      args: [ferry_info, backend, program],
      depends: plugins,
      suite: 'kernels',
      timeout: 120,
    )
  endforeach
  test('data directives, mistakes on ' + backend, on_backend,
    args: [ferry_info, backend, files('test-mistakes'), directive_programs['openacc'],
           directive_programs['openmp']],
    depends: plugins,
    suite: 'kernels',
    timeout: 120,
  )
endforeach

if links_plain_programs
  test('halo exchange example', find_program('test-halo-exchange'),
    args: [ferryfort, ferry_info, meson.project_source_root() / 'examples' / 'halo_exchange'],
    depends: [plugins, libferry_fortran, fortran_module, libferry_free],
    suite: 'build',
    timeout: 300,
  )
endif
