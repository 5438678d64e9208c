// Which of a kernel's expressions may be worked out again, with the same result.
#pragma once

#include "compiler/cuda/program.hpp"

namespace ferry::compiler::cuda {

// As far as its spelling tells, and whatever its declarators add.
bool has_integer_type(const Tokens &tokens, const Declaration &declaration);

class Purity {
public:
  // `reached` is all that the kernel may run.
  Purity(const Program &program, const Declaration &kernel, const Declarations &reached);

  // With constructors and operators about, any expression may do anything.
  bool hides_calls() const { return hides_calls_; }
  bool passes_references() const { return passes_references_; }

  // The most dimensions that a member or a type of this name has.
  size_t rank_of(std::string_view name) const;
  size_t rank_of_type(const Declaration &declaration) const;

  // Arithmetic on the thread's own variables and on constants.
  bool is_pure(TokenRange range) const;
  // On integers alone, which `declared` are too. The compiler might round reals in two ways.
  bool is_exact(TokenRange range, const Names &declared = {}) const;
  // Notes which variables are integers after a pure statement.
  void follow_integers(TokenRange statement);

private:
  bool is_dereference(size_t at) const;
  bool is_pure_word(size_t at) const;
  void note_integers(const Declaration &declaration, Names &integers, Names &others) const;
  void note_ranks(const Declaration &declaration);
  void find_integers(const Declaration &kernel, const Declarations &reached);

  const Program &program_;
  const Tokens &tokens_;
  Names local_, integers_;
  std::map<std::string_view, size_t> ranks_;
  bool hides_calls_ = false, passes_references_ = false;
};

} // namespace ferry::compiler::cuda
