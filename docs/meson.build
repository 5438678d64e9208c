install_man('man/ferry-info.1', 'man/ferryc.1', 'man/ferrycc.1', 'man/ferryfort.1')
install_subdir('../docs', install_dir: get_option('datadir') / 'doc' / 'ferry', strip_directory: true,
               exclude_directories: 'man', exclude_files: 'meson.build')
