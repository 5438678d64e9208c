#include "compiler/fortran/mpi_calls.hpp"

namespace ferry::compiler::fortran {

std::string mpi_routine_of(const Statement &statement) {
  if (statement.text.find("mpi_") == std::string::npos) return {};
  Cursor cursor = action_of(statement);
  return !is_assignment(cursor) && cursor.keyword("call") && cursor.sees("mpi_")
             ? cursor.maybe_name()
             : "";
}

bool has_no_late_receive(const std::string &mpi_routine) {
  const bool is_late = mpi_routine.starts_with("mpi_i") || mpi_routine.ends_with("_init") ||
                       mpi_routine.starts_with("mpi_win") || mpi_routine.ends_with("get") ||
                       mpi_routine.starts_with("mpi_file") ||
                       mpi_routine.ends_with("get_accumulate");
  return !is_late || mpi_routine.ends_with("send");
}

bool is_mpi_request(const Statement &statement) {
  const std::string name = mpi_routine_of(statement);
  return name.starts_with("mpi_wait") || name.starts_with("mpi_test") ||
         name.starts_with("mpi_start") || name.starts_with("mpi_win_");
}

void follow_mpi_requests(const Statement &statement, Scope &scope, Rewriter &rewriter) {
  if (!is_mpi_request(statement)) return;
  rewriter.use(*scope.unit().node, "ferry_directives");
  if (mpi_routine_of(statement).starts_with("mpi_start"))
    rewriter.surround(statement, {"call ferry_refresh_staged()"}, {});
  else
    rewriter.surround(statement, {}, {"call ferry_settle_staged()"});
}

} // namespace ferry::compiler::fortran
