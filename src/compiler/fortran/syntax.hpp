// Expressions and the parts of statements as they were written, before names mean anything.
#pragma once

#include "compiler/fortran/cursor.hpp"

namespace ferry::compiler::fortran {

struct Syntax {
  enum Kind {
    absent,
    name,
    integer,
    real,
    logical,
    string,
    boz,
    complex,     // its two parts
    operation,   // `text` is the operator, with one operand or two
    parentheses, //
    call,        // or subscripts: what comes before the parenthesis, and then the arguments
    component,   // `text` of its operand
    range,       // first : last : step
    star,        //
    constructor, // `text` is its type, if it has one
    implied_do,  // `text` = first, last, step; and then the items
  };

  Kind kind = absent;
  std::string text = {}, suffix = {};
  std::vector<Syntax> operands = {};
  std::string keyword = {}; // of an argument

  explicit operator bool() const { return kind != absent; }
};

enum class Base { none, integer, real, complex, logical, character, derived };

struct TypeSyntax {
  Base base = Base::none;
  Syntax kind = {}, length = {};
  int bytes = 0; // as in real*8
  bool is_double = false, is_polymorphic = false;
  std::string name = {}; // of a derived type; "*" in class(*) and type(*)
};

// What follows `do concurrent` or `forall`.
struct ConcurrentHeader {
  struct Index {
    std::string name;
    Syntax first, last, step;
    std::string texts[3]; // of those three
  };
  struct Locality {
    std::string kind, name; // local, local_init, shared or reduce
    std::string operation;
  };

  TypeSyntax type;
  std::string type_text;
  std::vector<Index> indices;
  Syntax mask;
  std::string control_text; // inside the parentheses, after the type
  std::vector<Locality> localities;
  bool has_default_none = false;

  bool is_beyond_gfortran() const {
    return type.base != Base::none || !localities.empty() || has_default_none;
  }
};

Syntax parse_expression(Cursor &cursor);
Syntax parse_designator(Cursor &cursor);
// In parentheses. They may have keywords, and be ranges or stars.
std::vector<Syntax> parse_arguments(Cursor &cursor);
// After `write` or `print`, up to the items. `print *` has none.
std::vector<Syntax> parse_output_controls(Cursor &cursor, bool is_write);
// Takes nothing if no type starts here. In `implicit real (a-h)`, the last group is no kind.
TypeSyntax parse_type(Cursor &cursor, bool before_letters = false);
ConcurrentHeader parse_concurrent_header(Cursor &cursor);
void parse_localities(Cursor &cursor, ConcurrentHeader &header);
// A name, operator(+) or assignment(=). An operator has one spelling: == for .eq.
std::string parse_generic_name(Cursor &cursor);

// As Fortran again. Where `replace` returns nothing, it goes on into the operands.
using Respelling = std::function<std::optional<std::string>(const Syntax &)>;
std::string spelled(const Syntax &syntax, const Respelling &replace = nullptr);

std::string string_value(std::string_view literal);

} // namespace ferry::compiler::fortran
