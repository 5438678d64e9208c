#include "compiler/cuda/lock_step.hpp"

#include "compiler/cuda/statements.hpp"

namespace ferry::compiler::cuda {
namespace {

constexpr std::string_view guard = " FERRY_FOR_CPU(::ferry::InStep ferry_joined;) ";
constexpr std::string_view step = " FERRY_FOR_CPU(ferry_step();) ";

// Rewrites the statements of one function.
class Stepper {
public:
  Stepper(const Tokens &tokens, Edits &edits) : tokens_(tokens), edits_(edits) {}

  // From the statement that holds the token `first`, which may also lie before the body.
  void rewrite_body(size_t body, size_t first) {
    const TokenRange range = inside(tokens_, body);
    size_t at = range.begin;
    while (at < range.end && end_of_statement({at, range.end}) <= first)
      at = end_of_statement({at, range.end});
    edits_[body].after += guard;
    rewrite_sequence({at, range.end});
  }

private:
  size_t end_of_statement(TokenRange range) const { return read_statement(tokens_, range).end; }

  void rewrite_sequence(TokenRange range) {
    for (size_t at = range.begin; at < range.end;) at = rewrite_statement({at, range.end});
  }

  size_t rewrite_statement(TokenRange range) {
    const Statement statement = read_statement(tokens_, range);
    size_t first = statement.first;
    if (first == range.end) return range.end;
    if (tokens_[first].is("{")) {
      rewrite_sequence(inside(tokens_, first));
    } else if (statement.arms.empty()) {
      rewrite_simple({first, statement.end});
    } else {
      const bool is_switch = tokens_[first].is("switch");
      while (first > range.begin && tokens_[first - 1].kind == Token::pragma) first--;
      enclose({first, statement.end});
      for (const TokenRange arm : statement.arms) {
        if (arm.empty()) continue;
        // A jump to a case may not pass a guard.
        if (!is_switch) enclose(arm);
        rewrite_statement(arm);
      }
    }
    return statement.end;
  }

  void enclose(TokenRange range) {
    edits_[range.begin].before.append(" FERRY_FOR_CPU({)").append(guard);
    edits_[range.end - 1].after.insert(0, " FERRY_FOR_CPU(})");
  }

  // Splits an assignment to memory into its loads and its store.
  void rewrite_simple(TokenRange range) {
    edits_[range.begin].before += step;
    const TokenRange expression{range.begin, range.end - 1};
    if (read_as_declaration(range.begin)) return;
    for (const TokenRange part : tokens_.split(expression)) {
      size_t assignment = nowhere;
      for (size_t at = part.begin; at < part.end && !tokens_[at].is("?"); at = tokens_.skip(at))
        if (is_assignment(tokens_[at].text)) assignment = at;
      if (assignment == nowhere || assignment + 1 >= part.end || tokens_[assignment + 1].is("{") ||
          (part.end < expression.end && mentions(tokens_, part, "<")))
        continue;
      edits_[assignment].after += " FERRY_FOR_CPU(ferry_in_step) (";
      edits_[part.end].before.insert(0, ")");
    }
  }

  bool read_as_declaration(size_t first) const {
    if (!is_name(tokens_[first]))
      return tokens_[first].kind == Token::identifier && !tokens_[first].is("this");
    size_t at = first;
    while (tokens_[at + 1].is("::")) at += 2;
    const Token &next = tokens_[skip_template_arguments(tokens_, at + 1)];
    return next.kind == Token::identifier || is_one_of(next.text, {"*", "&", "&&"});
  }

  const Tokens &tokens_;
  Edits &edits_;
};

class Search {
public:
  explicit Search(const Program &program) : program_(program), tokens_(program.tokens()) {
    for (const Declaration *declaration : program.kept()) collect(*declaration, *declaration);
  }

  std::set<const Declaration *> rewrite(Edits &edits) {
    for (size_t before = nowhere; before != names_.size();) {
      before = names_.size();
      for (const auto &[declaration, holder] : candidates_)
        if (first_use(*declaration) != nowhere)
          names_.insert(declaration->names.begin(), declaration->names.end());
    }
    std::set<const Declaration *> changed;
    for (const auto &[declaration, holder] : candidates_) {
      const size_t first = first_use(*declaration);
      if (first == nowhere || declaration->kind != Declaration::function ||
          !declaration->has_body() || declaration->has("constexpr") || !can_share_memory(*holder))
        continue;
      Stepper(tokens_, edits).rewrite_body(declaration->body, first);
      changed.insert(holder);
    }
    return changed;
  }

private:
  void collect(const Declaration &declaration, const Declaration &holder) {
    if (!declaration.is_class() && (declaration.kind != Declaration::function ||
                                    is_kernel(declaration) || is_device_function(declaration)))
      candidates_.emplace_back(&declaration, &holder);
    for (const Declaration &member : declaration.members) collect(member, holder);
  }

  // A volatile number in a register is only there to stop the optimiser.
  bool is_volatile_memory(size_t at) const {
    if (!tokens_[at].is("volatile")) return false;
    while (tokens_[at - 1].kind == Token::identifier) at--;
    for (; at < tokens_.size() && !is_one_of(tokens_[at].text, {";", ",", ")", "=", "{"}); at++)
      if (is_one_of(tokens_[at].text, {"*", "&", "[", "__shared__", "typedef"})) return true;
    return false;
  }

  size_t first_use(const Declaration &declaration) const {
    for (size_t at = declaration.range.begin; at < declaration.range.end; at++)
      if (is_volatile_memory(at) ||
          (at != declaration.name && is_name(tokens_[at]) && names_.contains(tokens_[at].text)))
        return at;
    return nowhere;
  }

  // Volatile global memory alone is how blocks signal to each other, which needs no lock step.
  bool can_share_memory(const Declaration &declaration) const {
    const Declarations reached =
        is_kernel(declaration) ? program_.run_by(declaration) : program_.kept();
    return (!is_kernel(declaration) && program_.is_external(declaration) &&
            declaration.kind == Declaration::function) ||
           std::any_of(reached.begin(), reached.end(), [&](const Declaration *other) {
             return mentions(tokens_, other->range, "__shared__");
           });
  }

  const Program &program_;
  const Tokens &tokens_;
  std::vector<std::pair<const Declaration *, const Declaration *>>
      candidates_; // and what holds them
  Names names_;    // of the variables, members, types and functions that lead to volatile memory
};

// while (atomicAdd(&flag, 0) == 0)
bool polls(const Tokens &tokens, size_t at) {
  if (!tokens[at].is("while") || !tokens[at + 1].is("(")) return false;
  const TokenRange condition = inside(tokens, at + 1);
  if (find_outside_brackets(tokens, condition, "=") < condition.end) return false;
  for (size_t word = condition.begin; word < condition.end; word++)
    if (tokens[word].text.starts_with("atomic") && is_called(tokens, word)) return true;
  return false;
}

} // namespace

std::set<const Declaration *> keep_warps_in_step(const Program &program, Edits &edits) {
  std::set<const Declaration *> changed = Search(program).rewrite(edits);
  for (const Declaration *declaration : program.kept())
    program.for_each_token(*declaration, [&](size_t at) {
      if (!polls(program.tokens(), at)) return;
      edits[at + 1].after += "FERRY_FOR_CPU(::ferry::Block::give_way(),)";
      changed.insert(declaration);
    });
  return changed;
}

} // namespace ferry::compiler::cuda
