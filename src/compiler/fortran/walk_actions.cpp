// The flow through an iteration: what is defined, and what each variable holds, at each point.
#include "compiler/fortran/lowering.hpp"
#include "compiler/fortran/updates.hpp"
#include "compiler/fortran/walker.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr long most_definitions = 48; // of one variable

// A box that reaches from one to the other, if they differ only along one step, where they touch.
std::optional<Box> joined(const Atoms &atoms, const Box &a, const Box &b) {
  if (a.size() != b.size() || a == b) return std::nullopt;
  const size_t d = std::ranges::mismatch(a, b).in1 - a.begin();
  Box both = b;
  both[d] = a[d];
  const bool adds_nothing = (b[d].low - a[d].low).constant().value_or(1) <= 0;
  if (both != a || adds_nothing || !atoms.is_never_negative(a[d].high + 1 - b[d].low))
    return std::nullopt;
  both[d].high = b[d].high;
  return both;
}

bool holds_atoms_from(const Atoms &atoms, const Polynomial &value, int first) {
  return std::ranges::any_of(value.atoms(), [&](int atom) {
    return atom >= first && atoms[atom].kind != Atom::invariant;
  });
}

bool may_pick_colours(const ExprPtr &condition) {
  bool found = false;
  for_each_expr(condition, [&](const ExprPtr &part) {
    found = found || part->kind == Expr::element || part->kind == Expr::call ||
            part->name.starts_with("mod") || part->name == "iand" || part->name == "btest";
  });
  return found;
}

// In which later statements may find the colour.
bool sets_flag(const Actions &actions) {
  bool found = false;
  for_each_defined(actions, [&](const ExprPtr &part) {
    found |= part->rank == 0 && part->whole() != nullptr &&
             (part->type.base == Base::integer || part->type.base == Base::logical);
  });
  return found;
}

} // namespace

bool covers(const Atoms &atoms, const Box &outer, const Box &inner, Exprs *assumptions) {
  if (outer.size() > inner.size()) return false;
  for (size_t d = 0; d < outer.size(); d++) {
    if (outer[d].is_whole()) continue;
    for (const Polynomial &room : {inner[d].low - outer[d].low, outer[d].high - inner[d].high}) {
      if (atoms.is_never_negative(room)) continue;
      const std::optional<Polynomial> least =
          assumptions != nullptr ? atoms.least(room) : std::nullopt;
      if (!least || least->constant() ||
          assumptions->emplace_back(atoms.expression(*least)) == nullptr)
        return false;
    }
  }
  return true;
}

void Walker::check_defined(Access &access) const {
  access.is_exposed = true;
  for (const Definition &definition : state_.defined) {
    if (definition.root != access.root) continue;
    Guards missing;
    std::ranges::set_difference(definition.guards, guards_, std::inserter(missing, missing.end()));
    Exprs assumptions;
    const Box box = access.is_reshaped ? Box() : access.box;
    if (!covers(atoms_, definition.box, box, &assumptions)) continue;
    if (missing.empty() && (access.is_exposed || assumptions.size() <= access.assumptions.size())) {
      access.is_exposed = false;
      access.assumptions = assumptions;
    } else if (box.empty() && std::ranges::includes(invariant_guards_, missing)) {
      access.invariant_guards = missing;
    }
  }
}

void Walker::define(Definition definition) {
  std::vector<Definition> &all = state_.defined;
  while (!definition.box.empty() && definition.box.back().is_whole()) definition.box.pop_back();
  const auto makes_needless = [&](const Definition &a, const Definition &b) {
    return a.root == b.root && std::ranges::includes(b.guards, a.guards) &&
           covers(atoms_, a.box, b.box);
  };
  if (std::ranges::any_of(
          all, [&](const Definition &known) { return makes_needless(known, definition); }))
    return;
  std::vector<Definition> wider;
  for (const Definition &known : all) {
    if (known.root != definition.root || known.guards != definition.guards) continue;
    for (const std::optional<Box> &box :
         {joined(atoms_, known.box, definition.box), joined(atoms_, definition.box, known.box)})
      if (box) wider.push_back({known.root, *box, known.guards});
  }
  if (std::ranges::count(all, definition.root, &Definition::root) >= most_definitions) return;
  all.push_back(std::move(definition));
  for (Definition &each : wider) define(std::move(each));
}

void Walker::touch(const Place &place, int use, const Action *update, Reduction reduction) {
  if (place.root == nullptr || !state_.is_reached) return;
  if ((use & write) != 0) state_.values.erase(place.root);
  if (!tracked_.contains(place.root)) return;
  Access access{.root = place.root,
                .box = place.box,
                .statement = statement_,
                .reads = (use & read) != 0,
                .writes = (use & write) != 0,
                .reduction = reduction,
                .action = update,
                .is_exact =
                    place.is_exact && !place.is_reshaped && (use & maybe) == 0 && masks_ == 0,
                .is_reshaped = place.is_reshaped,
                .is_indirect = place.is_indirect,
                .packing = place.packing,
                .first_near_step = place.first_near_step,
                .pointer = place.pointer,
                .is_conditional = conditions_ + jumps_ > 0,
                .is_atomic = place.root == atomic_root_ || (update != nullptr && update->is_atomic),
                .may_pick_colours = may_pick_colours_,
                .pinned = pinned_,
                .counters = counters_,
                .guards = guards_};
  if (access.reads && !is_rehearsal_ && changed_.contains(place.root)) check_defined(access);
  if (access.writes && access.is_exact) define({place.root, place.box});
  if (!is_rehearsal_) iteration_.accesses[place.root].push_back(std::move(access));
}

void Walker::reach(const Place &place) {
  if (place.root == nullptr || is_rehearsal_ || !captured_.contains(place.root)) return;
  iteration_.reached[place.root].push_back({.root = place.root,
                                            .box = place.box,
                                            .statement = statement_,
                                            .is_reshaped = place.is_reshaped,
                                            .is_conditional = conditions_ + jumps_ > 0,
                                            .counters = counters_});
}

void Walker::declare(const Variable &variable) {
  state_.values.erase(&variable);
  // Each use of an allocatable or a pointer gets bounds of its own.
  if (variable.shape == Variable::deferred)
    places_.erase(&variable);
  else
    places_[&variable] = whole(variable, false);
}

void Walker::forget_values(const Actions &actions) {
  for_each_defined(actions, [&](const ExprPtr &designator) {
    const auto bound = places_.find(designator->root());
    state_.values.erase(bound != places_.end() ? bound->second.root : designator->root());
  });
}

Walker::State Walker::met(const State &a, const State &b) {
  if (!a.is_reached || !b.is_reached) return a.is_reached ? a : b;
  State both = a;
  std::erase_if(both.defined,
                [&](const Definition &each) { return std::ranges::count(b.defined, each) == 0; });
  std::erase_if(both.values, [&](const auto &entry) {
    const auto other = b.values.find(entry.first);
    return other == b.values.end() || other->second != entry.second;
  });
  return both;
}

void Walker::assign(const Action &action) {
  const Polynomial assigned = value(action.operands[1]);
  const Place to = place(action.operands[0]);
  touch(to, write);
  if (to.root != nullptr && to.box.empty() && masks_ == 0) state_.values[to.root] = assigned;
}

void Walker::branch(const Action &action) {
  const ExprPtr &condition = action.operands[0];
  const Polynomial test = value(condition);
  const bool picked_before = may_pick_colours_;
  const int jumps_before = jumps_;
  may_pick_colours_ = picked_before || may_pick_colours(condition);
  const Override<int> conditionally(conditions_, conditions_ + 1);
  const State before = state_;
  State after[2];
  const std::string guards[2] = {test.text(), "not " + test.text()};
  for (const int side : {0, 1}) {
    const Override<Guards> guarded(guards_, guards_);
    const Override<std::set<int>> pins(pinned_, pinned_);
    guards_.insert(guards[side]);
    if (atoms_.is_invariant(test)) invariant_guards_.insert(guards[side]);
    if (side == 0 && condition->name == "==" &&
        condition->operands[0]->type.base == Base::integer) {
      const Override<bool> unheard(is_rehearsal_, true);
      const Polynomial gap = value(condition->operands[0]) - value(condition->operands[1]);
      std::set<int> varying = gap.atoms();
      std::erase_if(varying, [&](int atom) { return atoms_[atom].kind == Atom::invariant; });
      if (varying.size() == 1 &&
          gap.coefficient(*varying.begin()).value_or(0).constant().value_or(0) != 0)
        pinned_.merge(varying);
    }
    state_ = before;
    walk(side == 0 ? action.body : action.otherwise);
    after[side] = state_;
  }
  state_ = met(after[0], after[1]);
  if (!after[0].is_reached || !after[1].is_reached) return;
  if (jumps_ == jumps_before && !sets_flag(action.body) && !sets_flag(action.otherwise))
    may_pick_colours_ = picked_before;
  for (const int side : {0, 1})
    for (Definition definition : after[side].defined) {
      if (std::ranges::count(before.defined, definition) > 0) continue;
      const bool is_on_both =
          std::ranges::any_of(after[1 - side].defined, [&](const Definition &other) {
            return other.root == definition.root && other.guards.empty() &&
                   covers(atoms_, other.box, definition.box);
          });
      if (!is_on_both) definition.guards.insert(guards[side]);
      define(std::move(definition));
    }
}

// Defines what the trips from `low` to `high` do between them.
void Walker::define_swept(const std::vector<Definition> &of_trip, int counter,
                          const Polynomial &low, const Polynomial &high) {
  for (Definition definition : of_trip) {
    int moving = 0;
    bool is_known = std::ranges::includes(invariant_guards_, definition.guards);
    for (Interval &step : definition.box) {
      const Polynomial factor = step.low.coefficient(counter).value_or(0);
      const bool moves = (factor == 1 || factor == -1) && (step.high - step.low).constant() >= 0;
      for (const Polynomial &end : {step.low, step.high})
        is_known =
            is_known && !holds_atoms_from(atoms_, moves ? end.with(counter, 0) : end, counter);
      if (moves) {
        // With no trips, a wider interval would still hold some elements.
        if (step.high != step.low) definition.guards.insert(guard_of_trips(high - low));
        step.low = step.low.with(counter, factor == 1 ? low : high);
        step.high = step.high.with(counter, factor == 1 ? high : low);
        moving++;
      }
    }
    if (moving == 0) definition.guards.insert(guard_of_trips(high - low));
    if (atoms_.is_never_negative(high - low)) definition.guards.erase(guard_of_trips(high - low));
    if (is_known && moving <= 1) define(std::move(definition));
  }
}

void Walker::trip(const std::vector<LoopIndex> &indices, size_t level, const Actions &body,
                  const Polynomial &counter) {
  if (level < indices.size()) {
    const Place index = place(make_variable(*indices[level].variable));
    if (index.box.empty()) state_.values[index.root] = counter;
  }
  if (level + 1 < indices.size())
    loop(indices, level + 1, body);
  else
    walk(body);
}

void Walker::loop(const std::vector<LoopIndex> &indices, size_t level, const Actions &body) {
  Atom range{Atom::counter};
  Polynomial step;
  Place index;
  if (level < indices.size()) {
    const Polynomial first = value(indices[level].first), last = value(indices[level].last);
    step = value(indices[level].step);
    if (step.constant())
      range = {Atom::counter, nullptr, step.constant() > 0 ? first : last,
               step.constant() > 0 ? last : first};
    if (range.low) replace_sizes(*range.low, *range.high);
    index = place(make_variable(*indices[level].variable));
    touch(index, write);
  }
  forget_values(body);
  const State before = state_;
  const Polynomial counter = atoms_.add(range);
  const int atom = atoms_.count() - 1;
  const bool is_dense = step == 1 || step == -1;
  const Override<Guards> guarded(guards_, guards_);
  const Override<std::vector<int>> inside(counters_, counters_);
  const Override<int> conditionally(conditions_, conditions_ + int(!is_dense));
  counters_.push_back(atom);
  // As in do i = 1 + mod(j, 2), n, 2
  if (level < indices.size() && !is_dense && may_pick_colours(indices[level].first))
    may_pick_colours_ = true;
  if (range.low) {
    const std::string has_trips = guard_of_trips(*range.high - *range.low);
    guards_.insert(has_trips);
    if (atoms_.is_invariant(*range.high - *range.low)) invariant_guards_.insert(has_trips);
  }
  const auto run_trip = [&] {
    trip(indices, level, body, counter);
    std::vector<Definition> added = state_.is_reached ? state_.defined : std::vector<Definition>();
    std::erase_if(added, [&](const Definition &each) {
      return std::ranges::count(before.defined, each) > 0;
    });
    state_ = before;
    return added;
  };
  // A rehearsal shows what each trip defines, and so what the earlier ones have.
  std::vector<Definition> of_trip;
  if (is_dense) {
    const Override<bool> rehearsal(is_rehearsal_, true);
    const auto labels = at_labels_;
    const int jumps = jumps_;
    of_trip = run_trip();
    if (!rehearsal.saved()) {
      at_labels_ = labels;
      jumps_ = jumps;
    }
  }
  if (!is_dense || !is_rehearsal_) {
    if (is_dense)
      define_swept(of_trip, atom, step == 1 ? *range.low : counter + 1,
                   step == 1 ? counter - 1 : *range.high);
    run_trip();
  }
  if (is_dense) define_swept(of_trip, atom, *range.low, *range.high);
  state_.values.erase(index.root);
  if (indices.empty()) state_.is_reached = false;
}

void Walker::walk(const Action &action) {
  steps_++;
  if (action.statement != nullptr) statement_ = action.statement;
  if (const std::optional<Update> found = update_in(action)) {
    const Place target = place(found->target);
    if (target.root != nullptr && tracked_.contains(target.root) &&
        !(target.box.empty() && state_.values.contains(target.root))) {
      value(found->value);
      return touch(target, update, &action, found->reduction);
    }
  }
  const Exprs &operands = action.operands;
  switch (action.kind) {
  case Action::assign: return assign(action);
  case Action::branch: return branch(action);
  case Action::loop:
  case Action::nest: return loop(action.indices, 0, action.body);
  case Action::where: {
    value(operands[0]);
    const Override<int> masked(masks_, masks_ + 1);
    walk(action.body);
    return walk(action.otherwise);
  }
  case Action::jump:
    jumps_++;
    at_labels_[action.number] =
        at_labels_.contains(action.number) ? met(at_labels_[action.number], state_) : state_;
    state_.is_reached = false;
    return;
  case Action::block: {
    const Override<const Variable *> atomically(
        atomic_root_, action.is_atomic ? place(operands[0]).root : atomic_root_);
    for (const Variable *variable : action.variables) declare(*variable);
    return walk(action.body);
  }
  case Action::bind:
    if (operands[0]->is_designator()) {
      Place &selector = places_[action.variables[0]] = place(operands[0]);
      if (operands[0]->whole() == nullptr)
        for (Place::Axis &axis : selector.axes) axis.lower = 1;
      if (has_vector_subscript(*operands[0])) reach(selector);
    } else {
      value(operands[0]);
      declare(*action.variables[0]);
    }
    return walk(action.body);
  case Action::point:
    // Whatever is done through the pointer counts here.
    if (operands[1] != nullptr)
      touch(place(operands[1]),
            (defined_designators_.contains(operands[1].get()) ? update : read) | maybe);
    touch(place(operands[0]), write | maybe);
    for (size_t k = 2; k < operands.size(); k++) value(operands[k]);
    return;
  case Action::allocate:
  case Action::release:
    touch(place(operands[0]), write);
    for (size_t k = 1; k < operands.size(); k++) value(operands[k]);
    return;
  default:
    for (const ExprPtr &operand : operands) value(operand);
    if (action.kind == Action::stop) state_.is_reached = false;
  }
}

void Walker::walk(const Actions &actions) {
  for (auto at = actions.begin(); at != actions.end(); ++at) {
    if (at->kind != Action::label) {
      walk(*at);
      continue;
    }
    if (auto arrived = at_labels_.extract(at->number)) state_ = met(state_, arrived.mapped());
    bool is_jumped_back_to = false;
    for_each_action(Actions(at, actions.end()), [&](const Action &later) {
      is_jumped_back_to =
          is_jumped_back_to || (later.kind == Action::jump && later.number == at->number);
    });
    if (!is_jumped_back_to) continue;
    // What follows may run again, or may be reached only from further on.
    jumps_++;
    for (const auto &[label, further_on] : at_labels_) state_ = met(state_, further_on);
    state_.is_reached = true;
    forget_values(actions);
  }
  for (const Action &action : actions)
    if (action.kind == Action::label) at_labels_.erase(action.number);
}

Walker::Walker(const Actions &body, std::vector<ParallelIndex> &indices, const Variables &captured,
               const Variables &sunk)
    : captured_(captured), tracked_(captured) {
  tracked_.insert(sunk.begin(), sunk.end());
  for_each_defined(body, [&](const ExprPtr &designator) { changed_.insert(designator->root()); });
  for_each_body(body, [&](const Actions &part) {
    for_each_defined(
        part, [&](const ExprPtr &designator) { defined_designators_.insert(designator.get()); });
  });
  for_each_action(body, [&](const Action &action) {
    if (action.kind == Action::allocate || action.kind == Action::release ||
        action.kind == Action::point || may_change_shape(action))
      if (action.operands[0]->kind == Expr::variable)
        reallocated_.insert(action.operands[0]->target);
  });
  changed_.insert(sunk.begin(), sunk.end());
  is_rehearsal_ = true;
  for (const Variable *variable : tracked_)
    if (!reallocated_.contains(variable))
      places_[variable] = whole(*variable, captured.contains(variable));

  for (ParallelIndex &index : indices) {
    Polynomial bounds[3];
    const ExprPtr given[3] = {index.loop.first, index.loop.last, index.loop.step};
    bool is_known[3], has_call = false;
    for (const int k : {0, 1, 2}) {
      const Override<bool> heard(is_rehearsal_, !index.is_merged);
      is_known[k] = atoms_.expression(bounds[k] = value(given[k])) != nullptr;
      for_each_expr(given[k], [&](const ExprPtr &part) { has_call |= part->kind == Expr::call; });
    }
    index.is_known_to_host = is_known[0] && is_known[1] && is_known[2] && !has_call;
    const auto held = [&](const Variable *variable) {
      return atoms_.add({Atom::invariant, make_variable(*variable)});
    };
    // The host has worked out the outermost bounds once, whatever they depend on.
    const Polynomial first =
        atoms_.is_invariant(bounds[0]) && (index.has_unit_step() || is_known[0])
            ? bounds[0]
            : held(index.first);
    const Polynomial step = is_known[2] ? bounds[2] : held(index.step), count = held(index.count);
    const Polynomial last = atoms_.is_invariant(bounds[1]) ? bounds[1] : first + count - 1;
    const Polynomial atom = index.has_unit_step()
                                ? atoms_.add({Atom::index, nullptr, first, last})
                                : atoms_.add({Atom::index, nullptr, Polynomial(0), count - 1});
    index.atom = atoms_.count() - 1;
    state_.values[index.loop.variable] = index.has_unit_step() ? atom : first + step * atom;
  }
  is_rehearsal_ = false;
  walk(body);
  if (state_.is_reached) iteration_.defined = state_.defined;
}

Iteration follow_iteration(const Actions &body, std::vector<ParallelIndex> &indices,
                           const Variables &captured, const Variables &sunk) {
  return Walker(body, indices, captured, sunk).result();
}

} // namespace ferry::compiler::fortran
