#include "core/loops/placement.hpp"

#include "core/travel.hpp"

#include <algorithm>
#include <functional>

namespace ferry {
namespace {

constexpr size_t most_compared = 16; // pieces of a group, each with each

} // namespace

bool Placement::Group::overlaps(bool only_written) const {
  if (pieces.size() > most_compared) return is_written || !only_written;
  for (size_t a = 1; a < pieces.size(); a++)
    for (size_t b = 0; b < a; b++)
      if ((!only_written || pieces[a]->is_written() || pieces[b]->is_written()) &&
          may_overlap(pieces[a]->view, pieces[b]->view))
        return true;
  return false;
}

void Placement::Group::move_to(const char *device_address) const {
  for (Piece *piece : pieces) piece->shift = bits_as<uintptr_t>(device_address) - span.begin;
}

Placement::Placement(std::span<const ferry_use> uses, std::span<const ferry_use> further,
                     Arena &arena, const Device *owner)
    : origins_(&arena), pieces_(&arena), walk_(arena), by_address_(&arena), groups_(&arena),
      regions_(&arena), journeys_(&arena) {
  origins_.reserve(uses.size() + further.size());
  pieces_.reserve(uses.size() + further.size());
  for (const ferry_use &use : uses) add(use, owner);
  for (const ferry_use &use : further) add(use, nullptr);
  walk_.extend(pieces_);
  form_groups();
}

void Placement::add(const ferry_use &use, const Device *owner) {
  const bool is_device_address = owner != nullptr && has_memory(use) &&
                                 Residents::table().holder_of(use.touched.data) == nullptr &&
                                 owner->owns(use.touched.data);
  if (is_device_address) {
    has_device_addresses_ = true;
    regions_.push_back({use.name, use.touched.data, nullptr});
  }
  origins_.push_back(
      {use.origin, has_memory(use) && !is_device_address ? pieces_.size() : Link::nowhere});
  if (origins_.back().piece == Link::nowhere) return;
  Piece &piece = pieces_.emplace_back(piece_of(use));
  if (use.has_no_end == 0) return;
  const Resident *parent = Residents::table().holder_of(piece.view.data);
  if (parent == nullptr || !parent->span().covers(piece.span)) {
    endless_ = use.name;
    return;
  }
  View &view = piece.view;
  view.rank = 0;
  view.count = 1;
  view.append({static_cast<int64_t>(parent->span().end - bits_as<uintptr_t>(view.data)) / view.size,
               view.size});
  piece.span = span_of(view);
  if (piece.access == FERRY_ACCESS_OVERWRITE) piece.access = FERRY_ACCESS_WRITE;
}

void Placement::form_groups() {
  by_address_.reserve(pieces_.size());
  groups_.reserve(pieces_.size());
  for (Piece &piece : pieces_) by_address_.push_back(&piece);
  const auto add_group = [&](std::span<Piece *> pieces, Span span) {
    groups_.push_back({pieces, span, Residents::table().first_in(span),
                       std::ranges::any_of(pieces, &Piece::is_written),
                       !links_meeting(walk_.links, span).empty()});
    any_resident_ |= groups_.back().resident != nullptr;
  };
  for_each_group(std::span(by_address_), std::mem_fn(&Piece::span), add_group);
}

bool Placement::draws_home() const {
  const Holds *holds = Holds::mine();
  return any_resident_ || has_device_addresses_ ||
         (holds != nullptr && std::ranges::any_of(groups_, [&](const Group &group) {
            return holds->draws_home(group.span);
          }));
}

bool Placement::lie_apart() const {
  return !has_device_addresses_ &&
         std::none_of(groups_.begin(), groups_.end(),
                      [](const Group &group) { return group.overlaps(true); });
}

std::string Placement::obstacle(const Device &device) const {
  if (endless_ == nullptr || device.shares_host_memory()) return {};
  return fmt::format("the size of '{}' is unknown, so it can't be copied; declare its size, or "
                     "ferry_keep the array that is passed for it",
                     endless_);
}

void Placement::find_held(Holds &holds) {
  for (const Group &group : groups_)
    if (group.resident != nullptr || group.has_links || !holds.covers(group.span))
      holds.let_go(group.span);
  holds.prepare(*device_, pieces_);
  for (Group &group : groups_) group.held_at = holds.device_address(group.span);
}

void Placement::find_room() {
  // Calls visit(group, offset) for each that is staged or mapped, and returns the bytes they take.
  const auto lay_out = [&](bool mapped, auto visit) {
    uintptr_t offset = 0;
    for (const Group &group : groups_) {
      if (group.stays() || group.is_lone_reduction() != mapped) continue;
      offset = next_offset(offset, group.span, !mapped);
      visit(group, offset);
      offset += group.span.bytes();
    }
    return offset;
  };
  for (const bool mapped : {false, true}) {
    const size_t bytes = lay_out(mapped, [](const Group &, uintptr_t) {});
    if (bytes == 0) continue;
    Block &block = mapped ? mapped_ : staging_;
    block = mapped ? device_->allocate_mapped(bytes) : device_->allocate(bytes + kept_alignment);
    lay_out(mapped, [&](const Group &group, uintptr_t at) { group.move_to(block.data() + at); });
  }
}

void Placement::plan_journeys(const Group &group) {
  const uintptr_t shift = group.pieces[0]->shift;
  if (group.resident == nullptr && !group.has_links && !group.overlaps(false) &&
      std::none_of(group.pieces.begin(), group.pieces.end(),
                   [](const Piece *piece) { return overlaps_itself(piece->view); })) {
    for (const Piece *piece : group.pieces)
      journeys_.emplace_back(piece->view, piece->access, shift);
    return;
  }
  // Each byte from the first to the last goes once, from wherever its value is.
  Residents::table().for_each_part(group.span, [&](Span part, Resident *resident) {
    View bytes = part.view();
    bytes.argument = group.pieces[0]->name();
    bytes.resident = resident;
    journeys_.emplace_back(bytes, group.is_written ? FERRY_ACCESS_UPDATE : FERRY_ACCESS_READ,
                           shift);
  });
}

void Placement::report_travel(Profile &profile) const {
  std::map<std::string, size_t> bytes_by_name;
  for (const Group &group : groups_) {
    // Keeping these would save nothing.
    if (group.is_resident() || group.has_links || group.is_lone_reduction() ||
        (Holds::mine() != nullptr && Holds::mine()->covers(group.span)))
      continue;
    for (const Piece *piece : group.pieces) {
      const bool both_ways = piece->is_written() && piece->access != FERRY_ACCESS_OVERWRITE;
      bytes_by_name[piece->name()] += piece->view.bytes() * (both_ways ? 2 : 1);
    }
  }
  for (const auto &[name, bytes] : bytes_by_name) profile.record_travel(name, bytes);
}

void Placement::copy_in(Device &device, ferry_launch &launch) {
  device_ = &device;
  if (Profile *profile = device.profile()) report_travel(*profile);
  for (const Piece &piece : pieces_)
    if (piece.is_written() && any_resident_ && device.shares_host_memory())
      Residents::table().mark_changed(piece.span);
  if (device.shares_host_memory()) return;
  if (Holds *holds = Holds::mine()) find_held(*holds);
  find_room();
  for (const Group &group : groups_) {
    if (group.held_at != nullptr) {
      group.move_to(group.held_at);
    } else if (group.stays()) {
      group.move_to(group.resident->device_address(group.span.data()));
      if (group.is_written) group.resident->mark_written();
    } else if (group.is_lone_reduction()) {
      memcpy(group.pieces[0]->moved(group.span.data()), group.span.data(), group.span.bytes());
    } else {
      plan_journeys(group);
    }
  }
  for (Journey &journey : journeys_) journey.go(device, walk_.links, pieces_);
  if (!device.checks()) return;
  regions_.insert(regions_.begin(), launch.regions, launch.regions + launch.region_count);
  for (const Piece &piece : pieces_) {
    const char *begin = piece.moved(piece.span.data());
    regions_.push_back({piece.name(), begin, begin + piece.span.bytes()});
  }
  launch.regions = regions_.data();
  launch.region_count = static_cast<int32_t>(regions_.size());
  if (!any_resident_) return;
  const std::span stale = inspection_.emplace(device, pieces_, walk_.links).stale();
  launch.stale = stale.data();
  launch.stale_count = static_cast<int32_t>(stale.size());
}

void *Placement::pointer(size_t use) const {
  const auto [address, piece] = origins_[use];
  return piece == Link::nowhere ? address : pieces_[piece].moved(address);
}

void Placement::copy_out() {
  for (Journey &journey : journeys_) journey.come_back(*device_);
  // Another thread may have fetched all of one before the launch.
  for (const Group &group : groups_)
    if (group.resident != nullptr && group.stays() && group.is_written)
      group.resident->mark_written();
  if (inspection_) inspection_->after_loop();
  if (mapped_.data() == nullptr) return;
  device_->wait();
  for (const Group &group : groups_)
    if (group.is_lone_reduction())
      memcpy(group.span.data(), group.pieces[0]->moved(group.span.data()), group.span.bytes());
}

void mark_changes_in_place(std::span<const ferry_use> uses) {
  if (!Resident::any_remembers() || Residents::none()) return;
  for (const ferry_use &use : uses) {
    if (!has_memory(use)) continue;
    if (use.components != nullptr) return Residents::table().mark_changed(all_memory);
    if (use.access != FERRY_ACCESS_READ) Residents::table().mark_changed(piece_of(use).span);
  }
}

} // namespace ferry
