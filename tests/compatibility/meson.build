# What a release promises. Each has a folder here, which never changes; scripts/freeze makes it.
if not links_plain_programs or not have_fortran or not find_program('abidiff', required: false).found()
  left_out += {'compatibility tests': 'they need abigail-tools, Fortran, and a build without sanitizers'}
  subdir_done()
endif

foreach release : ['0.1']
  folder = meson.current_source_dir() / release
  test('ABI of ' + release, find_program('test-abi'),
    args: [folder, meson.project_source_root() / 'include', libferry, libferry_fortran],
    suite: 'build', timeout: 120,
  )
  test('programs and plugin of ' + release, find_program('test-frozen'),
    args: [folder, libferry, ferry_info],
    depends: plugins, suite: 'build', timeout: 120,
  )
  test('translated object of ' + release, find_program('test-translated'),
    args: [folder, libferry, ferry_info, libferry_fortran, libferry_free],
    depends: plugins, suite: 'build', timeout: 120,
  )
endforeach
