#include "core/loops/pieces.hpp"

#include "common/poison.hpp"
#include "core/descriptor.hpp"

#include <algorithm>

namespace ferry {
namespace {

View opaque_scalar(void *address, int64_t bytes, const char *name) {
  View view(address, FERRY_UINT8, 1);
  view.type = FERRY_OPAQUE;
  view.size = bytes;
  view.rank = 0;
  view.argument = name;
  return view;
}

bool is_poison(const char *address) {
  char poisoned[sizeof address];
  poison(poisoned, sizeof poisoned);
  return memcmp(poisoned, static_cast<const void *>(&address), sizeof address) == 0;
}

// None if it is null or empty. A pointer that the loop never follows may be undefined, and hold
// anything.
std::optional<View> target_of(const ferry_component &component, const Descriptor &descriptor,
                              bool may_dangle) {
  constexpr int64_t beyond_memory = int64_t{1} << 52;
  if (descriptor.base == nullptr || component.element_bytes <= 0) return std::nullopt;
  View view = opaque_scalar(descriptor.base, component.element_bytes, component.name);
  for (int d = component.rank - 1; d >= 0; d--) {
    const auto &[stride, lower, upper] = descriptor.dim[d];
    const int64_t unit =
        component.is_pointer != 0 && descriptor.span != 0 ? descriptor.span : view.size;
    int64_t steps = 0, pitch = 0, reach = 0, bytes = 0;
    if (upper < lower || __builtin_sub_overflow(upper, lower, &steps) || steps > beyond_memory ||
        __builtin_mul_overflow(stride, unit, &pitch) ||
        __builtin_mul_overflow(pitch, steps, &reach) ||
        __builtin_mul_overflow(view.bytes(), steps + 1, &bytes) || bytes > beyond_memory ||
        reach > beyond_memory || reach < -beyond_memory)
      return std::nullopt;
    view.append({steps + 1, steps > 0 ? pitch : view.size});
  }
  const Span span = span_of(view);
  if (span.begin >= span.end || (may_dangle && !is_mapped(span))) return std::nullopt;
  return view;
}

} // namespace

std::span<const Link> links_meeting(std::span<const Link> links, Span span) {
  const auto first = std::partition_point(
      links.begin(), links.end(), [&](const Link &link) { return link.span.end <= span.begin; });
  return {first, std::partition_point(first, links.end(), [&](const Link &link) {
            return link.span.begin < span.end;
          })};
}

bool has_memory(const ferry_use &use) {
  if (use.access == FERRY_ACCESS_PRINT || use.origin == nullptr) return false;
  if (use.access == FERRY_ACCESS_REDUCE) return true;
  const ferry_array &array = use.touched;
  const std::span extents(array.extent, lesser<int>(array.rank, FERRY_MAX_RANK));
  return array.data != nullptr && array.element_size > 0 &&
         std::all_of(extents.begin(), extents.end(), [](int64_t extent) { return extent > 0; });
}

Piece piece_of(const ferry_use &use) {
  if (use.access != FERRY_ACCESS_REDUCE) {
    const View view(use.touched, use.name);
    return {view, span_of(view), use.access, use.components};
  }
  const int64_t bytes =
      use.reduction == FERRY_LOOP_LATEST ? FERRY_REDUCTION_BYTES : size_of(use.touched.type);
  return {opaque_scalar(use.origin, bytes, use.name), span_at(use.origin, bytes), use.access,
          nullptr};
}

// A list of any length would have a path as long, so each component is named once in a path.
const char *ComponentWalk::path_to(const ferry_component &component, const char *parent) {
  std::pmr::string &path = paths_[{&component, parent}];
  if (!path.empty()) return path.c_str();
  for (const auto &[key, known] : paths_)
    if (key.first == &component && !known.empty() && std::string_view(parent).starts_with(known) &&
        (parent[known.size()] == '%' || parent[known.size()] == '\0'))
      return known.c_str();
  return path.append(parent).append("%").append(component.name).c_str();
}

void ComponentWalk::follow(const ferry_component &component, const char *element,
                           const Piece &owner, std::pmr::vector<Piece> &pieces) {
  const char *parent = owner.name();
  if (component.rank < 0 || component.rank > FERRY_MAX_RANK)
    refuse("'{}%{}' has rank {}", parent, component.name, component.rank);
  Link &link = links.emplace_back(
      Link{span_at(element + component.offset, Descriptor::bytes(component.rank)), Link::nowhere});
  Descriptor descriptor;
  memcpy(&descriptor, link.span.data(), link.span.bytes());
  if (!owner.may_dangle && is_poison(descriptor.base))
    fail(FERRY_BAD_RESIDENCY,
         "'{}' was written on the device, so the host no longer knows where '{}%{}' is; "
         "ferry_fetch it first",
         parent, parent, component.name);
  const bool may_dangle = owner.may_dangle || component.is_pointer != 0;
  std::optional<View> target = target_of(component, descriptor, may_dangle);
  if (!target) return;
  const std::pair identity(&component, descriptor.base);
  for (auto [at, end] = found_.equal_range(identity); at != end; ++at)
    if (same_elements(*target, pieces[at->second].view)) return void(link.piece = at->second);
  link.piece = found_.emplace(identity, pieces.size())->second;
  target->argument = path_to(component, parent);
  pieces.push_back({*target, span_of(*target),
                    component.is_written != 0 ? FERRY_ACCESS_UPDATE : FERRY_ACCESS_READ,
                    component.components, may_dangle});
}

void ComponentWalk::extend(std::pmr::vector<Piece> &pieces) {
  for (size_t k = 0; k < pieces.size(); k++) {
    if (pieces[k].components == nullptr) continue;
    const Piece parent = pieces[k];
    for_each_run(parent.view, [&](const char *run, int64_t bytes) {
      for (const char *element = run; element < run + bytes; element += parent.view.size)
        for (const ferry_component *each = parent.components; each->name != nullptr; each++)
          follow(*each, element, parent, pieces);
    });
  }
  std::sort(links.begin(), links.end(),
            [](const Link &a, const Link &b) { return a.span.begin < b.span.begin; });
}

} // namespace ferry
