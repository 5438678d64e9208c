# Every target is defined here, so that plugins lie beside libferry in the build tree too.
cpp = meson.get_compiler('cpp')
fs = import('fs')
threads = dependency('threads')
dl = cpp.find_library('dl', required: false)
openmp = dependency('openmp', language: 'cpp')
json = dependency('nlohmann_json', include_type: 'system')
cli11 = dependency('CLI11', include_type: 'system')

fmt_package = dependency('fmt', include_type: 'system')
fmt_headers = fmt_package.partial_dependency(includes: true, compile_args: true)
if fmt_package.version().version_compare('<9')
  fmt = declare_dependency(dependencies: fmt_headers, compile_args: '-DFMT_HEADER_ONLY')
else
  fmt = declare_dependency(
    dependencies: fmt_headers,
    link_with: static_library('ferry-fmt', 'common/fmt.cpp',
      dependencies: fmt_headers,
      override_options: fast_options + 'optimization=2',
      gnu_symbol_visibility: 'inlineshidden',
      pic: true,
    ),
  )
endif

cuda_home = ''
if have_cuda
  nvcc = find_program(meson.get_compiler('cuda').cmd_array()[-1]).full_path()
  # The nvcc on the PATH may be a script in another folder, so it is asked where its toolkit is.
  nvcc_steps = run_command(nvcc, '--dryrun', '-E', '-x', 'cu', '/dev/null', check: true).stderr()
  nvcc_folder = nvcc_steps.split('#$ _HERE_=')[1].split('\n')[0]
  cuda_home = fs.parent(run_command('readlink', '-f', nvcc_folder, check: true).stdout().strip())
  have_cuda = cpp.has_header('cublas_v2.h', args: '-idirafter' + cuda_home / 'include',
                             required: get_option('cuda').enabled())
  if not have_cuda
    left_out += {'cuda backend': 'cublas_v2.h is not in the toolkit; install cuBLAS, or put its folder on CPATH'}
  endif
endif

subdir('nvrtc')
subdir('core')
subdir('backends/debug')
subdir('backends/openmp')

plugin_settings = {
  'name_prefix': '',
  'include_directories': source_include,
  'override_options': fast_options,
  'gnu_symbol_visibility': 'hidden',
  'link_args': '-Wl,--version-script=' + meson.current_source_dir() / 'backends/exports.map',
  'link_depends': 'backends/exports.map',
  'install': true,
  'install_dir': get_option('libdir') / 'ferry',
}

backend_names = ['openmp', 'debug']
plugins = [
  shared_module('ferry-backend-openmp', openmp_sources, kwargs: plugin_settings,
                cpp_args: exact_args + openmp_args, dependencies: [openmp, dl]),
  shared_module('ferry-backend-debug', debug_sources, kwargs: plugin_settings,
                cpp_args: exact_args, dependencies: threads),
]

if have_cuda
  subdir('backends/cuda')
  backend_names = ['cuda'] + backend_names
  plugins += shared_module('ferry-backend-cuda', cuda_sources, kwargs: plugin_settings,
                           cpp_args: exact_args + cuda_host_args, dependencies: [cudart, openmp, nvrtc_dep])
endif

# Nothing links a plugin, so without this a parent's `meson test` would not build them.
plugins_built = custom_target('plugins', output: 'plugins.stamp', depends: plugins,
                              command: [find_program('touch'), '@OUTPUT@'])

# nodelete: the library holds threads, exit handlers and the table of residents.
libferry = shared_library('ferry', core_sources,
  version: meson.project_version(),
  soversion: 0,
  include_directories: source_include,
  cpp_args: exact_args + '-DFERRY_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [fmt, json, threads, dl],
  override_options: fast_options + unity,
  gnu_symbol_visibility: 'inlineshidden',
  link_args: ['-Wl,-z,nodelete', '-Wl,--version-script=' + meson.current_source_dir() / 'core/exports.map'],
  link_depends: ['core/exports.map', plugins_built],
  install: true,
)

# Kernels need libm. find_program takes the variable `ferryc`, wherever Ferry comes from.
ferry_dep = declare_dependency(link_with: libferry, include_directories: public_include,
                               link_args: '-lm', variables: {'ferryc': 'ferryc'})
meson.override_dependency('ferry', ferry_dep)
pkgconfig.generate(name: 'ferry', description: 'Array kernels on the GPU or the CPU',
                   libraries: ['-L${libdir}', '-lferry', '-Wl,-rpath,${libdir}', '-lm'],
                   variables: {'ferryc': '${prefix}' / get_option('bindir') / 'ferryc'})

# With this, deallocating a resident array discards it.
libferry_free = static_library('ferry-free', 'free/wrap.c',
  include_directories: public_include,
  override_options: fast_options,
  # Not hidden: the linker would refuse that if a library, such as a sanitized one, names plain `free`.
  gnu_symbol_visibility: 'protected',
  pic: true,
  install: true,
)
ferry_free_dep = declare_dependency(link_whole: libferry_free, dependencies: ferry_dep,
                                    link_args: '-Wl,--wrap=free,--wrap=realloc')

# From bindir to libdir, so that an installed tree can be moved.
tool_rpath = '$ORIGIN'
foreach part : get_option('bindir').split('/')
  tool_rpath = tool_rpath / '..'
endforeach
tool_rpath = tool_rpath / get_option('libdir')

ferry_info = executable('ferry-info', 'tools/ferry_info.cpp',
  dependencies: [ferry_dep, fmt, json, cli11],
  override_options: fast_options + 'optimization=0',
  install: true,
  install_rpath: tool_rpath,
)

subdir('compiler')
