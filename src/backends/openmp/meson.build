openmp_sources = files(
  'backend.cpp', 'blas.cpp', 'fold_kernels.cpp', 'indexing.cpp', 'launch.cpp',
  'linear_algebra.cpp', 'map.cpp', 'map_kernels.cpp', 'reduce.cpp', 'sequences.cpp', 'sort.cpp', 'walker.cpp',
  '../host/shares.cpp', '../host/strips.cpp',
)

# The plugin loads the library when it first needs it, so nothing is linked.
have_blas = dependency('openblas', required: get_option('blas')).found()
if not have_blas
  left_out += {'OpenBLAS': 'not found or turned off, so matmul on the CPU uses a slower loop; install libopenblas-dev'}
endif

# The last two let loops with sqrt or a choice vectorise, and change no result.
openmp_args = ['-DFERRY_USE_BLAS=@0@'.format(have_blas), '-fno-math-errno', '-fno-trapping-math']
openmp_args += cpp.get_supported_arguments('-mprefer-vector-width=512', '-Wno-unknown-pragmas')
