# ferryc, ferrycc and ferryfort, which link none of the runtime.
subdir('c')
subdir('cuda')
subdir('fortran')

driver_sources = files(
  'driver/build.cpp', 'driver/c_header.cpp', 'driver/command_line.cpp', 'driver/dependencies.cpp',
  'driver/device_text.cpp', 'driver/fortran_fates.cpp', 'driver/fortran_flags.cpp',
  'driver/fortran_mentions.cpp', 'driver/fortran_module.cpp', 'driver/fortran_object.cpp',
  'driver/fortran_source.cpp', 'driver/fortran_texts.cpp', 'driver/gfortran_module.cpp',
  'driver/kernel_object.cpp', 'driver/layout_flags.cpp', 'driver/libraries.cpp',
  'driver/link_errors.cpp', 'driver/messages.cpp', 'driver/module_declarations.cpp',
  'driver/module_files.cpp', 'driver/object_parts.cpp', 'driver/source_file.cpp',
  'driver/toolchain.cpp', 'driver/workspace.cpp', 'driver/wrapper.cpp',
)

# The tools use only the way from one of these folders to another.
tool_args = ['-DFERRY_VERSION="@0@"'.format(meson.project_version()),
             '-DFERRY_MODULE_FOLDER="@0@"'.format(module_folder)]
foreach folder : ['bindir', 'includedir', 'libdir']
  tool_args += '-DFERRY_@0@="@1@"'.format(folder.to_upper(), get_option('prefix') / get_option(folder))
endforeach
# In the build tree, this file beside them says where the headers are.
configure_file(output: 'ferry-build-tree', capture: true,
               command: ['echo', meson.project_source_root() / 'include'])

zlib = dependency('zlib', include_type: 'system') # gfortran compresses its module files
tool_options = fast_options + 'optimization=1'
part_settings = {'include_directories': source_include, 'override_options': tool_options + unity}
libtokens = static_library('ferry-tokens', 'diagnostics.cpp', 'tokens.cpp', dependencies: fmt,
                           kwargs: part_settings)
translators = []
foreach language, sources : {'c': c_translator_sources, 'cuda': cuda_translator_sources,
                             'fortran': fortran_translator_sources}
  translators += static_library('ferry-translate-' + language, sources, link_with: libtokens,
                                dependencies: [fmt, xxhash], kwargs: part_settings)
endforeach
libcompiler = static_library('ferry-compiler', driver_sources,
  cpp_args: tool_args,
  link_with: translators,
  dependencies: [fmt, xxhash, zlib, nvrtc_dep, threads],
  kwargs: part_settings,
)

tool_settings = {
  'include_directories': source_include,
  'link_with': libcompiler,
  'override_options': tool_options,
  'install': true,
}
ferryc = executable('ferryc', '../tools/ferryc.cpp', dependencies: cli11, kwargs: tool_settings)
ferrycc = executable('ferrycc', '../tools/ferrycc.cpp', kwargs: tool_settings)
ferryfort = executable('ferryfort', '../tools/ferryfort.cpp', kwargs: tool_settings)
meson.override_find_program('ferryc', ferryc)

# It makes objects, so a parent need not declare C++. The depfile names the preludes and ferryc too.
ferry_kernels = generator(ferryc,
  output: '@PLAINNAME@.o',
  depfile: '@PLAINNAME@.d',
  arguments: ['@EXTRA_ARGS@', '-MD', '-MF', '@DEPFILE@', '@INPUT@', '-o', '@OUTPUT@'],
)

# The target compiles the host's Fortran itself, and so keeps its flags and the order of modules.
ferry_loops = generator(ferryc,
  output: ['@PLAINNAME@.o', 'host_@PLAINNAME@', 'host_@PLAINNAME@.f90'],
  depfile: '@PLAINNAME@.d',
  arguments: ['@EXTRA_ARGS@', '-MD', '-MF', '@DEPFILE@', '@INPUT@', '-o', '@OUTPUT0@',
              '--host', '@OUTPUT1@', '--host-of-cuf', '@OUTPUT2@'],
)
