// Data clauses and the directives that run on the host, as calls of the module ferry_directives.
#pragma once

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/work.hpp"

namespace ferry::compiler::fortran {

// What the regions and constructs around a statement say.
struct Surroundings {
  std::set<const Symbol *> mapped = {};
  bool has_device_addresses = false, is_in_region = false; // a compute region
  bool is_awaited_later = false;                           // see waits.hpp
  std::string default_clause = {};                         // none, present or ""

  Surroundings within(const Directive &directive, Scope &scope) const;
};

// With the members in place of each common block.
std::vector<std::string> items_of(const Clause &clause, Scope &scope);
// The variables, or their parts, that its clauses of this name list.
std::set<const Symbol *> symbols_in(const Directive &directive, std::string_view clause_name,
                                    Scope &scope);

// For one item. `action` is a ferry_data_action.
Rewriter::Statements mapping(const std::string &item, int action, const Statement &where,
                             Scope &scope);
// For all of a directive's data clauses, at one of the moments.
Rewriter::Statements mappings(const Directive &directive, int moment, Scope &scope);

// What its if, self and device clauses ask for it to use the device; "" if nothing.
std::string condition_of(const Directive &directive);
Rewriter::Statements only_if(const std::string &condition, const Rewriter::Statements &statements);

// Waits for the host's tasks that its depend clauses name.
Rewriter::Statements dependences_of(const Directive &directive);

// Throws a Refusal for a jump into a region, or out of it.
void check_jumps(Nodes region, Scope &scope);

// For a data or host_data region, whose directives are the first and the last node.
void open_data_region(const Directive &directive, Nodes nodes, Scope &scope, Work &work);
// For one that stands alone: enter, exit, update, wait, declare, init, set or shutdown.
void run_directive(const Directive &directive, Scope &scope, Work &work);

} // namespace ferry::compiler::fortran
