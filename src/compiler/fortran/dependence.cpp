#include "compiler/fortran/dependence.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

struct Span {
  Polynomial low, high;
};

class Pair {
public:
  Pair(const Atoms &atoms, const Access &write, const Access &other)
      : atoms_(atoms), write_(write), other_(other),
        steps_(std::min(write.box.size(), other.box.size())) {}

  // The indices that must be equal in two iterations in which the accesses meet.
  std::set<int> equal_indices(const std::vector<ParallelIndex> &indices, bool trusts) const;
  bool never_meet() const;
  bool surely_meet_along(int index) const;

private:
  std::optional<Span> widened(const Interval &interval, const std::set<int> &kept) const {
    const auto low = atoms_.bound(interval.low, false, kept, false),
               high = atoms_.bound(interval.high, true, kept, false);
    return low && high ? std::optional(Span{*low, *high}) : std::nullopt;
  }
  bool separates(size_t step, int index, std::set<int> kept, bool trusts) const;

  const Atoms &atoms_;
  const Access &write_, &other_;
  size_t steps_;
};

bool Pair::never_meet() const {
  if (write_.is_reshaped || other_.is_reshaped) return false;
  const auto lies_before = [&](const Interval &a, const Interval &b) {
    const auto end = atoms_.bound(a.high, true, {}, true),
               start = atoms_.bound(b.low, false, {}, true);
    return end && start && (*start - *end).constant() > 0;
  };
  for (size_t d = 0; d < steps_; d++)
    if (lies_before(write_.box[d], other_.box[d]) || lies_before(other_.box[d], write_.box[d]))
      return true;
  return false;
}

// It does if a step of the index moves both further than they are wide.
bool Pair::separates(size_t step, int index, std::set<int> kept, bool trusts) const {
  kept.insert(index);
  const std::optional<Span> a = widened(write_.box[step], kept),
                            b = widened(other_.box[step], kept);
  const std::optional<Polynomial> stride = a && b ? a->low.coefficient(index) : std::nullopt;
  if (!stride || *stride == 0 || !atoms_.is_invariant(*stride) ||
      a->high.coefficient(index) != stride || b->low.coefficient(index) != stride ||
      b->high.coefficient(index) != stride)
    return false;
  // As in a(i + lda*(j - 1)), where only the user knows that lda is large enough.
  if (trusts && !stride->constant()) return true;
  const Polynomial distance = *stride * stride->sign_of_terms();
  return (distance - (a->high - b->low)).constant() > 0 &&
         (distance - (b->high - a->low)).constant() > 0;
}

std::set<int> Pair::equal_indices(const std::vector<ParallelIndex> &indices, bool trusts) const {
  std::set<int> equal = &write_ == &other_ ? write_.pinned : std::set<int>();
  if (!trusts && (write_.is_reshaped || other_.is_reshaped) && write_.box != other_.box)
    return equal;
  for (size_t round = 0; round < indices.size(); round++)
    for (const ParallelIndex &index : indices)
      for (size_t d = 0; d < steps_ && !equal.contains(index.atom); d++)
        if (separates(d, index.atom, equal, trusts && index.is_promised)) equal.insert(index.atom);
  return equal;
}

// As a(i) does with a(i - 1), and with a(:) or a(1) if i starts at 1.
bool Pair::surely_meet_along(int index) const {
  if (write_.may_pick_colours || other_.may_pick_colours || !write_.is_exact || !other_.is_exact ||
      write_.pinned.contains(index) || other_.pinned.contains(index))
    return false;
  bool is_along = false;
  for (size_t d = 0; d < steps_; d++) {
    const Interval &a = write_.box[d], &b = other_.box[d];
    const int64_t stride = a.low.coefficient(index).value_or(0).constant().value_or(0);
    if (const std::optional<int64_t> distance = (a.low - b.low).constant();
        distance && (a.high - b.high).constant()) {
      if (stride != 0 && *distance % stride != 0) return false;
      is_along = is_along || (stride != 0 && *distance != 0);
      continue;
    }
    const std::optional<Span> written = widened(a, {}), read = widened(b, {});
    const bool is_fixed = b.low == b.high && atoms_.is_invariant(b.low);
    const bool reaches_start =
        written && read && !write_.is_conditional &&
        (b.low != b.high ? (written->low - read->low).constant() >= 0 &&
                               b.high.coefficient(index) == Polynomial(stride)
                         : is_fixed && written->low == b.low);
    if (!b.is_whole() && !reaches_start) return false;
    is_along = is_along || stride != 0;
  }
  return is_along;
}

bool is_hidden(const Atoms &atoms, const Access &write) {
  return std::ranges::any_of(write.box, [&](const Interval &step) {
    return !step.is_whole() &&
           (!atoms.bound(step.low, false, {}, false) || !atoms.bound(step.high, true, {}, false));
  });
}

bool moves_with(const Atoms &atoms, const Access &write, int index) {
  return std::ranges::any_of(write.box, [&](const Interval &step) {
    const std::optional<Polynomial> low = atoms.bound(step.low, false, {index}, false);
    return !low || low->atoms().contains(index);
  });
}

} // namespace

Conflicts find_conflicts(const Atoms &atoms, const std::vector<Access> &accesses,
                         const std::vector<ParallelIndex> &indices) {
  Conflicts conflicts;
  for (const Access &write : accesses) {
    for (const Access &other : accesses) {
      if (!write.writes) continue;
      const Pair pair(atoms, write, other);
      if (pair.never_meet()) continue;
      const std::set<int> trusted = pair.equal_indices(indices, true);
      std::set<int> proved;
      if (needs_proof(indices)) proved = pair.equal_indices(indices, false);
      for (const ParallelIndex &index : indices) {
        const bool conflicts_here =
            !index.is_promised ? !proved.contains(index.atom)
                               : !trusted.contains(index.atom) &&
                                     (&write == &other || pair.surely_meet_along(index.atom));
        if (!conflicts_here) continue;
        conflicts.indices.insert(index.atom);
        if (&write != &other || (!is_hidden(atoms, write) && !moves_with(atoms, write, index.atom)))
          conflicts.certain.insert(index.atom);
        conflicts.is_hidden = conflicts.is_hidden || is_hidden(atoms, write);
        if (conflicts.where == nullptr) conflicts.where = write.statement;
      }
    }
  }
  return conflicts;
}

} // namespace ferry::compiler::fortran
