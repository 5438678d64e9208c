#include "core/residents.hpp"

#include "core/selection.hpp"

namespace ferry {
namespace {

std::string name_for(const View &array) {
  if (array.name != nullptr) return array.name;
  return fmt::format("the {}{} at {}", type_name(array.type), array.shape(),
                     static_cast<void *>(array.data));
}

bool is_on_host(const View &view) {
  return view.data != nullptr && !view.empty() && !view.has(FERRY_ON_DEVICE);
}

} // namespace

Resident::Resident(const View &array, Block storage, std::unique_ptr<Watch> watch)
    : host_(lowest_address(array)), span_(span_of(array)), name_(name_for(array)),
      storage_(std::move(storage)), watch_(std::move(watch)) {}

Resident::~Resident() {
  if (annex_ != nullptr) annex_->detach();
}

void Resident::download(Span part, char *to) const {
  home_device().copy(FERRY_TO_HOST, to, on_device(part).data, part.bytes(), name_.c_str());
}

void Resident::mark_copied(const View &section) {
  if (static_cast<size_t>(section.bytes()) == span_.bytes() && is_contiguous(section))
    written_ = false;
}

std::optional<IndexFacts> Resident::known_facts(const View &indices) {
  const std::optional<int64_t> stride = linear_stride(indices);
  const std::lock_guard lock(facts_mutex_);
  if (!facts_hold_.exchange(true)) facts_added_ = 0;
  // The newest first, since it may correct an older one.
  for (size_t age = 1; age <= std::min(facts_added_, most_remembered) && !exposed_; age++) {
    const Remembered &entry = remembered_[(facts_added_ - age) % most_remembered];
    if (entry.data == indices.data && entry.count == indices.count && entry.stride == stride &&
        entry.type == indices.type)
      return entry.facts;
  }
  return std::nullopt;
}

void Resident::remember(const View &indices, IndexFacts facts) {
  const std::optional<int64_t> stride = linear_stride(indices);
  const std::lock_guard lock(facts_mutex_);
  any_remembers_.store(true, std::memory_order_relaxed);
  if (stride)
    remembered_[facts_added_++ % most_remembered] = {indices.data, indices.count, *stride,
                                                     indices.type, facts};
}

Residents &Residents::table() {
  static Residents &only = *new Residents;
  return only;
}

Resident *Residents::first_meeting(const View &view) const {
  const Span span = span_of(view);
  for (auto at = by_end_.upper_bound(span.begin); at != by_end_.end(); ++at) {
    const Span kept = at->second->span();
    if (kept.covers(span)) return at->second.get();
    if (!kept.meets(span)) break;
    // A strided view can step over a resident array without touching it.
    const View bytes(view.data + (kept.begin - reinterpret_cast<uintptr_t>(view.data)), FERRY_UINT8,
                     static_cast<int64_t>(kept.bytes()));
    if (may_overlap(view, bytes)) return at->second.get();
  }
  return nullptr;
}

void Residents::locate(std::initializer_list<View *> views) const {
  const std::shared_lock lock(mutex_);
  for (View *view : views) {
    if (view == nullptr || !is_on_host(*view)) continue;
    view->resident = first_meeting(*view);
    if (view->resident != nullptr && !view->resident->span().covers(span_of(*view)))
      fail(FERRY_BAD_RESIDENCY,
           "{} is only partly resident: it reaches beyond {}, of {} bytes. Keep all of it in one "
           "call, or none; if that array's storage has ended, it was not released first",
           view->label(), view->resident->name(), view->resident->span().bytes());
  }
}

bool Residents::covers(const View &view) const {
  if (!is_on_host(view)) return false;
  const std::shared_lock lock(mutex_);
  const Resident *resident = first_meeting(view);
  return resident != nullptr && resident->span().covers(span_of(view));
}

bool Residents::admit_on_host(const Span *spans, int count, bool memory_is_shared) const {
  const std::shared_lock lock(mutex_);
  for (int k = 0; k < count; k++) {
    const auto after = spans[k].begin != 0 ? by_end_.upper_bound(spans[k].begin) : by_end_.end();
    if (after == by_end_.end() || !after->second->span().meets(spans[k])) continue;
    if (!memory_is_shared || !after->second->span().covers(spans[k])) return false;
    if (k == count - 1) after->second->mark_written();
  }
  return true;
}

Resident *Residents::holder_of(const void *pointer) const { return first_in(span_at(pointer, 1)); }

bool Residents::find_covering(std::span<const Span> spans, Resident **found) const {
  const std::shared_lock lock(mutex_);
  for (const Span span : spans) {
    const auto next = by_end_.upper_bound(span.begin);
    if (next == by_end_.end() || !next->second->span().covers(span)) return false;
    *found++ = next->second.get();
  }
  return true;
}

Resident *Residents::first_in(Span span) const {
  if (span.begin >= span.end || none()) return nullptr;
  const std::shared_lock lock(mutex_);
  const auto after = by_end_.upper_bound(span.begin);
  return after != by_end_.end() && after->second->span().meets(span) ? after->second.get()
                                                                     : nullptr;
}

void Residents::mark_changed(Span span) const {
  const std::shared_lock lock(mutex_);
  for (auto at = by_end_.upper_bound(span.begin);
       at != by_end_.end() && at->second->span().meets(span); ++at)
    at->second->mark_changed();
}

void Residents::refuse_if_present(const View &array) const {
  if (const Resident *resident = first_meeting(array))
    fail(FERRY_BAD_RESIDENCY,
         "{} is already resident, wholly or partly, as {}. Release or discard an array before its "
         "storage ends, since the next one often gets its address; a library should ask "
         "ferry_is_resident first",
         array.label(), resident->name());
}

void Residents::require_absent(const View &array) const {
  const std::shared_lock lock(mutex_);
  refuse_if_present(array);
}

void Residents::add(const View &array, std::unique_ptr<Resident> resident) {
  const std::lock_guard lock(mutex_);
  refuse_if_present(array);
  const uintptr_t end = resident->span().end;
  least_bytes_ = std::min(least_bytes(), resident->span().bytes());
  by_end_.emplace(end, std::move(resident));
  count_.store(by_end_.size(), std::memory_order_release);
}

void Residents::remove(const Resident &resident) {
  // Its memory is given back after the lock.
  decltype(by_end_)::node_type leaving;
  const std::lock_guard lock(mutex_);
  leaving = by_end_.extract(resident.span().end);
  if (by_end_.empty()) least_bytes_ = SIZE_MAX;
  count_.store(by_end_.size(), std::memory_order_release);
}

} // namespace ferry
