#include "compiler/fortran/directives/libraries.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr std::string_view device_routines[] = {
    "omp_get_num_devices",      "omp_get_default_device",
    "omp_set_default_device",   "omp_get_initial_device",
    "omp_get_device_num",       "omp_is_initial_device",
    "omp_target_alloc",         "omp_target_free",
    "omp_target_is_present",    "omp_target_is_accessible",
    "omp_target_memcpy",        "omp_target_memcpy_rect",
    "omp_target_associate_ptr", "omp_target_disassociate_ptr",
    "omp_get_mapped_ptr"};

// In fixed form, `call` is part of the name after it.
std::string with_ferrys_routines(const Statement &statement) {
  std::string text;
  for (Cursor cursor(statement); !cursor.at_end();) {
    const size_t start = cursor.offset();
    const std::string_view word = cursor.next().text;
    const size_t name = statement.ignores_blanks && word.starts_with("call") ? 4 : 0;
    text += cursor.since(start);
    if (cursor.sees("(") && std::ranges::count(device_routines, word.substr(name)) > 0)
      text.insert(text.size() - (cursor.offset() - start) + name, "ferry_");
  }
  return text;
}

// use [[, nature] ::] openacc [, ...]
std::string with_ferrys_module(const Statement &statement) {
  Cursor cursor(statement);
  if (is_assignment(cursor) || !cursor.keyword("use")) return statement.text;
  const std::string name = take_module_name(cursor);
  return name == "openacc" || name == "openacc_kinds"
             ? fmt::format("use ferry_openacc{}", cursor.rest())
             : statement.text;
}

void redirect_in(const Node &node, const Node &unit, Work &work) {
  if (node.statement != nullptr && !node.is_unit() && node.kind != Node::directive) {
    const Dialect &dialect = work.request.dialect;
    const Statement now{.text = work.rewriter.text_of(*node.statement),
                        .ignores_blanks = node.statement->ignores_blanks};
    std::string text = now.text;
    if (dialect.openacc && text.find("openacc") != std::string::npos)
      text = with_ferrys_module(now);
    if (dialect.openmp_target && text.find("omp_") != std::string::npos &&
        (text = with_ferrys_routines(now)) != now.text)
      work.rewriter.use(unit, "ferry_openmp");
    if (text != now.text) work.rewriter.replace(*node.statement, text);
  }
  for (const Node &child : node.body) redirect_in(child, child.is_unit() ? child : unit, work);
}

} // namespace

void redirect_libraries(const Node &unit, Work &work) { redirect_in(unit, unit, work); }

} // namespace ferry::compiler::fortran
