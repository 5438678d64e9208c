#include "compiler/fortran/hidden_intrinsics.hpp"

#include <fmt/format.h>

namespace ferry::compiler::fortran {
namespace {

// As a variable is, and no function.
bool is_used_bare(const std::string &name, const Node &unit) {
  bool found = false;
  for_each_statement(unit, [&](const Statement &statement) {
    if (statement.text.find(name) == std::string::npos) return;
    for (Cursor cursor(statement); !cursor.at_end();) {
      const std::string_view text = cursor.next().text;
      if (text == "%") cursor.next();
      // Within brackets, it is an argument's keyword.
      if (text == "," || text == "(") cursor.maybe_argument_name();
      found |= text == name && !cursor.sees("(");
    }
  });
  return found;
}

} // namespace

bool hides_intrinsic(Scope &scope, const std::string &name) {
  if (const Symbol *symbol = find_quietly(scope, name)) return symbol->role != Symbol::intrinsic;
  Scope *outermost = &scope.unit();
  if (outermost->host != nullptr && !outermost->host->is_module())
    outermost = &outermost->host->unit();
  return scope.implicit_type(name).base != Base::none && is_used_bare(name, *outermost->node);
}

Rewriter::Statements with_intrinsics(const std::vector<std::string> &intrinsics,
                                     const Rewriter::Statements &statements, Scope &scope) {
  std::set<std::string> hidden;
  for (const std::string &name : intrinsics)
    if (hides_intrinsic(scope, name)) hidden.insert(name);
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
  if (!hides_intrinsic(scope, "size")) return fmt::format("size({}, {}, 8)", text, dimension);
  // gfortran fails on the bounds of cells%x for a class, and on those of a section of b(*).
  const bool is_risky = array.is_whole
                            ? array.last->dimensions.empty() && !array.last->is_associate_name
                            : has_assumed_size(*array.last);
  if (is_risky || hides_intrinsic(scope, "lbound") || hides_intrinsic(scope, "ubound"))
    refuse("size", "'size' hides an intrinsic that Ferry needs here; rename it");
  return fmt::format("(ubound({0}, {1}, 8) - lbound({0}, {1}, 8) + 1)", text, dimension);
}

} // namespace ferry::compiler::fortran
