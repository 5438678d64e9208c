#include "core/loops/settled.hpp"

namespace ferry {

bool SettledUses::find() {
  if (uses_.empty() || uses_.size() > most) return false;
  for (size_t k = 0; k < uses_.size(); k++) {
    const ferry_use &use = uses_[k];
    if (use.access == FERRY_ACCESS_REDUCE || use.components != nullptr || use.has_no_end != 0 ||
        !has_memory(use))
      return false;
    spans_[k] = span_of(View(use.touched, use.name));
    for (size_t other = 0; other < k; other++)
      if (spans_[k].meets(spans_[other]) && (is_written(k) || is_written(other))) return false;
  }
  const std::span spans(spans_, uses_.size());
  if (!Residents::table().find_covering(spans, residents_)) return false;
  if (Holds *holds = Holds::mine())
    for (const Span span : spans) holds->let_go(span);
  return true;
}

void SettledUses::mark_written() const {
  for (size_t k = 0; k < uses_.size(); k++)
    if (is_written(k)) residents_[k]->mark_written();
}

void *SettledUses::pointer(size_t use) const {
  const Span span = spans_[use];
  const auto begin = bits_as<uintptr_t>(residents_[use]->device_address(span.data()));
  return bits_as<void *>(bits_as<uintptr_t>(uses_[use].origin) - span.begin + begin);
}

} // namespace ferry
