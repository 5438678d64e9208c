// How a launch lays out, in one block on the device, the arrays that travel with it.
#pragma once

#include "core/geometry.hpp"

#include <algorithm>
#include <span>

namespace ferry {

inline constexpr uintptr_t kept_alignment = 16;

// Where an array goes once `used` bytes are taken. It keeps its alignment. With a gap before it, a
// near miss belongs to no other array.
inline uintptr_t next_offset(uintptr_t used, Span array, bool with_gap = true) {
  constexpr uintptr_t spacing = 256;
  return (used / spacing + (with_gap ? 2 : 1)) * spacing + array.begin % kept_alignment;
}

// Arrays that overlap on the host must overlap on the device: real codes pass one array twice.
// Sorts the items by address, and calls visit(items, span) for each group that overlaps.
template <class Item, class SpanOf, class Visit>
void for_each_group(std::span<Item *> items, SpanOf span_of_item, Visit visit) {
  std::ranges::sort(items, {}, [&](const Item *item) { return span_of_item(*item).begin; });
  for (size_t first = 0, end = 1; first < items.size(); first = end++) {
    Span span = span_of_item(*items[first]);
    for (; end < items.size() && span_of_item(*items[end]).begin < span.end; end++)
      span.end = greater(span.end, span_of_item(*items[end]).end);
    visit(items.subspan(first, end - first), span);
  }
}

} // namespace ferry
