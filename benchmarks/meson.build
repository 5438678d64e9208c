# Ferry against its peers, in one run.
wanted = get_option('benchmarks')
benchmark_dep = dependency('benchmark', required: wanted)

obstacle = ''
if wanted.disabled()
  obstacle = 'turned off with -Dbenchmarks=disabled'
elif not benchmark_dep.found()
  obstacle = 'no Google Benchmark; install libbenchmark-dev, or download it with -Dbenchmarks=enabled'
elif get_option('b_sanitize') != 'none' or not cpp.has_function('__libc_malloc')
  obstacle = 'they count allocations, which takes glibc and no sanitizer'
endif
if obstacle != ''
  wanted.require(false, error_message: obstacle)
  left_out += {'benchmarks': obstacle}
  subdir_done()
endif

bench_deps = [ferry_dep, benchmark_dep, fmt, dl]

# Linked whole: nothing refers to the files that register contests.
harness = static_library('harness',
  'harness/contest.cpp', 'harness/counted_malloc.cpp', 'harness/main.cpp', 'harness/table.cpp',
  'common/allocations.cpp', 'common/layouts.cpp', 'common/ordered_sums.cpp',
  'common/scaling.cpp',
  dependencies: bench_deps,
  override_options: fast_options + unity,
)
harness_dep = declare_dependency(link_whole: harness, dependencies: bench_deps)

# Built as a user's would be: for any processor, and with no flags.
users_kernels = static_library('users-kernels', ferry_kernels.process('kernels/loops.c', 'kernels/grids.cu'),
                               pic: false, link_language: 'c')

march = get_option('peer_march')
cpu_peers = static_library('cpu-peers', 'cpu/peers.cpp', 'kernels/cpu_peers.cpp',
  cpp_args: '-march=' + march,
  include_directories: public_include,
  dependencies: openmp,
  override_options: fast_options,
)

fortran_loops = []
fortran_peers = []
if have_fortran
  # The arrays belong to C++, so these loops need no watch on free, which would slow other peers.
  users_loops = static_library('users-loops',
    ferry_loops.process('kernels/concurrent_loops.f90', extra_args: ['--ferry-strict', '-fopenacc']),
    dependencies: ferry_fortran_dep,
    pic: false,
    link_language: 'fortran',
  )
  fortran_loops = declare_dependency(link_with: users_loops, compile_args: '-DFERRY_BENCH_FORTRAN',
                                     dependencies: ferry_fortran_dep)
  fortran_peers = static_library('fortran-peers', 'kernels/threaded_loops.f90',
    fortran_args: '-march=' + march,
    dependencies: dependency('openmp', language: 'fortran'),
    override_options: fast_options,
  )
endif

executable('ferry-bench-cpu', 'cpu/arrays.cpp', 'cpu/platform.cpp', 'cpu/small_calls.cpp',
  'kernels/on_cpu.cpp',
  cpp_args: '-DFERRY_PEER_MARCH="@0@"'.format(march),
  dependencies: [harness_dep, fortran_loops],
  link_with: [cpu_peers, fortran_peers, users_kernels],
  link_language: 'cpp',
  override_options: fast_options + unity,
)

if not have_cuda
  left_out += {'ferry-bench-cuda': 'it needs the cuda backend'}
elif meson.get_compiler('cuda').version().version_compare('<12.9')
  left_out += {'ferry-bench-cuda': 'its peers need CUDA 12.9 or newer'}
else
  cuda_peers = static_library('cuda-peers',
    'cuda/device.cu', 'cuda/kernel_peers.cu', 'cuda/library_peers.cu', 'kernels/gpu_peers.cu',
    'cuda_fortran/peers.cu',
    cuda_args: ['-arch=sm_@0@'.format(newest_architecture),
                get_option('werror') ? '-Werror=all-warnings' : []],
    include_directories: public_include,
    override_options: fast_options + ['cuda_std=c++17'],
  )
  cuda_fortran = []
  if have_fortran
    cuda_fortran = declare_dependency(sources: 'cuda_fortran/contests.cpp', link_with: static_library(
      'users-cuda-fortran', ferry_loops.process('cuda_fortran/kernels.cuf'),
      dependencies: ferry_fortran_dep,
      pic: false,
      link_language: 'fortran',
    ))
  endif
  solver = []
  cusparse = cpp.find_library('cusparse', dirs: [cuda_home / 'lib64', cuda_home / 'lib'], required: false)
  if cusparse.found()
    solver = declare_dependency(sources: 'cuda/solver.cpp', dependencies: cusparse,
                                compile_args: '-idirafter' + cuda_home / 'include')
  else
    left_out += {'conjugate-gradient benchmark': 'the CUDA Toolkit has no cuSPARSE'}
  endif
  # The C++ compiler links it, since Meson can't make nvcc link a library whole.
  executable('ferry-bench-cuda',
    'cuda/platform.cpp', 'cuda/sorting.cpp', 'cuda/sparse.cpp', 'cuda/streaming.cpp',
    'cuda/transfers.cpp', 'kernels/on_gpu.cpp',
    cpp_args: '-DFERRY_PEER_ARCHITECTURE="@0@"'.format(newest_architecture),
    dependencies: [harness_dep, cudart, fortran_loops, cuda_fortran, solver],
    link_with: [cuda_peers, users_kernels],
    link_language: 'cpp',
    override_options: fast_options + unity,
  )
  executable('ferry-bench-load', 'kernels/first_launch.cpp',
    dependencies: [ferry_dep, fmt],
    link_with: users_kernels,
    override_options: fast_options,
  )
endif
