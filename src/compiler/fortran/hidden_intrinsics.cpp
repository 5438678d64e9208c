#include "compiler/fortran/hidden_intrinsics.hpp"

#include <fmt/format.h>

namespace ferry::compiler::fortran {
namespace {

bool is_hidden(const std::string &intrinsic, Scope &scope) {
  const Symbol *symbol = find_quietly(scope, intrinsic);
  return symbol != nullptr && symbol->role != Symbol::intrinsic;
}

} // namespace

Rewriter::Statements with_intrinsics(const std::vector<std::string> &intrinsics,
                                     const Rewriter::Statements &statements, Scope &scope) {
  std::set<std::string> hidden;
  for (const std::string &name : intrinsics)
    if (is_hidden(name, scope)) hidden.insert(name);
  if (hidden.empty()) return statements;
  Rewriter::Statements text = {"block", fmt::format("intrinsic :: {}", fmt::join(hidden, ", "))};
  return (text += statements) += {"end block"};
}

std::vector<std::string> intrinsics_of(const Designator &data) {
  std::vector<std::string> names = data.conditions;
  for (std::string &name : names) name.erase(name.find('('));
  return names;
}

std::string extent_text(const Designator &array, const std::string &text, size_t dimension,
                        Scope &scope) {
  if (!is_hidden("size", scope)) return fmt::format("size({}, {}, 8)", text, dimension);
  // gfortran fails on the bounds of cells%x for a class, and on those of a section of b(*).
  const bool is_risky = array.is_whole
                            ? array.last->dimensions.empty() && !array.last->is_associate_name
                            : has_assumed_size(*array.last);
  if (is_risky || is_hidden("lbound", scope) || is_hidden("ubound", scope))
    refuse("size", "'size' hides an intrinsic that Ferry needs here; rename it");
  return fmt::format("(ubound({0}, {1}, 8) - lbound({0}, {1}, 8) + 1)", text, dimension);
}

} // namespace ferry::compiler::fortran
