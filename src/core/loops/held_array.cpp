#include "core/loops/held_array.hpp"

#include "core/loops/changes.hpp"
#include "core/operations.hpp"

#include <algorithm>

namespace ferry {
namespace {

constexpr const char *holding_in_profile = "keeping a host loop's arrays";
constexpr size_t most_overwritten = 8;
// What passes through the host's buffers at once. Fresh pages for more would cost more than the
// copy.
constexpr size_t slab_bytes = size_t{16} << 20;

} // namespace

bool HeldArray::is_worth_moving(double bytes, double repeats) {
  const double expected = used_bytes_ + bytes * repeats;
  used_bytes_ += bytes;
  return 2 * expected >= static_cast<double>(span_.bytes());
}

void HeldArray::move_to(Device &device, const char *name) {
  storage_ = device.allocate(span_.bytes());
  device.copy(FERRY_TO_DEVICE, storage_.data(), span_.data(), span_.bytes(), name);
  device_ = &device;
  name_ = name;
}

void HeldArray::read(Span part, void *to) const {
  if (overwritten_.empty() && before_.data() == nullptr)
    return void(memcpy(to, part.data(), part.bytes()));
  device_->copy(FERRY_TO_HOST, to, device_address(part.data()), part.bytes(), name_);
}

void HeldArray::expect_write(const Piece &piece) {
  if (piece.access == FERRY_ACCESS_OVERWRITE && !overlaps_itself(piece.view)) {
    const auto is_same = [&](const View &known) { return same_elements(known, piece.view); };
    if (std::ranges::any_of(overwritten_, is_same)) return;
    if (overwritten_.size() < most_overwritten) return overwritten_.push_back(piece.view);
  }
  if (before_.data() == nullptr) {
    before_ = device_->allocate(span_.bytes());
    doubtful_ = piece.span;
    Call call(holding_in_profile);
    call.place_on(*device_);
    copy_bytes(call, span_at(storage_.data(), span_.bytes()).view(),
               span_at(before_.data(), span_.bytes()).view());
  }
  doubtful_ = {lesser(doubtful_.begin, piece.span.begin), greater(doubtful_.end, piece.span.end)};
}

void HeldArray::download(Call &call, const View &section) const {
  View staged = section;
  staged.data = device_address(section.data);
  call.download(staged, section);
}

void HeldArray::store_differences() const {
  const size_t most = lesser(slab_bytes, doubtful_.bytes());
  const Block old = host_pool().take(most), now = host_pool().take(most);
  for (uintptr_t at = doubtful_.begin; at < doubtful_.end; at += most) {
    const Span slab = {at, lesser(at + most, doubtful_.end)};
    device_->copy(FERRY_TO_HOST, old.data(), before_.data() + (at - span_.begin), slab.bytes(),
                  name_);
    read(slab, now.data());
    store_changes(old.data(), now.data(), slab.data(), slab.bytes());
  }
}

void HeldArray::come_back() {
  for (const View &written : overwritten_) {
    const View whole = in_memory_order(written);
    const bool is_cut = !is_contiguous(whole);
    const int64_t layers = is_cut ? whole.dim[0].extent : 1;
    const int64_t step = greater<int64_t>(slab_bytes / (whole.bytes() / layers), 1);
    for (int64_t first = 0; first < layers; first += step) {
      View slab = whole;
      if (is_cut) {
        slab.data += first * whole.dim[0].stride;
        slab.dim[0].extent = lesser(step, layers - first);
        slab.count = whole.count / layers * slab.dim[0].extent;
      }
      Call call(holding_in_profile);
      call.place_on(*device_);
      download(call, slab);
    }
  }
  if (before_.data() != nullptr) store_differences();
}

} // namespace ferry
