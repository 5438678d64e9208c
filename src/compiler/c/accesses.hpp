// What code does to a variable, or to what it points to, following the address through pointer
// arithmetic and local pointers.
#pragma once

#include "compiler/c/parser.hpp"

namespace ferry::compiler::c {

struct Access {
  enum Way { read, write, atomic, passed, escaped };

  Way way;
  const Expr *what; // for a read or a write, the lvalue; else the address
  const Expr *by;   // the assignment, call or atomic operation, or null
};

using Names = std::vector<const Expr *>;

// Only the uses among `names` count.
std::vector<Access> accesses_to(const Symbol &variable, const Names &names);
std::vector<Access> accesses_through(const Symbol &pointer, const Names &names);

// Looks into the functions that an address is passed to, where the file has them.
bool may_write(const Access &access, Parser &parser);
// Whether the function may give the address back to its caller, in a way that is not followed.
bool may_hand_back(const Access &passed, Parser &parser);

// The names in a kernel that lie outside its loops.
Names serial_names(const Function &kernel, const Parser &parser);

} // namespace ferry::compiler::c
