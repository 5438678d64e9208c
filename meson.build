project('ferry', 'c', 'cpp',
  version: '0.1.0',
  meson_version: '>=1.0.1',
  default_options: ['buildtype=release', 'warning_level=2', 'pkgconfig.relocatable=true'],
)

# A parent's options reach a subproject, so each target names what it needs. Without contraction,
# a * x + y has the same bits on every backend and instruction set.
fast_options = ['cpp_std=c++20', 'c_std=c99', 'optimization=3', 'b_ndebug=true']
# Most of a C++ file's time goes to the headers, so files are compiled in groups. Names in anonymous
# namespaces must therefore differ within a target.
unity = ['unity=on', 'unity_size=20']
exact_args = ['-ffp-contract=off']
public_include = include_directories('include')
source_include = include_directories('include', 'src')
pkgconfig = import('pkgconfig')
left_out = {}

# A missing nvcc is no fault, but one that is there and can't compile should say why.
have_cuda = add_languages('cuda', required: get_option('cuda'), native: false)
if not have_cuda
  left_out += {'cuda backend': get_option('cuda').disabled() ? 'turned off with -Dcuda=disabled' :
               'no working nvcc on the PATH; install the CUDA Toolkit, or see why with -Dcuda=enabled'}
elif meson.get_compiler('cuda').version().version_compare('<12.8')
  assert(not get_option('cuda').enabled(), 'the cuda backend needs CUDA 12.8 or newer')
  have_cuda = false
  left_out += {'cuda backend': 'the nvcc on the PATH is older than CUDA 12.8'}
endif

have_fortran = add_languages('fortran', required: get_option('fortran'), native: false)
if have_fortran
  fortran = meson.get_compiler('fortran')
  # Under includedir. Only the compiler that wrote a .mod can read it.
  module_folder = 'ferry' / fortran.get_id() + '-' + fortran.version()
else
  module_folder = 'ferry'
  left_out += {'Fortran module': get_option('fortran').disabled() ? 'turned off with -Dfortran=disabled' :
               'no working Fortran compiler; install gfortran 12 or newer'}
endif

subdir('include')
subdir('src')
if have_fortran
  subdir('fortran')
endif
subdir('cmake')
subdir('docs')
if meson.is_subproject()
  left_out += {'examples, tests, benchmarks': 'Ferry is a subproject'}
else
  subdir('examples')
  subdir('tests')
  subdir('benchmarks')
endif

summary({'backends': backend_names, 'Fortran module': have_fortran},
        section: 'Built', list_sep: ', ', bool_yn: true)
if left_out.keys().length() > 0
  summary(left_out, section: 'Left out')
endif
