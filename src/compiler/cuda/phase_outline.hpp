// A kernel's body as phases.hpp sees it: the statements that hold barriers are opened up, and all
// others are single steps.
#pragma once

#include "compiler/cuda/purity.hpp"

#include <deque>

namespace ferry::compiler::cuda {

// Thrown for a kernel that must run in fibers.
struct NeedsFibers {};

// A parameter, or what a step declares.
struct Local {
  enum Role {
    fixed,    // a type, a constant, or shared or static memory
    uniform,  // alike in all threads, so the block has one
    replayed, // never changed, so each phase works it out again
    own       // each thread has one
  };

  Role role = own;
  size_t name = nowhere;
  TokenRange scope;
  TokenRange specifiers, declarator, initialiser; // the last with its = or brackets
  bool is_const = false, is_pointer = false, is_array = false, is_reference = false;
  bool is_auto = false, is_integer = false, is_scalar = false; // as far as its spelling tells
  bool is_memory = false;                                      // fixed, and not constant

  std::vector<size_t> changes; // the tokens at which it may change, before the tail
  bool changes_in_tail = false;
  bool is_exposed = false;  // its address may be known
  bool has_parts = false;   // one of which may be an array, and so give its address away
  bool lends_array = false; // it does so before the tail, if only for reading
};

struct Step;

struct Sequence {
  TokenRange range;
  std::vector<Step> steps;
};

struct Step {
  enum Kind {
    threads,    // for each thread, unless it turns out to be a uniform update
    declarator, // one of a declaration, with its comma or semicolon
    block,      // once for the block, and so are the heads of its arms
    barrier
  };

  Kind kind;
  TokenRange range;
  std::vector<Local *> declared = {};
  std::vector<Sequence> arms = {};
};

struct PhaseOutline {
  std::deque<Local> locals; // in the order of their declarations
  std::vector<Local *> parameters;
  Sequence body;
  TokenRange tail; // what follows the last barrier's statement, and is in no step

  std::vector<TokenRange> statements; // expressions that may turn out to be uniform updates
  // What must be uniform: conditions, the updates in loops' heads, and what fixed things are made
  // of.
  std::vector<TokenRange> conditions, updates, fixed;

  std::map<size_t, Local *> uses; // by token. A name declared within a step may count as one.
};

void read_phase_outline(const Program &program, const Purity &purity, const Declaration &kernel,
                        PhaseOutline &outline);

// Gives each local its role, and makes uniform updates steps of the block.
void assign_roles(const Program &program, const Purity &purity, PhaseOutline &outline);

} // namespace ferry::compiler::cuda
