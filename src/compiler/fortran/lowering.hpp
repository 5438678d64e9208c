// The fifth stage: from statements to the kernel IR. It reads only what a loop reaches, and throws
// a Refusal for what no kernel can do.
#pragma once

#include "compiler/fortran/constants.hpp"
#include "compiler/fortran/directives/directive.hpp"

#include <utility>

namespace ferry::compiler::fortran {

struct Argument {
  std::string keyword;
  ExprPtr value;
};
using Arguments = std::vector<Argument>;

// Where a module's or a COMMON block's variable lies.
struct Linkage {
  std::string symbol;
  int64_t offset = 0;
};

// Gives a variable another value until the end of the C++ scope.
template <class T> class Override {
public:
  Override(T &variable, T value)
      : variable_(variable), saved_(std::exchange(variable, std::move(value))) {}
  Override(const Override &) = delete;
  Override &operator=(const Override &) = delete;
  ~Override() { variable_ = std::move(saved_); }
  const T &saved() const { return saved_; }

private:
  T &variable_;
  T saved_;
};

class Lowering {
public:
  explicit Lowering(Program &program) : program_(program) {}

  Action lower_loop(const Node &concurrent, Scope &scope);
  // A nest for the loop, and for as many within it as the clauses join. Those go into `joined`.
  Action lower_directed_loop(const Node &loop, const LoopClauses &clauses, Scope &scope,
                             std::vector<const Node *> &joined);
  // A nest of one iteration.
  Action lower_once(Nodes nodes, Scope &scope);
  // Null if a kernel could not work it out.
  ExprPtr lower_expression(const std::string &text, Scope &scope);
  Type type_of(const Symbol &symbol);
  // `dynamic_types` are those of polymorphic dummies, by position, where the caller knows them.
  const Procedure &lower_procedure(const Node &node, Scope *host, bool is_interface = false,
                                   const std::vector<const Record *> &dynamic_types = {});
  const Variable &variable_of(const Symbol &symbol);
  const Variable &add_variable(Variable variable);
  std::optional<Linkage> linkage_of(const Symbol &symbol);

private:
  // What the statements of one loop or procedure share.
  struct Flow {
    struct Construct {
      std::string name;
      int cycle_label, exit_label; // the first is 0 if it is no loop
    };
    std::vector<Construct> constructs;
    std::map<int, int> labels; // by the source's number
    int return_label = 0;      // 0 in a loop
  };

  // lower_variables.cpp
  Type type_of(const TypeSyntax &syntax);
  Type default_type(Base base) const;
  Type with_kind(Base base, int64_t kind) const;
  const Record &record_of(const TypeDefinition &definition);
  void lay_out(Variable &component);
  Variable describe(const Symbol &symbol, Type type);
  void read_bounds(const Symbol &symbol, Variable &variable);
  const Variable &declare_in(Scope &scope, Variable variable);
  ExprPtr value_of(const Symbol &parameter);
  ExprPtr work_out(const Symbol &parameter);
  ExprPtr shaped_like(const Variable &variable, const ExprPtr &value);
  ExprPtr default_value(const Record &record);
  Action declare_locals(Scope &scope, Actions body);
  void initialise(const Variable &variable, Actions &actions);
  std::string c_name_of(const Syntax &given, const std::string &name);
  Override<int> descend(std::string_view name);

  // lower_expressions.cpp
  ExprPtr expression(const Syntax &syntax);
  ExprPtr scalar(const Syntax &syntax, Base base);
  int64_t constant_integer(const Syntax &syntax);
  ExprPtr literal(const Syntax &syntax);
  ExprPtr named(const std::string &name);
  ExprPtr component(ExprPtr whole, const std::string &name);
  ExprPtr subscripted(const ExprPtr &array, const Syntax &call);
  ExprPtr operation(const std::string &name, Exprs operands);
  ExprPtr constructor(const Syntax &syntax);
  ExprPtr item(const Syntax &syntax, Type &type);
  ExprPtr structure(const Record &record, const Arguments &given);
  std::vector<LoopIndex> declare_indices(const ConcurrentHeader &header, Scope &inner,
                                         bool is_outermost = false);

  // lower_calls.cpp
  ExprPtr reference(const Syntax &syntax, bool is_subroutine);
  ExprPtr reference_by_name(const std::string &name, const Syntax &syntax, bool is_subroutine);
  Arguments arguments_of(const Syntax &call);
  Scope &interface_of(const Symbol &procedure);
  bool accepts(const Symbol &procedure, const Arguments &given, bool elementally);
  ExprPtr call(const Symbol &procedure, const Arguments &given);
  ExprPtr call(const Procedure &procedure, Exprs actuals);
  ExprPtr generic_call(const std::string &name, const Arguments &given);
  ExprPtr bound_call(const ExprPtr &object, const std::string &name, const Arguments &given,
                     bool is_operator);
  ExprPtr defined_operation(const std::string &name, const Exprs &operands);
  ExprPtr statement_function_call(const Symbol &symbol, Exprs actuals);
  const Procedure &statement_function(const Symbol &symbol, const Scope *seen_from,
                                      const Exprs &privates);
  void lower_body(Procedure &procedure, const Node &node);
  std::string link_name_of(Scope &scope);
  ExprPtr built_in_call(const std::string &name, const Syntax &syntax);
  ExprPtr implicit_call(const std::string &name, const Arguments &given, bool is_subroutine);

  // lower_intrinsics.cpp
  ExprPtr intrinsic(std::string name, const Syntax &call, bool is_subroutine);
  ExprPtr intrinsic(const std::string &name, Arguments given);
  ExprPtr elemental(const std::string &name, char rule, Exprs operands, const ExprPtr &kind);
  ExprPtr transformation(const std::string &name, Exprs operands, const ExprPtr &kind);
  ExprPtr inquiry(const std::string &name, const Exprs &operands, const ExprPtr &kind);
  // lbound and ubound, of index_type. The dimension counts from 1.
  Variable::Bounds bounds_along(const ExprPtr &array, int dimension);
  ExprPtr of_type(const std::string &name, const Syntax &argument);
  Type result_type(Base base, const ExprPtr &kind) const;

  // lower_statements.cpp
  void statements(Nodes nodes, size_t first, size_t last, Actions &actions);
  void construct(const Node &node, Actions &actions, const LoopClauses *clauses = nullptr);
  void statement(Cursor cursor, Actions &actions);
  Action assignment(Cursor cursor);
  Action pointer_assignment(const Syntax &left, Cursor cursor);
  Action serial_loop(const Node &node, int exit_label);
  Action nest(const Node &node, bool is_outermost);
  void localise(const ConcurrentHeader &header, Scope &inner, Action &nest, Action &block);
  Actions loop_body(const Node &node);
  Action branches(const Node &node, Action::Kind kind, Cursor cursor, size_t first);
  Action select_case(const Node &node);
  Action associate(const Node &node);
  void forall(Cursor &cursor, const std::function<Actions()> &body, Actions &actions);
  bool jump(Cursor cursor, Actions &actions);
  void allocation(Cursor cursor, bool releases, Actions &actions);
  Action print(Cursor cursor, bool is_write);
  Action stop(Cursor cursor);
  int label(int number);
  void mark(const Statement *statement, Actions &actions);
  bool is_offloaded() const { return is_directed_ || scope_->side() != Heading::host; }

  // lower_directives.cpp
  size_t directive(Nodes nodes, size_t at, Actions &actions);
  Action directed_nest(const Node &loop, const LoopClauses &clauses,
                       std::vector<const Node *> *joined);
  Action with_privates(const LoopClauses &clauses, const std::function<void(Actions &)> &lower);
  void reduce_apart(const std::string &name, const std::string &combiner, Action &block);
  Action atomic(const Directive &directive, Nodes nodes);

  Program &program_;
  Scope *scope_ = nullptr;
  Flow flow_;
  int numbers_ = 0, depth_ = 0;
  bool is_directed_ = false; // the statements are those of a directive's region
  bool is_in_kernels_ = false;
  std::deque<Procedure> implicit_procedures_;
  std::deque<Variable> variables_;
  std::map<const Symbol *, const Variable *> by_symbol_;
  std::map<const Symbol *, ExprPtr> parameters_;
  std::map<const TypeDefinition *, Record> records_;
  std::map<std::tuple<const void *, const Scope *, std::vector<const Record *>>, Procedure>
      procedures_;
};

bool is_intrinsic(const std::string &name);
bool is_elemental_intrinsic(const std::string &name);
bool is_supported(const Type &type);
// The type in which two numbers are combined.
Type common_type(const Type &a, const Type &b);
// The rank of an elemental operation, whose operands must agree.
int common_rank(const Exprs &operands);
// An object of an extended type, as one of its ancestor's.
ExprPtr as_ancestor(ExprPtr object, const Record *ancestor);
// The arguments in the order of `names`, or nothing if they don't fit.
std::optional<Exprs> in_order(const Arguments &given, const std::vector<std::string> &names);
// Drops the labels that nothing jumps to, and refuses a jump into a construct.
void settle_labels(Actions &actions);
// The same for an outermost nest, whose actions without a statement get this one.
Action settled(Action nest, const Statement *statement);

} // namespace ferry::compiler::fortran
