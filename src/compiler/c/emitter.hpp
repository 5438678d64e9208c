// Writes loops, and all that they reach, as C++ that means what the C did.
//
// Every conversion becomes a cast, every enum an integer, and every name unique. `const` goes,
// since the host's compiler has checked it. An array whose size is variable is a pointer to its
// first element, so that `u[j][i]` becomes `(u + j * extent)[i]`.
#pragma once

#include "compiler/c/captures.hpp"
#include "compiler/translation.hpp"

#include <set>

namespace ferry::compiler::c {

class Emitter {
public:
  Emitter(Parser &parser, const Settings &settings, Refusals &refusals)
      : parser_(parser), settings_(settings), refusals_(refusals) {}

  // Fills in launch.extents.
  void add_loop(Launch &launch);
  // For other files to call.
  void export_function(const Symbol &symbol);
  void finish(Translation &translation);

  // Functions of other files that this one's FERRY_FUNCTIONs call.
  const std::set<std::string_view> &called_by_functions() const { return called_by_functions_; }

private:
  // Where control may go from the statement being written.
  struct Exits {
    TokenRange wall{};       // no jump leaves it
    std::string_view what{}; // that is, for messages
    bool by_break = false, by_continue = false, by_return = false;
    TypeRef switch_type{};
  };

  // A loop's body, a function or a table.
  struct Piece {
    const Function *function = nullptr; // none for a table
    Launch *launch = nullptr;
    Exits exits{};
    std::set<const Expr *> known_bounds{};
    std::string literals{}; // declarations of the objects behind compound literals
    std::string_view file{};
  };

  // emit_module.cpp
  static std::string name_of(const Symbol &symbol);
  static std::string name_of(const Record &record, const Member &member);
  std::string spelled(const TypeRef &type, size_t token, bool needs_size = true);
  std::string object_type(const TypeRef &type, size_t token);
  std::string record_name(const Record &record, size_t token, bool needs_size);
  void define_record(const Record &record, const std::string &name, size_t token);
  std::string head_of(const Symbol &function, const std::string &name);
  std::string function_name(const Expr &use);
  void define_function(const Symbol &symbol);
  void define_table(const Expr &use);
  std::string parameter_for(const Capture &capture, std::string &views);

  // emit_statements.cpp
  std::string line_mark(size_t token);
  std::string statement(const Statement &statement);
  std::string bare_statement(const Statement &statement);
  std::string nested(const Statement &body, Exits exits);
  std::string repeated(const Statement &body);
  std::string case_labels(const Statement &statement);
  std::string jump(const Statement &statement);
  std::string declaration(const Symbol &symbol);
  std::string record_bounds(const TypeRef &type);
  std::string braced(const Initializer &initializer, const TypeRef &type);
  std::string initial_value(const Initializer &initializer, const TypeRef &type, size_t token);
  std::string block_value(const Expr &expr);

  // emit_expressions.cpp
  std::string value(const Expr &expr);
  std::string number(const Expr &expr, long double real);
  std::string variable(const Expr &expr);
  std::string extent(const Expr &bound, size_t token);
  std::string stride(const TypeRef &pointee, size_t token);
  std::string scaled(const std::string &count, const TypeRef &pointer, size_t token);
  std::string subscript(const Expr &index);
  std::string element(const Expr &expr);
  std::string address(const Expr &expr);
  std::string cast(const Expr &expr);
  std::string step(const Expr &expr);
  std::string binary(const Expr &expr);
  std::string conditional(const Expr &expr);
  std::string values(const std::vector<Expr *> &operands);
  std::string call(const Expr &expr);
  std::string atomic(const Expr &expr);
  std::string compound_literal(const Expr &expr);
  const Capture *capture_of(const Symbol *symbol) const;

  Parser &parser_;
  const Settings &settings_;
  Refusals &refusals_;
  Piece piece_;

  std::set<const Record *> declared_records_, defined_records_;
  std::vector<std::pair<const Record *, size_t>> pointed_to_;
  std::set<const Symbol *> reached_;
  std::set<const Expr *> literals_;
  std::vector<const Symbol *> functions_to_define_;
  std::set<std::string_view> called_by_functions_;
  std::vector<std::string> defines_, needs_;
  // The parts of the text, in order.
  std::string types_, imports_, prototypes_, tables_, functions_, entries_, cpu_text_;
  std::vector<Translation::Entry> loops_;
};

} // namespace ferry::compiler::c
