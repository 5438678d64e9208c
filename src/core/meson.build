core_sources = files(
  'array.cpp', 'call.cpp', 'cpu_service.cpp', 'device.cpp', 'dlpack.cpp', 'errors.cpp',
  'geometry.cpp', 'host_copies.cpp', 'loaded_objects.cpp', 'memory.cpp', 'operations.cpp',
  'plugin.cpp', 'pool.cpp', 'profile.cpp', 'report.cpp', 'reproducible.cpp', 'residents.cpp',
  'scalars.cpp', 'selection.cpp', 'storage_end.cpp', 'view.cpp', 'watch.cpp',
  'builtins/assignment.cpp', 'builtins/compaction.cpp', 'builtins/elementwise.cpp',
  'builtins/indexing.cpp', 'builtins/linear_algebra.cpp', 'builtins/operands.cpp',
  'builtins/reductions.cpp', 'builtins/sequences.cpp', 'builtins/sorting.cpp',
  'kernels/arguments.cpp', 'kernels/launch.cpp', 'kernels/modules.cpp', 'kernels/source.cpp',
  'kernels/variables.cpp',
  'loops/changes.cpp', 'loops/globals.cpp', 'loops/held_array.cpp', 'loops/holds.cpp',
  'loops/inspection.cpp', 'loops/journey.cpp',
  'loops/loans.cpp', 'loops/pieces.cpp', 'loops/placement.cpp', 'loops/records.cpp', 'loops/run.cpp', 'loops/settled.cpp',
  'loops/streaming.cpp', 'loops/variables.cpp',
)
subdir('cuda_fortran')
subdir('directives')
