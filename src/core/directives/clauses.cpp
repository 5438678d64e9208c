// What data clauses do: when an array becomes present, when it is copied, and when it leaves.
#include "core/directives/items.hpp"
#include "core/directives/regions.hpp"
#include "core/loops/loans.hpp"
#include "core/per_thread.hpp"

#include <algorithm>

namespace ferry {
namespace {

int64_t &references(Mapping &mapping, int action) {
  const bool is_structured =
      (action & FERRY_DATA_MOMENT) == FERRY_DATA_REGION && (action & FERRY_DATA_OPENMP) == 0;
  return is_structured ? mapping.structured : mapping.dynamic;
}

void drop_reference(Mapping &mapping, int action) {
  int64_t &count = references(mapping, action);
  count = (action & FERRY_DATA_FINALIZE) != 0 ? 0 : greater<int64_t>(count - 1, 0);
}

void copy_back_if_due(Mapping &mapping, const View &section, int action) {
  if ((action & FERRY_DATA_TO_HOST) != 0 && mapping.resident() != nullptr &&
      (mapping.is_unused() || (action & FERRY_DATA_ALWAYS) != 0))
    mapping.receive(section);
}

void remove_if_unused(const Mapping &mapping) {
  if (mapping.is_unused() && mapping.resident() != nullptr) end_residency(*mapping.resident());
}

// An array that nothing refers to must leave even if its copy fails, or a later clause would take
// it for present.
template <class Copy, class Remove> void copy_and_remove(Copy copy, Remove remove) {
  try {
    copy();
  } catch (...) {
    remove();
    throw;
  }
  remove();
}

// For a mapping that no kernel has used yet.
void give_first_values(Mapping &mapping, const View &section, int action) {
  if ((action & FERRY_DATA_TO_DEVICE) == 0 || mapping.is_filled) return;
  mapping.send(section);
  mapping.is_filled = static_cast<size_t>(section.bytes()) == mapping.resident()->span().bytes();
}

// One item of one clause. The caller holds the MappingLock.
class Clause {
public:
  Clause(const ferry_item &item, int action)
      : item_(item), action_(action), section_(view_of(item)), span_(span_of(section_)),
        met_(Residents::table().first_in(span_)) {}

  void apply() try {
    switch (action_ & FERRY_DATA_MOMENT) {
    case FERRY_DATA_REGION: return hold(Regions::of_thread());
    case FERRY_DATA_ENTER: return enter();
    case FERRY_DATA_EXIT: return exit();
    case FERRY_DATA_UPDATE: return update();
    case FERRY_DATA_DECLARE: return declare();
    default: refuse("{} is no action of a data clause", action_);
    }
  } catch (...) {
    if (made_ != nullptr) remove_if_unused(*made_);
    throw;
  }

private:
  bool has(int flags) const { return (action_ & flags) != 0; }
  bool is_present() const { return met_ != nullptr && met_->span().covers(span_); }

  // Null if it is absent and may be.
  std::shared_ptr<Mapping> find(bool is_required) const {
    if (is_present()) return Mapping::of(*met_);
    if (met_ != nullptr) refuse_partly_present(item_, span_, *met_);
    if (is_required) refuse_absent(item_);
    return nullptr;
  }

  void require_size() const {
    if (item_.has_no_end != 0)
      refuse("the size of '{}' is unknown, so it can't be copied; name a section, such as {}(1:n)",
             name_of(item_), name_of(item_));
  }

  std::shared_ptr<Mapping> make(Span span, bool zeroed) {
    made_ = Mapping::make(span, std::string(name_of(item_)),
                          item_.is_derived != 0 && !has(FERRY_DATA_FLAT));
    made_->is_implicit = has(FERRY_DATA_ANY_PART);
    if (zeroed) made_->zero();
    return made_;
  }

  // Null if there is nothing to refer to.
  std::shared_ptr<Mapping> find_or_make() {
    if (met_ != nullptr && has(FERRY_DATA_ANY_PART)) return nullptr;
    std::shared_ptr<Mapping> mapping = find(has(FERRY_DATA_REQUIRED));
    if (mapping != nullptr) {
      if (has(FERRY_DATA_ALWAYS) && has(FERRY_DATA_TO_DEVICE | FERRY_DATA_TO_HOST)) require_size();
      if (has(FERRY_DATA_ALWAYS) && has(FERRY_DATA_TO_DEVICE)) mapping->send(section_);
      return mapping;
    }
    if (has(FERRY_DATA_IF_PRESENT) || (item_.has_no_end != 0 && has(FERRY_DATA_ANY_PART)))
      return nullptr;
    require_size();
    mapping = make(span_, has(FERRY_DATA_ZERO) && !has(FERRY_DATA_TO_DEVICE));
    give_first_values(*mapping, section_, action_);
    return mapping;
  }

  void hold(Regions &regions) {
    const Region &region = regions.innermost();
    std::shared_ptr<Mapping> mapping = met_ != nullptr ? join(regions, region) : nullptr;
    if (mapping == nullptr) mapping = find_or_make();
    if (mapping == nullptr) return;
    if (met_ == nullptr) mapping->first_region = region.number;
    references(*mapping, action_)++;
    // Of a(*), only the first element is known.
    regions.holds.push_back({std::move(mapping), section_,
                             item_.has_no_end != 0 ? action_ & ~FERRY_DATA_TO_HOST : action_});
  }

  // If earlier clauses of this region made all that the item meets, the mapping of their union.
  std::shared_ptr<Mapping> join(Regions &regions, const Region &region) {
    const auto is_new = [&](const Resident &resident) {
      const auto *mapping = static_cast<const Mapping *>(resident.annex().get());
      return mapping != nullptr && mapping->first_region == region.number;
    };
    if (!is_new(*met_) || item_.has_no_end != 0) return nullptr;
    std::shared_ptr<Mapping> mapping =
        is_present() ? Mapping::of(*met_)
                     : grow(std::span(regions.holds).subspan(region.first_hold), is_new);
    if (mapping == nullptr) return nullptr;
    mapping->first_region = region.number;
    give_first_values(*mapping, section_, action_);
    return mapping;
  }

  template <class IsNew> std::shared_ptr<Mapping> grow(std::span<Hold> holds, IsNew is_new) {
    Span whole = span_;
    bool can_grow = !has(FERRY_DATA_REQUIRED | FERRY_DATA_IF_PRESENT);
    Residents::table().for_each_in(span_, [&](Resident &resident) {
      const std::shared_ptr<Mapping> part = Mapping::of(resident);
      // Another thread may refer to it by now.
      can_grow &=
          is_new(resident) && (part->is_implicit || !has(FERRY_DATA_ANY_PART)) &&
          std::ranges::count(holds, part, &Hold::mapping) == part->structured + part->dynamic;
      whole = {lesser(whole.begin, resident.span().begin), greater(whole.end, resident.span().end)};
    });
    if (!can_grow) return nullptr;
    const auto is_inside = [&](const Hold &hold) { return whole.meets(span_of(hold.section)); };
    const bool zeroed = has(FERRY_DATA_ZERO) || std::ranges::any_of(holds, [&](const Hold &hold) {
                          return is_inside(hold) && (hold.action & FERRY_DATA_ZERO) != 0;
                        });
    Residents::table().for_each_in(span_, end_residency);
    // Where memory is shared, zeroes would replace what the other clauses copy in.
    std::shared_ptr<Mapping> mapping = make(whole, zeroed && !home_device().shares_host_memory());
    for (Hold &hold : holds) {
      if (!is_inside(hold)) continue;
      hold.mapping = mapping;
      references(*mapping, hold.action)++;
      give_first_values(*mapping, hold.section, hold.action);
    }
    return mapping;
  }

  void enter() {
    if (const std::shared_ptr<Mapping> mapping = find_or_make()) mapping->dynamic++;
  }

  void declare() {
    if (const std::shared_ptr<Mapping> mapping = find_or_make()) mapping->is_declared = true;
  }

  void exit() const {
    const std::shared_ptr<Mapping> mapping = find(has(FERRY_DATA_REQUIRED));
    if (mapping == nullptr) return;
    if (has(FERRY_DATA_TO_HOST)) require_size();
    drop_reference(*mapping, action_);
    copy_and_remove([&] { copy_back_if_due(*mapping, section_, action_); },
                    [&] { remove_if_unused(*mapping); });
  }

  void update() const {
    const std::shared_ptr<Mapping> mapping =
        find(has(FERRY_DATA_REQUIRED) || !has(FERRY_DATA_IF_PRESENT | FERRY_DATA_OPENMP));
    if (mapping == nullptr) return;
    require_size();
    if (has(FERRY_DATA_TO_DEVICE)) mapping->send(section_);
    if (has(FERRY_DATA_TO_HOST)) mapping->receive(section_);
  }

  const ferry_item &item_;
  int action_;
  View section_;
  Span span_;
  Resident *met_; // the first that it meets
  std::shared_ptr<Mapping> made_;
};

// All references go before any copy, and all copies before any array, so that order is no matter.
void release(std::span<const Hold> holds) {
  if (holds.empty()) return;
  const MappingLock lock;
  for (const Hold &hold : holds) drop_reference(*hold.mapping, hold.action);
  copy_and_remove(
      [&] {
        for (const Hold &hold : holds) copy_back_if_due(*hold.mapping, hold.section, hold.action);
      },
      [&] {
        for (const Hold &hold : holds) remove_if_unused(*hold.mapping);
      });
}

template <class T> void shorten(std::vector<T> &list, size_t length) {
  while (list.size() > length) list.pop_back();
}

} // namespace

Regions &Regions::of_thread() { return per_thread<Regions>(); }

} // namespace ferry

using namespace ferry;

void ferry_begin_data() {
  static std::atomic<uint64_t> count;
  ferry_check(entry(__func__, [] {
    Regions &regions = Regions::of_thread();
    regions.open.push_back({++count, regions.holds.size(), regions.staged.size()});
  }));
}

void ferry_end_data() {
  constexpr const char *call = "the end of a data region";
  Regions *regions = nullptr;
  Region region{};
  const ferry_status status = entry(call, [&] {
    region = Regions::of_thread().innermost();
    regions = &Regions::of_thread();
    regions->open.pop_back();
    if (region.is_exposed || regions->staged.size() > region.first_staged)
      end_use_of_addresses(region, std::span(regions->staged).subspan(region.first_staged));
    release(std::span(regions->holds).subspan(region.first_hold));
  });
  if (regions != nullptr) {
    shorten(regions->holds, region.first_hold);
    shorten(regions->staged, region.first_staged);
  }
  ferry_check(status);
}

void ferry_map_item_(const ferry_item *item, int action) {
  if (is_nothing(*item)) return;
  // In a region that stays on the host, all of the host's memory stands for the device's.
  if ((action & FERRY_DATA_MOMENT) == FERRY_DATA_REGION && (action & FERRY_DATA_REQUIRED) != 0 &&
      in_host_loop())
    return;
  ferry_check(entry_at(*item, [&] {
    const MappingLock lock;
    Clause(*item, action).apply();
  }));
}

int ferry_is_present(const ferry_item *item) {
  if (is_nothing(*item)) return 0;
  bool is_present = false;
  ferry_check(entry_at(*item, [&] { is_present = Residents::table().covers(view_of(*item)); }));
  return is_present ? 1 : 0;
}

void ferry_await() {
  for (Device *device : {opened_home.load(), opened_for_streaming.load()})
    if (device != nullptr && device->may_be_busy())
      ferry_check(entry("waiting for queued work", [&] { device->wait(); }));
}
