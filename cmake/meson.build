# What CMake's find_package(ferry) reads.
cmake_facts = {
  'VERSION': meson.project_version(),
  'HAVE_FORTRAN': have_fortran.to_string('TRUE', 'FALSE'),
  'MODULE_FOLDER': module_folder,
}
foreach folder : ['bindir', 'datadir', 'includedir', 'libdir']
  cmake_facts += {folder.to_upper(): get_option('prefix') / get_option(folder)}
endforeach

# Not under libdir, which Meson may make lib64, where Debian's CMake does not look.
foreach name : ['ferry-config.cmake', 'ferry-config-version.cmake']
  configure_file(input: name + '.in', output: name, configuration: cmake_facts,
                 install_dir: get_option('datadir') / 'cmake' / 'ferry')
endforeach
