debug_sources = files('backend.cpp', 'launch.cpp', 'memory.cpp', 'reference.cpp', '../host/shares.cpp',
                      '../host/strips.cpp')
