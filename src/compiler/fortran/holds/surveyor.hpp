// Follows the host's statements into the procedures that they call. It knows only some statements,
// and takes any other for one that may touch everything.
#pragma once

#include "compiler/fortran/holds/survey.hpp"

namespace ferry::compiler::fortran {

class Surveyor {
public:
  Survey survey(const Node &loop, Scope &scope);

private:
  // survey_statements.cpp
  void attempt(const Statement &statement, const std::function<void()> &step);
  void count_statement();
  void statements(Nodes nodes, Scope &scope);
  void construct(const Node &node, Scope &scope);
  void heading(const Node &node, Scope &scope);
  void action(Cursor cursor, Scope &scope);
  void assignment(Cursor cursor, Scope &scope);
  void output(Cursor cursor, bool is_write, Scope &scope);
  size_t rotation(Nodes nodes, Scope &scope);
  size_t region(Nodes nodes, size_t at, Scope &scope);
  void kernel(const Node &node, Scope &scope);
  void kernel_statement(const Statement &statement, Scope &scope);

  // survey_expressions.cpp
  std::optional<Path> path_of(const Syntax &designator, Scope &scope);
  void touch(const Path &path);
  void use(const Path &path);
  void expression(const Syntax &syntax, Scope &scope);
  void expressions(std::span<const Syntax> all, Scope &scope);
  void subscripts(const Syntax &designator, Scope &scope);
  void check_operator(const std::string &generic, Scope &scope);
  void reference(const Syntax &call, Scope &scope, bool is_subroutine = false);
  std::vector<const Node *> one_deeper(const Node *procedure, const std::string &name) const;
  void follow(const Symbol &procedure, std::span<const Syntax> actuals, Scope &scope);
  void pass(const Syntax &actual, const Symbol &dummy, Scope &scope,
            std::map<const Symbol *, Path> &bound);
  void declarations(Scope &scope);

  Survey found_;
  const Statement *statement_ = nullptr;
  std::map<const Symbol *, Path> actuals_; // by dummy; without steps for an expression
  std::vector<const Node *> active_;       // the loop's unit, and the procedures being followed
  std::set<const Node *> seen_in_kernel_;
  std::vector<Path> pointed_;
  int conditions_ = 0, statements_ = 0, calls_ = 0;
};

} // namespace ferry::compiler::fortran
