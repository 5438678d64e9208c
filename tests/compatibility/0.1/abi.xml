<abi-corpus version='2.1'>
  <elf-variable-symbols>
    <elf-symbol name='number_FERRY_BACKEND_ABI' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='number_FERRY_MAX_PARAMETERS' size='128' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='number_FERRY_MAX_RANK' size='15' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='number_FERRY_MAX_REDUCTIONS' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='number_FERRY_MAX_USES' size='256' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='number_FERRY_MODULE_VERSION' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='number_FERRY_OP_MAX_OPERANDS' size='6' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='number_FERRY_OP_MAX_RANK' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='number_FERRY_PROGRAM_STOPS' size='15' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='number_FERRY_REDUCTION_BYTES' size='16' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudadevicecanaccesspeer' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudadevicegetattribute' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudadevicegetcacheconfig' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudadevicegetsharedmemconfig' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudadevicereset' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudadevicesetcacheconfig' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudadevicesetsharedmemconfig' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudadrivergetversion' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudagetdevice' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudagetdevicecount' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudagetdeviceflags' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudagetdeviceproperties' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudaruntimegetversion' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudasetdevice' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudasetdeviceflags' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudathreadexit' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_devices_MOD_cudathreadsynchronize' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_errors_MOD_cudageterrorname' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_errors_MOD_cudageterrorstring' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_errors_MOD_cudagetlasterror' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_errors_MOD_cudapeekatlasterror' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_kernels_MOD_cache_hint' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_kernels_MOD_cache_hint_by_name' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_kernels_MOD_cudafuncsetattribute' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_kernels_MOD_cudafuncsetsharedmemconfig' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_memory_MOD_copy_2d_async_logical' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_memory_MOD_copy_2d_logical' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_memory_MOD_copy_async_logical' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___cudafor_memory_MOD_copy_logical' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_data_MOD_acc_is_present' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_get_device_num' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_get_device_type' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_get_num_devices' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_get_property' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_get_property_string' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_init' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_init_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_on_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_set_device_type' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_shutdown' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_acc_shutdown_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_set_device_num' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_devices_MOD_set_device_num_8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_async_test' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_async_test_all' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_async_test_all_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_async_test_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_get_default_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_set_default_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_wait_all_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_wait_all_device_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_wait_any' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_wait_any_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_wait_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_acc_queues_MOD_acc_wait_device_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_cuda_MOD_ferry_cuda_pointer' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_directives_MOD_ferry_address_if' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_directives_MOD_ferry_device_address' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_directives_MOD_ferry_end_object' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_directives_MOD_ferry_is_target' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_directives_MOD_ferry_map_object' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_directives_MOD_ferry_mapped_address' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_library_MOD_ferry_backend_name' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_library_MOD_ferry_backends_json' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_library_MOD_ferry_last_error' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_library_MOD_ferry_set_error_handler' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_library_MOD_ferry_version' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_openmp_MOD_ferry_omp_get_default_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_openmp_MOD_ferry_omp_get_device_num' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_openmp_MOD_ferry_omp_get_initial_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_openmp_MOD_ferry_omp_get_num_devices' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_openmp_MOD_ferry_omp_is_initial_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_openmp_MOD_set_default_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of___ferry_openmp_MOD_set_default_device_8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_abs' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_acos' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_all' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_all_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_and' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_any' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_any_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_argsort' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_argsort_descending' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_asin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_atan' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_atan2' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_await' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_axpby' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_backend' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_backend_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_backends_json' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_begin_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_begin_hold' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_begin_host_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_bytes_in_use' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_ceiling' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_check' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_choose_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_choose_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_chosen_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_class_of_devices' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_conjg' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cos' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cosh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_count_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_count_devices' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_attribute' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_claim' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_configure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_hide' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_last_code' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_raise' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_show' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_transfer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_unpin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuda_versions' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_address' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_advise' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_after_foreign' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_attach' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_await_event' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_await_stream' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_claim' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_configure' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_any' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_any' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_bytes' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_l1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_async_text' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_bytes' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_l1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_2d_text' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_any' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_any' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_bytes' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_l1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_async_text' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_bytes' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_l1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_copy_text' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_create_event' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_create_event_with_flags' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_create_stream' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_create_stream_with_flags' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_create_stream_with_priority' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_default_stream' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_destroy_event' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_destroy_stream' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_elapsed_time' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_free' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_free_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_free_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_free_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_free_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_free_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_free_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_free_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_free_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_from_symbol' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_from_symbol_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_get_limit' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_hide' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_host_alloc' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_location' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc_host' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_malloc_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_managed' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_managed_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_managed_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_managed_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_managed_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_managed_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_managed_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_managed_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_managed_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_map_pinned' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_maxval_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_maxval_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_maxval_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_maxval_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_maxval_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_maxval_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_minval_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_minval_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_minval_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_minval_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_minval_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_minval_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_order_after_event' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_pin' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_prefetch' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_priority_range' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_query_event' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_query_stream' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_record_event' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_require_contiguous' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_set' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_set_2d' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_set_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_set_default_stream' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_set_limit' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_show' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_sum_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_sum_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_sum_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_sum_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_sum_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_sum_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_sum_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_sum_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_synchronize' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_to_symbol' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_to_symbol_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_transfer' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cuf_unclaim' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cumsum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_cumsum_exclusive' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_describe_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_device_pointer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_discard' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_divide' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_dot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_end_data' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_end_hold' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_end_host_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_equal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_erf' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_exp' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_explain_host_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_abs' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_attach' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_copyin' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_copyin_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_copyout' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_copyout_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_copyout_finalize' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_copyout_finalize_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_create' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_create_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_delete' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_delete_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_delete_finalize' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_delete_finalize_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_deviceptr' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_free' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_is_present' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_malloc' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_map_data' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_memcpy_d2d' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_memcpy_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_memcpy_from_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_memcpy_to_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_unmap_data' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_update_device' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_update_device_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_update_self' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_update_self_async' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acc_wait' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_acos' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_add' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_all' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_all_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_all_into' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_and' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_any' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_any_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_any_into' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_argsort' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_argsort_descending' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_asin' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_atan' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_atan2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_axpby' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_ceiling' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_conjg' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_copy' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_cos' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_cosh' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_count' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_count_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_count_into' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_cumsum' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_cumsum_exclusive' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_device_address' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_device_array' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_device_pointer' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_discard' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_divide' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_dot_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_dot_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_dot_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_dot_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_dot_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_dot_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_dot_into' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_dot_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_dot_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_end_storage' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_equal' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_erf' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_exp' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_fetch' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_fill' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_floor' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_gather' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_greater' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_greater_equal' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_histogram' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_hypot' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_integer_at' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_iota' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_is_resident' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_keep' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_less' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_less_equal' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_log' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_log10' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_lower_bound' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_map' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_matmul' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_max' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxloc' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxloc_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxloc_subscripts' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxval_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxval_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxval_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxval_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxval_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxval_into' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxval_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_maxval_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_merge' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_min' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minloc' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minloc_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minloc_subscripts' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minval_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minval_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minval_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minval_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minval_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minval_into' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minval_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_minval_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_mod' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_modulo' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_multiply' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_negate' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_norm2_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_norm2_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_norm2_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_norm2_into' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_norm2_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_norm2_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_not' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_not_equal' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_get_mapped_ptr' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_is_host' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_target_alloc' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_target_associate_ptr' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_target_disassociate_ptr' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_target_free' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_target_is_accessible' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_target_is_present' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_target_memcpy' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_omp_target_memcpy_rect' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_or' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_pack' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_power' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_into' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_product_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_push' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_random_normal' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_random_uniform' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_read_value' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_reduce_by_key' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_release' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_reserve' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_scatter' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_scatter_add' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sin' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sinh' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sort' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sort_by_key' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sort_by_key_descending' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sort_descending' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_spmv' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sqrt' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_subtract' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_along' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_c4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_c8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_i1' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_i2' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_i4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_i8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_into' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_r4' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_sum_r8' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_tan' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_tanh' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_transpose' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_trim' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_unique' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_upper_bound' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_wait' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_f_write_value' size='1' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_fetch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_fill' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_floor' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_forget' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_forget_block' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_forget_library' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_free_block' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_from_dlpack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_from_dlpack_versioned' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_gather' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_get_variable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_greater' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_greater_equal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_histogram' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_hold' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_hold_nothing' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_host_address_of' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_hypot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_iota' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_is_present' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_is_resident' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_keep' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_launch_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_launch_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_launch_source' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_lend_all' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_less' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_less_equal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_log' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_log10' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_lower_bound' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_make_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_make_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_make_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_matmul' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_max' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_maxloc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_maxloc_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_maxval' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_maxval_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_merge' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_min' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_minloc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_minloc_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_minval' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_minval_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_mod' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_modulo' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_multiply' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_named' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_negate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_never_hold' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_next_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_next_trip' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_no_late_receives' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_norm2' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_norm2_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_not' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_not_equal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_note_address' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_open_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_or' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_pack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_power' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_product' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_product_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_push' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_random_normal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_random_uniform' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_read_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_reduce_by_key' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_refresh_staged' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_register_globals' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_register_module' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_register_untranslated' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_release' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_reserve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_resize_block' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_run_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_scatter' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_scatter_add' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_section' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_set_error_handler' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_set_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_set_variable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_settle_staged' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_should_stream' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_sin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_sinh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_sort' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_sort_by_key' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_sort_by_key_descending' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_sort_descending' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_spmv' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_sqrt' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_stay_in_order' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_subtract' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_sum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_sum_along' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_take_item' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_tan' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_tanh' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_to_dlpack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_to_dlpack_versioned' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_transpose' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_trim' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_unique' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_unregister_module' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_upper_bound' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_wait' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='of_ferry_write_value' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_access' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_address_flag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_array_flag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_backend_flag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_backend_table' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_claim_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_component' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_cuda_extension' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_data_action' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_device_class' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_device_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_direction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_entry' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_failure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_globals' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_halt_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_interop_extension' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_item' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_kernel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_kernel_flag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_kernels_extension' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_loop' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_loop_reduction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_map_function' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_memory_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_module' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_module_flag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_op_code' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_operand' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_operation' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_parameter' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_parameter_kind' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_reduce_function' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_reduced' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_reduction' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_region' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_run_flag' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_stale' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_type' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_unit' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_use' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_variable' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='type_ferry_work' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='abi.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='type-id-1'/>
    <array-type-def dimensions='1' type-id='type-id-1' size-in-bits='1024' id='type-id-2'>
      <subrange length='128' type-id='type-id-3' id='type-id-4'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-1' size-in-bits='120' id='type-id-5'>
      <subrange length='15' type-id='type-id-3' id='type-id-6'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-1' size-in-bits='128' id='type-id-7'>
      <subrange length='16' type-id='type-id-3' id='type-id-8'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-1' size-in-bits='8' id='type-id-9'>
      <subrange length='1' type-id='type-id-3' id='type-id-10'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-1' size-in-bits='16384' id='type-id-11'>
      <subrange length='2048' type-id='type-id-3' id='type-id-12'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-1' size-in-bits='2048' id='type-id-13'>
      <subrange length='256' type-id='type-id-3' id='type-id-14'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-1' size-in-bits='48' id='type-id-15'>
      <subrange length='6' type-id='type-id-3' id='type-id-16'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='type-id-17'/>
    <enum-decl name='ferry_access' id='type-id-18'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_ACCESS_READ' value='1'/>
      <enumerator name='FERRY_ACCESS_UPDATE' value='2'/>
      <enumerator name='FERRY_ACCESS_WRITE' value='3'/>
      <enumerator name='FERRY_ACCESS_OVERWRITE' value='4'/>
      <enumerator name='FERRY_ACCESS_REDUCE' value='5'/>
      <enumerator name='FERRY_ACCESS_PRINT' value='6'/>
    </enum-decl>
    <enum-decl name='ferry_address_flag' id='type-id-20'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_ADDRESS_IF_PRESENT' value='1'/>
      <enumerator name='FERRY_ADDRESS_FOR_MPI' value='2'/>
    </enum-decl>
    <enum-decl name='ferry_array_flag' id='type-id-21'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_READ_ONLY' value='1'/>
      <enumerator name='FERRY_ON_DEVICE' value='2'/>
      <enumerator name='FERRY_COLUMN_MAJOR' value='4'/>
      <enumerator name='FERRY_ONE_BASED' value='8'/>
      <enumerator name='FERRY_IMMEDIATE' value='16'/>
      <enumerator name='FERRY_NAMED' value='32'/>
    </enum-decl>
    <enum-decl name='ferry_backend_flag' id='type-id-22'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_BACKEND_SHARES_HOST_MEMORY' value='1'/>
      <enumerator name='FERRY_BACKEND_CHECKS' value='2'/>
    </enum-decl>
    <enum-decl name='ferry_claim_kind' id='type-id-23'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_CLAIM_UNDEFINED' value='1'/>
      <enumerator name='FERRY_CLAIM_ZEROED' value='2'/>
      <enumerator name='FERRY_CLAIM_INITIALISED' value='3'/>
      <enumerator name='FERRY_CLAIM_MANAGED' value='4'/>
      <enumerator name='FERRY_CLAIM_PINNED' value='5'/>
    </enum-decl>
    <enum-decl name='ferry_data_action' id='type-id-24'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_DATA_REGION' value='1'/>
      <enumerator name='FERRY_DATA_ENTER' value='2'/>
      <enumerator name='FERRY_DATA_EXIT' value='3'/>
      <enumerator name='FERRY_DATA_UPDATE' value='4'/>
      <enumerator name='FERRY_DATA_DECLARE' value='5'/>
      <enumerator name='FERRY_DATA_MOMENT' value='7'/>
      <enumerator name='FERRY_DATA_TO_DEVICE' value='8'/>
      <enumerator name='FERRY_DATA_TO_HOST' value='16'/>
      <enumerator name='FERRY_DATA_REQUIRED' value='32'/>
      <enumerator name='FERRY_DATA_IF_PRESENT' value='64'/>
      <enumerator name='FERRY_DATA_ALWAYS' value='128'/>
      <enumerator name='FERRY_DATA_FINALIZE' value='256'/>
      <enumerator name='FERRY_DATA_ZERO' value='512'/>
      <enumerator name='FERRY_DATA_ANY_PART' value='1024'/>
      <enumerator name='FERRY_DATA_OPENMP' value='2048'/>
      <enumerator name='FERRY_DATA_FLAT' value='4096'/>
    </enum-decl>
    <enum-decl name='ferry_device_class' id='type-id-25'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_CLASS_HOST' value='0'/>
      <enumerator name='FERRY_CLASS_NVIDIA' value='1'/>
      <enumerator name='FERRY_CLASS_OTHER' value='2'/>
    </enum-decl>
    <enum-decl name='ferry_direction' id='type-id-26'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_TO_DEVICE' value='0'/>
      <enumerator name='FERRY_TO_HOST' value='1'/>
    </enum-decl>
    <enum-decl name='ferry_halt_kind' id='type-id-27'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_HALT_FAILURE' value='1'/>
      <enumerator name='FERRY_HALT_NO_MEMORY' value='2'/>
      <enumerator name='FERRY_HALT_STOP' value='3'/>
      <enumerator name='FERRY_HALT_STOP_WITH_CODE' value='4'/>
    </enum-decl>
    <enum-decl name='ferry_kernel_flag' id='type-id-28'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_KERNEL_WAITS' value='1'/>
    </enum-decl>
    <enum-decl name='ferry_loop_reduction' id='type-id-29'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_LOOP_AND' value='5'/>
      <enumerator name='FERRY_LOOP_OR' value='6'/>
      <enumerator name='FERRY_LOOP_XOR' value='7'/>
      <enumerator name='FERRY_LOOP_LATEST' value='8'/>
    </enum-decl>
    <enum-decl name='ferry_map_function' id='type-id-30'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_MAP_COPY' value='1'/>
      <enumerator name='FERRY_MAP_CONVERT' value='2'/>
      <enumerator name='FERRY_MAP_MERGE' value='3'/>
      <enumerator name='FERRY_MAP_AXPBY' value='4'/>
      <enumerator name='FERRY_MAP_XOR' value='5'/>
      <enumerator name='FERRY_MAP_SORT_KEY' value='6'/>
      <enumerator name='FERRY_MAP_ADD' value='10'/>
      <enumerator name='FERRY_MAP_SUBTRACT' value='11'/>
      <enumerator name='FERRY_MAP_MULTIPLY' value='12'/>
      <enumerator name='FERRY_MAP_DIVIDE' value='13'/>
      <enumerator name='FERRY_MAP_POWER' value='14'/>
      <enumerator name='FERRY_MAP_NEGATE' value='15'/>
      <enumerator name='FERRY_MAP_ABS' value='16'/>
      <enumerator name='FERRY_MAP_MIN' value='17'/>
      <enumerator name='FERRY_MAP_MAX' value='18'/>
      <enumerator name='FERRY_MAP_MOD' value='19'/>
      <enumerator name='FERRY_MAP_MODULO' value='20'/>
      <enumerator name='FERRY_MAP_CONJG' value='21'/>
      <enumerator name='FERRY_MAP_EQUAL' value='30'/>
      <enumerator name='FERRY_MAP_NOT_EQUAL' value='31'/>
      <enumerator name='FERRY_MAP_LESS' value='32'/>
      <enumerator name='FERRY_MAP_LESS_EQUAL' value='33'/>
      <enumerator name='FERRY_MAP_SQRT' value='40'/>
      <enumerator name='FERRY_MAP_EXP' value='41'/>
      <enumerator name='FERRY_MAP_LOG' value='42'/>
      <enumerator name='FERRY_MAP_SIN' value='43'/>
      <enumerator name='FERRY_MAP_COS' value='44'/>
      <enumerator name='FERRY_MAP_TAN' value='45'/>
      <enumerator name='FERRY_MAP_SINH' value='46'/>
      <enumerator name='FERRY_MAP_COSH' value='47'/>
      <enumerator name='FERRY_MAP_TANH' value='48'/>
      <enumerator name='FERRY_MAP_ASIN' value='49'/>
      <enumerator name='FERRY_MAP_ACOS' value='50'/>
      <enumerator name='FERRY_MAP_ATAN' value='51'/>
      <enumerator name='FERRY_MAP_LOG10' value='52'/>
      <enumerator name='FERRY_MAP_ERF' value='53'/>
      <enumerator name='FERRY_MAP_FLOOR' value='54'/>
      <enumerator name='FERRY_MAP_CEILING' value='55'/>
      <enumerator name='FERRY_MAP_ATAN2' value='56'/>
      <enumerator name='FERRY_MAP_HYPOT' value='57'/>
    </enum-decl>
    <enum-decl name='ferry_memory_kind' id='type-id-31'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_MEMORY_DEVICE' value='0'/>
      <enumerator name='FERRY_MEMORY_MAPPED' value='1'/>
    </enum-decl>
    <enum-decl name='ferry_module_flag' id='type-id-32'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_MODULE_FUSES' value='1'/>
      <enumerator name='FERRY_MODULE_FAST_MATH' value='2'/>
      <enumerator name='FERRY_MODULE_HAS_VARIABLES' value='4'/>
    </enum-decl>
    <enum-decl name='ferry_op_code' id='type-id-33'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_OP_MAP' value='1'/>
      <enumerator name='FERRY_OP_REDUCE' value='2'/>
      <enumerator name='FERRY_OP_REDUCE_SEGMENTS' value='3'/>
      <enumerator name='FERRY_OP_CUMSUM' value='4'/>
      <enumerator name='FERRY_OP_IOTA' value='5'/>
      <enumerator name='FERRY_OP_RANDOM' value='6'/>
      <enumerator name='FERRY_OP_SORT' value='7'/>
      <enumerator name='FERRY_OP_SORT_PAIRS' value='8'/>
      <enumerator name='FERRY_OP_SEARCH' value='9'/>
      <enumerator name='FERRY_OP_FIND' value='10'/>
      <enumerator name='FERRY_OP_GATHER' value='11'/>
      <enumerator name='FERRY_OP_SCATTER' value='12'/>
      <enumerator name='FERRY_OP_SCATTER_ADD' value='13'/>
      <enumerator name='FERRY_OP_HISTOGRAM' value='14'/>
      <enumerator name='FERRY_OP_MATMUL' value='15'/>
      <enumerator name='FERRY_OP_SPMV' value='16'/>
    </enum-decl>
    <enum-decl name='ferry_parameter_kind' id='type-id-34'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_PARAMETER_VALUE' value='1'/>
      <enumerator name='FERRY_PARAMETER_ARRAY' value='2'/>
      <enumerator name='FERRY_PARAMETER_POINTER' value='3'/>
      <enumerator name='FERRY_PARAMETER_MEMBER_POINTER' value='4'/>
      <enumerator name='FERRY_PARAMETER_REDUCTION' value='5'/>
    </enum-decl>
    <enum-decl name='ferry_reduce_function' id='type-id-35'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_FOLD_SUM' value='1'/>
      <enumerator name='FERRY_FOLD_PRODUCT' value='2'/>
      <enumerator name='FERRY_FOLD_MIN' value='3'/>
      <enumerator name='FERRY_FOLD_MAX' value='4'/>
      <enumerator name='FERRY_FOLD_MINLOC' value='5'/>
      <enumerator name='FERRY_FOLD_MAXLOC' value='6'/>
      <enumerator name='FERRY_FOLD_COUNT' value='7'/>
      <enumerator name='FERRY_FOLD_DOT' value='8'/>
      <enumerator name='FERRY_FOLD_NORM2' value='9'/>
      <enumerator name='FERRY_FOLD_RANGE' value='10'/>
    </enum-decl>
    <enum-decl name='ferry_reduction' id='type-id-36'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_REDUCE_SUM' value='1'/>
      <enumerator name='FERRY_REDUCE_PRODUCT' value='2'/>
      <enumerator name='FERRY_REDUCE_MIN' value='3'/>
      <enumerator name='FERRY_REDUCE_MAX' value='4'/>
    </enum-decl>
    <enum-decl name='ferry_run_flag' id='type-id-37'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_RUN_STRIDED' value='1'/>
      <enumerator name='FERRY_RUN_QUEUED' value='2'/>
      <enumerator name='FERRY_RUN_DEVICE_ADDRESSES' value='4'/>
      <enumerator name='FERRY_RUN_CROSSES_OUTERMOST' value='8'/>
      <enumerator name='FERRY_RUN_CROSSES_MIDDLE' value='16'/>
      <enumerator name='FERRY_RUN_MERGES_BLOCKS' value='32'/>
    </enum-decl>
    <enum-decl name='ferry_status' id='type-id-38'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_OK' value='0'/>
      <enumerator name='FERRY_INVALID_ARGUMENT' value='1'/>
      <enumerator name='FERRY_BAD_RESIDENCY' value='2'/>
      <enumerator name='FERRY_OUT_OF_RANGE' value='3'/>
      <enumerator name='FERRY_OUT_OF_MEMORY' value='4'/>
      <enumerator name='FERRY_NO_BACKEND' value='5'/>
      <enumerator name='FERRY_DEVICE_ERROR' value='6'/>
      <enumerator name='FERRY_UNSUPPORTED' value='7'/>
      <enumerator name='FERRY_INTERNAL_ERROR' value='8'/>
    </enum-decl>
    <enum-decl name='ferry_type' id='type-id-39'>
      <underlying-type type-id='type-id-19'/>
      <enumerator name='FERRY_OPAQUE' value='0'/>
      <enumerator name='FERRY_INT8' value='1'/>
      <enumerator name='FERRY_INT16' value='2'/>
      <enumerator name='FERRY_INT32' value='3'/>
      <enumerator name='FERRY_INT64' value='4'/>
      <enumerator name='FERRY_UINT8' value='5'/>
      <enumerator name='FERRY_UINT16' value='6'/>
      <enumerator name='FERRY_UINT32' value='7'/>
      <enumerator name='FERRY_UINT64' value='8'/>
      <enumerator name='FERRY_FLOAT' value='9'/>
      <enumerator name='FERRY_DOUBLE' value='10'/>
      <enumerator name='FERRY_COMPLEX_FLOAT' value='11'/>
      <enumerator name='FERRY_COMPLEX_DOUBLE' value='12'/>
      <enumerator name='FERRY_MASK8' value='13'/>
      <enumerator name='FERRY_MASK16' value='14'/>
      <enumerator name='FERRY_MASK32' value='15'/>
      <enumerator name='FERRY_MASK64' value='16'/>
    </enum-decl>
    <array-type-def dimensions='1' type-id='type-id-40' size-in-bits='8064' id='type-id-41'>
      <subrange length='6' type-id='type-id-3' id='type-id-16'/>
    </array-type-def>
    <type-decl name='float' size-in-bits='32' id='type-id-42'/>
    <type-decl name='int' size-in-bits='32' id='type-id-43'/>
    <array-type-def dimensions='1' type-id='type-id-44' size-in-bits='960' id='type-id-45'>
      <subrange length='15' type-id='type-id-3' id='type-id-6'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-44' size-in-bits='1024' id='type-id-46'>
      <subrange length='16' type-id='type-id-3' id='type-id-8'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-44' size-in-bits='128' id='type-id-47'>
      <subrange length='2' type-id='type-id-3' id='type-id-48'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='type-id-44' size-in-bits='192' id='type-id-49'>
      <subrange length='3' type-id='type-id-3' id='type-id-50'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='type-id-51'/>
    <class-decl name='ferry_argument' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-52'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='bytes' type-id='type-id-44' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_array' size-in-bits='2048' is-struct='yes' visibility='default' id='type-id-54'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='element_size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='type' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='104'>
        <var-decl name='rank' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='112'>
        <var-decl name='flags' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='120'>
        <var-decl name='reserved' type-id='type-id-56' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='extent' type-id='type-id-45' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='stride' type-id='type-id-45' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_backend_table' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-57'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='abi' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flags' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='reserved' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='describe' type-id='type-id-58' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='open' type-id='type-id-59' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='close' type-id='type-id-60' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='allocate' type-id='type-id-61' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='release' type-id='type-id-62' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='copy' type-id='type-id-63' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='run' type-id='type-id-64' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='wait' type-id='type-id-65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='extension' type-id='type-id-66' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_component' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-67'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offset' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rank' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='is_written' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='element_bytes' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='components' type-id='type-id-70' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='is_pointer' type-id='type-id-69' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_cuda_extension' size-in-bits='1024' is-struct='yes' visibility='default' id='type-id-71'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='synchronize' type-id='type-id-65' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='lock_pages' type-id='type-id-72' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='unlock_pages' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='attribute' type-id='type-id-74' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='get_limit' type-id='type-id-75' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='set_limit' type-id='type-id-76' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='free_bytes' type-id='type-id-77' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='versions' type-id='type-id-78' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='create_stream' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='create_event' type-id='type-id-79' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='destroy_event' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='record_event' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='query_event' type-id='type-id-80' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='await_event' type-id='type-id-73' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='milliseconds' type-id='type-id-81' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_device_info' size-in-bits='2176' is-struct='yes' visibility='default' id='type-id-82'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='threads' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='memory_bytes' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='type-id-13' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_entry' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-84'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='needs' type-id='type-id-85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_failure' size-in-bits='16384' is-struct='yes' visibility='default' id='type-id-86'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='message' type-id='type-id-11' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_globals' size-in-bits='640' is-struct='yes' visibility='default' id='type-id-87'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='use_count' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='value_bytes' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='describe' type-id='type-id-88' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='variable' type-id='type-id-89' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_grid' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-90'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='blocks' type-id='type-id-49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='threads' type-id='type-id-49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='shared_bytes' type-id='type-id-44' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_interop_extension' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-91'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stream' type-id='type-id-92' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='owns' type-id='type-id-93' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_item' size-in-bits='2368' is-struct='yes' visibility='default' id='type-id-94'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='array' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='has_no_end' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2080'>
        <var-decl name='is_derived' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='name' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='place' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='name_length' type-id='type-id-96' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='place_length' type-id='type-id-96' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_kernel' size-in-bits='768' is-struct='yes' visibility='default' id='type-id-97'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='flags' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='module' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='line' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='parameter_count' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='parameters' type-id='type-id-99' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='entry' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='host' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='checked' type-id='type-id-100' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='static_shared_bytes' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='most_threads' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='state' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='needs' type-id='type-id-85' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_kernels_extension' size-in-bits='512' is-struct='yes' visibility='default' id='type-id-101'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='launch' type-id='type-id-102' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='can_prepare' type-id='type-id-103' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='prepare' type-id='type-id-104' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='find_kernel' type-id='type-id-105' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='find_variable' type-id='type-id-106' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='was_compiled' type-id='type-id-107' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='foresee' type-id='type-id-108' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_launch' size-in-bits='2176' is-struct='yes' visibility='default' id='type-id-109'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='loop_rank' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kernel' type-id='type-id-110' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='function' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='grid' type-id='type-id-111' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='loop' type-id='type-id-112' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='arguments' type-id='type-id-113' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='argument_bytes' type-id='type-id-114' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='argument_count' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1504'>
        <var-decl name='region_count' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='regions' type-id='type-id-115' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='memo' type-id='type-id-116' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='scratch' type-id='type-id-117' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='scratch_owner' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='reduction_count' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='reductions' type-id='type-id-118' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='stale_count' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='stale' type-id='type-id-119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='crossing' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2080'>
        <var-decl name='fixed_order' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='run_on_cpu' type-id='type-id-120' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_loop' size-in-bits='704' is-struct='yes' visibility='default' id='type-id-121'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='first' type-id='type-id-49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count' type-id='type-id-49' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='partials' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='each' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='skew' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='last' type-id='type-id-49' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_module' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-122'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='version' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='flags' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='reserved' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='file' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='text' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='defines' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='needs' type-id='type-id-85' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='entries' type-id='type-id-123' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_operand' size-in-bits='1344' is-struct='yes' visibility='default' id='type-id-124'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='data' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='count' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='immediate' type-id='type-id-125' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='stride' type-id='type-id-46' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_operation' size-in-bits='9792' is-struct='yes' visibility='default' id='type-id-126'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='code' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='function' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='operand_count' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rank' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reduced_rank' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='base' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='seed' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='first' type-id='type-id-83' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='lower' type-id='type-id-17' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='upper' type-id='type-id-17' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='scratch' type-id='type-id-117' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='scratch_owner' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='extent' type-id='type-id-46' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='operand' type-id='type-id-41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='9728'>
        <var-decl name='run_on_cpu' type-id='type-id-127' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_parameter' size-in-bits='384' is-struct='yes' visibility='default' id='type-id-128'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='read_only' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reduction' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='offset' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reserved' type-id='type-id-47' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_reduced' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-129'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='variable' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='type' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reduction' type-id='type-id-69' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_region' size-in-bits='192' is-struct='yes' visibility='default' id='type-id-130'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='begin' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='end' type-id='type-id-53' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_stale' size-in-bits='256' is-struct='yes' visibility='default' id='type-id-131'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='region' type-id='type-id-132' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='flags' type-id='type-id-133' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_unit' size-in-bits='128' is-struct='yes' visibility='default' id='type-id-134'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='module' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='definitions' type-id='type-id-68' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_use' size-in-bits='2368' is-struct='yes' visibility='default' id='type-id-135'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='origin' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='touched' type-id='type-id-95' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='access' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2208'>
        <var-decl name='reduction' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='has_no_end' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2272'>
        <var-decl name='reserved' type-id='type-id-69' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='components' type-id='type-id-136' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_variable' size-in-bits='448' is-struct='yes' visibility='default' id='type-id-137'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='module' type-id='type-id-98' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='symbol' type-id='type-id-68' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='bytes' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='host' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='checked' type-id='type-id-53' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='ferry_work' size-in-bits='1856' is-struct='yes' visibility='default' id='type-id-138'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='size' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reserved' type-id='type-id-55' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='begin' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='end' type-id='type-id-44' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='grid' type-id='type-id-111' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='loop' type-id='type-id-112' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='arguments' type-id='type-id-139' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='memory' type-id='type-id-140' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='fail' type-id='type-id-141' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='check' type-id='type-id-142' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='owner' type-id='type-id-53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='halt' type-id='type-id-143' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='allocate' type-id='type-id-140' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='release' type-id='type-id-144' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='__int32_t' type-id='type-id-43' id='type-id-145'/>
    <typedef-decl name='__int64_t' type-id='type-id-51' id='type-id-146'/>
    <typedef-decl name='__uint32_t' type-id='type-id-147' id='type-id-148'/>
    <typedef-decl name='__uint64_t' type-id='type-id-3' id='type-id-149'/>
    <typedef-decl name='__uint8_t' type-id='type-id-150' id='type-id-151'/>
    <typedef-decl name='ferry_argument' type-id='type-id-52' id='type-id-152'/>
    <typedef-decl name='ferry_array' type-id='type-id-54' id='type-id-95'/>
    <typedef-decl name='ferry_backend_table' type-id='type-id-57' id='type-id-153'/>
    <typedef-decl name='ferry_component' type-id='type-id-67' id='type-id-154'/>
    <typedef-decl name='ferry_device_class' type-id='type-id-25' id='type-id-155'/>
    <typedef-decl name='ferry_device_info' type-id='type-id-82' id='type-id-156'/>
    <typedef-decl name='ferry_direction' type-id='type-id-26' id='type-id-157'/>
    <typedef-decl name='ferry_entry' type-id='type-id-84' id='type-id-158'/>
    <typedef-decl name='ferry_error_handler' type-id='type-id-159' id='type-id-160'/>
    <typedef-decl name='ferry_failure' type-id='type-id-86' id='type-id-161'/>
    <typedef-decl name='ferry_globals' type-id='type-id-87' id='type-id-162'/>
    <typedef-decl name='ferry_grid' type-id='type-id-90' id='type-id-111'/>
    <typedef-decl name='ferry_host_kernel' type-id='type-id-163' id='type-id-100'/>
    <typedef-decl name='ferry_item' type-id='type-id-94' id='type-id-164'/>
    <typedef-decl name='ferry_kernel' type-id='type-id-97' id='type-id-165'/>
    <typedef-decl name='ferry_launch' type-id='type-id-109' id='type-id-166'/>
    <typedef-decl name='ferry_loop' type-id='type-id-121' id='type-id-112'/>
    <typedef-decl name='ferry_memory_kind' type-id='type-id-31' id='type-id-167'/>
    <typedef-decl name='ferry_module' type-id='type-id-122' id='type-id-168'/>
    <typedef-decl name='ferry_operand' type-id='type-id-124' id='type-id-40'/>
    <typedef-decl name='ferry_operation' type-id='type-id-126' id='type-id-169'/>
    <typedef-decl name='ferry_parameter' type-id='type-id-128' id='type-id-170'/>
    <typedef-decl name='ferry_reduced' type-id='type-id-129' id='type-id-171'/>
    <typedef-decl name='ferry_reduction' type-id='type-id-36' id='type-id-172'/>
    <typedef-decl name='ferry_region' type-id='type-id-130' id='type-id-132'/>
    <typedef-decl name='ferry_stale' type-id='type-id-131' id='type-id-173'/>
    <typedef-decl name='ferry_status' type-id='type-id-38' id='type-id-174'/>
    <typedef-decl name='ferry_type' type-id='type-id-39' id='type-id-175'/>
    <typedef-decl name='ferry_unit' type-id='type-id-134' id='type-id-176'/>
    <typedef-decl name='ferry_use' type-id='type-id-135' id='type-id-177'/>
    <typedef-decl name='ferry_variable' type-id='type-id-137' id='type-id-89'/>
    <typedef-decl name='ferry_work' type-id='type-id-138' id='type-id-178'/>
    <typedef-decl name='int32_t' type-id='type-id-145' id='type-id-69'/>
    <typedef-decl name='int64_t' type-id='type-id-146' id='type-id-44'/>
    <typedef-decl name='size_t' type-id='type-id-3' id='type-id-96'/>
    <typedef-decl name='uint32_t' type-id='type-id-148' id='type-id-55'/>
    <typedef-decl name='uint64_t' type-id='type-id-149' id='type-id-83'/>
    <typedef-decl name='uint8_t' type-id='type-id-151' id='type-id-56'/>
    <array-type-def dimensions='1' type-id='type-id-83' size-in-bits='128' id='type-id-125'>
      <subrange length='2' type-id='type-id-3' id='type-id-48'/>
    </array-type-def>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='type-id-19'/>
    <type-decl name='unsigned char' size-in-bits='8' id='type-id-150'/>
    <type-decl name='unsigned int' size-in-bits='32' id='type-id-147'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='type-id-3'/>
    <pointer-type-def type-id='type-id-179' size-in-bits='64' id='type-id-180'/>
    <pointer-type-def type-id='type-id-180' size-in-bits='64' id='type-id-181'/>
    <pointer-type-def type-id='type-id-182' size-in-bits='64' id='type-id-183'/>
    <pointer-type-def type-id='type-id-183' size-in-bits='64' id='type-id-184'/>
    <pointer-type-def type-id='type-id-1' size-in-bits='64' id='type-id-133'/>
    <qualified-type-def type-id='type-id-179' const='yes' id='type-id-185'/>
    <pointer-type-def type-id='type-id-185' size-in-bits='64' id='type-id-186'/>
    <qualified-type-def type-id='type-id-182' const='yes' id='type-id-187'/>
    <pointer-type-def type-id='type-id-187' size-in-bits='64' id='type-id-188'/>
    <qualified-type-def type-id='type-id-1' const='yes' id='type-id-189'/>
    <pointer-type-def type-id='type-id-189' size-in-bits='64' id='type-id-68'/>
    <pointer-type-def type-id='type-id-190' size-in-bits='64' id='type-id-191'/>
    <qualified-type-def type-id='type-id-68' const='yes' id='type-id-192'/>
    <pointer-type-def type-id='type-id-192' size-in-bits='64' id='type-id-85'/>
    <qualified-type-def type-id='type-id-152' const='yes' id='type-id-193'/>
    <pointer-type-def type-id='type-id-193' size-in-bits='64' id='type-id-194'/>
    <qualified-type-def type-id='type-id-95' const='yes' id='type-id-195'/>
    <pointer-type-def type-id='type-id-195' size-in-bits='64' id='type-id-196'/>
    <qualified-type-def type-id='type-id-153' const='yes' id='type-id-197'/>
    <pointer-type-def type-id='type-id-197' size-in-bits='64' id='type-id-198'/>
    <pointer-type-def type-id='type-id-199' size-in-bits='64' id='type-id-200'/>
    <qualified-type-def type-id='type-id-67' const='yes' id='type-id-201'/>
    <qualified-type-def type-id='type-id-154' const='yes' id='type-id-202'/>
    <pointer-type-def type-id='type-id-201' size-in-bits='64' id='type-id-70'/>
    <pointer-type-def type-id='type-id-202' size-in-bits='64' id='type-id-136'/>
    <qualified-type-def type-id='type-id-158' const='yes' id='type-id-203'/>
    <pointer-type-def type-id='type-id-203' size-in-bits='64' id='type-id-123'/>
    <qualified-type-def type-id='type-id-162' const='yes' id='type-id-204'/>
    <pointer-type-def type-id='type-id-204' size-in-bits='64' id='type-id-205'/>
    <qualified-type-def type-id='type-id-111' const='yes' id='type-id-206'/>
    <pointer-type-def type-id='type-id-206' size-in-bits='64' id='type-id-207'/>
    <qualified-type-def type-id='type-id-164' const='yes' id='type-id-208'/>
    <pointer-type-def type-id='type-id-208' size-in-bits='64' id='type-id-209'/>
    <qualified-type-def type-id='type-id-165' const='yes' id='type-id-210'/>
    <pointer-type-def type-id='type-id-210' size-in-bits='64' id='type-id-110'/>
    <qualified-type-def type-id='type-id-109' const='yes' id='type-id-211'/>
    <qualified-type-def type-id='type-id-166' const='yes' id='type-id-212'/>
    <pointer-type-def type-id='type-id-211' size-in-bits='64' id='type-id-213'/>
    <pointer-type-def type-id='type-id-212' size-in-bits='64' id='type-id-214'/>
    <qualified-type-def type-id='type-id-168' const='yes' id='type-id-215'/>
    <pointer-type-def type-id='type-id-215' size-in-bits='64' id='type-id-98'/>
    <qualified-type-def type-id='type-id-126' const='yes' id='type-id-216'/>
    <qualified-type-def type-id='type-id-169' const='yes' id='type-id-217'/>
    <pointer-type-def type-id='type-id-216' size-in-bits='64' id='type-id-218'/>
    <pointer-type-def type-id='type-id-217' size-in-bits='64' id='type-id-219'/>
    <qualified-type-def type-id='type-id-170' const='yes' id='type-id-220'/>
    <pointer-type-def type-id='type-id-220' size-in-bits='64' id='type-id-99'/>
    <qualified-type-def type-id='type-id-171' const='yes' id='type-id-221'/>
    <pointer-type-def type-id='type-id-221' size-in-bits='64' id='type-id-118'/>
    <qualified-type-def type-id='type-id-132' const='yes' id='type-id-222'/>
    <pointer-type-def type-id='type-id-222' size-in-bits='64' id='type-id-115'/>
    <qualified-type-def type-id='type-id-173' const='yes' id='type-id-223'/>
    <pointer-type-def type-id='type-id-223' size-in-bits='64' id='type-id-119'/>
    <qualified-type-def type-id='type-id-176' const='yes' id='type-id-224'/>
    <pointer-type-def type-id='type-id-224' size-in-bits='64' id='type-id-225'/>
    <qualified-type-def type-id='type-id-177' const='yes' id='type-id-226'/>
    <pointer-type-def type-id='type-id-226' size-in-bits='64' id='type-id-227'/>
    <qualified-type-def type-id='type-id-89' const='yes' id='type-id-228'/>
    <pointer-type-def type-id='type-id-228' size-in-bits='64' id='type-id-229'/>
    <qualified-type-def type-id='type-id-178' const='yes' id='type-id-230'/>
    <pointer-type-def type-id='type-id-230' size-in-bits='64' id='type-id-231'/>
    <qualified-type-def type-id='type-id-44' const='yes' id='type-id-232'/>
    <pointer-type-def type-id='type-id-232' size-in-bits='64' id='type-id-114'/>
    <pointer-type-def type-id='type-id-18' size-in-bits='64' id='type-id-233'/>
    <pointer-type-def type-id='type-id-20' size-in-bits='64' id='type-id-234'/>
    <pointer-type-def type-id='type-id-52' size-in-bits='64' id='type-id-235'/>
    <pointer-type-def type-id='type-id-54' size-in-bits='64' id='type-id-236'/>
    <pointer-type-def type-id='type-id-95' size-in-bits='64' id='type-id-237'/>
    <pointer-type-def type-id='type-id-21' size-in-bits='64' id='type-id-238'/>
    <pointer-type-def type-id='type-id-22' size-in-bits='64' id='type-id-239'/>
    <pointer-type-def type-id='type-id-57' size-in-bits='64' id='type-id-240'/>
    <pointer-type-def type-id='type-id-23' size-in-bits='64' id='type-id-241'/>
    <pointer-type-def type-id='type-id-67' size-in-bits='64' id='type-id-242'/>
    <pointer-type-def type-id='type-id-71' size-in-bits='64' id='type-id-243'/>
    <pointer-type-def type-id='type-id-24' size-in-bits='64' id='type-id-244'/>
    <pointer-type-def type-id='type-id-25' size-in-bits='64' id='type-id-245'/>
    <pointer-type-def type-id='type-id-82' size-in-bits='64' id='type-id-246'/>
    <pointer-type-def type-id='type-id-156' size-in-bits='64' id='type-id-247'/>
    <pointer-type-def type-id='type-id-26' size-in-bits='64' id='type-id-248'/>
    <pointer-type-def type-id='type-id-84' size-in-bits='64' id='type-id-249'/>
    <pointer-type-def type-id='type-id-86' size-in-bits='64' id='type-id-250'/>
    <pointer-type-def type-id='type-id-161' size-in-bits='64' id='type-id-251'/>
    <pointer-type-def type-id='type-id-87' size-in-bits='64' id='type-id-252'/>
    <pointer-type-def type-id='type-id-90' size-in-bits='64' id='type-id-253'/>
    <pointer-type-def type-id='type-id-27' size-in-bits='64' id='type-id-254'/>
    <pointer-type-def type-id='type-id-91' size-in-bits='64' id='type-id-255'/>
    <pointer-type-def type-id='type-id-94' size-in-bits='64' id='type-id-256'/>
    <pointer-type-def type-id='type-id-97' size-in-bits='64' id='type-id-257'/>
    <pointer-type-def type-id='type-id-165' size-in-bits='64' id='type-id-258'/>
    <pointer-type-def type-id='type-id-28' size-in-bits='64' id='type-id-259'/>
    <pointer-type-def type-id='type-id-101' size-in-bits='64' id='type-id-260'/>
    <pointer-type-def type-id='type-id-109' size-in-bits='64' id='type-id-261'/>
    <pointer-type-def type-id='type-id-121' size-in-bits='64' id='type-id-262'/>
    <pointer-type-def type-id='type-id-29' size-in-bits='64' id='type-id-263'/>
    <pointer-type-def type-id='type-id-30' size-in-bits='64' id='type-id-264'/>
    <pointer-type-def type-id='type-id-31' size-in-bits='64' id='type-id-265'/>
    <pointer-type-def type-id='type-id-122' size-in-bits='64' id='type-id-266'/>
    <pointer-type-def type-id='type-id-32' size-in-bits='64' id='type-id-267'/>
    <pointer-type-def type-id='type-id-33' size-in-bits='64' id='type-id-268'/>
    <pointer-type-def type-id='type-id-124' size-in-bits='64' id='type-id-269'/>
    <pointer-type-def type-id='type-id-126' size-in-bits='64' id='type-id-270'/>
    <pointer-type-def type-id='type-id-128' size-in-bits='64' id='type-id-271'/>
    <pointer-type-def type-id='type-id-34' size-in-bits='64' id='type-id-272'/>
    <pointer-type-def type-id='type-id-35' size-in-bits='64' id='type-id-273'/>
    <pointer-type-def type-id='type-id-129' size-in-bits='64' id='type-id-274'/>
    <pointer-type-def type-id='type-id-36' size-in-bits='64' id='type-id-275'/>
    <pointer-type-def type-id='type-id-130' size-in-bits='64' id='type-id-276'/>
    <pointer-type-def type-id='type-id-37' size-in-bits='64' id='type-id-277'/>
    <pointer-type-def type-id='type-id-131' size-in-bits='64' id='type-id-278'/>
    <pointer-type-def type-id='type-id-38' size-in-bits='64' id='type-id-279'/>
    <pointer-type-def type-id='type-id-39' size-in-bits='64' id='type-id-280'/>
    <pointer-type-def type-id='type-id-134' size-in-bits='64' id='type-id-281'/>
    <pointer-type-def type-id='type-id-135' size-in-bits='64' id='type-id-282'/>
    <pointer-type-def type-id='type-id-177' size-in-bits='64' id='type-id-283'/>
    <pointer-type-def type-id='type-id-137' size-in-bits='64' id='type-id-284'/>
    <pointer-type-def type-id='type-id-138' size-in-bits='64' id='type-id-285'/>
    <pointer-type-def type-id='type-id-42' size-in-bits='64' id='type-id-286'/>
    <pointer-type-def type-id='type-id-287' size-in-bits='64' id='type-id-288'/>
    <pointer-type-def type-id='type-id-289' size-in-bits='64' id='type-id-290'/>
    <pointer-type-def type-id='type-id-291' size-in-bits='64' id='type-id-292'/>
    <pointer-type-def type-id='type-id-293' size-in-bits='64' id='type-id-294'/>
    <pointer-type-def type-id='type-id-295' size-in-bits='64' id='type-id-296'/>
    <pointer-type-def type-id='type-id-297' size-in-bits='64' id='type-id-298'/>
    <pointer-type-def type-id='type-id-299' size-in-bits='64' id='type-id-300'/>
    <pointer-type-def type-id='type-id-301' size-in-bits='64' id='type-id-302'/>
    <pointer-type-def type-id='type-id-303' size-in-bits='64' id='type-id-304'/>
    <pointer-type-def type-id='type-id-305' size-in-bits='64' id='type-id-306'/>
    <pointer-type-def type-id='type-id-307' size-in-bits='64' id='type-id-308'/>
    <pointer-type-def type-id='type-id-309' size-in-bits='64' id='type-id-310'/>
    <pointer-type-def type-id='type-id-311' size-in-bits='64' id='type-id-93'/>
    <pointer-type-def type-id='type-id-43' size-in-bits='64' id='type-id-312'/>
    <pointer-type-def type-id='type-id-44' size-in-bits='64' id='type-id-313'/>
    <pointer-type-def type-id='type-id-96' size-in-bits='64' id='type-id-314'/>
    <pointer-type-def type-id='type-id-315' size-in-bits='64' id='type-id-316'/>
    <pointer-type-def type-id='type-id-317' size-in-bits='64' id='type-id-318'/>
    <pointer-type-def type-id='type-id-319' size-in-bits='64' id='type-id-320'/>
    <pointer-type-def type-id='type-id-321' size-in-bits='64' id='type-id-322'/>
    <pointer-type-def type-id='type-id-323' size-in-bits='64' id='type-id-324'/>
    <pointer-type-def type-id='type-id-325' size-in-bits='64' id='type-id-326'/>
    <pointer-type-def type-id='type-id-327' size-in-bits='64' id='type-id-328'/>
    <pointer-type-def type-id='type-id-329' size-in-bits='64' id='type-id-330'/>
    <pointer-type-def type-id='type-id-331' size-in-bits='64' id='type-id-332'/>
    <pointer-type-def type-id='type-id-333' size-in-bits='64' id='type-id-334'/>
    <pointer-type-def type-id='type-id-335' size-in-bits='64' id='type-id-336'/>
    <pointer-type-def type-id='type-id-337' size-in-bits='64' id='type-id-120'/>
    <pointer-type-def type-id='type-id-338' size-in-bits='64' id='type-id-127'/>
    <pointer-type-def type-id='type-id-339' size-in-bits='64' id='type-id-340'/>
    <pointer-type-def type-id='type-id-341' size-in-bits='64' id='type-id-103'/>
    <pointer-type-def type-id='type-id-342' size-in-bits='64' id='type-id-343'/>
    <pointer-type-def type-id='type-id-344' size-in-bits='64' id='type-id-345'/>
    <pointer-type-def type-id='type-id-346' size-in-bits='64' id='type-id-58'/>
    <pointer-type-def type-id='type-id-347' size-in-bits='64' id='type-id-59'/>
    <pointer-type-def type-id='type-id-348' size-in-bits='64' id='type-id-349'/>
    <pointer-type-def type-id='type-id-350' size-in-bits='64' id='type-id-351'/>
    <pointer-type-def type-id='type-id-352' size-in-bits='64' id='type-id-353'/>
    <pointer-type-def type-id='type-id-354' size-in-bits='64' id='type-id-355'/>
    <pointer-type-def type-id='type-id-356' size-in-bits='64' id='type-id-357'/>
    <pointer-type-def type-id='type-id-358' size-in-bits='64' id='type-id-359'/>
    <pointer-type-def type-id='type-id-360' size-in-bits='64' id='type-id-361'/>
    <pointer-type-def type-id='type-id-362' size-in-bits='64' id='type-id-363'/>
    <pointer-type-def type-id='type-id-364' size-in-bits='64' id='type-id-365'/>
    <pointer-type-def type-id='type-id-366' size-in-bits='64' id='type-id-367'/>
    <pointer-type-def type-id='type-id-368' size-in-bits='64' id='type-id-369'/>
    <pointer-type-def type-id='type-id-370' size-in-bits='64' id='type-id-371'/>
    <pointer-type-def type-id='type-id-372' size-in-bits='64' id='type-id-373'/>
    <pointer-type-def type-id='type-id-374' size-in-bits='64' id='type-id-102'/>
    <pointer-type-def type-id='type-id-375' size-in-bits='64' id='type-id-64'/>
    <pointer-type-def type-id='type-id-376' size-in-bits='64' id='type-id-108'/>
    <pointer-type-def type-id='type-id-377' size-in-bits='64' id='type-id-107'/>
    <pointer-type-def type-id='type-id-378' size-in-bits='64' id='type-id-104'/>
    <pointer-type-def type-id='type-id-379' size-in-bits='64' id='type-id-65'/>
    <pointer-type-def type-id='type-id-380' size-in-bits='64' id='type-id-78'/>
    <pointer-type-def type-id='type-id-381' size-in-bits='64' id='type-id-74'/>
    <pointer-type-def type-id='type-id-382' size-in-bits='64' id='type-id-75'/>
    <pointer-type-def type-id='type-id-383' size-in-bits='64' id='type-id-76'/>
    <pointer-type-def type-id='type-id-384' size-in-bits='64' id='type-id-77'/>
    <pointer-type-def type-id='type-id-385' size-in-bits='64' id='type-id-63'/>
    <pointer-type-def type-id='type-id-386' size-in-bits='64' id='type-id-61'/>
    <pointer-type-def type-id='type-id-387' size-in-bits='64' id='type-id-388'/>
    <pointer-type-def type-id='type-id-389' size-in-bits='64' id='type-id-79'/>
    <pointer-type-def type-id='type-id-390' size-in-bits='64' id='type-id-106'/>
    <pointer-type-def type-id='type-id-391' size-in-bits='64' id='type-id-105'/>
    <pointer-type-def type-id='type-id-392' size-in-bits='64' id='type-id-73'/>
    <pointer-type-def type-id='type-id-393' size-in-bits='64' id='type-id-80'/>
    <pointer-type-def type-id='type-id-394' size-in-bits='64' id='type-id-72'/>
    <pointer-type-def type-id='type-id-395' size-in-bits='64' id='type-id-81'/>
    <pointer-type-def type-id='type-id-396' size-in-bits='64' id='type-id-397'/>
    <pointer-type-def type-id='type-id-83' size-in-bits='64' id='type-id-116'/>
    <pointer-type-def type-id='type-id-398' size-in-bits='64' id='type-id-399'/>
    <pointer-type-def type-id='type-id-400' size-in-bits='64' id='type-id-401'/>
    <pointer-type-def type-id='type-id-402' size-in-bits='64' id='type-id-403'/>
    <pointer-type-def type-id='type-id-404' size-in-bits='64' id='type-id-405'/>
    <pointer-type-def type-id='type-id-406' size-in-bits='64' id='type-id-407'/>
    <pointer-type-def type-id='type-id-408' size-in-bits='64' id='type-id-409'/>
    <pointer-type-def type-id='type-id-410' size-in-bits='64' id='type-id-163'/>
    <pointer-type-def type-id='type-id-411' size-in-bits='64' id='type-id-141'/>
    <pointer-type-def type-id='type-id-412' size-in-bits='64' id='type-id-143'/>
    <pointer-type-def type-id='type-id-413' size-in-bits='64' id='type-id-144'/>
    <pointer-type-def type-id='type-id-414' size-in-bits='64' id='type-id-142'/>
    <pointer-type-def type-id='type-id-415' size-in-bits='64' id='type-id-416'/>
    <pointer-type-def type-id='type-id-417' size-in-bits='64' id='type-id-418'/>
    <pointer-type-def type-id='type-id-419' size-in-bits='64' id='type-id-420'/>
    <pointer-type-def type-id='type-id-421' size-in-bits='64' id='type-id-422'/>
    <pointer-type-def type-id='type-id-423' size-in-bits='64' id='type-id-424'/>
    <pointer-type-def type-id='type-id-425' size-in-bits='64' id='type-id-159'/>
    <pointer-type-def type-id='type-id-426' size-in-bits='64' id='type-id-60'/>
    <pointer-type-def type-id='type-id-427' size-in-bits='64' id='type-id-428'/>
    <pointer-type-def type-id='type-id-429' size-in-bits='64' id='type-id-88'/>
    <pointer-type-def type-id='type-id-430' size-in-bits='64' id='type-id-431'/>
    <pointer-type-def type-id='type-id-432' size-in-bits='64' id='type-id-62'/>
    <pointer-type-def type-id='type-id-433' size-in-bits='64' id='type-id-434'/>
    <pointer-type-def type-id='type-id-435' size-in-bits='64' id='type-id-436'/>
    <pointer-type-def type-id='type-id-437' size-in-bits='64' id='type-id-438'/>
    <pointer-type-def type-id='type-id-439' size-in-bits='64' id='type-id-53'/>
    <pointer-type-def type-id='type-id-440' size-in-bits='64' id='type-id-66'/>
    <pointer-type-def type-id='type-id-441' size-in-bits='64' id='type-id-140'/>
    <pointer-type-def type-id='type-id-442' size-in-bits='64' id='type-id-92'/>
    <pointer-type-def type-id='type-id-443' size-in-bits='64' id='type-id-117'/>
    <qualified-type-def type-id='type-id-53' const='yes' id='type-id-444'/>
    <pointer-type-def type-id='type-id-444' size-in-bits='64' id='type-id-139'/>
    <pointer-type-def type-id='type-id-53' size-in-bits='64' id='type-id-113'/>
    <class-decl name='DLManagedTensor' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-179'/>
    <class-decl name='DLManagedTensorVersioned' is-struct='yes' visibility='default' is-declaration-only='yes' id='type-id-182'/>
    <type-decl name='void' id='type-id-439'/>
    <var-decl name='of_ferry_abs' type-id='type-id-357' mangled-name='of_ferry_abs' visibility='default' elf-symbol-id='of_ferry_abs'/>
    <var-decl name='of_ferry_acos' type-id='type-id-357' mangled-name='of_ferry_acos' visibility='default' elf-symbol-id='of_ferry_acos'/>
    <var-decl name='of_ferry_add' type-id='type-id-361' mangled-name='of_ferry_add' visibility='default' elf-symbol-id='of_ferry_add'/>
    <var-decl name='of_ferry_all' type-id='type-id-357' mangled-name='of_ferry_all' visibility='default' elf-symbol-id='of_ferry_all'/>
    <var-decl name='of_ferry_all_along' type-id='type-id-355' mangled-name='of_ferry_all_along' visibility='default' elf-symbol-id='of_ferry_all_along'/>
    <var-decl name='of_ferry_and' type-id='type-id-361' mangled-name='of_ferry_and' visibility='default' elf-symbol-id='of_ferry_and'/>
    <var-decl name='of_ferry_any' type-id='type-id-357' mangled-name='of_ferry_any' visibility='default' elf-symbol-id='of_ferry_any'/>
    <var-decl name='of_ferry_any_along' type-id='type-id-355' mangled-name='of_ferry_any_along' visibility='default' elf-symbol-id='of_ferry_any_along'/>
    <var-decl name='of_ferry_argsort' type-id='type-id-357' mangled-name='of_ferry_argsort' visibility='default' elf-symbol-id='of_ferry_argsort'/>
    <var-decl name='of_ferry_argsort_descending' type-id='type-id-357' mangled-name='of_ferry_argsort_descending' visibility='default' elf-symbol-id='of_ferry_argsort_descending'/>
    <var-decl name='of_ferry_asin' type-id='type-id-357' mangled-name='of_ferry_asin' visibility='default' elf-symbol-id='of_ferry_asin'/>
    <var-decl name='of_ferry_atan' type-id='type-id-357' mangled-name='of_ferry_atan' visibility='default' elf-symbol-id='of_ferry_atan'/>
    <var-decl name='of_ferry_atan2' type-id='type-id-361' mangled-name='of_ferry_atan2' visibility='default' elf-symbol-id='of_ferry_atan2'/>
    <var-decl name='of_ferry_await' type-id='type-id-399' mangled-name='of_ferry_await' visibility='default' elf-symbol-id='of_ferry_await'/>
    <var-decl name='of_ferry_axpby' type-id='type-id-363' mangled-name='of_ferry_axpby' visibility='default' elf-symbol-id='of_ferry_axpby'/>
    <var-decl name='of_ferry_backend_name' type-id='type-id-191' mangled-name='of_ferry_backend_name' visibility='default' elf-symbol-id='of_ferry_backend_name'/>
    <var-decl name='of_ferry_backends_json' type-id='type-id-191' mangled-name='of_ferry_backends_json' visibility='default' elf-symbol-id='of_ferry_backends_json'/>
    <var-decl name='of_ferry_begin_data' type-id='type-id-399' mangled-name='of_ferry_begin_data' visibility='default' elf-symbol-id='of_ferry_begin_data'/>
    <var-decl name='of_ferry_begin_hold' type-id='type-id-416' mangled-name='of_ferry_begin_hold' visibility='default' elf-symbol-id='of_ferry_begin_hold'/>
    <var-decl name='of_ferry_begin_host_loop' type-id='type-id-399' mangled-name='of_ferry_begin_host_loop' visibility='default' elf-symbol-id='of_ferry_begin_host_loop'/>
    <var-decl name='of_ferry_bytes_in_use' type-id='type-id-397' mangled-name='of_ferry_bytes_in_use' visibility='default' elf-symbol-id='of_ferry_bytes_in_use'/>
    <var-decl name='of_ferry_ceiling' type-id='type-id-357' mangled-name='of_ferry_ceiling' visibility='default' elf-symbol-id='of_ferry_ceiling'/>
    <var-decl name='of_ferry_check' type-id='type-id-424' mangled-name='of_ferry_check' visibility='default' elf-symbol-id='of_ferry_check'/>
    <var-decl name='of_ferry_choose_device' type-id='type-id-403' mangled-name='of_ferry_choose_device' visibility='default' elf-symbol-id='of_ferry_choose_device'/>
    <var-decl name='of_ferry_choose_host' type-id='type-id-401' mangled-name='of_ferry_choose_host' visibility='default' elf-symbol-id='of_ferry_choose_host'/>
    <var-decl name='of_ferry_chosen_device' type-id='type-id-288' mangled-name='of_ferry_chosen_device' visibility='default' elf-symbol-id='of_ferry_chosen_device'/>
    <var-decl name='of_ferry_class_of_devices' type-id='type-id-324' mangled-name='of_ferry_class_of_devices' visibility='default' elf-symbol-id='of_ferry_class_of_devices'/>
    <var-decl name='of_ferry_conjg' type-id='type-id-357' mangled-name='of_ferry_conjg' visibility='default' elf-symbol-id='of_ferry_conjg'/>
    <var-decl name='of_ferry_copy' type-id='type-id-357' mangled-name='of_ferry_copy' visibility='default' elf-symbol-id='of_ferry_copy'/>
    <var-decl name='of_ferry_cos' type-id='type-id-357' mangled-name='of_ferry_cos' visibility='default' elf-symbol-id='of_ferry_cos'/>
    <var-decl name='of_ferry_cosh' type-id='type-id-357' mangled-name='of_ferry_cosh' visibility='default' elf-symbol-id='of_ferry_cosh'/>
    <var-decl name='of_ferry_count' type-id='type-id-357' mangled-name='of_ferry_count' visibility='default' elf-symbol-id='of_ferry_count'/>
    <var-decl name='of_ferry_count_along' type-id='type-id-355' mangled-name='of_ferry_count_along' visibility='default' elf-symbol-id='of_ferry_count_along'/>
    <var-decl name='of_ferry_count_devices' type-id='type-id-288' mangled-name='of_ferry_count_devices' visibility='default' elf-symbol-id='of_ferry_count_devices'/>
    <var-decl name='of_ferry_cuda_attribute' type-id='type-id-304' mangled-name='of_ferry_cuda_attribute' visibility='default' elf-symbol-id='of_ferry_cuda_attribute'/>
    <var-decl name='of_ferry_cuda_claim' type-id='type-id-388' mangled-name='of_ferry_cuda_claim' visibility='default' elf-symbol-id='of_ferry_cuda_claim'/>
    <var-decl name='of_ferry_cuda_configure' type-id='type-id-407' mangled-name='of_ferry_cuda_configure' visibility='default' elf-symbol-id='of_ferry_cuda_configure'/>
    <var-decl name='of_ferry_cuda_describe' type-id='type-id-290' mangled-name='of_ferry_cuda_describe' visibility='default' elf-symbol-id='of_ferry_cuda_describe'/>
    <var-decl name='of_ferry_cuda_free' type-id='type-id-310' mangled-name='of_ferry_cuda_free' visibility='default' elf-symbol-id='of_ferry_cuda_free'/>
    <var-decl name='of_ferry_cuda_hide' type-id='type-id-349' mangled-name='of_ferry_cuda_hide' visibility='default' elf-symbol-id='of_ferry_cuda_hide'/>
    <var-decl name='of_ferry_cuda_last_code' type-id='type-id-296' mangled-name='of_ferry_cuda_last_code' visibility='default' elf-symbol-id='of_ferry_cuda_last_code'/>
    <var-decl name='of_ferry_cuda_launch' type-id='type-id-420' mangled-name='of_ferry_cuda_launch' visibility='default' elf-symbol-id='of_ferry_cuda_launch'/>
    <var-decl name='of_ferry_cuda_memory' type-id='type-id-306' mangled-name='of_ferry_cuda_memory' visibility='default' elf-symbol-id='of_ferry_cuda_memory'/>
    <var-decl name='of_ferry_cuda_raise' type-id='type-id-296' mangled-name='of_ferry_cuda_raise' visibility='default' elf-symbol-id='of_ferry_cuda_raise'/>
    <var-decl name='of_ferry_cuda_show' type-id='type-id-349' mangled-name='of_ferry_cuda_show' visibility='default' elf-symbol-id='of_ferry_cuda_show'/>
    <var-decl name='of_ferry_cuda_transfer' type-id='type-id-359' mangled-name='of_ferry_cuda_transfer' visibility='default' elf-symbol-id='of_ferry_cuda_transfer'/>
    <var-decl name='of_ferry_cuda_unpin' type-id='type-id-310' mangled-name='of_ferry_cuda_unpin' visibility='default' elf-symbol-id='of_ferry_cuda_unpin'/>
    <var-decl name='of_ferry_cuda_versions' type-id='type-id-298' mangled-name='of_ferry_cuda_versions' visibility='default' elf-symbol-id='of_ferry_cuda_versions'/>
    <var-decl name='of_ferry_cumsum' type-id='type-id-357' mangled-name='of_ferry_cumsum' visibility='default' elf-symbol-id='of_ferry_cumsum'/>
    <var-decl name='of_ferry_cumsum_exclusive' type-id='type-id-357' mangled-name='of_ferry_cumsum_exclusive' visibility='default' elf-symbol-id='of_ferry_cumsum_exclusive'/>
    <var-decl name='of_ferry_describe_device' type-id='type-id-300' mangled-name='of_ferry_describe_device' visibility='default' elf-symbol-id='of_ferry_describe_device'/>
    <var-decl name='of_ferry_device_pointer' type-id='type-id-367' mangled-name='of_ferry_device_pointer' visibility='default' elf-symbol-id='of_ferry_device_pointer'/>
    <var-decl name='of_ferry_discard' type-id='type-id-349' mangled-name='of_ferry_discard' visibility='default' elf-symbol-id='of_ferry_discard'/>
    <var-decl name='of_ferry_divide' type-id='type-id-361' mangled-name='of_ferry_divide' visibility='default' elf-symbol-id='of_ferry_divide'/>
    <var-decl name='of_ferry_dot' type-id='type-id-361' mangled-name='of_ferry_dot' visibility='default' elf-symbol-id='of_ferry_dot'/>
    <var-decl name='of_ferry_end_data' type-id='type-id-399' mangled-name='of_ferry_end_data' visibility='default' elf-symbol-id='of_ferry_end_data'/>
    <var-decl name='of_ferry_end_hold' type-id='type-id-399' mangled-name='of_ferry_end_hold' visibility='default' elf-symbol-id='of_ferry_end_hold'/>
    <var-decl name='of_ferry_end_host_loop' type-id='type-id-399' mangled-name='of_ferry_end_host_loop' visibility='default' elf-symbol-id='of_ferry_end_host_loop'/>
    <var-decl name='of_ferry_equal' type-id='type-id-361' mangled-name='of_ferry_equal' visibility='default' elf-symbol-id='of_ferry_equal'/>
    <var-decl name='of_ferry_erf' type-id='type-id-357' mangled-name='of_ferry_erf' visibility='default' elf-symbol-id='of_ferry_erf'/>
    <var-decl name='of_ferry_exp' type-id='type-id-357' mangled-name='of_ferry_exp' visibility='default' elf-symbol-id='of_ferry_exp'/>
    <var-decl name='of_ferry_explain_host_loop' type-id='type-id-418' mangled-name='of_ferry_explain_host_loop' visibility='default' elf-symbol-id='of_ferry_explain_host_loop'/>
    <var-decl name='of_ferry_fetch' type-id='type-id-349' mangled-name='of_ferry_fetch' visibility='default' elf-symbol-id='of_ferry_fetch'/>
    <var-decl name='of_ferry_fill' type-id='type-id-357' mangled-name='of_ferry_fill' visibility='default' elf-symbol-id='of_ferry_fill'/>
    <var-decl name='of_ferry_floor' type-id='type-id-357' mangled-name='of_ferry_floor' visibility='default' elf-symbol-id='of_ferry_floor'/>
    <var-decl name='of_ferry_forget' type-id='type-id-434' mangled-name='of_ferry_forget' visibility='default' elf-symbol-id='of_ferry_forget'/>
    <var-decl name='of_ferry_forget_block' type-id='type-id-60' mangled-name='of_ferry_forget_block' visibility='default' elf-symbol-id='of_ferry_forget_block'/>
    <var-decl name='of_ferry_forget_library' type-id='type-id-60' mangled-name='of_ferry_forget_library' visibility='default' elf-symbol-id='of_ferry_forget_library'/>
    <var-decl name='of_ferry_free_block' type-id='type-id-60' mangled-name='of_ferry_free_block' visibility='default' elf-symbol-id='of_ferry_free_block'/>
    <var-decl name='of_ferry_from_dlpack' type-id='type-id-332' mangled-name='of_ferry_from_dlpack' visibility='default' elf-symbol-id='of_ferry_from_dlpack'/>
    <var-decl name='of_ferry_from_dlpack_versioned' type-id='type-id-334' mangled-name='of_ferry_from_dlpack_versioned' visibility='default' elf-symbol-id='of_ferry_from_dlpack_versioned'/>
    <var-decl name='of_ferry_gather' type-id='type-id-361' mangled-name='of_ferry_gather' visibility='default' elf-symbol-id='of_ferry_gather'/>
    <var-decl name='of_ferry_get_variable' type-id='type-id-340' mangled-name='of_ferry_get_variable' visibility='default' elf-symbol-id='of_ferry_get_variable'/>
    <var-decl name='of_ferry_greater' type-id='type-id-361' mangled-name='of_ferry_greater' visibility='default' elf-symbol-id='of_ferry_greater'/>
    <var-decl name='of_ferry_greater_equal' type-id='type-id-361' mangled-name='of_ferry_greater_equal' visibility='default' elf-symbol-id='of_ferry_greater_equal'/>
    <var-decl name='of_ferry_histogram' type-id='type-id-363' mangled-name='of_ferry_histogram' visibility='default' elf-symbol-id='of_ferry_histogram'/>
    <var-decl name='of_ferry_hold' type-id='type-id-436' mangled-name='of_ferry_hold' visibility='default' elf-symbol-id='of_ferry_hold'/>
    <var-decl name='of_ferry_hold_nothing' type-id='type-id-399' mangled-name='of_ferry_hold_nothing' visibility='default' elf-symbol-id='of_ferry_hold_nothing'/>
    <var-decl name='of_ferry_host_address_of' type-id='type-id-92' mangled-name='of_ferry_host_address_of' visibility='default' elf-symbol-id='of_ferry_host_address_of'/>
    <var-decl name='of_ferry_hypot' type-id='type-id-361' mangled-name='of_ferry_hypot' visibility='default' elf-symbol-id='of_ferry_hypot'/>
    <var-decl name='of_ferry_iota' type-id='type-id-361' mangled-name='of_ferry_iota' visibility='default' elf-symbol-id='of_ferry_iota'/>
    <var-decl name='of_ferry_is_present' type-id='type-id-292' mangled-name='of_ferry_is_present' visibility='default' elf-symbol-id='of_ferry_is_present'/>
    <var-decl name='of_ferry_is_resident' type-id='type-id-308' mangled-name='of_ferry_is_resident' visibility='default' elf-symbol-id='of_ferry_is_resident'/>
    <var-decl name='of_ferry_keep' type-id='type-id-349' mangled-name='of_ferry_keep' visibility='default' elf-symbol-id='of_ferry_keep'/>
    <var-decl name='of_ferry_last_error' type-id='type-id-191' mangled-name='of_ferry_last_error' visibility='default' elf-symbol-id='of_ferry_last_error'/>
    <var-decl name='of_ferry_launch_grid' type-id='type-id-345' mangled-name='of_ferry_launch_grid' visibility='default' elf-symbol-id='of_ferry_launch_grid'/>
    <var-decl name='of_ferry_launch_loop' type-id='type-id-343' mangled-name='of_ferry_launch_loop' visibility='default' elf-symbol-id='of_ferry_launch_loop'/>
    <var-decl name='of_ferry_launch_source' type-id='type-id-336' mangled-name='of_ferry_launch_source' visibility='default' elf-symbol-id='of_ferry_launch_source'/>
    <var-decl name='of_ferry_lend_all' type-id='type-id-399' mangled-name='of_ferry_lend_all' visibility='default' elf-symbol-id='of_ferry_lend_all'/>
    <var-decl name='of_ferry_less' type-id='type-id-361' mangled-name='of_ferry_less' visibility='default' elf-symbol-id='of_ferry_less'/>
    <var-decl name='of_ferry_less_equal' type-id='type-id-361' mangled-name='of_ferry_less_equal' visibility='default' elf-symbol-id='of_ferry_less_equal'/>
    <var-decl name='of_ferry_log' type-id='type-id-357' mangled-name='of_ferry_log' visibility='default' elf-symbol-id='of_ferry_log'/>
    <var-decl name='of_ferry_log10' type-id='type-id-357' mangled-name='of_ferry_log10' visibility='default' elf-symbol-id='of_ferry_log10'/>
    <var-decl name='of_ferry_lower_bound' type-id='type-id-361' mangled-name='of_ferry_lower_bound' visibility='default' elf-symbol-id='of_ferry_lower_bound'/>
    <var-decl name='of_ferry_make_array' type-id='type-id-322' mangled-name='of_ferry_make_array' visibility='default' elf-symbol-id='of_ferry_make_array'/>
    <var-decl name='of_ferry_make_grid' type-id='type-id-328' mangled-name='of_ferry_make_grid' visibility='default' elf-symbol-id='of_ferry_make_grid'/>
    <var-decl name='of_ferry_make_value' type-id='type-id-320' mangled-name='of_ferry_make_value' visibility='default' elf-symbol-id='of_ferry_make_value'/>
    <var-decl name='of_ferry_matmul' type-id='type-id-361' mangled-name='of_ferry_matmul' visibility='default' elf-symbol-id='of_ferry_matmul'/>
    <var-decl name='of_ferry_max' type-id='type-id-361' mangled-name='of_ferry_max' visibility='default' elf-symbol-id='of_ferry_max'/>
    <var-decl name='of_ferry_maxloc' type-id='type-id-357' mangled-name='of_ferry_maxloc' visibility='default' elf-symbol-id='of_ferry_maxloc'/>
    <var-decl name='of_ferry_maxloc_along' type-id='type-id-355' mangled-name='of_ferry_maxloc_along' visibility='default' elf-symbol-id='of_ferry_maxloc_along'/>
    <var-decl name='of_ferry_maxval' type-id='type-id-357' mangled-name='of_ferry_maxval' visibility='default' elf-symbol-id='of_ferry_maxval'/>
    <var-decl name='of_ferry_maxval_along' type-id='type-id-355' mangled-name='of_ferry_maxval_along' visibility='default' elf-symbol-id='of_ferry_maxval_along'/>
    <var-decl name='of_ferry_merge' type-id='type-id-363' mangled-name='of_ferry_merge' visibility='default' elf-symbol-id='of_ferry_merge'/>
    <var-decl name='of_ferry_min' type-id='type-id-361' mangled-name='of_ferry_min' visibility='default' elf-symbol-id='of_ferry_min'/>
    <var-decl name='of_ferry_minloc' type-id='type-id-357' mangled-name='of_ferry_minloc' visibility='default' elf-symbol-id='of_ferry_minloc'/>
    <var-decl name='of_ferry_minloc_along' type-id='type-id-355' mangled-name='of_ferry_minloc_along' visibility='default' elf-symbol-id='of_ferry_minloc_along'/>
    <var-decl name='of_ferry_minval' type-id='type-id-357' mangled-name='of_ferry_minval' visibility='default' elf-symbol-id='of_ferry_minval'/>
    <var-decl name='of_ferry_minval_along' type-id='type-id-355' mangled-name='of_ferry_minval_along' visibility='default' elf-symbol-id='of_ferry_minval_along'/>
    <var-decl name='of_ferry_mod' type-id='type-id-361' mangled-name='of_ferry_mod' visibility='default' elf-symbol-id='of_ferry_mod'/>
    <var-decl name='of_ferry_modulo' type-id='type-id-361' mangled-name='of_ferry_modulo' visibility='default' elf-symbol-id='of_ferry_modulo'/>
    <var-decl name='of_ferry_multiply' type-id='type-id-361' mangled-name='of_ferry_multiply' visibility='default' elf-symbol-id='of_ferry_multiply'/>
    <var-decl name='of_ferry_named' type-id='type-id-316' mangled-name='of_ferry_named' visibility='default' elf-symbol-id='of_ferry_named'/>
    <var-decl name='of_ferry_negate' type-id='type-id-357' mangled-name='of_ferry_negate' visibility='default' elf-symbol-id='of_ferry_negate'/>
    <var-decl name='of_ferry_never_hold' type-id='type-id-436' mangled-name='of_ferry_never_hold' visibility='default' elf-symbol-id='of_ferry_never_hold'/>
    <var-decl name='of_ferry_next_record' type-id='type-id-422' mangled-name='of_ferry_next_record' visibility='default' elf-symbol-id='of_ferry_next_record'/>
    <var-decl name='of_ferry_next_trip' type-id='type-id-399' mangled-name='of_ferry_next_trip' visibility='default' elf-symbol-id='of_ferry_next_trip'/>
    <var-decl name='of_ferry_no_late_receives' type-id='type-id-399' mangled-name='of_ferry_no_late_receives' visibility='default' elf-symbol-id='of_ferry_no_late_receives'/>
    <var-decl name='of_ferry_norm2' type-id='type-id-357' mangled-name='of_ferry_norm2' visibility='default' elf-symbol-id='of_ferry_norm2'/>
    <var-decl name='of_ferry_norm2_along' type-id='type-id-355' mangled-name='of_ferry_norm2_along' visibility='default' elf-symbol-id='of_ferry_norm2_along'/>
    <var-decl name='of_ferry_not' type-id='type-id-357' mangled-name='of_ferry_not' visibility='default' elf-symbol-id='of_ferry_not'/>
    <var-decl name='of_ferry_not_equal' type-id='type-id-361' mangled-name='of_ferry_not_equal' visibility='default' elf-symbol-id='of_ferry_not_equal'/>
    <var-decl name='of_ferry_note_address' type-id='type-id-431' mangled-name='of_ferry_note_address' visibility='default' elf-symbol-id='of_ferry_note_address'/>
    <var-decl name='of_ferry_open_device' type-id='type-id-401' mangled-name='of_ferry_open_device' visibility='default' elf-symbol-id='of_ferry_open_device'/>
    <var-decl name='of_ferry_or' type-id='type-id-361' mangled-name='of_ferry_or' visibility='default' elf-symbol-id='of_ferry_or'/>
    <var-decl name='of_ferry_pack' type-id='type-id-363' mangled-name='of_ferry_pack' visibility='default' elf-symbol-id='of_ferry_pack'/>
    <var-decl name='of_ferry_power' type-id='type-id-361' mangled-name='of_ferry_power' visibility='default' elf-symbol-id='of_ferry_power'/>
    <var-decl name='of_ferry_product' type-id='type-id-357' mangled-name='of_ferry_product' visibility='default' elf-symbol-id='of_ferry_product'/>
    <var-decl name='of_ferry_product_along' type-id='type-id-355' mangled-name='of_ferry_product_along' visibility='default' elf-symbol-id='of_ferry_product_along'/>
    <var-decl name='of_ferry_push' type-id='type-id-349' mangled-name='of_ferry_push' visibility='default' elf-symbol-id='of_ferry_push'/>
    <var-decl name='of_ferry_random_normal' type-id='type-id-373' mangled-name='of_ferry_random_normal' visibility='default' elf-symbol-id='of_ferry_random_normal'/>
    <var-decl name='of_ferry_random_uniform' type-id='type-id-373' mangled-name='of_ferry_random_uniform' visibility='default' elf-symbol-id='of_ferry_random_uniform'/>
    <var-decl name='of_ferry_read_value' type-id='type-id-438' mangled-name='of_ferry_read_value' visibility='default' elf-symbol-id='of_ferry_read_value'/>
    <var-decl name='of_ferry_reduce_by_key' type-id='type-id-369' mangled-name='of_ferry_reduce_by_key' visibility='default' elf-symbol-id='of_ferry_reduce_by_key'/>
    <var-decl name='of_ferry_refresh_staged' type-id='type-id-399' mangled-name='of_ferry_refresh_staged' visibility='default' elf-symbol-id='of_ferry_refresh_staged'/>
    <var-decl name='of_ferry_register_globals' type-id='type-id-405' mangled-name='of_ferry_register_globals' visibility='default' elf-symbol-id='of_ferry_register_globals'/>
    <var-decl name='of_ferry_register_module' type-id='type-id-409' mangled-name='of_ferry_register_module' visibility='default' elf-symbol-id='of_ferry_register_module'/>
    <var-decl name='of_ferry_register_untranslated' type-id='type-id-399' mangled-name='of_ferry_register_untranslated' visibility='default' elf-symbol-id='of_ferry_register_untranslated'/>
    <var-decl name='of_ferry_release' type-id='type-id-349' mangled-name='of_ferry_release' visibility='default' elf-symbol-id='of_ferry_release'/>
    <var-decl name='of_ferry_reserve' type-id='type-id-349' mangled-name='of_ferry_reserve' visibility='default' elf-symbol-id='of_ferry_reserve'/>
    <var-decl name='of_ferry_resize_block' type-id='type-id-117' mangled-name='of_ferry_resize_block' visibility='default' elf-symbol-id='of_ferry_resize_block'/>
    <var-decl name='of_ferry_run_loop' type-id='type-id-294' mangled-name='of_ferry_run_loop' visibility='default' elf-symbol-id='of_ferry_run_loop'/>
    <var-decl name='of_ferry_scatter' type-id='type-id-361' mangled-name='of_ferry_scatter' visibility='default' elf-symbol-id='of_ferry_scatter'/>
    <var-decl name='of_ferry_scatter_add' type-id='type-id-361' mangled-name='of_ferry_scatter_add' visibility='default' elf-symbol-id='of_ferry_scatter_add'/>
    <var-decl name='of_ferry_section' type-id='type-id-318' mangled-name='of_ferry_section' visibility='default' elf-symbol-id='of_ferry_section'/>
    <var-decl name='of_ferry_set_error_handler' type-id='type-id-326' mangled-name='of_ferry_set_error_handler' visibility='default' elf-symbol-id='of_ferry_set_error_handler'/>
    <var-decl name='of_ferry_set_last_error' type-id='type-id-371' mangled-name='of_ferry_set_last_error' visibility='default' elf-symbol-id='of_ferry_set_last_error'/>
    <var-decl name='of_ferry_set_variable' type-id='type-id-340' mangled-name='of_ferry_set_variable' visibility='default' elf-symbol-id='of_ferry_set_variable'/>
    <var-decl name='of_ferry_settle_staged' type-id='type-id-399' mangled-name='of_ferry_settle_staged' visibility='default' elf-symbol-id='of_ferry_settle_staged'/>
    <var-decl name='of_ferry_should_stream' type-id='type-id-302' mangled-name='of_ferry_should_stream' visibility='default' elf-symbol-id='of_ferry_should_stream'/>
    <var-decl name='of_ferry_sin' type-id='type-id-357' mangled-name='of_ferry_sin' visibility='default' elf-symbol-id='of_ferry_sin'/>
    <var-decl name='of_ferry_sinh' type-id='type-id-357' mangled-name='of_ferry_sinh' visibility='default' elf-symbol-id='of_ferry_sinh'/>
    <var-decl name='of_ferry_sort' type-id='type-id-349' mangled-name='of_ferry_sort' visibility='default' elf-symbol-id='of_ferry_sort'/>
    <var-decl name='of_ferry_sort_by_key' type-id='type-id-357' mangled-name='of_ferry_sort_by_key' visibility='default' elf-symbol-id='of_ferry_sort_by_key'/>
    <var-decl name='of_ferry_sort_by_key_descending' type-id='type-id-357' mangled-name='of_ferry_sort_by_key_descending' visibility='default' elf-symbol-id='of_ferry_sort_by_key_descending'/>
    <var-decl name='of_ferry_sort_descending' type-id='type-id-349' mangled-name='of_ferry_sort_descending' visibility='default' elf-symbol-id='of_ferry_sort_descending'/>
    <var-decl name='of_ferry_spmv' type-id='type-id-365' mangled-name='of_ferry_spmv' visibility='default' elf-symbol-id='of_ferry_spmv'/>
    <var-decl name='of_ferry_sqrt' type-id='type-id-357' mangled-name='of_ferry_sqrt' visibility='default' elf-symbol-id='of_ferry_sqrt'/>
    <var-decl name='of_ferry_stay_in_order' type-id='type-id-399' mangled-name='of_ferry_stay_in_order' visibility='default' elf-symbol-id='of_ferry_stay_in_order'/>
    <var-decl name='of_ferry_subtract' type-id='type-id-361' mangled-name='of_ferry_subtract' visibility='default' elf-symbol-id='of_ferry_subtract'/>
    <var-decl name='of_ferry_sum' type-id='type-id-357' mangled-name='of_ferry_sum' visibility='default' elf-symbol-id='of_ferry_sum'/>
    <var-decl name='of_ferry_sum_along' type-id='type-id-355' mangled-name='of_ferry_sum_along' visibility='default' elf-symbol-id='of_ferry_sum_along'/>
    <var-decl name='of_ferry_take_item' type-id='type-id-428' mangled-name='of_ferry_take_item' visibility='default' elf-symbol-id='of_ferry_take_item'/>
    <var-decl name='of_ferry_tan' type-id='type-id-357' mangled-name='of_ferry_tan' visibility='default' elf-symbol-id='of_ferry_tan'/>
    <var-decl name='of_ferry_tanh' type-id='type-id-357' mangled-name='of_ferry_tanh' visibility='default' elf-symbol-id='of_ferry_tanh'/>
    <var-decl name='of_ferry_to_dlpack' type-id='type-id-351' mangled-name='of_ferry_to_dlpack' visibility='default' elf-symbol-id='of_ferry_to_dlpack'/>
    <var-decl name='of_ferry_to_dlpack_versioned' type-id='type-id-353' mangled-name='of_ferry_to_dlpack_versioned' visibility='default' elf-symbol-id='of_ferry_to_dlpack_versioned'/>
    <var-decl name='of_ferry_transpose' type-id='type-id-357' mangled-name='of_ferry_transpose' visibility='default' elf-symbol-id='of_ferry_transpose'/>
    <var-decl name='of_ferry_trim' type-id='type-id-330' mangled-name='of_ferry_trim' visibility='default' elf-symbol-id='of_ferry_trim'/>
    <var-decl name='of_ferry_unique' type-id='type-id-361' mangled-name='of_ferry_unique' visibility='default' elf-symbol-id='of_ferry_unique'/>
    <var-decl name='of_ferry_unregister_module' type-id='type-id-409' mangled-name='of_ferry_unregister_module' visibility='default' elf-symbol-id='of_ferry_unregister_module'/>
    <var-decl name='of_ferry_upper_bound' type-id='type-id-361' mangled-name='of_ferry_upper_bound' visibility='default' elf-symbol-id='of_ferry_upper_bound'/>
    <var-decl name='of_ferry_version' type-id='type-id-191' mangled-name='of_ferry_version' visibility='default' elf-symbol-id='of_ferry_version'/>
    <var-decl name='of_ferry_wait' type-id='type-id-330' mangled-name='of_ferry_wait' visibility='default' elf-symbol-id='of_ferry_wait'/>
    <var-decl name='of_ferry_write_value' type-id='type-id-438' mangled-name='of_ferry_write_value' visibility='default' elf-symbol-id='of_ferry_write_value'/>
    <var-decl name='of_ferry_backend' type-id='type-id-200' mangled-name='of_ferry_backend' visibility='default' elf-symbol-id='of_ferry_backend'/>
    <var-decl name='of___cudafor_devices_MOD_cudadevicecanaccesspeer' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudadevicecanaccesspeer' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudadevicecanaccesspeer'/>
    <var-decl name='of___cudafor_devices_MOD_cudadevicegetattribute' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudadevicegetattribute' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudadevicegetattribute'/>
    <var-decl name='of___cudafor_devices_MOD_cudadevicegetcacheconfig' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudadevicegetcacheconfig' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudadevicegetcacheconfig'/>
    <var-decl name='of___cudafor_devices_MOD_cudadevicegetsharedmemconfig' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudadevicegetsharedmemconfig' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudadevicegetsharedmemconfig'/>
    <var-decl name='of___cudafor_devices_MOD_cudadevicereset' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudadevicereset' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudadevicereset'/>
    <var-decl name='of___cudafor_devices_MOD_cudadevicesetcacheconfig' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudadevicesetcacheconfig' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudadevicesetcacheconfig'/>
    <var-decl name='of___cudafor_devices_MOD_cudadevicesetsharedmemconfig' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudadevicesetsharedmemconfig' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudadevicesetsharedmemconfig'/>
    <var-decl name='of___cudafor_devices_MOD_cudadrivergetversion' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudadrivergetversion' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudadrivergetversion'/>
    <var-decl name='of___cudafor_devices_MOD_cudagetdevice' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudagetdevice' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudagetdevice'/>
    <var-decl name='of___cudafor_devices_MOD_cudagetdevicecount' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudagetdevicecount' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudagetdevicecount'/>
    <var-decl name='of___cudafor_devices_MOD_cudagetdeviceflags' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudagetdeviceflags' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudagetdeviceflags'/>
    <var-decl name='of___cudafor_devices_MOD_cudagetdeviceproperties' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudagetdeviceproperties' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudagetdeviceproperties'/>
    <var-decl name='of___cudafor_devices_MOD_cudaruntimegetversion' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudaruntimegetversion' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudaruntimegetversion'/>
    <var-decl name='of___cudafor_devices_MOD_cudasetdevice' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudasetdevice' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudasetdevice'/>
    <var-decl name='of___cudafor_devices_MOD_cudasetdeviceflags' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudasetdeviceflags' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudasetdeviceflags'/>
    <var-decl name='of___cudafor_devices_MOD_cudathreadexit' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudathreadexit' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudathreadexit'/>
    <var-decl name='of___cudafor_devices_MOD_cudathreadsynchronize' type-id='type-id-1' mangled-name='of___cudafor_devices_MOD_cudathreadsynchronize' visibility='default' elf-symbol-id='of___cudafor_devices_MOD_cudathreadsynchronize'/>
    <var-decl name='of___cudafor_errors_MOD_cudageterrorname' type-id='type-id-1' mangled-name='of___cudafor_errors_MOD_cudageterrorname' visibility='default' elf-symbol-id='of___cudafor_errors_MOD_cudageterrorname'/>
    <var-decl name='of___cudafor_errors_MOD_cudageterrorstring' type-id='type-id-1' mangled-name='of___cudafor_errors_MOD_cudageterrorstring' visibility='default' elf-symbol-id='of___cudafor_errors_MOD_cudageterrorstring'/>
    <var-decl name='of___cudafor_errors_MOD_cudagetlasterror' type-id='type-id-1' mangled-name='of___cudafor_errors_MOD_cudagetlasterror' visibility='default' elf-symbol-id='of___cudafor_errors_MOD_cudagetlasterror'/>
    <var-decl name='of___cudafor_errors_MOD_cudapeekatlasterror' type-id='type-id-1' mangled-name='of___cudafor_errors_MOD_cudapeekatlasterror' visibility='default' elf-symbol-id='of___cudafor_errors_MOD_cudapeekatlasterror'/>
    <var-decl name='of___cudafor_kernels_MOD_cache_hint' type-id='type-id-1' mangled-name='of___cudafor_kernels_MOD_cache_hint' visibility='default' elf-symbol-id='of___cudafor_kernels_MOD_cache_hint'/>
    <var-decl name='of___cudafor_kernels_MOD_cache_hint_by_name' type-id='type-id-1' mangled-name='of___cudafor_kernels_MOD_cache_hint_by_name' visibility='default' elf-symbol-id='of___cudafor_kernels_MOD_cache_hint_by_name'/>
    <var-decl name='of___cudafor_kernels_MOD_cudafuncsetattribute' type-id='type-id-1' mangled-name='of___cudafor_kernels_MOD_cudafuncsetattribute' visibility='default' elf-symbol-id='of___cudafor_kernels_MOD_cudafuncsetattribute'/>
    <var-decl name='of___cudafor_kernels_MOD_cudafuncsetsharedmemconfig' type-id='type-id-1' mangled-name='of___cudafor_kernels_MOD_cudafuncsetsharedmemconfig' visibility='default' elf-symbol-id='of___cudafor_kernels_MOD_cudafuncsetsharedmemconfig'/>
    <var-decl name='of___cudafor_memory_MOD_copy_2d_async_logical' type-id='type-id-1' mangled-name='of___cudafor_memory_MOD_copy_2d_async_logical' visibility='default' elf-symbol-id='of___cudafor_memory_MOD_copy_2d_async_logical'/>
    <var-decl name='of___cudafor_memory_MOD_copy_2d_logical' type-id='type-id-1' mangled-name='of___cudafor_memory_MOD_copy_2d_logical' visibility='default' elf-symbol-id='of___cudafor_memory_MOD_copy_2d_logical'/>
    <var-decl name='of___cudafor_memory_MOD_copy_async_logical' type-id='type-id-1' mangled-name='of___cudafor_memory_MOD_copy_async_logical' visibility='default' elf-symbol-id='of___cudafor_memory_MOD_copy_async_logical'/>
    <var-decl name='of___cudafor_memory_MOD_copy_logical' type-id='type-id-1' mangled-name='of___cudafor_memory_MOD_copy_logical' visibility='default' elf-symbol-id='of___cudafor_memory_MOD_copy_logical'/>
    <var-decl name='of___ferry_acc_data_MOD_acc_is_present' type-id='type-id-1' mangled-name='of___ferry_acc_data_MOD_acc_is_present' visibility='default' elf-symbol-id='of___ferry_acc_data_MOD_acc_is_present'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_get_device_num' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_get_device_num' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_get_device_num'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_get_device_type' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_get_device_type' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_get_device_type'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_get_num_devices' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_get_num_devices' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_get_num_devices'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_get_property' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_get_property' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_get_property'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_get_property_string' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_get_property_string' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_get_property_string'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_init' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_init' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_init'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_init_device' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_init_device' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_init_device'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_on_device' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_on_device' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_on_device'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_set_device_type' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_set_device_type' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_set_device_type'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_shutdown' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_shutdown' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_shutdown'/>
    <var-decl name='of___ferry_acc_devices_MOD_acc_shutdown_device' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_acc_shutdown_device' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_acc_shutdown_device'/>
    <var-decl name='of___ferry_acc_devices_MOD_set_device_num' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_set_device_num' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_set_device_num'/>
    <var-decl name='of___ferry_acc_devices_MOD_set_device_num_8' type-id='type-id-1' mangled-name='of___ferry_acc_devices_MOD_set_device_num_8' visibility='default' elf-symbol-id='of___ferry_acc_devices_MOD_set_device_num_8'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_async_test' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_async_test' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_async_test'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_async_test_all' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_async_test_all' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_async_test_all'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_async_test_all_device' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_async_test_all_device' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_async_test_all_device'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_async_test_device' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_async_test_device' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_async_test_device'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_get_default_async' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_get_default_async' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_get_default_async'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_set_default_async' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_set_default_async' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_set_default_async'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_wait_all_async' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_wait_all_async' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_wait_all_async'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_wait_all_device_async' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_wait_all_device_async' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_wait_all_device_async'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_wait_any' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_wait_any' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_wait_any'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_wait_any_device' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_wait_any_device' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_wait_any_device'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_wait_async' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_wait_async' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_wait_async'/>
    <var-decl name='of___ferry_acc_queues_MOD_acc_wait_device_async' type-id='type-id-1' mangled-name='of___ferry_acc_queues_MOD_acc_wait_device_async' visibility='default' elf-symbol-id='of___ferry_acc_queues_MOD_acc_wait_device_async'/>
    <var-decl name='of___ferry_cuda_MOD_ferry_cuda_pointer' type-id='type-id-1' mangled-name='of___ferry_cuda_MOD_ferry_cuda_pointer' visibility='default' elf-symbol-id='of___ferry_cuda_MOD_ferry_cuda_pointer'/>
    <var-decl name='of___ferry_directives_MOD_ferry_address_if' type-id='type-id-1' mangled-name='of___ferry_directives_MOD_ferry_address_if' visibility='default' elf-symbol-id='of___ferry_directives_MOD_ferry_address_if'/>
    <var-decl name='of___ferry_directives_MOD_ferry_device_address' type-id='type-id-1' mangled-name='of___ferry_directives_MOD_ferry_device_address' visibility='default' elf-symbol-id='of___ferry_directives_MOD_ferry_device_address'/>
    <var-decl name='of___ferry_directives_MOD_ferry_end_object' type-id='type-id-1' mangled-name='of___ferry_directives_MOD_ferry_end_object' visibility='default' elf-symbol-id='of___ferry_directives_MOD_ferry_end_object'/>
    <var-decl name='of___ferry_directives_MOD_ferry_is_target' type-id='type-id-1' mangled-name='of___ferry_directives_MOD_ferry_is_target' visibility='default' elf-symbol-id='of___ferry_directives_MOD_ferry_is_target'/>
    <var-decl name='of___ferry_directives_MOD_ferry_map_object' type-id='type-id-1' mangled-name='of___ferry_directives_MOD_ferry_map_object' visibility='default' elf-symbol-id='of___ferry_directives_MOD_ferry_map_object'/>
    <var-decl name='of___ferry_directives_MOD_ferry_mapped_address' type-id='type-id-1' mangled-name='of___ferry_directives_MOD_ferry_mapped_address' visibility='default' elf-symbol-id='of___ferry_directives_MOD_ferry_mapped_address'/>
    <var-decl name='of___ferry_library_MOD_ferry_backend_name' type-id='type-id-1' mangled-name='of___ferry_library_MOD_ferry_backend_name' visibility='default' elf-symbol-id='of___ferry_library_MOD_ferry_backend_name'/>
    <var-decl name='of___ferry_library_MOD_ferry_backends_json' type-id='type-id-1' mangled-name='of___ferry_library_MOD_ferry_backends_json' visibility='default' elf-symbol-id='of___ferry_library_MOD_ferry_backends_json'/>
    <var-decl name='of___ferry_library_MOD_ferry_last_error' type-id='type-id-1' mangled-name='of___ferry_library_MOD_ferry_last_error' visibility='default' elf-symbol-id='of___ferry_library_MOD_ferry_last_error'/>
    <var-decl name='of___ferry_library_MOD_ferry_set_error_handler' type-id='type-id-1' mangled-name='of___ferry_library_MOD_ferry_set_error_handler' visibility='default' elf-symbol-id='of___ferry_library_MOD_ferry_set_error_handler'/>
    <var-decl name='of___ferry_library_MOD_ferry_version' type-id='type-id-1' mangled-name='of___ferry_library_MOD_ferry_version' visibility='default' elf-symbol-id='of___ferry_library_MOD_ferry_version'/>
    <var-decl name='of___ferry_openmp_MOD_ferry_omp_get_default_device' type-id='type-id-1' mangled-name='of___ferry_openmp_MOD_ferry_omp_get_default_device' visibility='default' elf-symbol-id='of___ferry_openmp_MOD_ferry_omp_get_default_device'/>
    <var-decl name='of___ferry_openmp_MOD_ferry_omp_get_device_num' type-id='type-id-1' mangled-name='of___ferry_openmp_MOD_ferry_omp_get_device_num' visibility='default' elf-symbol-id='of___ferry_openmp_MOD_ferry_omp_get_device_num'/>
    <var-decl name='of___ferry_openmp_MOD_ferry_omp_get_initial_device' type-id='type-id-1' mangled-name='of___ferry_openmp_MOD_ferry_omp_get_initial_device' visibility='default' elf-symbol-id='of___ferry_openmp_MOD_ferry_omp_get_initial_device'/>
    <var-decl name='of___ferry_openmp_MOD_ferry_omp_get_num_devices' type-id='type-id-1' mangled-name='of___ferry_openmp_MOD_ferry_omp_get_num_devices' visibility='default' elf-symbol-id='of___ferry_openmp_MOD_ferry_omp_get_num_devices'/>
    <var-decl name='of___ferry_openmp_MOD_ferry_omp_is_initial_device' type-id='type-id-1' mangled-name='of___ferry_openmp_MOD_ferry_omp_is_initial_device' visibility='default' elf-symbol-id='of___ferry_openmp_MOD_ferry_omp_is_initial_device'/>
    <var-decl name='of___ferry_openmp_MOD_set_default_device' type-id='type-id-1' mangled-name='of___ferry_openmp_MOD_set_default_device' visibility='default' elf-symbol-id='of___ferry_openmp_MOD_set_default_device'/>
    <var-decl name='of___ferry_openmp_MOD_set_default_device_8' type-id='type-id-1' mangled-name='of___ferry_openmp_MOD_set_default_device_8' visibility='default' elf-symbol-id='of___ferry_openmp_MOD_set_default_device_8'/>
    <var-decl name='of_ferry_cuf_address' type-id='type-id-1' mangled-name='of_ferry_cuf_address' visibility='default' elf-symbol-id='of_ferry_cuf_address'/>
    <var-decl name='of_ferry_cuf_advise' type-id='type-id-1' mangled-name='of_ferry_cuf_advise' visibility='default' elf-symbol-id='of_ferry_cuf_advise'/>
    <var-decl name='of_ferry_cuf_after_foreign' type-id='type-id-1' mangled-name='of_ferry_cuf_after_foreign' visibility='default' elf-symbol-id='of_ferry_cuf_after_foreign'/>
    <var-decl name='of_ferry_cuf_attach' type-id='type-id-1' mangled-name='of_ferry_cuf_attach' visibility='default' elf-symbol-id='of_ferry_cuf_attach'/>
    <var-decl name='of_ferry_cuf_await_event' type-id='type-id-1' mangled-name='of_ferry_cuf_await_event' visibility='default' elf-symbol-id='of_ferry_cuf_await_event'/>
    <var-decl name='of_ferry_cuf_await_stream' type-id='type-id-1' mangled-name='of_ferry_cuf_await_stream' visibility='default' elf-symbol-id='of_ferry_cuf_await_stream'/>
    <var-decl name='of_ferry_cuf_claim' type-id='type-id-1' mangled-name='of_ferry_cuf_claim' visibility='default' elf-symbol-id='of_ferry_cuf_claim'/>
    <var-decl name='of_ferry_cuf_configure' type-id='type-id-1' mangled-name='of_ferry_cuf_configure' visibility='default' elf-symbol-id='of_ferry_cuf_configure'/>
    <var-decl name='of_ferry_cuf_copy_2d_any' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_any' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_any'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_any' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_any' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_any'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_bytes' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_bytes' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_bytes'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_c4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_c4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_c4'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_c8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_c8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_c8'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_i1' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_i1'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_i2' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_i2'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_i4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_i4'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_i8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_i8'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_l1' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_l1' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_l1'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_r4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_r4'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_r8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_r8'/>
    <var-decl name='of_ferry_cuf_copy_2d_async_text' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_async_text' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_async_text'/>
    <var-decl name='of_ferry_cuf_copy_2d_bytes' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_bytes' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_bytes'/>
    <var-decl name='of_ferry_cuf_copy_2d_c4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_c4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_c4'/>
    <var-decl name='of_ferry_cuf_copy_2d_c8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_c8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_c8'/>
    <var-decl name='of_ferry_cuf_copy_2d_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_i1' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_i1'/>
    <var-decl name='of_ferry_cuf_copy_2d_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_i2' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_i2'/>
    <var-decl name='of_ferry_cuf_copy_2d_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_i4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_i4'/>
    <var-decl name='of_ferry_cuf_copy_2d_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_i8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_i8'/>
    <var-decl name='of_ferry_cuf_copy_2d_l1' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_l1' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_l1'/>
    <var-decl name='of_ferry_cuf_copy_2d_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_r4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_r4'/>
    <var-decl name='of_ferry_cuf_copy_2d_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_r8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_r8'/>
    <var-decl name='of_ferry_cuf_copy_2d_text' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_2d_text' visibility='default' elf-symbol-id='of_ferry_cuf_copy_2d_text'/>
    <var-decl name='of_ferry_cuf_copy_any' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_any' visibility='default' elf-symbol-id='of_ferry_cuf_copy_any'/>
    <var-decl name='of_ferry_cuf_copy_async_any' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_any' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_any'/>
    <var-decl name='of_ferry_cuf_copy_async_bytes' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_bytes' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_bytes'/>
    <var-decl name='of_ferry_cuf_copy_async_c4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_c4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_c4'/>
    <var-decl name='of_ferry_cuf_copy_async_c8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_c8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_c8'/>
    <var-decl name='of_ferry_cuf_copy_async_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_i1' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_i1'/>
    <var-decl name='of_ferry_cuf_copy_async_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_i2' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_i2'/>
    <var-decl name='of_ferry_cuf_copy_async_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_i4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_i4'/>
    <var-decl name='of_ferry_cuf_copy_async_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_i8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_i8'/>
    <var-decl name='of_ferry_cuf_copy_async_l1' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_l1' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_l1'/>
    <var-decl name='of_ferry_cuf_copy_async_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_r4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_r4'/>
    <var-decl name='of_ferry_cuf_copy_async_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_r8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_r8'/>
    <var-decl name='of_ferry_cuf_copy_async_text' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_async_text' visibility='default' elf-symbol-id='of_ferry_cuf_copy_async_text'/>
    <var-decl name='of_ferry_cuf_copy_bytes' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_bytes' visibility='default' elf-symbol-id='of_ferry_cuf_copy_bytes'/>
    <var-decl name='of_ferry_cuf_copy_c4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_c4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_c4'/>
    <var-decl name='of_ferry_cuf_copy_c8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_c8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_c8'/>
    <var-decl name='of_ferry_cuf_copy_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_i1' visibility='default' elf-symbol-id='of_ferry_cuf_copy_i1'/>
    <var-decl name='of_ferry_cuf_copy_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_i2' visibility='default' elf-symbol-id='of_ferry_cuf_copy_i2'/>
    <var-decl name='of_ferry_cuf_copy_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_i4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_i4'/>
    <var-decl name='of_ferry_cuf_copy_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_i8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_i8'/>
    <var-decl name='of_ferry_cuf_copy_l1' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_l1' visibility='default' elf-symbol-id='of_ferry_cuf_copy_l1'/>
    <var-decl name='of_ferry_cuf_copy_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_r4' visibility='default' elf-symbol-id='of_ferry_cuf_copy_r4'/>
    <var-decl name='of_ferry_cuf_copy_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_r8' visibility='default' elf-symbol-id='of_ferry_cuf_copy_r8'/>
    <var-decl name='of_ferry_cuf_copy_text' type-id='type-id-1' mangled-name='of_ferry_cuf_copy_text' visibility='default' elf-symbol-id='of_ferry_cuf_copy_text'/>
    <var-decl name='of_ferry_cuf_create_event' type-id='type-id-1' mangled-name='of_ferry_cuf_create_event' visibility='default' elf-symbol-id='of_ferry_cuf_create_event'/>
    <var-decl name='of_ferry_cuf_create_event_with_flags' type-id='type-id-1' mangled-name='of_ferry_cuf_create_event_with_flags' visibility='default' elf-symbol-id='of_ferry_cuf_create_event_with_flags'/>
    <var-decl name='of_ferry_cuf_create_stream' type-id='type-id-1' mangled-name='of_ferry_cuf_create_stream' visibility='default' elf-symbol-id='of_ferry_cuf_create_stream'/>
    <var-decl name='of_ferry_cuf_create_stream_with_flags' type-id='type-id-1' mangled-name='of_ferry_cuf_create_stream_with_flags' visibility='default' elf-symbol-id='of_ferry_cuf_create_stream_with_flags'/>
    <var-decl name='of_ferry_cuf_create_stream_with_priority' type-id='type-id-1' mangled-name='of_ferry_cuf_create_stream_with_priority' visibility='default' elf-symbol-id='of_ferry_cuf_create_stream_with_priority'/>
    <var-decl name='of_ferry_cuf_default_stream' type-id='type-id-1' mangled-name='of_ferry_cuf_default_stream' visibility='default' elf-symbol-id='of_ferry_cuf_default_stream'/>
    <var-decl name='of_ferry_cuf_destroy_event' type-id='type-id-1' mangled-name='of_ferry_cuf_destroy_event' visibility='default' elf-symbol-id='of_ferry_cuf_destroy_event'/>
    <var-decl name='of_ferry_cuf_destroy_stream' type-id='type-id-1' mangled-name='of_ferry_cuf_destroy_stream' visibility='default' elf-symbol-id='of_ferry_cuf_destroy_stream'/>
    <var-decl name='of_ferry_cuf_elapsed_time' type-id='type-id-1' mangled-name='of_ferry_cuf_elapsed_time' visibility='default' elf-symbol-id='of_ferry_cuf_elapsed_time'/>
    <var-decl name='of_ferry_cuf_free' type-id='type-id-1' mangled-name='of_ferry_cuf_free' visibility='default' elf-symbol-id='of_ferry_cuf_free'/>
    <var-decl name='of_ferry_cuf_free_c4' type-id='type-id-1' mangled-name='of_ferry_cuf_free_c4' visibility='default' elf-symbol-id='of_ferry_cuf_free_c4'/>
    <var-decl name='of_ferry_cuf_free_c8' type-id='type-id-1' mangled-name='of_ferry_cuf_free_c8' visibility='default' elf-symbol-id='of_ferry_cuf_free_c8'/>
    <var-decl name='of_ferry_cuf_free_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_free_i1' visibility='default' elf-symbol-id='of_ferry_cuf_free_i1'/>
    <var-decl name='of_ferry_cuf_free_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_free_i2' visibility='default' elf-symbol-id='of_ferry_cuf_free_i2'/>
    <var-decl name='of_ferry_cuf_free_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_free_i4' visibility='default' elf-symbol-id='of_ferry_cuf_free_i4'/>
    <var-decl name='of_ferry_cuf_free_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_free_i8' visibility='default' elf-symbol-id='of_ferry_cuf_free_i8'/>
    <var-decl name='of_ferry_cuf_free_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_free_r4' visibility='default' elf-symbol-id='of_ferry_cuf_free_r4'/>
    <var-decl name='of_ferry_cuf_free_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_free_r8' visibility='default' elf-symbol-id='of_ferry_cuf_free_r8'/>
    <var-decl name='of_ferry_cuf_from_symbol' type-id='type-id-1' mangled-name='of_ferry_cuf_from_symbol' visibility='default' elf-symbol-id='of_ferry_cuf_from_symbol'/>
    <var-decl name='of_ferry_cuf_from_symbol_async' type-id='type-id-1' mangled-name='of_ferry_cuf_from_symbol_async' visibility='default' elf-symbol-id='of_ferry_cuf_from_symbol_async'/>
    <var-decl name='of_ferry_cuf_get_limit' type-id='type-id-1' mangled-name='of_ferry_cuf_get_limit' visibility='default' elf-symbol-id='of_ferry_cuf_get_limit'/>
    <var-decl name='of_ferry_cuf_hide' type-id='type-id-1' mangled-name='of_ferry_cuf_hide' visibility='default' elf-symbol-id='of_ferry_cuf_hide'/>
    <var-decl name='of_ferry_cuf_host_alloc' type-id='type-id-1' mangled-name='of_ferry_cuf_host_alloc' visibility='default' elf-symbol-id='of_ferry_cuf_host_alloc'/>
    <var-decl name='of_ferry_cuf_location' type-id='type-id-1' mangled-name='of_ferry_cuf_location' visibility='default' elf-symbol-id='of_ferry_cuf_location'/>
    <var-decl name='of_ferry_cuf_malloc' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc' visibility='default' elf-symbol-id='of_ferry_cuf_malloc'/>
    <var-decl name='of_ferry_cuf_malloc_c4' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc_c4' visibility='default' elf-symbol-id='of_ferry_cuf_malloc_c4'/>
    <var-decl name='of_ferry_cuf_malloc_c8' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc_c8' visibility='default' elf-symbol-id='of_ferry_cuf_malloc_c8'/>
    <var-decl name='of_ferry_cuf_malloc_host' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc_host' visibility='default' elf-symbol-id='of_ferry_cuf_malloc_host'/>
    <var-decl name='of_ferry_cuf_malloc_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc_i1' visibility='default' elf-symbol-id='of_ferry_cuf_malloc_i1'/>
    <var-decl name='of_ferry_cuf_malloc_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc_i2' visibility='default' elf-symbol-id='of_ferry_cuf_malloc_i2'/>
    <var-decl name='of_ferry_cuf_malloc_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc_i4' visibility='default' elf-symbol-id='of_ferry_cuf_malloc_i4'/>
    <var-decl name='of_ferry_cuf_malloc_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc_i8' visibility='default' elf-symbol-id='of_ferry_cuf_malloc_i8'/>
    <var-decl name='of_ferry_cuf_malloc_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc_r4' visibility='default' elf-symbol-id='of_ferry_cuf_malloc_r4'/>
    <var-decl name='of_ferry_cuf_malloc_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_malloc_r8' visibility='default' elf-symbol-id='of_ferry_cuf_malloc_r8'/>
    <var-decl name='of_ferry_cuf_managed' type-id='type-id-1' mangled-name='of_ferry_cuf_managed' visibility='default' elf-symbol-id='of_ferry_cuf_managed'/>
    <var-decl name='of_ferry_cuf_managed_c4' type-id='type-id-1' mangled-name='of_ferry_cuf_managed_c4' visibility='default' elf-symbol-id='of_ferry_cuf_managed_c4'/>
    <var-decl name='of_ferry_cuf_managed_c8' type-id='type-id-1' mangled-name='of_ferry_cuf_managed_c8' visibility='default' elf-symbol-id='of_ferry_cuf_managed_c8'/>
    <var-decl name='of_ferry_cuf_managed_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_managed_i1' visibility='default' elf-symbol-id='of_ferry_cuf_managed_i1'/>
    <var-decl name='of_ferry_cuf_managed_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_managed_i2' visibility='default' elf-symbol-id='of_ferry_cuf_managed_i2'/>
    <var-decl name='of_ferry_cuf_managed_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_managed_i4' visibility='default' elf-symbol-id='of_ferry_cuf_managed_i4'/>
    <var-decl name='of_ferry_cuf_managed_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_managed_i8' visibility='default' elf-symbol-id='of_ferry_cuf_managed_i8'/>
    <var-decl name='of_ferry_cuf_managed_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_managed_r4' visibility='default' elf-symbol-id='of_ferry_cuf_managed_r4'/>
    <var-decl name='of_ferry_cuf_managed_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_managed_r8' visibility='default' elf-symbol-id='of_ferry_cuf_managed_r8'/>
    <var-decl name='of_ferry_cuf_map_pinned' type-id='type-id-1' mangled-name='of_ferry_cuf_map_pinned' visibility='default' elf-symbol-id='of_ferry_cuf_map_pinned'/>
    <var-decl name='of_ferry_cuf_maxval_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_maxval_i1' visibility='default' elf-symbol-id='of_ferry_cuf_maxval_i1'/>
    <var-decl name='of_ferry_cuf_maxval_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_maxval_i2' visibility='default' elf-symbol-id='of_ferry_cuf_maxval_i2'/>
    <var-decl name='of_ferry_cuf_maxval_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_maxval_i4' visibility='default' elf-symbol-id='of_ferry_cuf_maxval_i4'/>
    <var-decl name='of_ferry_cuf_maxval_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_maxval_i8' visibility='default' elf-symbol-id='of_ferry_cuf_maxval_i8'/>
    <var-decl name='of_ferry_cuf_maxval_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_maxval_r4' visibility='default' elf-symbol-id='of_ferry_cuf_maxval_r4'/>
    <var-decl name='of_ferry_cuf_maxval_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_maxval_r8' visibility='default' elf-symbol-id='of_ferry_cuf_maxval_r8'/>
    <var-decl name='of_ferry_cuf_minval_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_minval_i1' visibility='default' elf-symbol-id='of_ferry_cuf_minval_i1'/>
    <var-decl name='of_ferry_cuf_minval_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_minval_i2' visibility='default' elf-symbol-id='of_ferry_cuf_minval_i2'/>
    <var-decl name='of_ferry_cuf_minval_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_minval_i4' visibility='default' elf-symbol-id='of_ferry_cuf_minval_i4'/>
    <var-decl name='of_ferry_cuf_minval_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_minval_i8' visibility='default' elf-symbol-id='of_ferry_cuf_minval_i8'/>
    <var-decl name='of_ferry_cuf_minval_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_minval_r4' visibility='default' elf-symbol-id='of_ferry_cuf_minval_r4'/>
    <var-decl name='of_ferry_cuf_minval_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_minval_r8' visibility='default' elf-symbol-id='of_ferry_cuf_minval_r8'/>
    <var-decl name='of_ferry_cuf_order_after_event' type-id='type-id-1' mangled-name='of_ferry_cuf_order_after_event' visibility='default' elf-symbol-id='of_ferry_cuf_order_after_event'/>
    <var-decl name='of_ferry_cuf_pin' type-id='type-id-1' mangled-name='of_ferry_cuf_pin' visibility='default' elf-symbol-id='of_ferry_cuf_pin'/>
    <var-decl name='of_ferry_cuf_prefetch' type-id='type-id-1' mangled-name='of_ferry_cuf_prefetch' visibility='default' elf-symbol-id='of_ferry_cuf_prefetch'/>
    <var-decl name='of_ferry_cuf_priority_range' type-id='type-id-1' mangled-name='of_ferry_cuf_priority_range' visibility='default' elf-symbol-id='of_ferry_cuf_priority_range'/>
    <var-decl name='of_ferry_cuf_query_event' type-id='type-id-1' mangled-name='of_ferry_cuf_query_event' visibility='default' elf-symbol-id='of_ferry_cuf_query_event'/>
    <var-decl name='of_ferry_cuf_query_stream' type-id='type-id-1' mangled-name='of_ferry_cuf_query_stream' visibility='default' elf-symbol-id='of_ferry_cuf_query_stream'/>
    <var-decl name='of_ferry_cuf_record_event' type-id='type-id-1' mangled-name='of_ferry_cuf_record_event' visibility='default' elf-symbol-id='of_ferry_cuf_record_event'/>
    <var-decl name='of_ferry_cuf_require_contiguous' type-id='type-id-1' mangled-name='of_ferry_cuf_require_contiguous' visibility='default' elf-symbol-id='of_ferry_cuf_require_contiguous'/>
    <var-decl name='of_ferry_cuf_set' type-id='type-id-1' mangled-name='of_ferry_cuf_set' visibility='default' elf-symbol-id='of_ferry_cuf_set'/>
    <var-decl name='of_ferry_cuf_set_2d' type-id='type-id-1' mangled-name='of_ferry_cuf_set_2d' visibility='default' elf-symbol-id='of_ferry_cuf_set_2d'/>
    <var-decl name='of_ferry_cuf_set_async' type-id='type-id-1' mangled-name='of_ferry_cuf_set_async' visibility='default' elf-symbol-id='of_ferry_cuf_set_async'/>
    <var-decl name='of_ferry_cuf_set_default_stream' type-id='type-id-1' mangled-name='of_ferry_cuf_set_default_stream' visibility='default' elf-symbol-id='of_ferry_cuf_set_default_stream'/>
    <var-decl name='of_ferry_cuf_set_limit' type-id='type-id-1' mangled-name='of_ferry_cuf_set_limit' visibility='default' elf-symbol-id='of_ferry_cuf_set_limit'/>
    <var-decl name='of_ferry_cuf_show' type-id='type-id-1' mangled-name='of_ferry_cuf_show' visibility='default' elf-symbol-id='of_ferry_cuf_show'/>
    <var-decl name='of_ferry_cuf_sum_c4' type-id='type-id-1' mangled-name='of_ferry_cuf_sum_c4' visibility='default' elf-symbol-id='of_ferry_cuf_sum_c4'/>
    <var-decl name='of_ferry_cuf_sum_c8' type-id='type-id-1' mangled-name='of_ferry_cuf_sum_c8' visibility='default' elf-symbol-id='of_ferry_cuf_sum_c8'/>
    <var-decl name='of_ferry_cuf_sum_i1' type-id='type-id-1' mangled-name='of_ferry_cuf_sum_i1' visibility='default' elf-symbol-id='of_ferry_cuf_sum_i1'/>
    <var-decl name='of_ferry_cuf_sum_i2' type-id='type-id-1' mangled-name='of_ferry_cuf_sum_i2' visibility='default' elf-symbol-id='of_ferry_cuf_sum_i2'/>
    <var-decl name='of_ferry_cuf_sum_i4' type-id='type-id-1' mangled-name='of_ferry_cuf_sum_i4' visibility='default' elf-symbol-id='of_ferry_cuf_sum_i4'/>
    <var-decl name='of_ferry_cuf_sum_i8' type-id='type-id-1' mangled-name='of_ferry_cuf_sum_i8' visibility='default' elf-symbol-id='of_ferry_cuf_sum_i8'/>
    <var-decl name='of_ferry_cuf_sum_r4' type-id='type-id-1' mangled-name='of_ferry_cuf_sum_r4' visibility='default' elf-symbol-id='of_ferry_cuf_sum_r4'/>
    <var-decl name='of_ferry_cuf_sum_r8' type-id='type-id-1' mangled-name='of_ferry_cuf_sum_r8' visibility='default' elf-symbol-id='of_ferry_cuf_sum_r8'/>
    <var-decl name='of_ferry_cuf_synchronize' type-id='type-id-1' mangled-name='of_ferry_cuf_synchronize' visibility='default' elf-symbol-id='of_ferry_cuf_synchronize'/>
    <var-decl name='of_ferry_cuf_to_symbol' type-id='type-id-1' mangled-name='of_ferry_cuf_to_symbol' visibility='default' elf-symbol-id='of_ferry_cuf_to_symbol'/>
    <var-decl name='of_ferry_cuf_to_symbol_async' type-id='type-id-1' mangled-name='of_ferry_cuf_to_symbol_async' visibility='default' elf-symbol-id='of_ferry_cuf_to_symbol_async'/>
    <var-decl name='of_ferry_cuf_transfer' type-id='type-id-1' mangled-name='of_ferry_cuf_transfer' visibility='default' elf-symbol-id='of_ferry_cuf_transfer'/>
    <var-decl name='of_ferry_cuf_unclaim' type-id='type-id-1' mangled-name='of_ferry_cuf_unclaim' visibility='default' elf-symbol-id='of_ferry_cuf_unclaim'/>
    <var-decl name='of_ferry_f_abs' type-id='type-id-1' mangled-name='of_ferry_f_abs' visibility='default' elf-symbol-id='of_ferry_f_abs'/>
    <var-decl name='of_ferry_f_acc_attach' type-id='type-id-1' mangled-name='of_ferry_f_acc_attach' visibility='default' elf-symbol-id='of_ferry_f_acc_attach'/>
    <var-decl name='of_ferry_f_acc_copyin' type-id='type-id-1' mangled-name='of_ferry_f_acc_copyin' visibility='default' elf-symbol-id='of_ferry_f_acc_copyin'/>
    <var-decl name='of_ferry_f_acc_copyin_async' type-id='type-id-1' mangled-name='of_ferry_f_acc_copyin_async' visibility='default' elf-symbol-id='of_ferry_f_acc_copyin_async'/>
    <var-decl name='of_ferry_f_acc_copyout' type-id='type-id-1' mangled-name='of_ferry_f_acc_copyout' visibility='default' elf-symbol-id='of_ferry_f_acc_copyout'/>
    <var-decl name='of_ferry_f_acc_copyout_async' type-id='type-id-1' mangled-name='of_ferry_f_acc_copyout_async' visibility='default' elf-symbol-id='of_ferry_f_acc_copyout_async'/>
    <var-decl name='of_ferry_f_acc_copyout_finalize' type-id='type-id-1' mangled-name='of_ferry_f_acc_copyout_finalize' visibility='default' elf-symbol-id='of_ferry_f_acc_copyout_finalize'/>
    <var-decl name='of_ferry_f_acc_copyout_finalize_async' type-id='type-id-1' mangled-name='of_ferry_f_acc_copyout_finalize_async' visibility='default' elf-symbol-id='of_ferry_f_acc_copyout_finalize_async'/>
    <var-decl name='of_ferry_f_acc_create' type-id='type-id-1' mangled-name='of_ferry_f_acc_create' visibility='default' elf-symbol-id='of_ferry_f_acc_create'/>
    <var-decl name='of_ferry_f_acc_create_async' type-id='type-id-1' mangled-name='of_ferry_f_acc_create_async' visibility='default' elf-symbol-id='of_ferry_f_acc_create_async'/>
    <var-decl name='of_ferry_f_acc_delete' type-id='type-id-1' mangled-name='of_ferry_f_acc_delete' visibility='default' elf-symbol-id='of_ferry_f_acc_delete'/>
    <var-decl name='of_ferry_f_acc_delete_async' type-id='type-id-1' mangled-name='of_ferry_f_acc_delete_async' visibility='default' elf-symbol-id='of_ferry_f_acc_delete_async'/>
    <var-decl name='of_ferry_f_acc_delete_finalize' type-id='type-id-1' mangled-name='of_ferry_f_acc_delete_finalize' visibility='default' elf-symbol-id='of_ferry_f_acc_delete_finalize'/>
    <var-decl name='of_ferry_f_acc_delete_finalize_async' type-id='type-id-1' mangled-name='of_ferry_f_acc_delete_finalize_async' visibility='default' elf-symbol-id='of_ferry_f_acc_delete_finalize_async'/>
    <var-decl name='of_ferry_f_acc_deviceptr' type-id='type-id-1' mangled-name='of_ferry_f_acc_deviceptr' visibility='default' elf-symbol-id='of_ferry_f_acc_deviceptr'/>
    <var-decl name='of_ferry_f_acc_free' type-id='type-id-1' mangled-name='of_ferry_f_acc_free' visibility='default' elf-symbol-id='of_ferry_f_acc_free'/>
    <var-decl name='of_ferry_f_acc_is_present' type-id='type-id-1' mangled-name='of_ferry_f_acc_is_present' visibility='default' elf-symbol-id='of_ferry_f_acc_is_present'/>
    <var-decl name='of_ferry_f_acc_malloc' type-id='type-id-1' mangled-name='of_ferry_f_acc_malloc' visibility='default' elf-symbol-id='of_ferry_f_acc_malloc'/>
    <var-decl name='of_ferry_f_acc_map_data' type-id='type-id-1' mangled-name='of_ferry_f_acc_map_data' visibility='default' elf-symbol-id='of_ferry_f_acc_map_data'/>
    <var-decl name='of_ferry_f_acc_memcpy_d2d' type-id='type-id-1' mangled-name='of_ferry_f_acc_memcpy_d2d' visibility='default' elf-symbol-id='of_ferry_f_acc_memcpy_d2d'/>
    <var-decl name='of_ferry_f_acc_memcpy_device' type-id='type-id-1' mangled-name='of_ferry_f_acc_memcpy_device' visibility='default' elf-symbol-id='of_ferry_f_acc_memcpy_device'/>
    <var-decl name='of_ferry_f_acc_memcpy_from_device' type-id='type-id-1' mangled-name='of_ferry_f_acc_memcpy_from_device' visibility='default' elf-symbol-id='of_ferry_f_acc_memcpy_from_device'/>
    <var-decl name='of_ferry_f_acc_memcpy_to_device' type-id='type-id-1' mangled-name='of_ferry_f_acc_memcpy_to_device' visibility='default' elf-symbol-id='of_ferry_f_acc_memcpy_to_device'/>
    <var-decl name='of_ferry_f_acc_unmap_data' type-id='type-id-1' mangled-name='of_ferry_f_acc_unmap_data' visibility='default' elf-symbol-id='of_ferry_f_acc_unmap_data'/>
    <var-decl name='of_ferry_f_acc_update_device' type-id='type-id-1' mangled-name='of_ferry_f_acc_update_device' visibility='default' elf-symbol-id='of_ferry_f_acc_update_device'/>
    <var-decl name='of_ferry_f_acc_update_device_async' type-id='type-id-1' mangled-name='of_ferry_f_acc_update_device_async' visibility='default' elf-symbol-id='of_ferry_f_acc_update_device_async'/>
    <var-decl name='of_ferry_f_acc_update_self' type-id='type-id-1' mangled-name='of_ferry_f_acc_update_self' visibility='default' elf-symbol-id='of_ferry_f_acc_update_self'/>
    <var-decl name='of_ferry_f_acc_update_self_async' type-id='type-id-1' mangled-name='of_ferry_f_acc_update_self_async' visibility='default' elf-symbol-id='of_ferry_f_acc_update_self_async'/>
    <var-decl name='of_ferry_f_acc_wait' type-id='type-id-1' mangled-name='of_ferry_f_acc_wait' visibility='default' elf-symbol-id='of_ferry_f_acc_wait'/>
    <var-decl name='of_ferry_f_acos' type-id='type-id-1' mangled-name='of_ferry_f_acos' visibility='default' elf-symbol-id='of_ferry_f_acos'/>
    <var-decl name='of_ferry_f_add' type-id='type-id-1' mangled-name='of_ferry_f_add' visibility='default' elf-symbol-id='of_ferry_f_add'/>
    <var-decl name='of_ferry_f_all' type-id='type-id-1' mangled-name='of_ferry_f_all' visibility='default' elf-symbol-id='of_ferry_f_all'/>
    <var-decl name='of_ferry_f_all_along' type-id='type-id-1' mangled-name='of_ferry_f_all_along' visibility='default' elf-symbol-id='of_ferry_f_all_along'/>
    <var-decl name='of_ferry_f_all_into' type-id='type-id-1' mangled-name='of_ferry_f_all_into' visibility='default' elf-symbol-id='of_ferry_f_all_into'/>
    <var-decl name='of_ferry_f_and' type-id='type-id-1' mangled-name='of_ferry_f_and' visibility='default' elf-symbol-id='of_ferry_f_and'/>
    <var-decl name='of_ferry_f_any' type-id='type-id-1' mangled-name='of_ferry_f_any' visibility='default' elf-symbol-id='of_ferry_f_any'/>
    <var-decl name='of_ferry_f_any_along' type-id='type-id-1' mangled-name='of_ferry_f_any_along' visibility='default' elf-symbol-id='of_ferry_f_any_along'/>
    <var-decl name='of_ferry_f_any_into' type-id='type-id-1' mangled-name='of_ferry_f_any_into' visibility='default' elf-symbol-id='of_ferry_f_any_into'/>
    <var-decl name='of_ferry_f_argsort' type-id='type-id-1' mangled-name='of_ferry_f_argsort' visibility='default' elf-symbol-id='of_ferry_f_argsort'/>
    <var-decl name='of_ferry_f_argsort_descending' type-id='type-id-1' mangled-name='of_ferry_f_argsort_descending' visibility='default' elf-symbol-id='of_ferry_f_argsort_descending'/>
    <var-decl name='of_ferry_f_asin' type-id='type-id-1' mangled-name='of_ferry_f_asin' visibility='default' elf-symbol-id='of_ferry_f_asin'/>
    <var-decl name='of_ferry_f_atan' type-id='type-id-1' mangled-name='of_ferry_f_atan' visibility='default' elf-symbol-id='of_ferry_f_atan'/>
    <var-decl name='of_ferry_f_atan2' type-id='type-id-1' mangled-name='of_ferry_f_atan2' visibility='default' elf-symbol-id='of_ferry_f_atan2'/>
    <var-decl name='of_ferry_f_axpby' type-id='type-id-1' mangled-name='of_ferry_f_axpby' visibility='default' elf-symbol-id='of_ferry_f_axpby'/>
    <var-decl name='of_ferry_f_ceiling' type-id='type-id-1' mangled-name='of_ferry_f_ceiling' visibility='default' elf-symbol-id='of_ferry_f_ceiling'/>
    <var-decl name='of_ferry_f_conjg' type-id='type-id-1' mangled-name='of_ferry_f_conjg' visibility='default' elf-symbol-id='of_ferry_f_conjg'/>
    <var-decl name='of_ferry_f_copy' type-id='type-id-1' mangled-name='of_ferry_f_copy' visibility='default' elf-symbol-id='of_ferry_f_copy'/>
    <var-decl name='of_ferry_f_cos' type-id='type-id-1' mangled-name='of_ferry_f_cos' visibility='default' elf-symbol-id='of_ferry_f_cos'/>
    <var-decl name='of_ferry_f_cosh' type-id='type-id-1' mangled-name='of_ferry_f_cosh' visibility='default' elf-symbol-id='of_ferry_f_cosh'/>
    <var-decl name='of_ferry_f_count' type-id='type-id-1' mangled-name='of_ferry_f_count' visibility='default' elf-symbol-id='of_ferry_f_count'/>
    <var-decl name='of_ferry_f_count_along' type-id='type-id-1' mangled-name='of_ferry_f_count_along' visibility='default' elf-symbol-id='of_ferry_f_count_along'/>
    <var-decl name='of_ferry_f_count_into' type-id='type-id-1' mangled-name='of_ferry_f_count_into' visibility='default' elf-symbol-id='of_ferry_f_count_into'/>
    <var-decl name='of_ferry_f_cumsum' type-id='type-id-1' mangled-name='of_ferry_f_cumsum' visibility='default' elf-symbol-id='of_ferry_f_cumsum'/>
    <var-decl name='of_ferry_f_cumsum_exclusive' type-id='type-id-1' mangled-name='of_ferry_f_cumsum_exclusive' visibility='default' elf-symbol-id='of_ferry_f_cumsum_exclusive'/>
    <var-decl name='of_ferry_f_device_address' type-id='type-id-1' mangled-name='of_ferry_f_device_address' visibility='default' elf-symbol-id='of_ferry_f_device_address'/>
    <var-decl name='of_ferry_f_device_array' type-id='type-id-1' mangled-name='of_ferry_f_device_array' visibility='default' elf-symbol-id='of_ferry_f_device_array'/>
    <var-decl name='of_ferry_f_device_pointer' type-id='type-id-1' mangled-name='of_ferry_f_device_pointer' visibility='default' elf-symbol-id='of_ferry_f_device_pointer'/>
    <var-decl name='of_ferry_f_discard' type-id='type-id-1' mangled-name='of_ferry_f_discard' visibility='default' elf-symbol-id='of_ferry_f_discard'/>
    <var-decl name='of_ferry_f_divide' type-id='type-id-1' mangled-name='of_ferry_f_divide' visibility='default' elf-symbol-id='of_ferry_f_divide'/>
    <var-decl name='of_ferry_f_dot_c4' type-id='type-id-1' mangled-name='of_ferry_f_dot_c4' visibility='default' elf-symbol-id='of_ferry_f_dot_c4'/>
    <var-decl name='of_ferry_f_dot_c8' type-id='type-id-1' mangled-name='of_ferry_f_dot_c8' visibility='default' elf-symbol-id='of_ferry_f_dot_c8'/>
    <var-decl name='of_ferry_f_dot_i1' type-id='type-id-1' mangled-name='of_ferry_f_dot_i1' visibility='default' elf-symbol-id='of_ferry_f_dot_i1'/>
    <var-decl name='of_ferry_f_dot_i2' type-id='type-id-1' mangled-name='of_ferry_f_dot_i2' visibility='default' elf-symbol-id='of_ferry_f_dot_i2'/>
    <var-decl name='of_ferry_f_dot_i4' type-id='type-id-1' mangled-name='of_ferry_f_dot_i4' visibility='default' elf-symbol-id='of_ferry_f_dot_i4'/>
    <var-decl name='of_ferry_f_dot_i8' type-id='type-id-1' mangled-name='of_ferry_f_dot_i8' visibility='default' elf-symbol-id='of_ferry_f_dot_i8'/>
    <var-decl name='of_ferry_f_dot_into' type-id='type-id-1' mangled-name='of_ferry_f_dot_into' visibility='default' elf-symbol-id='of_ferry_f_dot_into'/>
    <var-decl name='of_ferry_f_dot_r4' type-id='type-id-1' mangled-name='of_ferry_f_dot_r4' visibility='default' elf-symbol-id='of_ferry_f_dot_r4'/>
    <var-decl name='of_ferry_f_dot_r8' type-id='type-id-1' mangled-name='of_ferry_f_dot_r8' visibility='default' elf-symbol-id='of_ferry_f_dot_r8'/>
    <var-decl name='of_ferry_f_end_storage' type-id='type-id-1' mangled-name='of_ferry_f_end_storage' visibility='default' elf-symbol-id='of_ferry_f_end_storage'/>
    <var-decl name='of_ferry_f_equal' type-id='type-id-1' mangled-name='of_ferry_f_equal' visibility='default' elf-symbol-id='of_ferry_f_equal'/>
    <var-decl name='of_ferry_f_erf' type-id='type-id-1' mangled-name='of_ferry_f_erf' visibility='default' elf-symbol-id='of_ferry_f_erf'/>
    <var-decl name='of_ferry_f_exp' type-id='type-id-1' mangled-name='of_ferry_f_exp' visibility='default' elf-symbol-id='of_ferry_f_exp'/>
    <var-decl name='of_ferry_f_fetch' type-id='type-id-1' mangled-name='of_ferry_f_fetch' visibility='default' elf-symbol-id='of_ferry_f_fetch'/>
    <var-decl name='of_ferry_f_fill' type-id='type-id-1' mangled-name='of_ferry_f_fill' visibility='default' elf-symbol-id='of_ferry_f_fill'/>
    <var-decl name='of_ferry_f_floor' type-id='type-id-1' mangled-name='of_ferry_f_floor' visibility='default' elf-symbol-id='of_ferry_f_floor'/>
    <var-decl name='of_ferry_f_gather' type-id='type-id-1' mangled-name='of_ferry_f_gather' visibility='default' elf-symbol-id='of_ferry_f_gather'/>
    <var-decl name='of_ferry_f_greater' type-id='type-id-1' mangled-name='of_ferry_f_greater' visibility='default' elf-symbol-id='of_ferry_f_greater'/>
    <var-decl name='of_ferry_f_greater_equal' type-id='type-id-1' mangled-name='of_ferry_f_greater_equal' visibility='default' elf-symbol-id='of_ferry_f_greater_equal'/>
    <var-decl name='of_ferry_f_histogram' type-id='type-id-1' mangled-name='of_ferry_f_histogram' visibility='default' elf-symbol-id='of_ferry_f_histogram'/>
    <var-decl name='of_ferry_f_hypot' type-id='type-id-1' mangled-name='of_ferry_f_hypot' visibility='default' elf-symbol-id='of_ferry_f_hypot'/>
    <var-decl name='of_ferry_f_integer_at' type-id='type-id-1' mangled-name='of_ferry_f_integer_at' visibility='default' elf-symbol-id='of_ferry_f_integer_at'/>
    <var-decl name='of_ferry_f_iota' type-id='type-id-1' mangled-name='of_ferry_f_iota' visibility='default' elf-symbol-id='of_ferry_f_iota'/>
    <var-decl name='of_ferry_f_is_resident' type-id='type-id-1' mangled-name='of_ferry_f_is_resident' visibility='default' elf-symbol-id='of_ferry_f_is_resident'/>
    <var-decl name='of_ferry_f_keep' type-id='type-id-1' mangled-name='of_ferry_f_keep' visibility='default' elf-symbol-id='of_ferry_f_keep'/>
    <var-decl name='of_ferry_f_less' type-id='type-id-1' mangled-name='of_ferry_f_less' visibility='default' elf-symbol-id='of_ferry_f_less'/>
    <var-decl name='of_ferry_f_less_equal' type-id='type-id-1' mangled-name='of_ferry_f_less_equal' visibility='default' elf-symbol-id='of_ferry_f_less_equal'/>
    <var-decl name='of_ferry_f_log' type-id='type-id-1' mangled-name='of_ferry_f_log' visibility='default' elf-symbol-id='of_ferry_f_log'/>
    <var-decl name='of_ferry_f_log10' type-id='type-id-1' mangled-name='of_ferry_f_log10' visibility='default' elf-symbol-id='of_ferry_f_log10'/>
    <var-decl name='of_ferry_f_lower_bound' type-id='type-id-1' mangled-name='of_ferry_f_lower_bound' visibility='default' elf-symbol-id='of_ferry_f_lower_bound'/>
    <var-decl name='of_ferry_f_map' type-id='type-id-1' mangled-name='of_ferry_f_map' visibility='default' elf-symbol-id='of_ferry_f_map'/>
    <var-decl name='of_ferry_f_matmul' type-id='type-id-1' mangled-name='of_ferry_f_matmul' visibility='default' elf-symbol-id='of_ferry_f_matmul'/>
    <var-decl name='of_ferry_f_max' type-id='type-id-1' mangled-name='of_ferry_f_max' visibility='default' elf-symbol-id='of_ferry_f_max'/>
    <var-decl name='of_ferry_f_maxloc' type-id='type-id-1' mangled-name='of_ferry_f_maxloc' visibility='default' elf-symbol-id='of_ferry_f_maxloc'/>
    <var-decl name='of_ferry_f_maxloc_along' type-id='type-id-1' mangled-name='of_ferry_f_maxloc_along' visibility='default' elf-symbol-id='of_ferry_f_maxloc_along'/>
    <var-decl name='of_ferry_f_maxloc_subscripts' type-id='type-id-1' mangled-name='of_ferry_f_maxloc_subscripts' visibility='default' elf-symbol-id='of_ferry_f_maxloc_subscripts'/>
    <var-decl name='of_ferry_f_maxval_along' type-id='type-id-1' mangled-name='of_ferry_f_maxval_along' visibility='default' elf-symbol-id='of_ferry_f_maxval_along'/>
    <var-decl name='of_ferry_f_maxval_i1' type-id='type-id-1' mangled-name='of_ferry_f_maxval_i1' visibility='default' elf-symbol-id='of_ferry_f_maxval_i1'/>
    <var-decl name='of_ferry_f_maxval_i2' type-id='type-id-1' mangled-name='of_ferry_f_maxval_i2' visibility='default' elf-symbol-id='of_ferry_f_maxval_i2'/>
    <var-decl name='of_ferry_f_maxval_i4' type-id='type-id-1' mangled-name='of_ferry_f_maxval_i4' visibility='default' elf-symbol-id='of_ferry_f_maxval_i4'/>
    <var-decl name='of_ferry_f_maxval_i8' type-id='type-id-1' mangled-name='of_ferry_f_maxval_i8' visibility='default' elf-symbol-id='of_ferry_f_maxval_i8'/>
    <var-decl name='of_ferry_f_maxval_into' type-id='type-id-1' mangled-name='of_ferry_f_maxval_into' visibility='default' elf-symbol-id='of_ferry_f_maxval_into'/>
    <var-decl name='of_ferry_f_maxval_r4' type-id='type-id-1' mangled-name='of_ferry_f_maxval_r4' visibility='default' elf-symbol-id='of_ferry_f_maxval_r4'/>
    <var-decl name='of_ferry_f_maxval_r8' type-id='type-id-1' mangled-name='of_ferry_f_maxval_r8' visibility='default' elf-symbol-id='of_ferry_f_maxval_r8'/>
    <var-decl name='of_ferry_f_merge' type-id='type-id-1' mangled-name='of_ferry_f_merge' visibility='default' elf-symbol-id='of_ferry_f_merge'/>
    <var-decl name='of_ferry_f_min' type-id='type-id-1' mangled-name='of_ferry_f_min' visibility='default' elf-symbol-id='of_ferry_f_min'/>
    <var-decl name='of_ferry_f_minloc' type-id='type-id-1' mangled-name='of_ferry_f_minloc' visibility='default' elf-symbol-id='of_ferry_f_minloc'/>
    <var-decl name='of_ferry_f_minloc_along' type-id='type-id-1' mangled-name='of_ferry_f_minloc_along' visibility='default' elf-symbol-id='of_ferry_f_minloc_along'/>
    <var-decl name='of_ferry_f_minloc_subscripts' type-id='type-id-1' mangled-name='of_ferry_f_minloc_subscripts' visibility='default' elf-symbol-id='of_ferry_f_minloc_subscripts'/>
    <var-decl name='of_ferry_f_minval_along' type-id='type-id-1' mangled-name='of_ferry_f_minval_along' visibility='default' elf-symbol-id='of_ferry_f_minval_along'/>
    <var-decl name='of_ferry_f_minval_i1' type-id='type-id-1' mangled-name='of_ferry_f_minval_i1' visibility='default' elf-symbol-id='of_ferry_f_minval_i1'/>
    <var-decl name='of_ferry_f_minval_i2' type-id='type-id-1' mangled-name='of_ferry_f_minval_i2' visibility='default' elf-symbol-id='of_ferry_f_minval_i2'/>
    <var-decl name='of_ferry_f_minval_i4' type-id='type-id-1' mangled-name='of_ferry_f_minval_i4' visibility='default' elf-symbol-id='of_ferry_f_minval_i4'/>
    <var-decl name='of_ferry_f_minval_i8' type-id='type-id-1' mangled-name='of_ferry_f_minval_i8' visibility='default' elf-symbol-id='of_ferry_f_minval_i8'/>
    <var-decl name='of_ferry_f_minval_into' type-id='type-id-1' mangled-name='of_ferry_f_minval_into' visibility='default' elf-symbol-id='of_ferry_f_minval_into'/>
    <var-decl name='of_ferry_f_minval_r4' type-id='type-id-1' mangled-name='of_ferry_f_minval_r4' visibility='default' elf-symbol-id='of_ferry_f_minval_r4'/>
    <var-decl name='of_ferry_f_minval_r8' type-id='type-id-1' mangled-name='of_ferry_f_minval_r8' visibility='default' elf-symbol-id='of_ferry_f_minval_r8'/>
    <var-decl name='of_ferry_f_mod' type-id='type-id-1' mangled-name='of_ferry_f_mod' visibility='default' elf-symbol-id='of_ferry_f_mod'/>
    <var-decl name='of_ferry_f_modulo' type-id='type-id-1' mangled-name='of_ferry_f_modulo' visibility='default' elf-symbol-id='of_ferry_f_modulo'/>
    <var-decl name='of_ferry_f_multiply' type-id='type-id-1' mangled-name='of_ferry_f_multiply' visibility='default' elf-symbol-id='of_ferry_f_multiply'/>
    <var-decl name='of_ferry_f_negate' type-id='type-id-1' mangled-name='of_ferry_f_negate' visibility='default' elf-symbol-id='of_ferry_f_negate'/>
    <var-decl name='of_ferry_f_norm2_along' type-id='type-id-1' mangled-name='of_ferry_f_norm2_along' visibility='default' elf-symbol-id='of_ferry_f_norm2_along'/>
    <var-decl name='of_ferry_f_norm2_c4' type-id='type-id-1' mangled-name='of_ferry_f_norm2_c4' visibility='default' elf-symbol-id='of_ferry_f_norm2_c4'/>
    <var-decl name='of_ferry_f_norm2_c8' type-id='type-id-1' mangled-name='of_ferry_f_norm2_c8' visibility='default' elf-symbol-id='of_ferry_f_norm2_c8'/>
    <var-decl name='of_ferry_f_norm2_into' type-id='type-id-1' mangled-name='of_ferry_f_norm2_into' visibility='default' elf-symbol-id='of_ferry_f_norm2_into'/>
    <var-decl name='of_ferry_f_norm2_r4' type-id='type-id-1' mangled-name='of_ferry_f_norm2_r4' visibility='default' elf-symbol-id='of_ferry_f_norm2_r4'/>
    <var-decl name='of_ferry_f_norm2_r8' type-id='type-id-1' mangled-name='of_ferry_f_norm2_r8' visibility='default' elf-symbol-id='of_ferry_f_norm2_r8'/>
    <var-decl name='of_ferry_f_not' type-id='type-id-1' mangled-name='of_ferry_f_not' visibility='default' elf-symbol-id='of_ferry_f_not'/>
    <var-decl name='of_ferry_f_not_equal' type-id='type-id-1' mangled-name='of_ferry_f_not_equal' visibility='default' elf-symbol-id='of_ferry_f_not_equal'/>
    <var-decl name='of_ferry_f_omp_get_mapped_ptr' type-id='type-id-1' mangled-name='of_ferry_f_omp_get_mapped_ptr' visibility='default' elf-symbol-id='of_ferry_f_omp_get_mapped_ptr'/>
    <var-decl name='of_ferry_f_omp_is_host' type-id='type-id-1' mangled-name='of_ferry_f_omp_is_host' visibility='default' elf-symbol-id='of_ferry_f_omp_is_host'/>
    <var-decl name='of_ferry_f_omp_target_alloc' type-id='type-id-1' mangled-name='of_ferry_f_omp_target_alloc' visibility='default' elf-symbol-id='of_ferry_f_omp_target_alloc'/>
    <var-decl name='of_ferry_f_omp_target_associate_ptr' type-id='type-id-1' mangled-name='of_ferry_f_omp_target_associate_ptr' visibility='default' elf-symbol-id='of_ferry_f_omp_target_associate_ptr'/>
    <var-decl name='of_ferry_f_omp_target_disassociate_ptr' type-id='type-id-1' mangled-name='of_ferry_f_omp_target_disassociate_ptr' visibility='default' elf-symbol-id='of_ferry_f_omp_target_disassociate_ptr'/>
    <var-decl name='of_ferry_f_omp_target_free' type-id='type-id-1' mangled-name='of_ferry_f_omp_target_free' visibility='default' elf-symbol-id='of_ferry_f_omp_target_free'/>
    <var-decl name='of_ferry_f_omp_target_is_accessible' type-id='type-id-1' mangled-name='of_ferry_f_omp_target_is_accessible' visibility='default' elf-symbol-id='of_ferry_f_omp_target_is_accessible'/>
    <var-decl name='of_ferry_f_omp_target_is_present' type-id='type-id-1' mangled-name='of_ferry_f_omp_target_is_present' visibility='default' elf-symbol-id='of_ferry_f_omp_target_is_present'/>
    <var-decl name='of_ferry_f_omp_target_memcpy' type-id='type-id-1' mangled-name='of_ferry_f_omp_target_memcpy' visibility='default' elf-symbol-id='of_ferry_f_omp_target_memcpy'/>
    <var-decl name='of_ferry_f_omp_target_memcpy_rect' type-id='type-id-1' mangled-name='of_ferry_f_omp_target_memcpy_rect' visibility='default' elf-symbol-id='of_ferry_f_omp_target_memcpy_rect'/>
    <var-decl name='of_ferry_f_or' type-id='type-id-1' mangled-name='of_ferry_f_or' visibility='default' elf-symbol-id='of_ferry_f_or'/>
    <var-decl name='of_ferry_f_pack' type-id='type-id-1' mangled-name='of_ferry_f_pack' visibility='default' elf-symbol-id='of_ferry_f_pack'/>
    <var-decl name='of_ferry_f_power' type-id='type-id-1' mangled-name='of_ferry_f_power' visibility='default' elf-symbol-id='of_ferry_f_power'/>
    <var-decl name='of_ferry_f_product_along' type-id='type-id-1' mangled-name='of_ferry_f_product_along' visibility='default' elf-symbol-id='of_ferry_f_product_along'/>
    <var-decl name='of_ferry_f_product_c4' type-id='type-id-1' mangled-name='of_ferry_f_product_c4' visibility='default' elf-symbol-id='of_ferry_f_product_c4'/>
    <var-decl name='of_ferry_f_product_c8' type-id='type-id-1' mangled-name='of_ferry_f_product_c8' visibility='default' elf-symbol-id='of_ferry_f_product_c8'/>
    <var-decl name='of_ferry_f_product_i1' type-id='type-id-1' mangled-name='of_ferry_f_product_i1' visibility='default' elf-symbol-id='of_ferry_f_product_i1'/>
    <var-decl name='of_ferry_f_product_i2' type-id='type-id-1' mangled-name='of_ferry_f_product_i2' visibility='default' elf-symbol-id='of_ferry_f_product_i2'/>
    <var-decl name='of_ferry_f_product_i4' type-id='type-id-1' mangled-name='of_ferry_f_product_i4' visibility='default' elf-symbol-id='of_ferry_f_product_i4'/>
    <var-decl name='of_ferry_f_product_i8' type-id='type-id-1' mangled-name='of_ferry_f_product_i8' visibility='default' elf-symbol-id='of_ferry_f_product_i8'/>
    <var-decl name='of_ferry_f_product_into' type-id='type-id-1' mangled-name='of_ferry_f_product_into' visibility='default' elf-symbol-id='of_ferry_f_product_into'/>
    <var-decl name='of_ferry_f_product_r4' type-id='type-id-1' mangled-name='of_ferry_f_product_r4' visibility='default' elf-symbol-id='of_ferry_f_product_r4'/>
    <var-decl name='of_ferry_f_product_r8' type-id='type-id-1' mangled-name='of_ferry_f_product_r8' visibility='default' elf-symbol-id='of_ferry_f_product_r8'/>
    <var-decl name='of_ferry_f_push' type-id='type-id-1' mangled-name='of_ferry_f_push' visibility='default' elf-symbol-id='of_ferry_f_push'/>
    <var-decl name='of_ferry_f_random_normal' type-id='type-id-1' mangled-name='of_ferry_f_random_normal' visibility='default' elf-symbol-id='of_ferry_f_random_normal'/>
    <var-decl name='of_ferry_f_random_uniform' type-id='type-id-1' mangled-name='of_ferry_f_random_uniform' visibility='default' elf-symbol-id='of_ferry_f_random_uniform'/>
    <var-decl name='of_ferry_f_read_value' type-id='type-id-1' mangled-name='of_ferry_f_read_value' visibility='default' elf-symbol-id='of_ferry_f_read_value'/>
    <var-decl name='of_ferry_f_reduce_by_key' type-id='type-id-1' mangled-name='of_ferry_f_reduce_by_key' visibility='default' elf-symbol-id='of_ferry_f_reduce_by_key'/>
    <var-decl name='of_ferry_f_release' type-id='type-id-1' mangled-name='of_ferry_f_release' visibility='default' elf-symbol-id='of_ferry_f_release'/>
    <var-decl name='of_ferry_f_reserve' type-id='type-id-1' mangled-name='of_ferry_f_reserve' visibility='default' elf-symbol-id='of_ferry_f_reserve'/>
    <var-decl name='of_ferry_f_scatter' type-id='type-id-1' mangled-name='of_ferry_f_scatter' visibility='default' elf-symbol-id='of_ferry_f_scatter'/>
    <var-decl name='of_ferry_f_scatter_add' type-id='type-id-1' mangled-name='of_ferry_f_scatter_add' visibility='default' elf-symbol-id='of_ferry_f_scatter_add'/>
    <var-decl name='of_ferry_f_sin' type-id='type-id-1' mangled-name='of_ferry_f_sin' visibility='default' elf-symbol-id='of_ferry_f_sin'/>
    <var-decl name='of_ferry_f_sinh' type-id='type-id-1' mangled-name='of_ferry_f_sinh' visibility='default' elf-symbol-id='of_ferry_f_sinh'/>
    <var-decl name='of_ferry_f_sort' type-id='type-id-1' mangled-name='of_ferry_f_sort' visibility='default' elf-symbol-id='of_ferry_f_sort'/>
    <var-decl name='of_ferry_f_sort_by_key' type-id='type-id-1' mangled-name='of_ferry_f_sort_by_key' visibility='default' elf-symbol-id='of_ferry_f_sort_by_key'/>
    <var-decl name='of_ferry_f_sort_by_key_descending' type-id='type-id-1' mangled-name='of_ferry_f_sort_by_key_descending' visibility='default' elf-symbol-id='of_ferry_f_sort_by_key_descending'/>
    <var-decl name='of_ferry_f_sort_descending' type-id='type-id-1' mangled-name='of_ferry_f_sort_descending' visibility='default' elf-symbol-id='of_ferry_f_sort_descending'/>
    <var-decl name='of_ferry_f_spmv' type-id='type-id-1' mangled-name='of_ferry_f_spmv' visibility='default' elf-symbol-id='of_ferry_f_spmv'/>
    <var-decl name='of_ferry_f_sqrt' type-id='type-id-1' mangled-name='of_ferry_f_sqrt' visibility='default' elf-symbol-id='of_ferry_f_sqrt'/>
    <var-decl name='of_ferry_f_subtract' type-id='type-id-1' mangled-name='of_ferry_f_subtract' visibility='default' elf-symbol-id='of_ferry_f_subtract'/>
    <var-decl name='of_ferry_f_sum_along' type-id='type-id-1' mangled-name='of_ferry_f_sum_along' visibility='default' elf-symbol-id='of_ferry_f_sum_along'/>
    <var-decl name='of_ferry_f_sum_c4' type-id='type-id-1' mangled-name='of_ferry_f_sum_c4' visibility='default' elf-symbol-id='of_ferry_f_sum_c4'/>
    <var-decl name='of_ferry_f_sum_c8' type-id='type-id-1' mangled-name='of_ferry_f_sum_c8' visibility='default' elf-symbol-id='of_ferry_f_sum_c8'/>
    <var-decl name='of_ferry_f_sum_i1' type-id='type-id-1' mangled-name='of_ferry_f_sum_i1' visibility='default' elf-symbol-id='of_ferry_f_sum_i1'/>
    <var-decl name='of_ferry_f_sum_i2' type-id='type-id-1' mangled-name='of_ferry_f_sum_i2' visibility='default' elf-symbol-id='of_ferry_f_sum_i2'/>
    <var-decl name='of_ferry_f_sum_i4' type-id='type-id-1' mangled-name='of_ferry_f_sum_i4' visibility='default' elf-symbol-id='of_ferry_f_sum_i4'/>
    <var-decl name='of_ferry_f_sum_i8' type-id='type-id-1' mangled-name='of_ferry_f_sum_i8' visibility='default' elf-symbol-id='of_ferry_f_sum_i8'/>
    <var-decl name='of_ferry_f_sum_into' type-id='type-id-1' mangled-name='of_ferry_f_sum_into' visibility='default' elf-symbol-id='of_ferry_f_sum_into'/>
    <var-decl name='of_ferry_f_sum_r4' type-id='type-id-1' mangled-name='of_ferry_f_sum_r4' visibility='default' elf-symbol-id='of_ferry_f_sum_r4'/>
    <var-decl name='of_ferry_f_sum_r8' type-id='type-id-1' mangled-name='of_ferry_f_sum_r8' visibility='default' elf-symbol-id='of_ferry_f_sum_r8'/>
    <var-decl name='of_ferry_f_tan' type-id='type-id-1' mangled-name='of_ferry_f_tan' visibility='default' elf-symbol-id='of_ferry_f_tan'/>
    <var-decl name='of_ferry_f_tanh' type-id='type-id-1' mangled-name='of_ferry_f_tanh' visibility='default' elf-symbol-id='of_ferry_f_tanh'/>
    <var-decl name='of_ferry_f_transpose' type-id='type-id-1' mangled-name='of_ferry_f_transpose' visibility='default' elf-symbol-id='of_ferry_f_transpose'/>
    <var-decl name='of_ferry_f_trim' type-id='type-id-1' mangled-name='of_ferry_f_trim' visibility='default' elf-symbol-id='of_ferry_f_trim'/>
    <var-decl name='of_ferry_f_unique' type-id='type-id-1' mangled-name='of_ferry_f_unique' visibility='default' elf-symbol-id='of_ferry_f_unique'/>
    <var-decl name='of_ferry_f_upper_bound' type-id='type-id-1' mangled-name='of_ferry_f_upper_bound' visibility='default' elf-symbol-id='of_ferry_f_upper_bound'/>
    <var-decl name='of_ferry_f_wait' type-id='type-id-1' mangled-name='of_ferry_f_wait' visibility='default' elf-symbol-id='of_ferry_f_wait'/>
    <var-decl name='of_ferry_f_write_value' type-id='type-id-1' mangled-name='of_ferry_f_write_value' visibility='default' elf-symbol-id='of_ferry_f_write_value'/>
    <var-decl name='type_ferry_status' type-id='type-id-279' mangled-name='type_ferry_status' visibility='default' elf-symbol-id='type_ferry_status'/>
    <var-decl name='type_ferry_reduction' type-id='type-id-275' mangled-name='type_ferry_reduction' visibility='default' elf-symbol-id='type_ferry_reduction'/>
    <var-decl name='type_ferry_grid' type-id='type-id-253' mangled-name='type_ferry_grid' visibility='default' elf-symbol-id='type_ferry_grid'/>
    <var-decl name='type_ferry_type' type-id='type-id-280' mangled-name='type_ferry_type' visibility='default' elf-symbol-id='type_ferry_type'/>
    <var-decl name='type_ferry_array_flag' type-id='type-id-238' mangled-name='type_ferry_array_flag' visibility='default' elf-symbol-id='type_ferry_array_flag'/>
    <var-decl name='type_ferry_array' type-id='type-id-236' mangled-name='type_ferry_array' visibility='default' elf-symbol-id='type_ferry_array'/>
    <var-decl name='type_ferry_op_code' type-id='type-id-268' mangled-name='type_ferry_op_code' visibility='default' elf-symbol-id='type_ferry_op_code'/>
    <var-decl name='type_ferry_map_function' type-id='type-id-264' mangled-name='type_ferry_map_function' visibility='default' elf-symbol-id='type_ferry_map_function'/>
    <var-decl name='type_ferry_reduce_function' type-id='type-id-273' mangled-name='type_ferry_reduce_function' visibility='default' elf-symbol-id='type_ferry_reduce_function'/>
    <var-decl name='type_ferry_operand' type-id='type-id-269' mangled-name='type_ferry_operand' visibility='default' elf-symbol-id='type_ferry_operand'/>
    <var-decl name='type_ferry_failure' type-id='type-id-250' mangled-name='type_ferry_failure' visibility='default' elf-symbol-id='type_ferry_failure'/>
    <var-decl name='type_ferry_operation' type-id='type-id-270' mangled-name='type_ferry_operation' visibility='default' elf-symbol-id='type_ferry_operation'/>
    <var-decl name='type_ferry_device_info' type-id='type-id-246' mangled-name='type_ferry_device_info' visibility='default' elf-symbol-id='type_ferry_device_info'/>
    <var-decl name='type_ferry_backend_flag' type-id='type-id-239' mangled-name='type_ferry_backend_flag' visibility='default' elf-symbol-id='type_ferry_backend_flag'/>
    <var-decl name='type_ferry_memory_kind' type-id='type-id-265' mangled-name='type_ferry_memory_kind' visibility='default' elf-symbol-id='type_ferry_memory_kind'/>
    <var-decl name='type_ferry_direction' type-id='type-id-248' mangled-name='type_ferry_direction' visibility='default' elf-symbol-id='type_ferry_direction'/>
    <var-decl name='type_ferry_backend_table' type-id='type-id-240' mangled-name='type_ferry_backend_table' visibility='default' elf-symbol-id='type_ferry_backend_table'/>
    <var-decl name='type_ferry_interop_extension' type-id='type-id-255' mangled-name='type_ferry_interop_extension' visibility='default' elf-symbol-id='type_ferry_interop_extension'/>
    <var-decl name='type_ferry_unit' type-id='type-id-281' mangled-name='type_ferry_unit' visibility='default' elf-symbol-id='type_ferry_unit'/>
    <var-decl name='type_ferry_region' type-id='type-id-276' mangled-name='type_ferry_region' visibility='default' elf-symbol-id='type_ferry_region'/>
    <var-decl name='type_ferry_reduced' type-id='type-id-274' mangled-name='type_ferry_reduced' visibility='default' elf-symbol-id='type_ferry_reduced'/>
    <var-decl name='type_ferry_stale' type-id='type-id-278' mangled-name='type_ferry_stale' visibility='default' elf-symbol-id='type_ferry_stale'/>
    <var-decl name='type_ferry_launch' type-id='type-id-261' mangled-name='type_ferry_launch' visibility='default' elf-symbol-id='type_ferry_launch'/>
    <var-decl name='type_ferry_kernels_extension' type-id='type-id-260' mangled-name='type_ferry_kernels_extension' visibility='default' elf-symbol-id='type_ferry_kernels_extension'/>
    <var-decl name='type_ferry_cuda_extension' type-id='type-id-243' mangled-name='type_ferry_cuda_extension' visibility='default' elf-symbol-id='type_ferry_cuda_extension'/>
    <var-decl name='type_ferry_claim_kind' type-id='type-id-241' mangled-name='type_ferry_claim_kind' visibility='default' elf-symbol-id='type_ferry_claim_kind'/>
    <var-decl name='type_ferry_data_action' type-id='type-id-244' mangled-name='type_ferry_data_action' visibility='default' elf-symbol-id='type_ferry_data_action'/>
    <var-decl name='type_ferry_item' type-id='type-id-256' mangled-name='type_ferry_item' visibility='default' elf-symbol-id='type_ferry_item'/>
    <var-decl name='type_ferry_address_flag' type-id='type-id-234' mangled-name='type_ferry_address_flag' visibility='default' elf-symbol-id='type_ferry_address_flag'/>
    <var-decl name='type_ferry_device_class' type-id='type-id-245' mangled-name='type_ferry_device_class' visibility='default' elf-symbol-id='type_ferry_device_class'/>
    <var-decl name='type_ferry_module_flag' type-id='type-id-267' mangled-name='type_ferry_module_flag' visibility='default' elf-symbol-id='type_ferry_module_flag'/>
    <var-decl name='type_ferry_entry' type-id='type-id-249' mangled-name='type_ferry_entry' visibility='default' elf-symbol-id='type_ferry_entry'/>
    <var-decl name='type_ferry_module' type-id='type-id-266' mangled-name='type_ferry_module' visibility='default' elf-symbol-id='type_ferry_module'/>
    <var-decl name='type_ferry_loop' type-id='type-id-262' mangled-name='type_ferry_loop' visibility='default' elf-symbol-id='type_ferry_loop'/>
    <var-decl name='type_ferry_halt_kind' type-id='type-id-254' mangled-name='type_ferry_halt_kind' visibility='default' elf-symbol-id='type_ferry_halt_kind'/>
    <var-decl name='type_ferry_work' type-id='type-id-285' mangled-name='type_ferry_work' visibility='default' elf-symbol-id='type_ferry_work'/>
    <var-decl name='type_ferry_parameter_kind' type-id='type-id-272' mangled-name='type_ferry_parameter_kind' visibility='default' elf-symbol-id='type_ferry_parameter_kind'/>
    <var-decl name='type_ferry_parameter' type-id='type-id-271' mangled-name='type_ferry_parameter' visibility='default' elf-symbol-id='type_ferry_parameter'/>
    <var-decl name='type_ferry_argument' type-id='type-id-235' mangled-name='type_ferry_argument' visibility='default' elf-symbol-id='type_ferry_argument'/>
    <var-decl name='type_ferry_kernel_flag' type-id='type-id-259' mangled-name='type_ferry_kernel_flag' visibility='default' elf-symbol-id='type_ferry_kernel_flag'/>
    <var-decl name='type_ferry_kernel' type-id='type-id-257' mangled-name='type_ferry_kernel' visibility='default' elf-symbol-id='type_ferry_kernel'/>
    <var-decl name='type_ferry_variable' type-id='type-id-284' mangled-name='type_ferry_variable' visibility='default' elf-symbol-id='type_ferry_variable'/>
    <var-decl name='type_ferry_component' type-id='type-id-242' mangled-name='type_ferry_component' visibility='default' elf-symbol-id='type_ferry_component'/>
    <var-decl name='type_ferry_access' type-id='type-id-233' mangled-name='type_ferry_access' visibility='default' elf-symbol-id='type_ferry_access'/>
    <var-decl name='type_ferry_loop_reduction' type-id='type-id-263' mangled-name='type_ferry_loop_reduction' visibility='default' elf-symbol-id='type_ferry_loop_reduction'/>
    <var-decl name='type_ferry_use' type-id='type-id-282' mangled-name='type_ferry_use' visibility='default' elf-symbol-id='type_ferry_use'/>
    <var-decl name='type_ferry_run_flag' type-id='type-id-277' mangled-name='type_ferry_run_flag' visibility='default' elf-symbol-id='type_ferry_run_flag'/>
    <var-decl name='type_ferry_globals' type-id='type-id-252' mangled-name='type_ferry_globals' visibility='default' elf-symbol-id='type_ferry_globals'/>
    <var-decl name='number_FERRY_MAX_RANK' type-id='type-id-5' mangled-name='number_FERRY_MAX_RANK' visibility='default' elf-symbol-id='number_FERRY_MAX_RANK'/>
    <var-decl name='number_FERRY_BACKEND_ABI' type-id='type-id-9' mangled-name='number_FERRY_BACKEND_ABI' visibility='default' elf-symbol-id='number_FERRY_BACKEND_ABI'/>
    <var-decl name='number_FERRY_OP_MAX_RANK' type-id='type-id-7' mangled-name='number_FERRY_OP_MAX_RANK' visibility='default' elf-symbol-id='number_FERRY_OP_MAX_RANK'/>
    <var-decl name='number_FERRY_OP_MAX_OPERANDS' type-id='type-id-15' mangled-name='number_FERRY_OP_MAX_OPERANDS' visibility='default' elf-symbol-id='number_FERRY_OP_MAX_OPERANDS'/>
    <var-decl name='number_FERRY_PROGRAM_STOPS' type-id='type-id-5' mangled-name='number_FERRY_PROGRAM_STOPS' visibility='default' elf-symbol-id='number_FERRY_PROGRAM_STOPS'/>
    <var-decl name='number_FERRY_MODULE_VERSION' type-id='type-id-9' mangled-name='number_FERRY_MODULE_VERSION' visibility='default' elf-symbol-id='number_FERRY_MODULE_VERSION'/>
    <var-decl name='number_FERRY_REDUCTION_BYTES' type-id='type-id-7' mangled-name='number_FERRY_REDUCTION_BYTES' visibility='default' elf-symbol-id='number_FERRY_REDUCTION_BYTES'/>
    <var-decl name='number_FERRY_MAX_PARAMETERS' type-id='type-id-2' mangled-name='number_FERRY_MAX_PARAMETERS' visibility='default' elf-symbol-id='number_FERRY_MAX_PARAMETERS'/>
    <var-decl name='number_FERRY_MAX_REDUCTIONS' type-id='type-id-7' mangled-name='number_FERRY_MAX_REDUCTIONS' visibility='default' elf-symbol-id='number_FERRY_MAX_REDUCTIONS'/>
    <var-decl name='number_FERRY_MAX_USES' type-id='type-id-13' mangled-name='number_FERRY_MAX_USES' visibility='default' elf-symbol-id='number_FERRY_MAX_USES'/>
    <function-type size-in-bits='64' id='type-id-315'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-95'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-317'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-44'/>
      <parameter type-id='type-id-44'/>
      <parameter type-id='type-id-44'/>
      <return type-id='type-id-95'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-319'>
      <parameter type-id='type-id-175'/>
      <parameter type-id='type-id-53'/>
      <return type-id='type-id-95'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-321'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-175'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-147'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-114'/>
      <return type-id='type-id-95'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-327'>
      <parameter type-id='type-id-44'/>
      <parameter type-id='type-id-44'/>
      <return type-id='type-id-111'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-190'>
      <return type-id='type-id-68'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-199'>
      <return type-id='type-id-198'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-323'>
      <return type-id='type-id-155'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-329'>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-348'>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-350'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-181'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-352'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-184'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-356'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-360'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-362'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-364'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-358'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-354'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-366'>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-113'/>
      <parameter type-id='type-id-113'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-331'>
      <parameter type-id='type-id-186'/>
      <parameter type-id='type-id-237'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-333'>
      <parameter type-id='type-id-188'/>
      <parameter type-id='type-id-237'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-335'>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-111'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-196'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-337'>
      <parameter type-id='type-id-213'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-338'>
      <parameter type-id='type-id-218'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-339'>
      <parameter type-id='type-id-229'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-96'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-368'>
      <parameter type-id='type-id-172'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-370'>
      <parameter type-id='type-id-174'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-341'>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-344'>
      <parameter type-id='type-id-258'/>
      <parameter type-id='type-id-111'/>
      <parameter type-id='type-id-194'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-342'>
      <parameter type-id='type-id-258'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-114'/>
      <parameter type-id='type-id-194'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-346'>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-247'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-347'>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-113'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-372'>
      <parameter type-id='type-id-83'/>
      <parameter type-id='type-id-83'/>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-374'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-214'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-375'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-219'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-376'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-225'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-377'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-225'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-312'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-378'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-225'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-113'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-385'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-157'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-386'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-113'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-379'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-380'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-312'/>
      <parameter type-id='type-id-312'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-381'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-312'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-382'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-314'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-383'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-384'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-314'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-387'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-389'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-113'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-390'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-113'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-391'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-110'/>
      <parameter type-id='type-id-113'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-392'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-393'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-312'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-394'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-395'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-286'/>
      <parameter type-id='type-id-251'/>
      <return type-id='type-id-174'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-287'>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-289'>
      <parameter type-id='type-id-133'/>
      <parameter type-id='type-id-313'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-307'>
      <parameter type-id='type-id-95'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-291'>
      <parameter type-id='type-id-209'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-293'>
      <parameter type-id='type-id-258'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-114'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-227'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-295'>
      <parameter type-id='type-id-43'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-297'>
      <parameter type-id='type-id-312'/>
      <parameter type-id='type-id-312'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-299'>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-133'/>
      <parameter type-id='type-id-116'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-301'>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-227'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-303'>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-312'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-305'>
      <parameter type-id='type-id-313'/>
      <parameter type-id='type-id-313'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-309'>
      <parameter type-id='type-id-53'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-311'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <return type-id='type-id-43'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-396'>
      <return type-id='type-id-83'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-398'>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-400'>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-402'>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-43'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-404'>
      <parameter type-id='type-id-205'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-406'>
      <parameter type-id='type-id-207'/>
      <parameter type-id='type-id-44'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-408'>
      <parameter type-id='type-id-98'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-410'>
      <parameter type-id='type-id-231'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-411'>
      <parameter type-id='type-id-231'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-412'>
      <parameter type-id='type-id-231'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-68'/>
      <parameter type-id='type-id-43'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-413'>
      <parameter type-id='type-id-231'/>
      <parameter type-id='type-id-53'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-414'>
      <parameter type-id='type-id-231'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-43'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-415'>
      <parameter type-id='type-id-114'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-423'>
      <parameter type-id='type-id-174'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-425'>
      <parameter type-id='type-id-174'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-325'>
      <parameter type-id='type-id-160'/>
      <return type-id='type-id-160'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-417'>
      <parameter type-id='type-id-258'/>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-419'>
      <parameter type-id='type-id-258'/>
      <parameter type-id='type-id-55'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-96'/>
      <parameter type-id='type-id-43'/>
      <parameter type-id='type-id-227'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-421'>
      <parameter type-id='type-id-313'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-426'>
      <parameter type-id='type-id-53'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-427'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-114'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-432'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-167'/>
      <parameter type-id='type-id-53'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-429'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-283'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-430'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-313'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-433'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-435'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-114'/>
      <parameter type-id='type-id-114'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-437'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-96'/>
      <return type-id='type-id-439'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-440'>
      <parameter type-id='type-id-68'/>
      <return type-id='type-id-53'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-441'>
      <parameter type-id='type-id-231'/>
      <parameter type-id='type-id-96'/>
      <return type-id='type-id-53'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-442'>
      <parameter type-id='type-id-53'/>
      <return type-id='type-id-53'/>
    </function-type>
    <function-type size-in-bits='64' id='type-id-443'>
      <parameter type-id='type-id-53'/>
      <parameter type-id='type-id-96'/>
      <return type-id='type-id-53'/>
    </function-type>
  </abi-instr>
</abi-corpus>
