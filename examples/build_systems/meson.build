# meson setup build && ninja -C build
project('pi', 'fortran')

ferry_loops = dependency('ferry-loops')
# pkg-config puts a backslash before each space in a path.
loops = generator(find_program(ferry_loops.get_variable('ferryc').replace('\\', '')),
  output: ['@PLAINNAME@.o', 'host_@PLAINNAME@'],
  depfile: '@PLAINNAME@.d',
  arguments: ['@EXTRA_ARGS@', '-MD', '-MF', '@DEPFILE@', '@INPUT@', '-o', '@OUTPUT0@',
              '--host', '@OUTPUT1@'],
)
sources = loops.process('src/quadrature.f90', 'app/main.f90',
                        extra_args: '-I' + meson.current_source_dir() / 'src')
executable('pi', sources, dependencies: ferry_loops, link_language: 'fortran')
