cuda_host_sources = files(
  'backend.cpp', 'blas.cpp', 'compiling.cpp', 'driver.cpp', 'gpu.cpp', 'launch.cpp',
  'runtime_calls.cpp', 'services.cpp', 'staging.cpp',
)
cuda_kernel_sources = files(
  'generators.cu', 'indexing.cu', 'linear_algebra.cu', 'map_costly.cu', 'map_streaming.cu',
  'reduce.cu', 'scans.cu', 'segments.cu', 'sort.cu', 'transpose.cu',
)

# Machine code for each architecture, and PTX for the GPUs after the newest.
architectures = get_option('gpu_architectures')
assert(architectures.length() > 0, 'gpu_architectures needs at least one entry, such as 90')
newest_architecture = 0
nvcc_args = ['-std=c++20', '-O3', '--expt-relaxed-constexpr', '--fmad=false', '-Xfatbin=-compress-all',
             '-Xcompiler=-fPIC,-fvisibility=hidden,-Wall,-Wextra,-Wno-unknown-pragmas']
foreach architecture : architectures
  number = architecture.to_int()
  newest_architecture = number > newest_architecture ? number : newest_architecture
  nvcc_args += '-gencode=arch=compute_@0@,code=sm_@0@'.format(number)
endforeach
nvcc_args += '-gencode=arch=compute_@0@,code=compute_@0@'.format(newest_architecture)
if get_option('werror')
  nvcc_args += '-Werror=all-warnings'
endif
nvcc_args += get_option('cuda_args')

# The command may begin with a launcher, such as ccache.
nvcc_command = meson.get_compiler('cuda').cmd_array()
nvcc_prefix = []
foreach word : nvcc_command
  if word != nvcc_command[0]
    nvcc_prefix += word
  endif
endforeach

# Not Meson's own rule for CUDA, which in version 1.0 does not track headers.
compile_kernels = generator(find_program(nvcc_command[0]),
  output: '@PLAINNAME@.o',
  depfile: '@PLAINNAME@.d',
  arguments: nvcc_prefix + nvcc_args + [
    '-I' + meson.project_source_root() / 'include', '-I' + meson.project_source_root() / 'src',
    '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@',
  ],
)
cuda_sources = [cuda_host_sources, compile_kernels.process(cuda_kernel_sources)]

# Static, so that the plugin needs only the driver.
cudart = declare_dependency(
  compile_args: cuda_home == '/usr' ? [] : ['-isystem' + cuda_home / 'include'],
  dependencies: [cpp.find_library('cudart_static', dirs: [cuda_home / 'lib64', cuda_home / 'lib']),
                 cpp.find_library('rt'), threads, dl],
)
cuda_host_args = ['-DFERRY_ARCHITECTURES=' + ','.join(architectures)]
