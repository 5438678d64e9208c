// Fortran pointers to an array's copy on the device, for libraries that take device addresses.
#pragma once

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/work.hpp"

namespace ferry::compiler::fortran {

// Declarations and statements for a block.
struct DevicePointers {
  // Returns the name of a pointer like `item`. `address` is a type(c_ptr). With `starts_sequence`,
  // a scalar gives an array, as for sequence association.
  std::string add(const Designator &item, const std::string &address, const Statement &where,
                  Scope &scope, Work &work, bool starts_sequence = false);
  bool empty() const { return count == 0; }
  // Up to where the pointers are set.
  Rewriter::Statements opening() const;

  int count = 0;
  Rewriter::Statements declarations, statements;
};

// The type(c_ptr) for an item, within a region of ferry_begin_data.
std::string device_address(const Designator &item, bool is_for_mpi, bool if_present,
                           const Statement &where);

} // namespace ferry::compiler::fortran
