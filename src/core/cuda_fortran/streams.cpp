// Streams and events. All work goes to Ferry's one queue, in the order of the calls, which is an
// order that any set of streams allows.
#include "core/cuda_fortran/codes.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace ferry::cuda_fortran {
namespace {

// Above CUDA's special streams, and the directions of a copy, which may stand in a stream's place.
constexpr int64_t first_handle = 16;

std::atomic<bool> any_stream_destroyed = false;

struct Event {
  bool is_timed, is_recorded = false;
  Profile::Clock::time_point time{}; // where there is no GPU
};

// On a GPU these are CUDA's own handles, so that they can be passed to its libraries.
struct Handles {
  static Handles &table() {
    static Handles &only = *new Handles;
    return only;
  }

  std::mutex mutex;
  int64_t next = first_handle;
  std::set<int64_t> streams;
  // Kept for reuse, so that CUDA can't give one's handle to a stream that Ferry doesn't know.
  std::set<int64_t> destroyed_streams;
  std::map<int64_t, Event> events;
};

template <class Body> int with_handles(const char *call, Body body) {
  return answer(call, [&] {
    const std::lock_guard lock(Handles::table().mutex);
    return body(Handles::table());
  });
}

template <class Body> int with_event(const char *call, int64_t handle, Body body) {
  return with_handles(call, [&](Handles &handles) {
    const auto found = handles.events.find(handle);
    return found != handles.events.end() ? body(found->second) : invalid_handle;
  });
}

template <class Slot> int64_t made_by_gpu(Slot slot) {
  void *handle = nullptr;
  home_device().use(slot, &handle);
  return bits_as<int64_t>(handle);
}

bool is_done(int64_t event) {
  int done = 1;
  if (const ferry_cuda_extension *runtime = gpu_runtime())
    home_device().use(runtime->query_event, bits_as<void *>(event), &done);
  return done != 0;
}

} // namespace
} // namespace ferry::cuda_fortran

using namespace ferry;

int ferry_cuda_create_stream_(int is_small, int64_t *stream) {
  using namespace cuda_fortran;
  return with_handles("cudaStreamCreate", [&](Handles &handles) {
    const bool is_real = is_small == 0 && gpu_runtime() != nullptr;
    const auto idle = std::ranges::find_if(handles.destroyed_streams, [&](int64_t handle) {
      return is_real == (handle < first_handle || handle >= handles.next);
    });
    if (idle != handles.destroyed_streams.end())
      *stream = handles.destroyed_streams.extract(idle).value();
    else
      *stream = is_real ? made_by_gpu(gpu_runtime()->create_stream) : handles.next++;
    handles.streams.insert(*stream);
    return success;
  });
}

int ferry_cuda_destroy_stream_(int64_t stream) {
  using namespace cuda_fortran;
  return with_handles("cudaStreamDestroy", [&](Handles &handles) {
    if (handles.streams.erase(stream) == 0) return invalid_handle;
    handles.destroyed_streams.insert(stream);
    any_stream_destroyed = true;
    return success;
  });
}

int ferry_cuda_check_stream_(int64_t stream) {
  using namespace cuda_fortran;
  if (stream == 0 || !any_stream_destroyed) return success;
  return with_handles(__func__, [&](const Handles &handles) {
    return handles.destroyed_streams.contains(stream) ? invalid_handle : success;
  });
}

int ferry_cuda_create_event_(int is_timed, int64_t *event) {
  using namespace cuda_fortran;
  return with_handles("cudaEventCreate", [&](Handles &handles) {
    *event = gpu_runtime() != nullptr ? made_by_gpu(gpu_runtime()->create_event) : handles.next++;
    handles.events.emplace(*event, Event{is_timed != 0});
    return success;
  });
}

int ferry_cuda_destroy_event_(int64_t event) {
  using namespace cuda_fortran;
  return with_handles("cudaEventDestroy", [&](Handles &handles) {
    if (handles.events.erase(event) == 0) return invalid_handle;
    if (const ferry_cuda_extension *runtime = gpu_runtime())
      home_device().use(runtime->destroy_event, bits_as<void *>(event));
    return success;
  });
}

int ferry_cuda_record_event_(int64_t event) {
  using namespace cuda_fortran;
  return with_event("cudaEventRecord", event, [&](Event &recorded) {
    if (const ferry_cuda_extension *runtime = gpu_runtime()) {
      home_device().use(runtime->record_event, bits_as<void *>(event));
    } else {
      home_device().wait();
      recorded.time = Profile::Clock::now();
    }
    recorded.is_recorded = true;
    return success;
  });
}

int ferry_cuda_check_event_(int64_t event) {
  using namespace cuda_fortran;
  return with_event(__func__, event, [](const Event &) { return success; });
}

int ferry_cuda_query_event_(int64_t event) {
  using namespace cuda_fortran;
  return with_event("cudaEventQuery", event,
                    [&](const Event &) { return is_done(event) ? success : not_ready; });
}

int ferry_cuda_await_event_(int64_t event) {
  using namespace cuda_fortran;
  if (const int code = ferry_cuda_check_event_(event)) return code;
  return answer("cudaEventSynchronize", [&] {
    if (const ferry_cuda_extension *runtime = gpu_runtime())
      home_device().use(runtime->await_event, bits_as<void *>(event));
    return success;
  });
}

int ferry_cuda_time_between_(int64_t start, int64_t end, float *milliseconds) {
  using namespace cuda_fortran;
  return with_handles("cudaEventElapsedTime", [&](const Handles &handles) {
    for (const int64_t handle : {start, end}) {
      const auto found = handles.events.find(handle);
      if (found == handles.events.end() || !found->second.is_timed || !found->second.is_recorded)
        return invalid_handle;
    }
    if (!is_done(start) || !is_done(end)) return not_ready;
    if (const ferry_cuda_extension *runtime = gpu_runtime())
      home_device().use(runtime->milliseconds, bits_as<void *>(start), bits_as<void *>(end),
                        milliseconds);
    else
      *milliseconds = std::chrono::duration<float, std::milli>(handles.events.at(end).time -
                                                               handles.events.at(start).time)
                          .count();
    return success;
  });
}
