// The values of expressions, the places that designators name, and calls.
#include "compiler/fortran/lowering.hpp"
#include "compiler/fortran/walker.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// Past these, a value counts as unknown, and a procedure as one whose body is not at hand.
constexpr size_t most_terms = 24, deepest_calls = 16;
constexpr int most_steps = 100'000;

bool may_be_copied(const Expr &actual, const Variable &dummy) {
  if (dummy.rank() == 0 || has_vector_subscript(actual)) return true;
  return dummy.is_sequence() && actual.rank > 0 &&
         (actual.whole() == nullptr || !actual.whole()->is_contiguous);
}

} // namespace

// `ask` gives the lbound or ubound of a dimension that the declaration does not settle.
void Walker::add_axes(Place &place, const Variable &array,
                      const std::function<Polynomial(const char *, int)> &ask) {
  for (int d = 0; d < array.rank(); d++) {
    const Polynomial lower = ask("lbound", d), upper = ask("ubound", d);
    place.axes.push_back({place.box.size(), lower, 1, lower, upper - lower + 1});
    place.box.push_back({lower, upper, lower, upper});
  }
}

Walker::Place Walker::whole(const Variable &variable, bool is_captured) {
  Place place{&variable};
  // The host's declaration still holds if nothing in it can have changed.
  const auto is_settled = [&](const ExprPtr &bound) {
    bool holds = bound != nullptr;
    for_each_expr(bound, [&](const ExprPtr &part) {
      holds =
          holds && (part->kind == Expr::variable
                        ? captured_.contains(part->target) && part->target->intent == Intent::in &&
                              part->rank == 0 && !part->target->is_pointer
                        : part->kind == Expr::constant || part->kind == Expr::operation ||
                              part->kind == Expr::conversion);
    });
    return holds;
  };
  add_axes(place, variable, [&](const std::string &name, int d) {
    const ExprPtr &declared =
        name == "lbound" ? variable.bounds[d].lower : variable.bounds[d].upper;
    if (!is_captured || reallocated_.contains(&variable))
      return declared != nullptr ? value(declared) : unknown();
    const bool is_open = variable.is_open_ended && name == "ubound" && d == variable.rank() - 1;
    if (is_open) return atoms_.add({Atom::invariant});
    if (is_settled(declared)) return value(declared);
    return atoms_.add({Atom::invariant, make({Expr::intrinsic,
                                              index_type,
                                              0,
                                              {make_variable(variable), make_integer(d + 1)},
                                              name})});
  });
  return place;
}

void Walker::subscript(Place &place, const Expr &element, size_t first_axis) {
  std::vector<Place::Axis> kept(place.axes.begin(),
                                place.axes.begin() + static_cast<ptrdiff_t>(first_axis));
  for (size_t k = 1; k < element.operands.size(); k++) {
    const Place::Axis axis = place.axes.at(first_axis + k - 1);
    const ExprPtr &given = element.operands[k];
    const auto part = [&](size_t which, const Polynomial &otherwise) {
      return given->operands[which] != nullptr ? value(given->operands[which]) : otherwise;
    };
    const bool is_range = given->kind == Expr::range;
    const Polynomial first = is_range ? part(0, axis.lower) : value(given);
    const Polynomial at = axis.first + (first - axis.lower) * axis.step;
    if (!is_range) {
      if (axis.step_of_box != Place::untracked)
        place.box[axis.step_of_box].low = place.box[axis.step_of_box].high = at;
      if (given->rank > 0) kept.push_back({Place::untracked, 1, 1, 1, unknown()});
      place.is_exact = place.is_exact && given->rank == 0;
      continue;
    }
    const Polynomial last = part(1, axis.lower + axis.extent - 1), step = part(2, 1);
    const bool is_dense = step == 1 || step == -1;
    kept.push_back({axis.step_of_box, at, axis.step * step, 1,
                    is_dense ? (last - first) * step + 1 : unknown()});
    const int direction = (axis.step * step).constant() ? (axis.step * step).sign_of_terms() : 0;
    place.is_exact = place.is_exact && is_dense && (axis.step == 1 || axis.step == -1);
    if (axis.step_of_box == Place::untracked || direction == 0) continue;
    Interval &interval = place.box[axis.step_of_box];
    interval.low = at;
    interval.high = axis.first + (last - axis.lower) * axis.step;
    if (direction < 0) std::swap(interval.low, interval.high);
  }
  place.axes = std::move(kept);
}

Walker::Place Walker::place(const ExprPtr &designator) {
  if (designator->kind == Expr::variable) {
    const Variable &variable = *designator->target;
    const auto known = places_.find(&variable);
    return known != places_.end() ? known->second : whole(variable, false);
  }
  if (!designator->is_designator()) {
    value(designator);
    return {};
  }
  const ExprPtr &parent = designator->operands[0];
  Place result = place(parent);
  if (designator->kind == Expr::element) {
    subscript(result, *designator,
              result.axes.size() - std::min(result.axes.size(), designator->operands.size() - 1));
    return result;
  }
  if (designator->kind == Expr::complex_part) {
    const int part = designator->name == "re" ? 1 : 2;
    result.box.push_back({part, part, 1, 2});
    return result;
  }
  const Variable &component = *designator->target;
  const auto &all = parent->type.record->components;
  const int64_t position =
      std::ranges::find(all, component.number, &Variable::number) - all.begin() + 1;
  result.box.push_back({position, position, 1, static_cast<int64_t>(all.size())});
  const bool is_apart = component.is_pointer || component.is_allocatable;
  if (is_apart) reach(result);
  if (component.is_pointer) result.pointer = {&component, result.box.size()};
  result.is_indirect = result.is_indirect || is_apart;
  if (component.rank() > 0 && (is_apart || result.root->rank() == 0))
    result.first_near_step = result.box.size();
  add_axes(result, component, [&](const std::string &name, int d) {
    return is_apart
               ? unknown()
               : value(name == "lbound" ? component.bounds[d].lower : component.bounds[d].upper);
  });
  return result;
}

Polynomial Walker::value_at(const Place &place, const Type &type) {
  const Variable *root = place.root;
  if (root == nullptr || !place.axes.empty()) return unknown();
  if (captured_.contains(root) && !changed_.contains(root) && !place.is_reshaped) {
    std::string key = std::to_string(root->number);
    bool is_invariant = true;
    for (const Interval &step : place.box) {
      key += ',' + step.low.text();
      is_invariant = is_invariant && atoms_.is_invariant(step.low);
    }
    const bool is_plain = place.box.empty() && type.base == Base::integer && !root->is_indirect();
    return atoms_.add(
        {is_invariant ? Atom::invariant : Atom::unknown, is_plain ? make_variable(*root) : nullptr},
        key);
  }
  if (!place.box.empty() || root->may_be_aliased) return unknown();
  const auto [entry, is_new] = state_.values.try_emplace(root);
  return is_new ? entry->second = unknown() : entry->second;
}

Polynomial Walker::combined(const Expr &expr, const std::vector<Polynomial> &operands) {
  const std::string &name = expr.name;
  const bool is_integer =
      expr.type.base == Base::integer && expr.operands[0]->type.base == Base::integer;
  if (name == "()" || (is_integer && expr.kind == Expr::conversion && expr.type.kind >= 4))
    return operands[0];
  if (is_integer && (name == "+" || name == "-" || name == "*")) {
    const Polynomial left = operands.size() > 1 ? operands[0] : 0, &right = operands.back();
    Polynomial result = name == "+" ? left + right : name == "-" ? left - right : left * right;
    const auto is_low = [](const auto &term) { return term.first.size() <= 4; };
    if (result.terms().size() <= most_terms && std::ranges::all_of(result.terms(), is_low))
      return result;
  }
  std::string key = name + expr.type.name();
  for (const Polynomial &operand : operands) key += ',' + operand.text();
  const auto varying = std::ranges::find_if(
      operands, [&](const Polynomial &each) { return !atoms_.is_invariant(each); });
  if (varying != operands.end()) {
    Atom atom{Atom::unknown};
    if (is_integer && (name == "min" || name == "max"))
      (name == "min" ? atom.high : atom.low) = *varying;
    return atoms_.add(std::move(atom), key);
  }
  // The host must not divide by what the loop might not.
  const bool divides = name == "/" || name == "mod" || name == "modulo";
  bool is_safe = is_integer && (divides ? operands[1].constant() > 0
                                        : name == "min" || name == "max" || name == "abs");
  Expr copy{.kind = expr.kind, .type = index_type, .name = name, .is_elemental = expr.is_elemental};
  for (const Polynomial &operand : operands)
    is_safe = is_safe && copy.operands.emplace_back(atoms_.expression(operand)) != nullptr;
  return atoms_.add({Atom::invariant, is_safe ? make(std::move(copy)) : nullptr}, key);
}

// The extent of an empty array may be negative.
Polynomial Walker::size_along(const Expr &array, const Place::Axis &axis) {
  if (const std::optional<int64_t> known = axis.extent.constant())
    return std::max<int64_t>(*known, 0);
  if (atoms_.is_never_negative(axis.extent) || guards_.contains(guard_of_trips(axis.extent - 1)))
    return axis.extent;
  // Where the launcher can check the sign, more can be proved of the extent itself.
  if (const ExprPtr extent = array.whole() != nullptr ? atoms_.expression(axis.extent) : nullptr) {
    iteration_.extents.push_back(extent);
    return axis.extent;
  }
  const ExprPtr zero = make_integer(0);
  Polynomial size = combined({.kind = Expr::intrinsic,
                              .type = index_type,
                              .operands = {zero, zero},
                              .name = "max",
                              .is_elemental = true},
                             {axis.extent, 0});
  extents_of_sizes_[*size.atoms().begin()] = axis.extent;
  return size;
}

// As in `do k = 1, size(x)`: the extent serves for the size if the loop is empty when either is not
// positive.
void Walker::replace_sizes(Polynomial &low, Polynomial &high) const {
  for (const auto &[size, extent] : extents_of_sizes_) {
    const Polynomial width = high - low;
    const std::optional<int64_t> if_empty = width.with(size, 0).constant();
    if (width.coefficient(size) != Polynomial(1) || if_empty.value_or(0) >= 0) continue;
    low = low.with(size, extent);
    high = high.with(size, extent);
  }
}

Polynomial Walker::inquire(const Expr &expr) {
  const ExprPtr &array = expr.operands[0];
  const Place of = place(array);
  const Polynomial second =
      expr.operands.size() > 1 && expr.operands[1] != nullptr && expr.name != "associated"
          ? value(expr.operands[1])
          : 0;
  if (expr.type.base == Base::logical) {
    if (expr.operands.size() > 1 && expr.operands[1] != nullptr)
      return place(expr.operands[1]), unknown();
    const bool is_fixed = of.root != nullptr && captured_.contains(of.root) && !of.is_indirect &&
                          !reallocated_.contains(of.root);
    return is_fixed ? atoms_.add({Atom::invariant},
                                 fmt::format("{} {}", expr.name, array->root()->number))
                    : unknown();
  }
  const std::optional<int64_t> dim = second.constant();
  if (!dim || static_cast<int>(of.axes.size()) != array->rank || *dim > array->rank)
    return unknown();
  if (*dim <= 0) return array->rank == 1 ? size_along(*array, of.axes[0]) : unknown();
  const Place::Axis &axis = of.axes[*dim - 1];
  const Polynomial lower = array->whole() != nullptr ? axis.lower : 1;
  if (expr.name == "lbound") return lower;
  return size_along(*array, axis) + (expr.name == "size" ? 0 : lower - 1);
}

// Notes what it reads, too.
Polynomial Walker::value(const ExprPtr &expr) {
  if (expr == nullptr) return 0;
  if (expr->kind == Expr::constant && expr->type.base == Base::integer) return expr->value.integer;
  if (expr->is_constant() || expr->kind == Expr::text)
    return atoms_.add({Atom::invariant}, expr->rank == 0 ? dump(expr) : "");
  if (expr->is_designator()) {
    const Place from = place(expr);
    touch(from, read);
    return value_at(from, expr->type);
  }
  if (expr->kind == Expr::call) return call(*expr);
  if (is_inquiry(*expr)) return inquire(*expr);
  if (expr->kind == Expr::implied_do) {
    Action items{Action::call, statement_, Exprs(expr->operands.begin() + 3, expr->operands.end())};
    loop({{expr->target, expr->operands[0], expr->operands[1], expr->operands[2]}}, 0, {items});
    return unknown();
  }
  std::vector<Polynomial> operands;
  // A kernel evaluates only the operands that it needs.
  const bool is_lazy = expr->name == "merge" || expr->name == ".and." || expr->name == ".or.";
  const Override<int> lazily(conditions_, conditions_ + int(is_lazy));
  for (const ExprPtr &operand : expr->operands) operands.push_back(value(operand));
  return expr->is_elementwise() && expr->rank == 0 ? combined(*expr, operands) : unknown();
}

// Sequence association: an explicit-shape dummy lays its own shape over the actual's elements.
void Walker::reshape(const Variable &dummy, Place &place, const Place &parent) {
  const Place own = whole(dummy, false);
  const size_t rank = parent.axes.size();
  size_t start = rank > 0 ? parent.axes[0].step_of_box : place.box.size();
  // The array may itself be a dummy, for a section whose dimensions are not neighbours.
  for (size_t d = 0; d < rank && start < place.box.size(); d++)
    if (parent.axes[d].step_of_box != start + d || parent.axes[d].step != 1)
      start = Place::untracked;
  if (start == Place::untracked) {
    place = parent;
    place.axes.clear();
    place.is_exact = false;
    start = place.box.size();
  }
  if (start < place.box.size()) {
    if (dummy.rank() == 1) place.axes = {{start, place.box[start].low, 1, 1, 1}};
    place.is_reshaped = place.is_reshaped || rank > 1;
  }
  bool is_alike = static_cast<int>(place.axes.size()) == dummy.rank();
  for (size_t d = 0; is_alike && d + 1 < place.axes.size(); d++)
    is_alike = place.axes[d].extent == own.axes[d].extent;
  if (is_alike) {
    for (size_t d = 0; d < place.axes.size(); d++) {
      Place::Axis &axis = place.axes[d];
      axis.lower = own.axes[d].lower;
      axis.extent =
          dummy.is_open_ended && d + 1 == place.axes.size() ? unknown() : own.axes[d].extent;
      if (axis.step_of_box == Place::untracked || axis.step != 1) continue;
      place.box[axis.step_of_box].high = axis.first + axis.extent - 1;
    }
    place.is_exact = place.is_exact && place.axes.back().step == 1;
    return;
  }
  // The dummy's subscripts tell elements apart, though not which of the actual's they are.
  Polynomial size = 1;
  for (const Place::Axis &axis : own.axes) size = size * axis.extent;
  for (size_t k = start; k < place.box.size() && k < start + std::min<size_t>(dummy.rank(), rank);
       k++)
    place.box[k].high =
        rank == 1 && !dummy.is_open_ended ? place.box[k].low + size - 1 : place.box[k].upper;
  place.is_reshaped = true;
  place.box.push_back({-dummy.number, -dummy.number, -dummy.number, 0});
  place.axes = own.axes;
  place.first_near_step = place.box.size();
  for (Place::Axis &axis : place.axes) axis.step_of_box += place.box.size();
  place.box.insert(place.box.end(), own.box.begin(), own.box.end());
}

// `parent` is the array, if the actual is one of its elements.
void Walker::bind(const Variable &dummy, const Place &actual, const Place &parent) {
  Place bound = actual;
  if (dummy.is_sequence()) {
    reshape(dummy, bound, parent);
  } else if (dummy.shape == Variable::assumed_shape) {
    bound.axes.resize(dummy.rank(), {Place::untracked, 1, 1, 1, unknown()});
    for (int d = 0; d < dummy.rank(); d++)
      if (dummy.bounds[d].lower != nullptr) bound.axes[d].lower = value(dummy.bounds[d].lower);
  }
  places_[&dummy] = std::move(bound);
}

Polynomial Walker::call(const Expr &expr) {
  const Procedure &callee = *expr.procedure;
  const bool is_followed = callee.has_body && !(callee.is_elemental && expr.rank > 0) &&
                           calls_.size() < deepest_calls && steps_ < most_steps &&
                           std::ranges::count(calls_, &callee) == 0;
  std::map<const Variable *, std::pair<size_t, Place>, ByNumber> by_reference;
  std::map<const Variable *, Polynomial> by_value;
  std::map<const Variable *, Place> parents;
  for (size_t k = 0; k < expr.operands.size(); k++) {
    const ExprPtr &actual = expr.operands[k];
    const Variable *dummy = callee.dummies[k];
    if (actual != nullptr && actual->is_designator() && (!dummy->is_value || callee.may_define(k)))
      by_reference[dummy] = {k, place(actual)};
    else
      by_value[dummy] = actual != nullptr ? value(actual) : unknown();
    if (by_reference.contains(dummy) && dummy->is_sequence() && actual->rank == 0 &&
        actual->kind == Expr::element)
      parents[dummy] = place(actual->operands[0]);
  }
  for (const auto &[dummy, actual] : by_reference)
    if (may_be_copied(*expr.operands[actual.first], *dummy)) reach(actual.second);
  // A recursive call must leave its caller's variables as they were.
  const auto callers_places = places_;
  const auto callers_values = state_.values;
  for (const auto &[dummy, known] : by_value) {
    places_.erase(dummy);
    state_.values[dummy] = known;
  }
  for (const bool arrays : {false, true})
    for (const auto &[dummy, actual] : by_reference)
      if ((dummy->rank() > 0) == arrays) bind(*dummy, actual.second, parents[dummy]);
  for (const auto &[dummy, actual] : by_reference)
    if (const Expr &given = *expr.operands[actual.first];
        dummy->is_sequence() && given.rank > 0 && !is_surely_contiguous(given)) {
      Place &bound = places_[dummy];
      const bool is_root = given.kind == Expr::variable && given.target == bound.root;
      bound.packing = std::max(bound.packing, is_root ? Packing::if_root_has_gaps : Packing::maybe);
    }
  Polynomial result = unknown();
  if (is_followed) {
    const Override<const Statement *> there(statement_, statement_);
    calls_.push_back(&callee);
    for (const auto &[dummy, known] : by_value)
      if (dummy->rank() > 0) declare(*dummy);
    if (callee.result != nullptr) declare(*callee.result);
    walk(callee.body);
    if (callee.result != nullptr && expr.rank == 0) result = value_at({callee.result}, expr.type);
    calls_.pop_back();
  } else {
    // Such a procedure takes only the target of an atomic operation by reference.
    const Override<const Variable *> atomically(atomic_root_,
                                                callee.built_in != nullptr && !by_reference.empty()
                                                    ? by_reference.begin()->second.second.root
                                                    : atomic_root_);
    for (const auto &[dummy, known] : by_value) state_.values.erase(dummy);
    for (const auto &[dummy, known] : callers_values)
      if (by_value.contains(dummy)) state_.values[dummy] = known;
    for (const auto &[dummy, actual] : by_reference)
      if (dummy->intent != Intent::out) touch(places_.at(dummy), read | maybe);
    for (const auto &[dummy, actual] : by_reference)
      if (callee.may_define(actual.first))
        touch(places_.at(dummy),
              dummy->intent == Intent::out && !dummy->is_open_ended ? write : write | maybe);
    places_ = callers_places;
    for (const Variable *outer : outer_variables(callee))
      touch(place(make_variable(*outer)),
            (outer_variables_defined(callee).contains(outer) ? update : read) | maybe);
  }
  places_ = callers_places;
  return result;
}

} // namespace ferry::compiler::fortran
