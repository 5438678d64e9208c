// The host's calls of MPI, which may work on staged copies of the device's data.
#pragma once

#include "compiler/fortran/rewriter.hpp"
#include "compiler/fortran/scope.hpp"

namespace ferry::compiler::fortran {

// The name of the MPI routine that a statement calls, or "".
std::string mpi_routine_of(const Statement &statement);
// Whether it is done with its buffers when it returns, or at least never writes them.
bool has_no_late_receive(const std::string &mpi_routine);

// What MPI receives into staging buffers reaches the device once it says so.
void follow_mpi_requests(const Statement &statement, Scope &scope, Rewriter &rewriter);
bool is_mpi_request(const Statement &statement);

} // namespace ferry::compiler::fortran
