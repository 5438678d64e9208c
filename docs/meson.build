install_man('man/ferry-info.1', 'man/ferryc.1', 'man/ferrycc.1', 'man/ferryfort.1')

# Laid out as in the source, so that the pages' links hold.
manual_folder = get_option('datadir') / 'doc' / 'ferry'
install_data('../README.md', install_dir: manual_folder)
install_subdir('../examples', install_dir: manual_folder, exclude_files: 'meson.build')
install_subdir('../docs', install_dir: manual_folder, exclude_directories: 'man',
               exclude_files: 'meson.build')
