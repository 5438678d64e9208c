# Stand-ins that the tests put on FERRY_PLUGIN_PATH and LD_LIBRARY_PATH.

mocks = [shared_module('cuda', 'old_driver.c', name_suffix: 'so.1', override_options: test_options)]

foreach name, faults : {
  'nameless': ['-DMOCK_SYMBOL=another_symbol'],
  'future': ['-DMOCK_ABI=2'],
  'short': ['-DMOCK_SIZE=48'],
  'long': ['-DMOCK_SIZE=sizeof(table)'],
  'shut': ['-DMOCK_OPEN_STATUS=FERRY_NO_BACKEND'],
  'failing': ['-DMOCK_RUN_STATUS=FERRY_DEVICE_ERROR'],
  'gpus': ['-DMOCK_GPUS=3'],
  'compiling': ['-DMOCK_GPUS=1', '-DMOCK_COMPILES=1'],
}
  mocks += shared_module('ferry-backend-' + name, 'plugin.c',
    name_prefix: '',
    c_args: ['-D_POSIX_C_SOURCE=200112L'] + faults,
    include_directories: public_include,
    override_options: test_options,
  )
endforeach

# A test that depended on the mocks themselves would get the old driver on its LD_LIBRARY_PATH.
mocks_built = custom_target('mocks', output: 'mocks.stamp', depends: mocks,
                            command: [find_program('touch'), '@OUTPUT@'])
