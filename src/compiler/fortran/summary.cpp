#include "compiler/fortran/summary.hpp"

#include "compiler/fortran/directives/directive.hpp"

#include <algorithm>
#include <set>
#include <sstream>
#include <utility>

namespace ferry::compiler::fortran {
namespace {

constexpr std::string_view dialect_mark = "!ferry: dialect";

// The flags that still matter once a file is in statements, in the order in which they are stored.
template <class D, class Visit> void for_each_flag(D &dialect, Visit visit) {
  [&](auto &...flags) {
    (visit(flags), ...);
  }(dialect.fixed_form, dialect.implicit_none, dialect.private_modules, dialect.reallocates,
    dialect.aligns_commons, dialect.packs_types, dialect.f2c, dialect.underscores,
    dialect.default_integer, dialect.default_real, dialect.default_double, dialect.integer4,
    dialect.real4, dialect.real8, dialect.openacc, dialect.openmp_target, dialect.shows_host_code,
    dialect.zeroes_locals);
}

Dialect dialect_in(const std::string &summary) {
  Dialect dialect;
  if (!summary.starts_with(dialect_mark)) return dialect;
  std::istringstream flags(summary.substr(dialect_mark.size(), summary.find('\n')));
  for_each_flag(dialect, [&](auto &flag) { flags >> flag; });
  return dialect;
}

// Those that a directive marks for kernels, and those of the module that they call.
std::set<std::string> marked_procedures(const Node &module) {
  std::set<std::string> names;
  for (const Node &child : module.body) {
    if (is_marked(child)) names.insert(child.name);
    if (child.kind == Node::directive && name_directive(*child.statement).is_for_device())
      for (const std::string &name : names_in(*child.statement)) names.insert(name);
  }
  for (size_t before = 0; std::exchange(before, names.size()) != names.size();)
    for (const Node &child : module.body)
      if (child.kind == Node::procedure && names.contains(child.name))
        for_each_statement(child, [&](const Statement &statement) {
          for (const std::string &name : names_in(statement)) names.insert(name);
        });
  return names;
}

class Writer {
public:
  std::string text;
  std::set<std::string> marked;

  void add(const Node &node, bool is_whole) {
    const bool is_routine = node.kind == Node::procedure && marked.erase(node.name) > 0;
    if (node.kind == Node::procedure) {
      const std::optional<Heading> heading = parse_heading(*node.statement);
      is_whole = is_whole || heading->is_pure || heading->is_bound_to_c || is_routine ||
                 heading->side >= Heading::device;
    }
    add(*node.statement);
    if (is_routine) add({.text = "!$acc routine", .file = file_, .line = line_});
    // Of an impure procedure, generic names still need the dummies.
    bool has_begun = false;
    for (const Node &child : node.body) {
      has_begun = has_begun || (node.is_unit() && !is_whole && is_surely_action(child));
      if (!has_begun) add(child, is_whole);
    }
    if (node.end != nullptr && !node.ends_in_body) add(*node.end);
  }

private:
  void add(const Statement &statement) {
    if (statement.text.starts_with("!gcc$")) return;
    if (file_ != statement.file || ++line_ != statement.line)
      text += line_marker(*(file_ = statement.file), line_ = statement.line);
    if (statement.label != 0) text += fmt::format("{} ", statement.label);
    // Hollerith text could pass for a comment.
    const bool is_format = statement.label != 0 && Cursor(statement).keyword("format") &&
                           !is_assignment(Cursor(statement));
    text += (is_format ? "format()" : statement.text) + '\n';
  }

  const std::string *file_ = nullptr;
  int line_ = 0;
};

} // namespace

std::string write_summary(const Node &module, const Dialect &dialect) {
  Writer writer;
  writer.text = dialect_mark;
  for_each_flag(dialect, [&](int flag) { writer.text += fmt::format(" {}", flag); });
  writer.text += '\n';
  writer.marked = marked_procedures(module);
  writer.add(module, dialect.shows_host_code);
  return writer.text;
}

std::unique_ptr<Source> read_summary(const std::string &name, const std::string &summary,
                                     Dialect &dialect) {
  dialect = dialect_in(summary);
  auto source = std::make_unique<Source>(name + ".mod", summary,
                                         Dialect{.line_length = 0, .openmp = true, .openacc = true},
                                         std::vector<std::filesystem::path>());
  for (Statement &statement : source->statements) statement.ignores_blanks = dialect.fixed_form;
  return source;
}

bool shows_host_code(const std::string &summary) { return dialect_in(summary).shows_host_code; }

bool lacks_procedures(const std::string &summary) {
  return summary.starts_with("!ferry: declarations only");
}

} // namespace ferry::compiler::fortran
