// A compute region. The host runs its control flow and scalar statements, on variables of the
// region's own; each parallel loop becomes a kernel; and whatever else touches arrays becomes a
// kernel of one thread. If any part can't move, all of the region stays on the host.
#pragma once

#include "compiler/fortran/directives/data.hpp"
#include "compiler/fortran/directives/shadows.hpp"

namespace ferry::compiler::fortran {

class Region {
public:
  // `nodes` begin with the directive, and reach to its end.
  Region(const Directive &directive, Nodes nodes, const Surroundings &around, Scope &scope,
         Work &work);
  void translate();

private:
  struct Part {
    Nodes nodes;
    Fate fate = {};
    std::unique_ptr<Plan> plan = nullptr; // null for a construct that the host steers
    Scope *scope = nullptr;               // of a kernel
    Shadows privates = {};
    std::string preparation = {}; // a statement that comes first
  };

  // What a kernel or a bound uses.
  struct Use {
    const Variable *variable;
    bool is_written;
    bool sees_shadow; // it would be given a variable of the region's own that hides this one
    bool is_in_procedure = false;
  };

  // region_parts.cpp. Each throws a Refusal if something can't move.
  void divide();
  void split(Nodes nodes, Scope &scope);
  size_t split_at_directive(Nodes nodes, size_t at, Scope &scope);
  void add_loop(const Node &loop, const Directive *directive, Scope &scope);
  void add_parallel_loop(const Node &loop, const Directive *directive, Scope &scope);
  void add_array_statement(const Node &node, Scope &scope);
  bool steer(const Node &construct, Shadows privates, Scope &scope);
  void add_serial(Nodes nodes, Scope &scope);
  void add_kernel(Action nest, const Site &site, Scope &scope);
  Site site_of(Nodes nodes) const;
  bool has_parallel_part(const Node &construct) const;

  // region_host.cpp
  std::string bound_text(const Syntax &bound, Site &site, Scope &scope);
  std::string path_text(const Syntax &designator, Site &site, Scope &scope);
  void note_bound(const Syntax &part, Site &site, Scope &scope);
  void note_calls(const Actions &actions, bool sees_shadows);
  void note_kernel(const Plan &plan);
  bool is_set(const std::string &name, const Symbol &symbol) const;
  bool is_met_otherwise(const std::string &name, const Symbol &symbol);
  bool may_be_seen_elsewhere(const Symbol &symbol) const;
  void share_if_met_otherwise(const std::string &name);
  bool add_host_scalar(const std::string &name, const Symbol &symbol, Shadows &scalars) const;
  void add_hoisted_subscripts(const Plan &plan);
  bool is_for_host(const Node &node, Scope &scope, Shadows &scalars) const;
  bool is_for_host(const Syntax &syntax, bool is_place, Scope &scope, Shadows &scalars) const;
  bool is_for_host(Cursor cursor, Scope &scope, Shadows &scalars) const;

  // region.cpp
  Shadows privates_of(const Directive &directive, bool with_first) const;
  bool takes_device_addresses() const;
  bool waits() const;
  bool is_copy(const Symbol &symbol) const;
  bool needs_value(const std::string &name, const Symbol &symbol) const;
  Shadows own_variables();
  Rewriter::Statements apply_default();
  void warn_of_hidden_privates(const Directive &directive);
  void check_device_arrays(const Plan &plan) const;
  std::string objection_to_host(Shadows own) const;
  void write_parts();

  const Directive &directive_;
  Nodes nodes_, body_;
  Scope &scope_;
  Work &work_;
  Surroundings data_;
  std::string condition_; // the name of a variable, or ""
  std::vector<Part> parts_;
  Shadows privates_;     // of the whole region
  Shadows host_scalars_; // that the host's share of it uses
  std::set<const Symbol *> scratch_;
  std::vector<Use> uses_;
  bool calls_unseen_ = false;           // a procedure whose body Ferry doesn't have
  std::set<const Symbol *> unshadowed_; // scalars that the region also reaches in another way
  std::set<const Symbol *> uncopied_;   // the same, of those that would be firstprivate
};

} // namespace ferry::compiler::fortran
