// Moving device data: by assignment, into the host's sight, and out to other libraries.
#include "core/call.hpp"
#include "core/cuda_fortran/codes.hpp"
#include "core/cuda_fortran/storage.hpp"
#include "core/loops/loans.hpp"
#include "core/operations.hpp"
#include "core/scalars.hpp"

#include <sys/mman.h>
#include <unistd.h>

namespace ferry::cuda_fortran {
namespace {

View located(const ferry_array &array, const char *argument) {
  View view(array, argument);
  if (!view.empty() && is_device_address(view.data)) view.flags |= FERRY_ON_DEVICE;
  return view;
}

bool is_on_device(const View &view) {
  return view.resident != nullptr || view.has(FERRY_ON_DEVICE);
}

void require_conformable(const View &from, const View &to) {
  const auto same_extent = [](const Dim &a, const Dim &b) { return a.extent == b.extent; };
  if (from.rank > 0 &&
      !std::equal(from.dim, from.dim + from.rank, to.dim, to.dim + to.rank, same_extent))
    refuse("an array of shape {} is assigned to one of shape {}", from.shape(), to.shape());
  if (from.type == FERRY_OPAQUE || to.type == FERRY_OPAQUE) require_same_type(from, to);
}

void transfer(Call &call, View from, View to) {
  require_output(to);
  require_conformable(from, to);
  if (to.empty()) return;
  call.place({&from, &to});
  const bool leaves = is_on_device(from), arrives = is_on_device(to);
  const bool is_spread = from.rank<to.rank, is_array = from.rank> 0;
  const bool is_plain = from.type == to.type && !is_spread && !call.device().shares_host_memory();
  if (is_plain && leaves && !arrives) {
    call.read(from, Layout::strided);
    return call.download(from, to);
  }
  if (is_plain && !leaves && arrives) {
    call.write(to, Layout::strided);
    call.upload(from, to);
  } else if (is_plain && !leaves && linear_stride(from) == from.size &&
             linear_stride(to) == to.size) {
    memmove(to.data, from.data, to.bytes());
  } else {
    if (!leaves && !is_array) convert_scalar(from, to, Conversion::assignment);
    call.read(from, Layout::broadcast);
    call.write(to, Layout::strided, InPlace::yes);
    convert_elements(call, from, to);
  }
  if (!leaves && is_array) call.device().wait();
}

void give_pages_back(char *run, int64_t bytes) {
  static const auto page = static_cast<uintptr_t>(sysconf(_SC_PAGESIZE));
  const Span span = span_at(run, bytes);
  const Span whole{divide_up(span.begin, page) * page, span.end / page * page};
  if (whole.begin < whole.end) madvise(whole.data(), whole.bytes(), MADV_DONTNEED);
}

} // namespace
} // namespace ferry::cuda_fortran

using namespace ferry;

ferry_status ferry_cuda_transfer(ferry_array from, ferry_array to, const char *place) {
  return entry(place, [&] {
    Call call("assignment");
    cuda_fortran::transfer(call, cuda_fortran::located(from, "right side"),
                           cuda_fortran::located(to, "left side"));
    call.finish();
  });
}

ferry_status ferry_cuda_show(ferry_array array) {
  return builtin("reading device data on the host", [&](Call &call) {
    View view = cuda_fortran::located(array, "array");
    if (view.has(FERRY_ON_DEVICE))
      refuse("it lies at an address of the device's, as after c_f_pointer; assign it to a host "
             "variable first");
    const HostCopies::Shared unlent;
    Residents::table().locate({&view});
    if (view.resident == nullptr) return;
    call.place_on(home_device());
    call.fetch(view);
  });
}

ferry_status ferry_cuda_hide(ferry_array array) {
  return entry(__func__, [&] {
    const View view(array, "array");
    if (!view.empty() && cuda_fortran::is_shadow(span_of(view)) &&
        !home_device().shares_host_memory())
      for_each_run(view, cuda_fortran::give_pages_back);
  });
}

ferry_status ferry_cuda_device_address_(void *data, void **address) {
  *address = data;
  if (data == nullptr) return FERRY_OK;
  if (Residents::table().holder_of(data) != nullptr) {
    const ferry_array byte = ferry_make_array(data, FERRY_UINT8, 1, 1, 0, nullptr, 0, nullptr);
    const ferry_status status = ferry_device_pointer(byte, address, nullptr);
    if (status != FERRY_OK) return status;
  }
  return entry("taking a device address", [&] {
    home_device().wait();
    if (*address != data || home_device().shares_host_memory() || home_device().owns(data)) return;
    *address = nullptr;
    fail(FERRY_BAD_RESIDENCY, "{}",
         cuda_fortran::managed_around(data)
             ? "managed data has none, since it is on the device only during a launch; give it the "
               "device attribute instead"
             : "the data is not device data");
  });
}

ferry_status ferry_cuda_wait_for_all_() {
  return entry("cudaDeviceSynchronize", [] {
    if (const ferry_cuda_extension *runtime = cuda_fortran::gpu_runtime())
      return home_device().use(runtime->synchronize);
    home_device().wait();
  });
}
