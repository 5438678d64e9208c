// Parses a preprocessed C file. Declarations at file scope are read at once, and any that can't be
// understood is passed over. Bodies and initializers are read only when something needs them.
#pragma once

#include "compiler/c/typing.hpp"

#include <unordered_map>

namespace ferry::compiler::c {

class Parser {
public:
  explicit Parser(const Tokens &tokens);

  const Tokens &tokens() const { return tokens_; }
  // Functions with a body, in the order of the file.
  const std::vector<const Symbol *> &definitions() const { return definitions_; }
  // Why marked declarations could not be read.
  const Refusals &refusals() const { return refusals_; }

  // For a function with a body. Throws Refusal.
  const Function &definition_of(const Symbol &symbol);
  // The names that are evaluated in a part of what has been parsed, in order.
  std::vector<const Expr *> names_in(TokenRange range) const;

private:
  struct Scope {
    std::unordered_map<std::string_view, Symbol *> symbols;
    std::unordered_map<std::string_view, TypeRef> tags;
  };

  struct Attributes {
    int64_t least_alignment = 1;
    bool is_aligned = false, is_packed = false;
    std::string_view foreign; // one that changes what the declaration means
  };

  struct Specifiers {
    TypeRef type; // null for __auto_type
    Symbol traits;
    Attributes attributes;
  };

  struct Declarator {
    TypeRef type;
    std::optional<size_t> name;
  };

  // What is being read, which is put aside to read something that it needs.
  struct Place {
    size_t at = 0;
    std::vector<Scope> scopes; // within the file's
    Function *function = nullptr;
    bool on_device = false;
  };

  class Detour;
  class Nesting;

  // parse_file.cpp
  void predeclare();
  bool accept_keyword(std::string_view word);
  const Token &peek();
  bool accept(std::string_view spelling);
  size_t expect(std::string_view spelling);
  size_t expect_name();
  size_t skip_group();
  void read_packing();
  void external_declaration();
  void pass_over(size_t begin, const Refusal &refusal);
  void define_function(Symbol &symbol, TokenRange declaration);
  void read_pending_initializer(Symbol &symbol);
  Scope &scope() { return place_.scopes.empty() ? file_scope_ : place_.scopes.back(); }
  Symbol *find_symbol(std::string_view name) const;
  TypeRef find_tag(std::string_view name) const;
  [[noreturn]] void refuse_undeclared(size_t token) const;
  Symbol &declare(const Symbol &declared);
  void forget_names(size_t begin, size_t end);

  // parse_declarations.cpp
  bool starts_type(size_t token) const;
  bool starts_declaration();
  bool attributes(Attributes &found);
  bool qualifier(bool &is_const, bool &is_volatile);
  bool storage_or_mark(Symbol &traits);
  TypeRef named_type();
  Specifiers specifiers();
  TypeRef record_specifier();
  void member_declaration(Record &record);
  TypeRef enum_specifier();
  Declarator declarator(TypeRef type, Attributes &found);
  TypeRef suffixes(TypeRef type);
  TypeRef array_suffix(TypeRef element);
  TypeRef function_suffix(TypeRef result);
  Symbol declared_symbol(const Specifiers &specifiers);
  TypeRef type_name();
  bool static_assertion();

  // parse_initializers.cpp
  struct Cursor;
  void initialize(Symbol &symbol);
  Initializer initializer(TypeRef &type);
  void braced_list(const TypeRef &type, Initializer &into);
  void designation(Cursor &cursor);
  void list_item(Cursor &cursor);
  bool initializes_whole(const TypeRef &type, Expr *value, Initializer &into);

  // parse_expressions.cpp
  Expr *spanning(size_t begin, Expr *expr) const;
  Expr *expression();
  Expr *assignment();
  Expr *conditional();
  Expr *binary(int least_precedence);
  Expr *unary();
  Expr *cast_or_literal();
  Expr *measurement();
  Expr *postfix(size_t begin, Expr *expr);
  Expr *primary();
  Expr *string_literals();
  Expr *string_node(std::string bytes, size_t token);
  Expr *statement_expression();
  Expr *name(size_t token, std::string_view spelling);
  std::vector<Expr *> arguments();
  TypeRef type_or_expression();
  int64_t constant();

  // parse_builtins.cpp
  Expr *special_form();
  Expr *generic_selection();
  Expr *choice();
  Expr *offset_of();
  Expr *type_generic_call();
  Expr *atomic();
  Expr *builtin_call();

  // parse_statements.cpp
  Statement &new_statement(Statement::Form form);
  Expr *full_expression(const Statement &statement);
  Expr *parenthesised(const Statement &statement);
  Statement &statement();
  Statement &unranged_statement();
  Statement &block();
  Statement &local_declaration();
  Statement &labelled(Statement::Form form);
  Statement &selection(Statement::Form form);
  Statement &for_head();
  Statement &jump(Statement::Form form);
  Statement &marked_loop();
  void check_bounds(const std::vector<TokenRange> &indices, size_t head) const;

  const Tokens &tokens_;
  Place place_;
  int nesting_ = 0;
  Scope file_scope_;
  TypeRef char_type_;
  std::map<size_t, int64_t> packing_from_; // by #pragma pack, from each token on
  std::vector<std::pair<TokenRange, Refusal>> passed_over_;
  Refusals refusals_;
  std::vector<const Symbol *> definitions_;
  std::map<size_t, const Expr *> names_;

  Builder build_{tokens_};
  std::deque<Symbol> symbols_;
  std::deque<Record> records_;
  std::deque<Statement> statements_;
  std::map<const Symbol *, Function> functions_;
};

// Bounds the parser's recursion.
class Parser::Nesting {
public:
  explicit Nesting(Parser &parser) : depth_(parser.nesting_) {
    if (depth_ >= static_cast<int>(most_nesting))
      throw PastLimit(parser.tokens()[parser.place_.at].file,
                      parser.tokens()[parser.place_.at].line,
                      fmt::format("this nests more than {} deep; split it up", most_nesting));
    depth_++;
  }
  Nesting(const Nesting &) = delete;
  Nesting &operator=(const Nesting &) = delete;
  ~Nesting() { depth_--; }

private:
  int &depth_;
};

} // namespace ferry::compiler::c
