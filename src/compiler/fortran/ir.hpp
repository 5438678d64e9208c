// The kernel IR: typed trees of a parallel loop and all that it calls. Names are resolved,
// conversions explicit and constants folded. Array expressions stay whole.
#pragma once

#include "compiler/fortran/scope.hpp"

namespace ferry::compiler::fortran {

struct BuiltIn;
struct Expr;
struct Record;
struct Procedure;
using ExprPtr = std::shared_ptr<const Expr>;
using Exprs = std::vector<ExprPtr>;

struct Type {
  Base base = Base::none;
  int kind = 0;
  const Record *record = nullptr;
  bool is_polymorphic = false;

  bool operator==(const Type &other) const {
    return base == other.base && kind == other.kind && record == other.record;
  }
  bool is_number() const { return base >= Base::integer && base <= Base::complex; }
  std::string name() const;
};

constexpr Type index_type{Base::integer, 8};

// Or a component.
struct Variable {
  enum Shape { scalar, explicit_shape, assumed_size, assumed_shape, deferred };
  struct Bounds {
    ExprPtr lower, upper; // null where they come with the array
  };

  std::string name;
  int number = 0; // tells apart those of one name
  Type type = {};
  Shape shape = scalar;
  std::vector<Bounds> bounds = {};
  const Symbol *symbol = nullptr; // null for one that Ferry made
  Intent intent = Intent::none;
  bool is_optional = false, is_allocatable = false, is_pointer = false, is_contiguous = false;
  bool is_value = false;
  bool is_open_ended = false;  // a dummy a(*), or a(1) as old code writes it
  bool may_be_aliased = false; // a pointer, a target, or an associate name
  // If it stands for a component of the host's variable: that designator, and a text that is the
  // same for all that differ only in their subscripts.
  ExprPtr designator = nullptr;
  std::string family = {};
  // Why a kernel can't declare it or, if it is a component, can only pass over it.
  std::string flaw = {};
  int64_t offset = 0, bytes = 0, alignment = 1; // of a component

  int rank() const { return static_cast<int>(bounds.size()); }
  // A scalar that may not be there.
  bool is_indirect() const { return rank() == 0 && (is_optional || is_allocatable || is_pointer); }
  // An array whose elements follow each other, and which is passed as their address.
  bool is_sequence() const { return shape == explicit_shape || shape == assumed_size; }
  bool is_volatile() const { return symbol != nullptr && symbol->is_volatile; }
  bool is_dummy() const { return symbol != nullptr && symbol->is_dummy; }
};

inline bool is_cuda_data(const Variable &variable) {
  return variable.symbol != nullptr &&
         (variable.symbol->space == Space::device || variable.symbol->space == Space::managed);
}

// Keeps the order of what is generated from depending on addresses.
struct ByNumber {
  template <class T> bool operator()(const T *a, const T *b) const { return a->number < b->number; }
};
using Variables = std::set<const Variable *, ByNumber>;

// A derived type, laid out as gfortran does it. An extension's first component is its parent.
struct Record {
  const TypeDefinition *definition = nullptr;
  int number = 0;
  std::deque<Variable> components;
  const Record *parent = nullptr;
  int64_t bytes = 0, alignment = 1;
  std::string flaw; // why its layout is unknown

  bool extends(const Record *other) const {
    return this == other || (parent != nullptr && parent->extends(other));
  }
  bool holds(bool Variable::*attribute) const;
  bool holds_descriptors() const {
    return holds(&Variable::is_pointer) || holds(&Variable::is_allocatable);
  }
  // It is all scalars, which registers can hold.
  bool is_flat() const;
};

struct Value {
  int64_t integer = 0; // or a logical
  double real = 0, imaginary = 0;
};

struct Expr {
  enum Kind {
    constant,
    text,         // a character constant, in `name`
    variable,     // `name` is what the source calls it here
    element,      // or section: an array, and then its subscripts
    range,        // first, last and step, each of which may be null
    component,    // `target` of the operand
    complex_part, // `name` is re or im
    operation,    // `name` is the operator, with one operand or two; "()" for parentheses
    conversion,
    intrinsic,   // the operands are in the standard's order, and null if absent
    call,        // likewise
    constructor, // of an array
    implied_do,  // `target` = first, last, step; and then the items
    table,       // a constant array, with `extents`
    structure,   // a value for each component, or null
  };

  Kind kind;
  Type type = {};
  int rank = 0;
  Exprs operands = {};
  std::string name = {};
  const Variable *target = nullptr;
  const Procedure *procedure = nullptr;
  Value value = {};
  std::vector<int64_t> extents = {}, lower_bounds = {};
  bool is_elemental = false; // of an intrinsic

  bool is_designator() const {
    return kind == variable || ((kind == element || kind == component || kind == complex_part) &&
                                operands[0]->is_designator());
  }
  bool is_constant() const;
  // An operation, a conversion or an elemental intrinsic.
  bool is_elementwise() const { return kind == operation || kind == conversion || is_elemental; }
  bool is_elemental_call() const;
  // Of a designator, or null.
  const Variable *root() const;
  // The variable or component that this is all of, or null.
  const Variable *whole() const {
    return kind == variable || (kind == component && operands[0]->rank == 0) ? target : nullptr;
  }
};

struct Action;
using Actions = std::vector<Action>;

struct LoopIndex {
  const Variable *variable;
  ExprPtr first, last, step;
};

// The values are those of ferry_reduction and ferry_loop_reduction.
enum class Reduction { none, sum, product, min, max, bit_and, bit_or, bit_xor, latest };

// `none` for what is no such operator or intrinsic.
Reduction reduction_named(const std::string &name);

struct Action {
  enum Kind {
    assign,   // to, from
    point,    // pointer, target or null, and then any lower bounds
    call,     //
    branch,   // condition; body, otherwise
    where,    // mask; body, otherwise
    loop,     // with one index or none: then it runs until something jumps out
    nest,     // do concurrent; its mask and its local variables are in the body
    jump,     // to the label with its `number`
    label,    //
    block,    // `variables`; body
    bind,     // associate `variables[0]` with the operand, for the body
    allocate, // the array; and a lower and an upper bound for each dimension
    release,  //
    print,    // the items
    stop,     // a code, a text, or nothing
  };

  Kind kind;
  const Statement *statement = nullptr;
  Exprs operands = {};
  Actions body = {}, otherwise = {};
  std::vector<LoopIndex> indices = {};
  std::vector<const Variable *> variables = {};
  int number = 0;              // of a label or a print
  bool may_reallocate = false; // of an assignment
  std::string text = {};       // of a print: the statement without its items
  std::map<const Variable *, Reduction> reductions = {};
  std::set<const Variable *> shared = {};
  // Of an update. Or of a block, whose body reads and sets its operand in one step, by way of its
  // variable.
  bool is_atomic = false;
  bool is_promised = false; // of a nest: a directive says that its iterations are independent
  bool is_critical = false; // of a block that one iteration at a time may run
};

struct Procedure {
  std::string name;
  int number = 0;
  const Statement *statement = nullptr;
  Scope *scope = nullptr;
  std::string link_name = {}; // if it is, or could be, in another object
  bool is_elemental = false, is_pure = false;
  bool has_body = false;
  const BuiltIn *built_in = nullptr;
  std::vector<const Variable *> dummies = {};
  const Variable *result = nullptr;
  Actions body = {}; // one block, with the local variables
  std::optional<Refusal> refusal = {};
  // What outer_variables and outer_variables_defined found.
  mutable std::shared_ptr<const Variables> outer = nullptr, outer_defined = nullptr;

  bool may_define(size_t dummy) const;
};

// The host's variable that it stands for a part of, or else itself.
const Variable &root_of(const Variable &variable);

ExprPtr make(Expr expr);
ExprPtr make_integer(int64_t value, Type type = index_type);
ExprPtr make_variable(const Variable &variable);
std::optional<int64_t> integer_value(const ExprPtr &expr);
std::optional<int64_t> constant_extent(const Expr &expr, int dimension);
std::optional<int64_t> constant_size(const Expr &expr);
std::optional<int64_t> constant_size(const Variable &variable);
int64_t bytes_of(const Type &type);
// Of all its parts.
Exprs subscripts_of(const Expr &designator);
bool is_vector_subscript(const ExprPtr &subscript);
bool has_vector_subscript(const Expr &designator);
// As in a(:, j) or a(2:n, j), of an array that is contiguous itself.
bool is_surely_contiguous(const Expr &array);
// size, allocated and others that read no element of their first argument.
bool is_inquiry(const Expr &expr);

// Each visits a node before those within it, and none goes into called procedures.
using ExprVisit = std::function<void(const ExprPtr &)>;
void for_each_expr(const ExprPtr &expr, const ExprVisit &visit);
void for_each_action(const Actions &actions, const std::function<void(const Action &)> &visit);
// With the bounds of the variables that blocks declare.
void for_each_expr(const Actions &actions, const ExprVisit &visit);
bool mentions(const ExprPtr &expr, const Variable *variable);
// The designators that the actions may define, as arguments too.
void for_each_defined_here(const Actions &actions, const ExprVisit &visit);

// Readable, and the same for two expressions only if they are the same.
std::string dump(const ExprPtr &expr);
std::string dump(const Actions &actions, int depth = 0);

} // namespace ferry::compiler::fortran
