// What a loop takes from the kernel around it, and how each thing travels.
#pragma once

#include "compiler/c/accesses.hpp"

namespace ferry::compiler::c {

struct Capture {
  enum Form { value, array, reduction };

  Form form;
  const Symbol *symbol;
  bool read_only;
  bool is_swapped;          // the kernel assigns to this parameter
  bool needs_start = false; // of a reduction: see converts_extreme
};

// A loop, as both the host's text and the device's know it. Its kernel's parameters are the
// captures and then the extents.
struct Launch {
  const Function *kernel;
  const Loop *loop;
  std::string entry;
  std::vector<Capture> captures{};
  std::vector<const Expr *> extents{}; // bounds of the kernel's parameters, evaluated on entry
  bool waits = false;                  // it may print or assert
  bool has_scratch_array = false;      // a local one, written at places that vary
};

Launch plan_launch(Parser &parser, const Function &kernel, const Loop &loop, std::string entry,
                   Refusals &refusals);

// In both texts, the variable that holds the value of an array's bound.
inline std::string extent_name(const Expr &bound) {
  return fmt::format("ferry_extent_{}", bound.token);
}

} // namespace ferry::compiler::c
