#include "core/directives/staging.hpp"

#include "core/loops/changes.hpp"

#include <dlfcn.h>

namespace ferry {
namespace {

constexpr const char *settling_in_profile = "storing what MPI received";

template <class Function> Function *in_program(const char *symbol) {
  return reinterpret_cast<Function *>(dlsym(RTLD_DEFAULT, symbol));
}

bool mpi_takes_device_addresses() {
  if (const std::optional<bool> chosen = switch_in("FERRY_GPU_AWARE_MPI")) return *chosen;
  if (const char *cray = std::getenv("MPICH_GPU_SUPPORT_ENABLED")) return *cray == '1';
  if (const auto query = in_program<int()>("MPIX_Query_cuda_support")) return query() != 0;
  constexpr int cuda = 0; // MPIX_GPU_SUPPORT_CUDA
  const auto query = in_program<int(int, int *)>("MPIX_GPU_query_support");
  int supported = 0;
  return query != nullptr && query(cuda, &supported) == 0 && supported != 0;
}

} // namespace

bool mpi_needs_staging() {
  static const bool is_aware = mpi_takes_device_addresses();
  return !home_device().shares_host_memory() && (home_device().checks() || !is_aware);
}

Staging::Staging(Resident &resident)
    : resident_(&resident), span_(resident.span()), buffer_(host_pool().take(span_.bytes())),
      agreed_(host_pool().take(span_.bytes())) {
  download(agreed_.data());
  memcpy(buffer_.data(), agreed_.data(), span_.bytes());
}

char *Staging::address_for(const char *host_address) const {
  return buffer_.data() + (host_address - span_.data());
}

void Staging::download(char *to) const {
  home_device().copy(FERRY_TO_HOST, to, resident_->bare_device_address(span_.data()), span_.bytes(),
                     resident_->name().c_str());
}

void Staging::refresh() {
  const std::lock_guard lock(mutex_);
  if (resident_ == nullptr) return;
  send_changes();
  Block devices = host_pool().take(span_.bytes());
  download(devices.data());
  store_changes(agreed_.data(), devices.data(), buffer_.data(), span_.bytes());
  agreed_ = std::move(devices);
}

void Staging::settle() {
  const std::lock_guard lock(mutex_);
  if (resident_ != nullptr) send_changes();
}

// Each run of pages with a change in each goes by itself: a halo is a small part of its array.
void Staging::send_changes() {
  constexpr size_t page = size_t{32} << 10;
  const size_t end = span_.bytes();
  const auto has_changed = [&](size_t at) {
    return memcmp(buffer_.data() + at, agreed_.data() + at, lesser(page, end - at)) != 0;
  };
  for (size_t first = 0; first < end; first += page) {
    size_t stop = first;
    while (stop < end && has_changed(stop)) stop = lesser(stop + page, end);
    if (stop == first) continue;
    const size_t bytes = stop - first;
    Call call(settling_in_profile);
    call.place_on(home_device());
    // MPI may go on writing the buffer.
    const Block received = host_pool().take(bytes);
    memcpy(received.data(), buffer_.data() + first, bytes);
    ferry::send_changes(
        call, agreed_.data() + first, received.data(), *resident_,
        span_at(resident_->bare_device_address(span_.data() + first), bytes).view());
    memcpy(agreed_.data() + first, received.data(), bytes);
    first = stop;
  }
}

void Staging::expect_late_receives() {
  const std::lock_guard lock(mutex_);
  receives_late_ = true;
  if (resident_ != nullptr) resident_->set_may_lag(true);
}

// A program that reports one completion is taken to report them all, so kernels stop looking.
void Staging::after_completion() {
  const std::lock_guard lock(mutex_);
  if (resident_ == nullptr || !receives_late_) return;
  send_changes();
  resident_->set_may_lag(false);
}

void Staging::detach() {
  const std::lock_guard lock(mutex_);
  resident_ = nullptr;
  buffer_ = Block();
  agreed_ = Block();
}

} // namespace ferry
