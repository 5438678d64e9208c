#include "compiler/fortran/holds/paths.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool is_overlaid(const Symbol &root) {
  return root.common || root.is_equivalenced || root.is_bound_to_c;
}

bool stands_for_another(const Path &path) {
  return path.root().is_dummy || path.has_step(&Symbol::is_pointer);
}

// No caller of `unit` can have passed it.
bool has_one_name(const Path &path, const Scope &unit) {
  const Symbol &root = path.root();
  Scope &owner = root.owner->unit();
  const bool is_saved = root.is_saved || owner.may_save_all();
  return !stands_for_another(path) && !root.is_target && !is_overlaid(root) && !owner.is_module() &&
         !is_saved && (&owner == &unit || !unit.lies_in(owner));
}

} // namespace

std::string Path::text() const {
  std::string text = root_name;
  for (const Symbol *step : std::span(steps).subspan(1)) text += '%' + step->name;
  return text;
}

bool Path::has_step(bool Symbol::*flag) const {
  return std::ranges::any_of(steps, [&](const Symbol *step) { return step->*flag; });
}

bool Path::has_array() const {
  return std::ranges::any_of(steps, [](const Symbol *step) { return !step->dimensions.empty(); });
}

bool Path::is_plain_array() const {
  const Base base = last().type.base;
  return !last().dimensions.empty() && base < Base::character &&
         std::all_of(steps.begin(), steps.end() - 1,
                     [](const Symbol *step) { return step->dimensions.empty(); });
}

bool Path::meets(const Path &other) const {
  const auto [here, there] = std::ranges::mismatch(steps, other.steps);
  return here == steps.end() || there == other.steps.end();
}

bool may_be_aliases(const Path &path, const Path &array, const Scope &unit) {
  const Symbol &a = path.root(), &b = array.root();
  if (is_overlaid(a) && is_overlaid(b) &&
      (a.is_equivalenced || (a.owner != b.owner && a.common == b.common)))
    return true;
  // The standard lets no other scalar be an element of an array that is changed meanwhile.
  if (!path.has_array() && !path.last().is_pointer &&
      !(path.last().is_dummy && path.last().is_target))
    return false;
  if (has_one_name(path, unit) || has_one_name(array, unit)) return false;
  if (&a == &b && !path.last().is_pointer && !array.last().is_pointer)
    return path.steps.back() == array.steps.back();
  const auto may_reach = [](const Path &from, const Path &to) {
    return from.root().is_dummy ||
           (from.has_step(&Symbol::is_pointer) && (to.root().is_target || stands_for_another(to)));
  };
  return may_reach(path, array) || may_reach(array, path);
}

} // namespace ferry::compiler::fortran
