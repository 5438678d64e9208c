// The procedures and variables that only device code has: CUDA Fortran's, and the few routines of
// OpenACC and OpenMP that a region may call. They are declared in a module of Ferry's own.
#pragma once

#include "compiler/fortran/ir.hpp"

namespace ferry::compiler::fortran {

inline constexpr const char *built_in_module = "ferry_built_ins";

struct BuiltIn {
  enum Need {
    nothing,
    memory,   // other threads see what it does
    block,    // it waits for other threads
    solitude, // its answer is right only if the region has one thread
  };

  std::string_view name;
  std::string_view types;     // those that T stands for: i, l or r, and a kind
  std::string_view signature; // the result or -, and the arguments; & marks one that it changes
  std::string_view text;      // in C++, with {0} for the first argument
  Need need = nothing;

  bool is_cuda() const { return !name.starts_with("omp_") && !name.starts_with("acc_"); }
};

std::string built_in_declarations();
// By its generic name, or by that of one of its specific procedures. Null if there is none.
const BuiltIn *find_built_in(const std::string &name);

// Whether device code knows this variable, constant or type without a use statement.
bool is_device_name(const std::string &name);
// threadIdx, blockIdx, blockDim or gridDim.
bool is_thread_index(const Variable &variable);

// Whether a kernel's threads may see each other's writes before it ends.
bool threads_communicate(const Procedure &kernel);
// Whether they may wait for each other.
bool threads_wait(const Procedure &kernel);
// Whether it is over so soon that starting its blocks limits its speed, and each block could as
// well run several.
bool may_merge_blocks(const Procedure &kernel);
// Old code passes values within a warp through volatile memory, with no barrier.
bool needs_lock_step(const Procedure &procedure);

} // namespace ferry::compiler::fortran
