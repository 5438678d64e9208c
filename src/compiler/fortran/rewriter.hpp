// Edits a source file statement by statement. Lines that no edit touches stay as they are, and
// line markers keep all of them at their numbers.
#pragma once

#include "compiler/fortran/tree.hpp"

#include <map>

namespace ferry::compiler::fortran {

class Rewriter {
public:
  // Each is a statement, or a directive. One that begins with digits and a blank has a label.
  using Statements = std::vector<std::string>;

  Rewriter(const Source &source, const Dialect &dialect) : source_(source), dialect_(dialect) {}

  // Edits nest in the order in which they are made: the first is the outermost.
  void insert_before(const Statement &statement, const Statements &added);
  void insert_after(const Statement &statement, const Statements &added);
  // Before all that has been inserted there, but for use statements.
  void insert_outermost(const Statement &statement, const Statements &added);
  // The new one keeps the label, unless `take_label` has moved it.
  void replace(const Statement &statement, const std::string &text);
  std::string text_of(const Statement &statement) const;
  void remove(const Statement &statement) { replace(statement, ""); }
  // Around what a statement does: they count as part of it, for its label and for a logical if.
  void surround(const Statement &statement, const Statements &before, const Statements &after);
  // Adds a use statement to a program unit, once. `used` is what follows the keyword.
  void use(const Node &unit, const std::string &used);
  // "10 " or "".
  std::string take_label(const Statement &statement);
  // The first of the !GCC$ directives that belong to a statement, or the statement itself.
  const Statement &with_directives(const Statement &statement) const;

  bool has_edits(const Statement &first, const Statement &last) const;
  // "" if there is no edit.
  std::string text() const;

private:
  struct Edit {
    Statements before, after, just_before, just_after;
    std::optional<std::string> text;
    bool keeps_label = true;
  };

  static Statements edited(const Statement &statement, const Edit &edit);
  std::string formatted(std::string text, const Statement &place) const;

  const Source &source_;
  const Dialect &dialect_;
  std::map<const Statement *, Edit> edits_;
};

inline Rewriter::Statements &operator+=(Rewriter::Statements &all,
                                        const Rewriter::Statements &more) {
  all.insert(all.end(), more.begin(), more.end());
  return all;
}

// A character constant, with whatever gfortran's flags could read otherwise made harmless.
std::string as_constant(std::string_view text);
// 'file:line', for messages at run time.
std::string place_of(const Statement &statement);

} // namespace ferry::compiler::fortran
