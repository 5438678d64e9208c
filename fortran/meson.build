fortran_sources = files('ferry_library.f90', 'ferry_operations.F90', 'ferry_reductions.F90', 'ferry.f90')
shim_sources = files('descriptor.c', 'descriptor.h', 'shim.c')

# ISO_Fortran_binding.h belongs to the Fortran compiler, and another C compiler won't find it.
shim_args = []
if fortran.get_id() == 'gcc'
  shim_args += '-idirafter' + run_command(fortran.cmd_array(), '-print-file-name=include',
                                          check: true).stdout().strip()
endif

# What CUDA Fortran and the directives add.
extension_sources = []
module_names = ['ferry']
subdir('cuda')
subdir('directives')

libferry_fortran = shared_library('ferry-fortran', fortran_sources, shim_sources, extension_sources,
  c_args: shim_args,
  fortran_args: fortran.get_supported_arguments('-ffree-line-length-none'),
  dependencies: ferry_dep,
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map',
  link_depends: 'exports.map',
  override_options: fast_options,
  version: meson.project_version(),
  install: true,
  install_rpath: '$ORIGIN',
)

# For Fortran objects under a C or C++ main program.
fortran_runtime = fortran.get_id() == 'gcc' ? ['-lgfortran', '-lm'] : []

ferry_fortran_dep = declare_dependency(
  link_args: fortran_runtime,
  link_with: libferry_fortran,
  include_directories: libferry_fortran.private_dir_include(),
  dependencies: ferry_dep,
)
meson.override_dependency('ferry-fortran', ferry_fortran_dep)

# Meson can't install a .mod. gfortran's holds all that it uses, so the outermost are enough.
module_files = []
built_module_files = []
foreach name : module_names
  module_files += name + '.mod'
  built_module_files += libferry_fortran.full_path() + '.p' / name + '.mod'
endforeach
fortran_module = custom_target('modules',
  input: libferry_fortran,
  output: module_files,
  command: ['cp', built_module_files, '@OUTDIR@'],
  install: true,
  install_dir: get_option('includedir') / module_folder,
)
install_data(fortran_sources, 'interface_parts.inc', shim_sources,
             install_dir: get_option('datadir') / 'ferry' / 'fortran')

pkgconfig.generate(
  name: 'ferry-fortran',
  description: 'The Fortran module of Ferry, which runs array kernels on the GPU or the CPU',
  libraries: ['-L${libdir}', '-lferry-fortran'] + fortran_runtime,
  requires: 'ferry',
  subdirs: module_folder,
)

# What a program with translated loops links.
ferry_loops_dep = declare_dependency(dependencies: [ferry_fortran_dep, ferry_free_dep],
                                     variables: {'ferryc': 'ferryc'})
meson.override_dependency('ferry-loops', ferry_loops_dep)
pkgconfig.generate(
  name: 'ferry-loops',
  description: 'Ferry, for Fortran whose own loops run on the GPU or the CPU',
  libraries: ['-L${libdir}', '-Wl,--wrap=free,--wrap=realloc,--undefined=ferry_at_unloading',
              '-lferry-free'],
  requires: 'ferry-fortran',
  variables: {'ferryc': '${prefix}' / get_option('bindir') / 'ferryc'},
)
