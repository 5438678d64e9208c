// The last stage: from the kernel IR to C++ that NVRTC and the host's compiler both take.
#pragma once

#include "compiler/fortran/plan.hpp"

#include <fmt/format.h>

namespace ferry::compiler::fortran {

using Texts = std::vector<std::string>;

inline std::string listed(const Texts &texts) { return fmt::format("{}", fmt::join(texts, ", ")); }

// Each member throws a Refusal for what it can't write, after which the emitter is of no use.
class Emitter {
public:
  // `atomic` are the updates that any of the file's loops needs to be atomic.
  Emitter(const Settings &settings, std::set<const Action *> atomic, bool is_for_nvcc)
      : settings_(settings), atomic_(std::move(atomic)), is_for_nvcc_(is_for_nvcc) {}

  void add_kernel(const Plan &plan);
  // For other files' kernels.
  void add_export(const Procedure &procedure, const std::vector<Capture> &globals);
  Translation finish();

private:
  // An array expression, as the C++ for its extents and for the element at some positions.
  struct Elements {
    Texts extents;
    std::function<std::string(const Texts &positions)> at;
  };
  using Each = std::function<std::string(const Texts &positions)>;

  // Of the function that is being written.
  struct Frame {
    Variables owned = {}, pointers = {}; // those that it may allocate, and point
    Variables watched = {};              // whose definitions it notes
    const Plan *plan = nullptr;
    const Statement *statement = nullptr;
    int depth = 1;
    bool has_memory = false; // of its own, which vector lanes would share
    bool is_in_step = false; // it counts on a warp's lanes running in lock step
    size_t inlined_size = 0; // of the functions that it calls
  };

  // How a kernel gets its captures.
  struct Passing {
    std::string values; // the members of a struct
    std::vector<std::pair<std::string, std::string>> pointers, reductions; // types and names
    std::string host_setup, host_uses, host_reductions, host_results;
    std::string device_setup, device_results, reducers;
    std::string symbol_checks; // statements that return why it can't run
    // Of the outputs that may be streamed: the arguments of `streaming`, and what sets them up.
    std::string streamed, host_outputs;
    Texts fetched;                             // the inputs that go with them
    std::map<const Variable *, size_t> use_of; // each array
    size_t uses = 0, outputs = 0;
    int64_t output_bytes = 0;
    bool may_be_strided = false, has_last = false;
  };

  // emit_types.cpp
  static std::string name_of(const Variable &variable);
  std::string spelled(const Type &type);
  std::string array_type(const Variable &variable);
  void define_record(const Record &record);
  std::string constant(const Expr &expr);
  std::string table(const Expr &expr);
  std::string components_of(const Record *record, const FollowedComponents &followed);

  // emit_expressions.cpp
  std::string fresh() { return fmt::format("t{}", ++temporaries_); }
  static std::string evaluated(const std::string &setup, const std::string &result);
  std::string scalar(const ExprPtr &expr);
  std::string plain_scalar(const ExprPtr &expr);
  std::string subscript(const ExprPtr &expr);
  std::string applied(const Expr &expr, const Texts &operands);
  std::string member(const std::string &object, const Expr &part);
  std::string address(const ExprPtr &designator);
  std::string inquiry(const Expr &expr);
  std::string structure(const Expr &expr);

  // emit_arrays.cpp
  std::string bounds_of(const Variable &variable);
  std::string view(const ExprPtr &expr, std::string &setup);
  std::string triplet(const Expr &range, const std::string &array, size_t dimension);
  std::string section(const Expr &expr, std::string &setup);
  std::string named_view(const ExprPtr &expr, std::string &setup);
  Elements elements(const ExprPtr &expr, std::string &setup);
  Elements elements_of(const std::string &array, const Expr &shape);
  Elements gathered(const Expr &expr, std::string &setup);
  std::string each_element(const Texts &extents, const Each &each);
  std::string room(const Type &type, std::optional<int64_t> count, const std::string &size,
                   std::string &setup);
  std::string new_array(const Type &type, const Texts &extents, std::string &setup);
  std::string stored(const Type &type, const Elements &source, std::string &setup);
  std::string constructed(const Expr &expr, std::string &setup);
  std::string each_item(const Exprs &items, size_t first,
                        const std::function<std::string(const std::string &)> &take);

  // emit_transformations.cpp
  Elements transformed(const Expr &expr, std::string &setup);
  Elements reduced(const Expr &expr, std::string &setup);
  Elements multiplied(const Expr &expr, std::string &setup);
  Elements shifted(const Expr &expr, std::string &setup);
  Elements reshaped(const Expr &expr, std::string &setup);
  Elements packed(const Expr &expr, std::string &setup);

  // emit_procedures.cpp
  std::string parameter(const Procedure &procedure, const Variable &dummy, bool is_linked);
  std::string result_type(const Procedure &procedure);
  std::string argument(const Procedure &procedure, size_t position, const ExprPtr &actual,
                       std::string &setup);
  std::string scalar_argument(const Procedure &procedure, const Variable &dummy,
                              const std::string &value, bool is_variable);
  std::string invocation(const Procedure &procedure, Texts arguments);
  std::string call(const Expr &expr, std::string &setup);
  Elements elemental_call(const Expr &expr, std::string &setup);
  std::string linked_head(const Procedure &procedure);
  std::string receive(const Procedure &procedure, const Variable &dummy);
  void define_procedure(const Procedure &procedure);

  // emit_statements.cpp
  std::string new_line();
  std::string declaration(const Variable &variable);
  std::string statements(const Actions &actions);
  std::string braced(const Actions &actions);
  std::string statement(const Action &action);
  std::string assignment(const Action &action, const Elements *mask);
  std::string atomic_update(const Action &action, const Elements *mask);
  std::string atomic_block(const Action &action);
  bool is_atomic(const Action &action) const;
  std::string masked(const Action &where, const Elements *outer);
  std::string counted(const LoopIndex &index, const std::string &body);
  std::string association(const Action &action);
  std::string allocation(const Action &action);
  std::string printing(const Action &action);
  std::string noting(const ExprPtr &defined) const;

  // emit_captures.cpp
  std::string locate(const Capture &capture, size_t slot, Passing &passing);
  std::string span(const Plan &plan, const Polynomial &value);
  std::string hull(const Plan *plan, const Capture &capture, Passing &passing);
  void pass_scalar(const Capture &capture, const std::string &bytes, const std::string &components,
                   Passing &passing);
  void fetch_ahead(const Plan &plan, const Capture &capture, Passing &passing);
  std::string output_address(const Plan *plan, const Capture &capture, Passing &passing);
  void pass_array(const Plan *plan, const Capture &capture, const std::string &bytes,
                  const std::string &components, Passing &passing);
  Passing pass(const Plan *plan, const std::vector<Capture> &captures,
               const FollowedComponents &followed);

  // emit_kernels.cpp
  std::string kernel_body(const Plan &plan, const Passing &passing, Texts &parameters);
  std::string launcher(const Plan &plan, const Passing &passing, const std::string &entry);
  std::string loop_kernel(const Plan &plan, const Passing &passing, const std::string &entry,
                          Texts parameters);
  std::string readiness(const Procedures &reached, Texts &needs);

  // emit_grids.cpp
  std::string grid_kernel(const Plan &plan, const Passing &passing, const std::string &entry,
                          const Texts &parameters);
  std::string thread_indices(const Procedure &procedure, const char *spelling);
  std::string shared_declaration(const Variable &variable);
  std::string claim(const Variable &variable, const std::string &address);

  const Settings &settings_;
  std::set<const Action *> atomic_;
  bool is_for_nvcc_, uses_cuda_ = false;
  Frame frame_;
  int temporaries_ = 0;
  std::set<const Record *> declared_records_, defined_records_;
  std::map<std::string, std::string> tables_by_text_;
  std::map<const Procedure *, Frame> written_; // with the frames that they ended with
  std::set<std::string> imported_, exported_;
  std::vector<Translation::Entry> entries_;
  std::string types_, tables_, prototypes_, functions_, kernels_, exports_, cpu_text_, launchers_;
};

// The name of a procedure in device code, for the linkers.
std::string linked_name(const Procedure &procedure);
std::string launcher_name(const Settings &settings, const Plan &plan);

} // namespace ferry::compiler::fortran
