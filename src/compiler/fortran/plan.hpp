// The sixth stage: how a loop runs in parallel, and what becomes of each variable that it uses.
#pragma once

#include "compiler/fortran/accesses.hpp"
#include "compiler/fortran/lowering.hpp"

namespace ferry::compiler::fortran {

// A variable that a kernel takes from the host.
struct Capture {
  enum Role {
    value,     // a scalar that is only read
    shared,    // memory, which all iterations see
    own,       // each iteration has its own
    reduction, // each thread combines into its own
  };
  // What the host's variable holds after a loop in which each iteration had its own.
  enum Outcome {
    unchanged, // nothing reads it
    last,      // the last iteration's
    latest,    // that of the last iteration that set it
  };

  const Variable *variable;
  Role role = shared;
  Outcome outcome = unchanged;
  Reduction operation = Reduction::none;
  bool is_read = true, is_written = false;
  bool is_overwritten = false; // all that is touched is written
  bool is_hosts_value = false; // of a scalar, even if the device has another
  bool has_no_end = false;     // it is the first element of a kernel's dummy array
  bool starts_as_host = false; // an iteration's own begins with the host's value
  // How the launcher finds it: by the text that names it in the loop's scope, or else by the
  // linker.
  std::string host_name = {};
  Linkage linkage = {};
};

// What a kernel takes the place of, and what the directives around it say.
struct Site {
  Nodes nodes = {};
  // For the host to work out: first, last and step of each index. A step may be empty.
  std::vector<std::array<std::string, 3>> bounds = {};
  std::string condition = {}; // unless it holds, the host runs the statements on its own data
  std::string objection = {}; // why the host would get it wrong, if it would
  bool is_directed = false, runs_once = false, is_queued = false;
  bool takes_device_addresses = false;
  bool is_all_of_region = false;
  bool is_simultaneous = false;    // an array assignment: all is read before anything is written
  bool borrows_for_bounds = false; // they depend on arrays
  std::string final_index = {};    // a variable that ends as after a loop in order
  int final_kind = 0;              // its kind; 0 if a variable hides the intrinsic `int`
  // Whether the region has a copy of the host's scalar. It is asked only while the plan is made.
  std::function<bool(const Symbol &)> copies = {};
  std::set<const Symbol *> scratch = {};  // arrays that are private to the region
  std::set<const Symbol *> uncopied = {}; // scalars whose values may end with the region

  bool is_copy(const Variable &variable) const {
    return copies && variable.symbol != nullptr && copies(*variable.symbol);
  }
  // Whether anything may read what the kernel leaves in a variable.
  bool outlives(const Variable &variable, Scope &scope) const;
};

// It points into itself.
struct Plan {
  Plan() = default;
  Plan(const Plan &) = delete;
  Plan &operator=(const Plan &) = delete;

  Site site;
  const Statement *statement = nullptr;
  int number = 0;
  // For CUDA Fortran's kernels, which have no indices. `nest` then holds the call.
  const Procedure *procedure = nullptr;
  int64_t most_threads = 0, shared_bytes = 0;
  bool merges_blocks = false; // see FERRY_RUN_MERGES_BLOCKS
  Action nest{Action::nest};
  const Actions *body = nullptr;      // within all the indices
  std::vector<ParallelIndex> indices; // in the order of the source, whose last runs fastest
  // Positions in `indices`, outermost first. The serial ones run within an iteration.
  std::vector<size_t> parallel, serial;
  Variables sunk; // local to a loop that was merged
  std::vector<Capture> captures;
  FollowedComponents followed;
  std::set<const Action *> atomic;
  bool hides_subscripts = false; // an unseen procedure may change their variables
  Exprs assumptions;             // it runs on the host unless each is at least 0
  // The same unless these lie apart, and those have no gaps.
  std::vector<std::pair<const Variable *, const Variable *>> apart;
  Variables contiguous;
  std::vector<const Action *> prints;
  Iteration iteration;
};

// Throws a Refusal if the loop must stay on the host.
std::unique_ptr<Plan> plan_loop(Action nest, const Site &site, Scope &scope, Lowering &lowering);

// Says how the launcher finds each capture, and what else the plan's body reaches.
void locate_captures(Plan &plan, Scope &scope, Lowering &lowering);

// The module and COMMON variables of procedures that other files' kernels call.
std::vector<Capture> plan_globals(const Procedure &procedure, Lowering &lowering);

// For --ferry-report.
std::string describe(const Plan &plan);

} // namespace ferry::compiler::fortran
