#include "backends/cuda/runtime_calls.hpp"

#include "backends/cuda/slot.hpp"

namespace ferry::cuda {
namespace {

// For a body that returns a cudaError_t, and whose arguments are the user's.
template <class Body> ferry_status pass_on(void *handle, ferry_failure *failure, Body body) {
  return on_gpu(handle, failure, [&](Gpu &gpu) {
    const cudaError_t error = body(gpu);
    if (error != cudaErrorInvalidValue && error != cudaErrorUnsupportedLimit &&
        error != cudaErrorHostMemoryAlreadyRegistered && error != cudaErrorHostMemoryNotRegistered)
      return check(error);
    cudaGetLastError();
    throw Error(error == cudaErrorUnsupportedLimit ? FERRY_UNSUPPORTED : FERRY_INVALID_ARGUMENT,
                cudaGetErrorString(error));
  });
}

cudaEvent_t event_of(void *event) { return static_cast<cudaEvent_t>(event); }

ferry_status synchronize(void *handle, ferry_failure *failure) {
  return on_gpu(handle, failure, [](Gpu &gpu) {
    check(cudaDeviceSynchronize());
    gpu.suspects.clear();
  });
}

ferry_status lock_pages(void *handle, void *address, size_t bytes, ferry_failure *failure) {
  return pass_on(handle, failure, [&](const Gpu &) {
    return cudaHostRegister(address, bytes, cudaHostRegisterDefault);
  });
}

ferry_status unlock_pages(void *handle, void *address, ferry_failure *failure) {
  return pass_on(handle, failure, [&](const Gpu &) { return cudaHostUnregister(address); });
}

ferry_status attribute(void *handle, int which, int *value, ferry_failure *failure) {
  return pass_on(handle, failure, [&](const Gpu &gpu) {
    return cudaDeviceGetAttribute(value, static_cast<cudaDeviceAttr>(which), gpu.index);
  });
}

ferry_status get_limit(void *handle, int which, size_t *value, ferry_failure *failure) {
  return pass_on(handle, failure, [&](const Gpu &) {
    return cudaDeviceGetLimit(value, static_cast<cudaLimit>(which));
  });
}

ferry_status set_limit(void *handle, int which, size_t value, ferry_failure *failure) {
  return pass_on(handle, failure, [&](const Gpu &) {
    return cudaDeviceSetLimit(static_cast<cudaLimit>(which), value);
  });
}

ferry_status free_bytes(void *handle, size_t *bytes, ferry_failure *failure) {
  size_t total = 0;
  return pass_on(handle, failure, [&](const Gpu &) { return cudaMemGetInfo(bytes, &total); });
}

ferry_status versions(void *handle, int *driver, int *runtime, ferry_failure *failure) {
  *runtime = CUDART_VERSION;
  return pass_on(handle, failure, [&](const Gpu &) { return cudaDriverGetVersion(driver); });
}

// Another library may take it, while Ferry's part of its work goes to Ferry's stream. Only the
// legacy default stream keeps its order with the others.
ferry_status create_stream(void *handle, void **stream, ferry_failure *failure) {
  return pass_on(handle, failure, [&](Gpu &gpu) {
    gpu.stream = cudaStreamLegacy;
    return cudaStreamCreate(reinterpret_cast<cudaStream_t *>(stream));
  });
}

ferry_status create_event(void *handle, void **event, ferry_failure *failure) {
  return pass_on(handle, failure, [&](const Gpu &) {
    return cudaEventCreate(reinterpret_cast<cudaEvent_t *>(event));
  });
}

ferry_status destroy_event(void *handle, void *event, ferry_failure *failure) {
  return pass_on(handle, failure, [&](const Gpu &) { return cudaEventDestroy(event_of(event)); });
}

ferry_status record_event(void *handle, void *event, ferry_failure *failure) {
  return pass_on(handle, failure,
                 [&](const Gpu &gpu) { return cudaEventRecord(event_of(event), gpu.stream); });
}

ferry_status query_event(void *handle, void *event, int *is_done, ferry_failure *failure) {
  return pass_on(handle, failure, [&](const Gpu &) {
    const cudaError_t state = cudaEventQuery(event_of(event));
    *is_done = state == cudaSuccess ? 1 : 0;
    if (state != cudaErrorNotReady) return state;
    cudaGetLastError();
    return cudaSuccess;
  });
}

ferry_status await_event(void *handle, void *event, ferry_failure *failure) {
  return pass_on(handle, failure,
                 [&](const Gpu &) { return cudaEventSynchronize(event_of(event)); });
}

ferry_status milliseconds(void *handle, void *start, void *end, float *time,
                          ferry_failure *failure) {
  return pass_on(handle, failure, [&](const Gpu &) {
    return cudaEventElapsedTime(time, event_of(start), event_of(end));
  });
}

} // namespace

const ferry_cuda_extension runtime_calls = {
    .size = sizeof runtime_calls,
    .synchronize = synchronize,
    .lock_pages = lock_pages,
    .unlock_pages = unlock_pages,
    .attribute = attribute,
    .get_limit = get_limit,
    .set_limit = set_limit,
    .free_bytes = free_bytes,
    .versions = versions,
    .create_stream = create_stream,
    .create_event = create_event,
    .destroy_event = destroy_event,
    .record_event = record_event,
    .query_event = query_event,
    .await_event = await_event,
    .milliseconds = milliseconds,
};

} // namespace ferry::cuda
