#include "core/loops/inspection.hpp"

#include <algorithm>
#include <bit>

namespace ferry {

Inspection::Inspection(Device &device, std::span<const Piece> pieces, std::span<const Link> links)
    : device_(device) {
  for (const Piece &piece : pieces)
    Residents::table().for_each_in(piece.span,
                                   [&](const Resident &resident) { add(piece, resident, links); });
  for (Part &part : parts_) {
    const char *begin = part.piece->moved(part.span.data());
    if (!part.unpushed.empty())
      stale_.push_back(
          {{part.piece->name(), begin, begin + part.span.bytes()}, part.unpushed.data()});
  }
}

void Inspection::add(const Piece &piece, const Resident &resident, std::span<const Link> links) {
  if (resident.watch() == nullptr) return;
  Part &part =
      parts_.emplace_back(Part{&piece, resident.watch(), piece.span.shared_with(resident.span())});
  if (piece.access == FERRY_ACCESS_REDUCE) {
    View number = part.span.view();
    number.argument = piece.name();
    part.watch->before_read(number, Reach::all, resident.name());
  }
  part.unpushed = part.watch->unpushed(part.span);
  // The loop gets the host's descriptors.
  if (!part.unpushed.empty())
    for (const Link &link : links_meeting(links, part.span)) {
      const Span shared = link.span.shared_with(part.span);
      memset(&part.unpushed[shared.begin - part.span.begin], 0, shared.bytes());
    }
  if (!piece.is_written()) return;
  part.unpushed_at_first = part.unpushed;
  part.before = snapshot(part);
}

std::vector<char> Inspection::snapshot(const Part &part) const {
  return device_.peek(part.piece->moved(part.span.data()), part.span.bytes());
}

void Inspection::poison_written(const Part &part) const {
  const Piece &piece = *part.piece;
  if (piece.access == FERRY_ACCESS_OVERWRITE && piece.components == nullptr &&
      part.span.covers(piece.span))
    return part.watch->after_write(piece.view);
  const std::vector<char> after = snapshot(part);
  // Whole numbers, but not the descriptors beside them in a derived type.
  const size_t word = size_t{1} << std::countr_zero(static_cast<size_t>(piece.view.size) | 8);
  const auto is_written = [&](size_t at) {
    const size_t bytes = lesser(word, after.size() - at);
    return memcmp(&after[at], &part.before[at], bytes) != 0 ||
           (!part.unpushed.empty() &&
            memcmp(&part.unpushed[at], &part.unpushed_at_first[at], bytes) != 0);
  };
  for (size_t first = 0; first < after.size(); first += word) {
    size_t end = first;
    while (end < after.size() && is_written(end)) end = lesser(end + word, after.size());
    if (end > first) part.watch->after_write(span_at(part.span.data() + first, end - first).view());
    first = end;
  }
}

void Inspection::after_loop() {
  for (const Part &part : parts_)
    if (part.piece->is_written()) poison_written(part);
}

} // namespace ferry
