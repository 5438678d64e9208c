// What the host's statements name, by declarations alone: they may hold what no kernel could.
#pragma once

#include "compiler/fortran/scope.hpp"

namespace ferry::compiler::fortran {

struct Designator {
  std::string text;
  const Symbol *root = nullptr, *last = nullptr; // the variable, and the component or the same
  Space space = Space::host;
  int rank = 0;
  bool is_whole = true; // `last` has no subscripts
  bool is_surely_contiguous = true, has_vector_subscript = false;
  std::vector<std::string> conditions = {}; // under which it exists, in the order to test them

  bool is_on_device() const { return space == Space::device; }
};

// Null also where the answer lies in a module that Ferry can't read.
Symbol *find_quietly(Scope &scope, const std::string &name);
// The same, if it is a variable.
const Symbol *variable_named(Scope &scope, const std::string &name);

// What a part of a statement function names besides its dummies, also by way of others.
void add_names_used(const Symbol &function, const Syntax &part, std::set<std::string> &names);

// Nothing for what is no variable, nor a part of one.
std::optional<Designator> designator_of(const Syntax &syntax, Scope &scope);
std::optional<Designator> designator_of(const std::string &text, Scope &scope);
// Takes nothing if none starts here.
std::optional<Designator> read_designator(Cursor &cursor, Scope &scope);
// Takes a function's result for a scalar.
int rank_of(const Syntax &expression, Scope &scope);

// A device variable whose type holds descriptors counts as managed, since the host follows those.
Space space_of(const Symbol &symbol);
// Null unless it has a derived type that Ferry can see.
const TypeDefinition *definition_of(const Symbol &symbol);
// What a type is called in a block within a scope. May add a use statement to the block's first
// ones, or throw a Refusal.
std::string name_in_block(const TypeDefinition &type, Scope &scope, std::vector<std::string> &uses);
// Whether the type or one that lies within it has such a component.
bool has_component(const TypeDefinition *type, const std::function<bool(const Symbol &)> &test);
// gfortran passes such a variable to no type(*) dummy.
bool is_object(const Symbol &symbol);
// Of a derived type whose components Ferry can't all see.
bool has_unseen_parts(const Symbol &symbol);
// Unless Ferry sees that neither it nor a part of it has a final procedure.
bool may_be_finalized(const Symbol &symbol);
bool has_assumed_size(const Symbol &symbol);
// size, allocated, kind and others that need no value of their argument.
bool is_inquiry_name(const std::string &name);
bool is_inquiry_call(const Syntax &syntax, Scope &scope);

} // namespace ferry::compiler::fortran
