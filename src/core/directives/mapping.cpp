#include "core/directives/mapping.hpp"

#include "core/loaded_objects.hpp"
#include "core/memory.hpp"
#include "core/operations.hpp"

namespace ferry {
namespace {

constexpr const char *clause_in_profile = "a data clause";

} // namespace

std::shared_ptr<Mapping> Mapping::of(Resident &resident, Owner if_new) {
  if (resident.annex() == nullptr) resident.set_annex(std::make_shared<Mapping>(resident, if_new));
  return std::static_pointer_cast<Mapping>(resident.annex());
}

std::shared_ptr<Mapping> Mapping::make(Span span, const std::string &name,
                                       bool may_hold_descriptors) {
  View whole = span.view();
  whole.argument = whole.name = name.c_str();
  Call call(clause_in_profile);
  // Undefined bytes must never come back over a descriptor, so these are always sent.
  Resident &resident = make_resident(call, whole, may_hold_descriptors, HostCopy::is_independent);
  std::shared_ptr<Mapping> mapping = of(resident, Owner::directives);
  mapping->is_filled = may_hold_descriptors;
  if (may_hold_descriptors && !call.device().shares_host_memory())
    mapping->snapshot_.emplace(span).after_sending(whole);
  return mapping;
}

void Mapping::zero() {
  Call call(clause_in_profile);
  call.place_on(home_device());
  fill(call, 0, resident()->on_device(resident()->span()));
  if (snapshot_) snapshot_->after_zeroing();
  is_filled = false;
}

void Mapping::send(View section) {
  if (is_lent(*resident())) return;
  if (staging_ != nullptr) staging_->settle();
  Call call(clause_in_profile);
  call.place_on(home_device());
  section.resident = resident();
  call.push(section);
  if (snapshot_) snapshot_->after_sending(section);
}

void Mapping::receive(View section) {
  Device &device = home_device();
  const Span hull = span_of(section);
  // A dummy argument may stand for a constant, whose copy no valid program changes.
  if (device.shares_host_memory() || is_lent(*resident()) || is_read_only(hull)) return;
  if (staging_ != nullptr) staging_->settle();
  if (!snapshot_ || section.type != FERRY_OPAQUE) {
    Call call(clause_in_profile);
    call.place_on(device);
    section.resident = resident();
    // Even if the device has written nothing: the host may have.
    if (!resident()->may_be_written()) resident()->mark_written();
    return call.fetch(section);
  }
  const Block received = host_pool().take(hull.bytes());
  resident()->download(hull, received.data());
  snapshot_->restore_descriptors(hull, received.data());
  for_each_run(section, [&](char *run, int64_t bytes) {
    memcpy(run, received.data() + (run - hull.data()), bytes);
  });
}

Staging &Mapping::stage() {
  if (staging_ != nullptr)
    staging_->refresh();
  else
    staging_ = std::make_unique<Staging>(*resident());
  return *staging_;
}

void Mapping::detach() noexcept {
  if (staging_ != nullptr) staging_->detach();
  resident_.store(nullptr, std::memory_order_relaxed);
}

void Mapping::restore_descriptors(Span part, char *received) const {
  if (snapshot_) snapshot_->restore_descriptors(part, received);
}

} // namespace ferry
