# Random programs, compared with plain gfortran. The script's head says how to run more.
random_loops = executable('random-loops',
  'arrays.cpp', 'directives.cpp', 'expressions.cpp', 'loops.cpp', 'main.cpp', 'procedures.cpp',
  'statements.cpp', 'text.cpp', 'values.cpp', 'variables.cpp',
  implicit_include_directories: false, # or the script would be taken for <compare>
  override_options: ['cpp_std=c++20', 'optimization=0', 'debug=false', 'unity=on', 'unity_size=10'],
)

if links_plain_programs
  foreach name, directives : {'Fortran loops, random': '', 'regions, random': '1'}
    test(name, find_program('compare'),
      args: ['1', '10', '--ferry-strict'],
      env: {
        'FERRY_BUILD_DIR': meson.project_build_root(),
        'FAILURES': meson.current_build_dir() / 'failures' + directives,
        'SMALL': '1',
        'DIRECTIVES': directives,
      },
      depends: [random_loops, ferryfort, libferry_fortran, libferry_free, fortran_module, plugins],
      suite: 'build',
      timeout: 600,
    )
  endforeach
endif
