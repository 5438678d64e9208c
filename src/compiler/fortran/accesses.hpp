// Follows one iteration of a parallel loop, into the procedures that it calls, and lists what it
// does to the variables that iterations could share.
#pragma once

#include "compiler/fortran/polynomial.hpp"
#include "compiler/fortran/reach.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {

// One step from a variable to a part of it: subscripts along a dimension, or a component's number.
struct Interval {
  Polynomial low, high;
  Polynomial lower, upper; // all that there is

  bool is_whole() const { return low == lower && high == upper; }
  bool operator==(const Interval &other) const = default;
};
using Box = std::vector<Interval>;

// Conditions that hold, by the texts of their values.
using Guards = std::set<std::string>;

// All of this part has been defined, if the guards hold.
struct Definition {
  const Variable *root;
  Box box;
  Guards guards = {};

  bool operator==(const Definition &other) const = default;
};

// When an access acts on a copy, made for an explicit-shape dummy.
enum class Packing { never, if_root_has_gaps, maybe };

// The last pointer component on the way to a part of a variable.
struct Pointer {
  const Variable *component = nullptr;
  size_t steps = 0; // of the box, up to it
};

struct Access {
  const Variable *root;
  Box box;
  const Statement *statement;
  bool reads = false, writes = false;
  // For an Update: its kind and its action.
  Reduction reduction = Reduction::none;
  const Action *action = nullptr;
  bool is_exact = true;     // it surely touches all of the box
  bool is_reshaped = false; // the subscripts are a dummy's, whose shape may differ
  bool is_indirect = false; // it goes through an allocatable or pointer component
  Packing packing = Packing::never;
  size_t first_near_step = 0; // of the box: the one along which elements are neighbours
  Pointer pointer = {};
  bool is_conditional = false, is_atomic = false;
  bool may_pick_colours = false;  // a condition may keep neighbours apart, as in red-black order
  std::set<int> pinned = {};      // indices that a condition gives one value
  std::vector<int> counters = {}; // of the loops around it
  Guards guards = {};
  // Of a read: whether it may see what the iteration has not defined. It does not if all of
  // `assumptions` are at least 0, or if all of `invariant_guards` hold.
  bool is_exposed = false;
  Exprs assumptions = {};
  Guards invariant_guards = {};
};

// An index of a parallel loop, with variables that hold its bounds in the kernel and its launcher.
struct ParallelIndex {
  LoopIndex loop;
  const Variable *first = nullptr, *step = nullptr, *count = nullptr;
  bool is_merged = false;  // from an inner loop
  bool is_promised = true; // the user says that its iterations are independent
  int atom = 0;
  bool is_known_to_host = false; // the launcher can work its bounds out

  bool has_unit_step() const { return integer_value(loop.step) == 1; }
};

inline bool needs_proof(const std::vector<ParallelIndex> &indices) {
  return !std::ranges::all_of(indices, &ParallelIndex::is_promised);
}

struct Iteration {
  Atoms atoms;
  std::map<const Variable *, std::vector<Access>, ByNumber> accesses;
  // Memory that must be there, though its values don't count: a copy's source, or a descriptor.
  std::map<const Variable *, std::vector<Access>, ByNumber> reached;
  std::vector<Definition> defined; // by the end
  Exprs extents; // that were taken for sizes, which they are unless they are negative
};

// Sets each index's `atom` and `is_known_to_host`. `sunk` are local to a loop that was merged.
Iteration follow_iteration(const Actions &body, std::vector<ParallelIndex> &indices,
                           const Variables &captured, const Variables &sunk);

bool covers(const Atoms &atoms, const Box &outer, const Box &inner, Exprs *assumptions = nullptr);

} // namespace ferry::compiler::fortran
