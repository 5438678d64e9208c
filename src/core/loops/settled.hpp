// The commonest launch on a GPU, in which each use lies in a resident array and nothing written
// meets anything else. A Placement would come to the same, but takes as long as a tenth of a
// launch.
#pragma once

#include "core/loops/holds.hpp"

namespace ferry {

class SettledUses {
public:
  // The uses must outlast this.
  explicit SettledUses(std::span<const ferry_use> uses) : uses_(uses) {}

  // False if they are not like that.
  bool find();
  // Before the launch, and after it: another thread may have fetched an array in between.
  void mark_written() const;
  void *pointer(size_t use) const;

private:
  static constexpr size_t most = 24; // since each is compared with each

  bool is_written(size_t use) const { return uses_[use].access != FERRY_ACCESS_READ; }

  std::span<const ferry_use> uses_;
  Span spans_[most];
  Resident *residents_[most];
};

} // namespace ferry
