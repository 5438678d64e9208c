// OpenACC's, OpenMP's and CUDA Fortran's directives, as they were written.
#pragma once

#include "compiler/fortran/tree.hpp"

namespace ferry::compiler::fortran {

struct Clause {
  std::string name;     // the usual one: copy for pcopy
  std::string modifier; // what stands before a colon, as in map(always, to: a); without blanks
  std::vector<std::string> items;

  bool is_modified_by(std::string_view word) const;
};

struct Directive {
  enum Family { other, openacc, openmp, cuda };

  const Statement *statement = nullptr;
  Family family = other;
  bool is_end = false;
  std::vector<std::string> words = {}; // "target", "teams"; none if it is unknown
  size_t clauses_start = 0;
  std::vector<std::string> arguments = {}; // as in wait(1) or routine(f)
  std::vector<Clause> clauses = {};

  bool has(std::string_view word) const;
  // The first clause of that name, or null.
  const Clause *find(std::string_view name) const;
  std::string name() const;
  // The variables that its `linear` clauses name.
  std::vector<std::string> linear_items() const;
  bool keeps_last(const std::string &variable) const;

  // gfortran never sees such a directive.
  bool is_for_device() const;
  bool is_declarative() const;
  // It opens a region that runs on the device.
  bool is_compute() const;
  // The host goes on without waiting for it.
  bool is_queued() const { return find("async") != nullptr || find("nowait") != nullptr; }
  // It applies to the loop after it.
  bool is_loop() const;
  // It needs an end directive.
  bool is_block() const;
};

// All but the arguments and the clauses. Never throws.
Directive name_directive(const Statement &statement);
// Throws a Refusal for whatever is unknown or malformed.
Directive parse_directive(const Statement &statement);

// The position of the last node that belongs to the directive at `at`: its end directive if it has
// one. Throws a Refusal if something is missing.
size_t end_of_directive(Nodes nodes, size_t at);

// As `routine` and `declare target` do without a name.
bool marks_own_procedure(const Directive &directive);
bool is_marked(const Node &procedure);

// What a directive says of a loop or a block, in the terms of `do concurrent`.
struct LoopClauses {
  std::vector<std::string> collapse = {}; // expressions that add up to the number of loops
  bool is_promised = false;
  bool is_in_kernels = false; // where only `independent` is a promise
  std::vector<ConcurrentHeader::Locality> localities = {};
};

LoopClauses loop_clauses(const Directive &directive, bool is_in_kernels);

// The variable that an item is, or is a part of.
std::string root_name(const std::string &item);

} // namespace ferry::compiler::fortran
