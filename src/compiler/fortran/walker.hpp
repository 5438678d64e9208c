// The machinery of follow_iteration.
#pragma once

#include "compiler/fortran/accesses.hpp"

namespace ferry::compiler::fortran {

class Walker {
public:
  Walker(const Actions &body, std::vector<ParallelIndex> &indices, const Variables &captured,
         const Variables &sunk);
  Iteration result() && { return std::move(iteration_); }

private:
  // The part of a variable that a designator names.
  struct Place {
    struct Axis {
      size_t step_of_box; // or `untracked`
      Polynomial first, step, lower, extent;
    };
    static constexpr size_t untracked = SIZE_MAX;

    const Variable *root = nullptr;
    Box box = {};
    std::vector<Axis> axes = {}; // one for each dimension that it has
    bool is_exact = true, is_reshaped = false, is_indirect = false;
    Packing packing = Packing::never;
    size_t first_near_step = 0;
    Pointer pointer = {};
  };

  // What is known at a point of the iteration.
  struct State {
    std::vector<Definition> defined;
    std::map<const Variable *, Polynomial> values;
    bool is_reached = true;
  };

  enum Use { read = 1, write = 2, update = 3, maybe = 4 };

  // It holds within a loop whose bounds are `width` apart.
  static std::string guard_of_trips(const Polynomial &width) { return "trips " + width.text(); }

  // walk_expressions.cpp
  Polynomial unknown() { return atoms_.add({Atom::unknown}); }
  Polynomial value(const ExprPtr &expr);
  Polynomial value_at(const Place &place, const Type &type);
  Polynomial combined(const Expr &expr, const std::vector<Polynomial> &operands);
  Polynomial inquire(const Expr &expr);
  Polynomial size_along(const Expr &array, const Place::Axis &axis);
  void replace_sizes(Polynomial &low, Polynomial &high) const;
  Place place(const ExprPtr &designator);
  Place whole(const Variable &variable, bool is_captured);
  void add_axes(Place &place, const Variable &array,
                const std::function<Polynomial(const char *, int)> &ask);
  void subscript(Place &place, const Expr &element, size_t first_axis);
  Polynomial call(const Expr &expr);
  void bind(const Variable &dummy, const Place &actual, const Place &parent);
  void reshape(const Variable &dummy, Place &place, const Place &parent);

  // walk_actions.cpp
  void touch(const Place &place, int use, const Action *update = nullptr,
             Reduction reduction = Reduction::none);
  void reach(const Place &place);
  void check_defined(Access &access) const;
  void define(Definition definition);
  void declare(const Variable &variable);
  void forget_values(const Actions &actions);
  static State met(const State &a, const State &b);
  void walk(const Actions &actions);
  void walk(const Action &action);
  void assign(const Action &action);
  void branch(const Action &action);
  void loop(const std::vector<LoopIndex> &indices, size_t level, const Actions &body);
  void trip(const std::vector<LoopIndex> &indices, size_t level, const Actions &body,
            const Polynomial &counter);
  void define_swept(const std::vector<Definition> &of_trip, int counter, const Polynomial &low,
                    const Polynomial &high);

  Iteration iteration_;
  Atoms &atoms_ = iteration_.atoms;
  const Variables &captured_;
  Variables tracked_, changed_, reallocated_;
  std::set<const Expr *> defined_designators_;
  std::map<const Variable *, Place> places_;
  State state_;
  std::map<int, State> at_labels_;
  Guards guards_, invariant_guards_;
  std::set<int> pinned_;
  std::map<int, Polynomial> extents_of_sizes_; // by atom
  std::vector<int> counters_;
  std::vector<const Procedure *> calls_;
  const Statement *statement_ = nullptr;
  const Variable *atomic_root_ = nullptr;
  int conditions_ = 0, masks_ = 0, jumps_ = 0, steps_ = 0;
  bool is_rehearsal_ = false, may_pick_colours_ = false;
};

} // namespace ferry::compiler::fortran
