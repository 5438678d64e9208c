# Shared by the cuda backend and the translator, and built with or without the toolkit.
xxhash = dependency('libxxhash', include_type: 'system').partial_dependency(includes: true, compile_args: true)

nvrtc_dep = declare_dependency(
  link_with: static_library('ferry-nvrtc', 'cache.cpp', 'nvrtc.cpp', 'toolkit.cpp', 'workshop.cpp',
    include_directories: source_include,
    cpp_args: '-DFERRY_CUDA_HOME="@0@"'.format(cuda_home),
    dependencies: [fmt, xxhash, dl],
    override_options: fast_options + unity + 'optimization=2',
    gnu_symbol_visibility: 'inlineshidden',
    pic: true,
  ),
  include_directories: source_include,
  dependencies: [dl, threads],
)
