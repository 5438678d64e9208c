#include "compiler/cuda/lock_step.hpp"

#include "compiler/cuda/statements.hpp"

#include <utility>

namespace ferry::compiler::cuda {
namespace {

constexpr std::string_view guard = " FERRY_FOR_CPU(::ferry::InStep ferry_joined;) ";
constexpr std::string_view step = " FERRY_FOR_CPU(ferry_step();) ";
constexpr std::string_view give_way = "FERRY_FOR_CPU(::ferry::Block::give_way(),)";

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
      for (const TokenRange head : statement.heads) rewrite_head(head);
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

  void rewrite_head(TokenRange head) {
    for (size_t at = head.begin; at < head.end;) {
      const size_t end = find_outside_brackets(tokens_, {at, head.end}, ";");
      split_assignments({at, end}, read_as_declaration(at));
      at = end + 1;
    }
  }

  void rewrite_simple(TokenRange range) {
    edits_[range.begin].before += step;
    const bool returns = tokens_[range.begin].is("return");
    split_assignments({range.begin, range.end - 1}, !returns && read_as_declaration(range.begin));
  }

  // Splits each assignment into its loads and its store. In a declaration, the first = of each
  // declarator is none.
  void split_assignments(TokenRange list, bool declares) {
    bool is_initialiser = declares;
    for (size_t at = list.begin; at < list.end; at = tokens_.skip(at)) {
      if (tokens_[at].is("(")) split_assignments(inside(tokens_, at), false);
      if (tokens_[at].is(",")) is_initialiser = declares;
      if (!is_assignment(tokens_[at].text) || std::exchange(is_initialiser, false)) continue;
      const TokenRange value = value_assigned({at + 1, list.end});
      if (value.empty()) continue;
      edits_[at].after += " FERRY_FOR_CPU(ferry_in_step) (";
      edits_[value.end].before.insert(0, ")");
    }
  }

  // The operand that starts the range. Empty if it need not be waited for, or can't be an argument.
  TokenRange value_assigned(TokenRange range) const {
    size_t end = range.begin;
    for (int choices = 0; end < range.end; end = tokens_.skip(end)) {
      if (tokens_[end].is("?")) choices++;
      if (choices > 0 && tokens_[end].is(":"))
        choices--;
      else if (choices == 0 && is_one_of(tokens_[end].text, {",", ":"}))
        break;
      else if (choices == 0 && is_assignment(tokens_[end].text))
        return {}; // the last of a chain waits for all
    }
    const TokenRange value{range.begin, end};
    const Token &first = tokens_[value.begin];
    // 0 may be a null pointer, and a comma after a < may part a template's arguments.
    if (first.is("{") || (first.kind == Token::number && end == value.begin + 1) ||
        (tokens_[end].is(",") && find_outside_brackets(tokens_, value, "<") < end))
      return {};
    return value;
  }

  bool read_as_declaration(size_t first) const {
    if (!is_name(tokens_[first]))
      return tokens_[first].kind == Token::identifier && !tokens_[first].is("this") &&
             !tokens_[first].text.ends_with("_cast");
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
    if (tokens_[at - 1].is("=") && tokens_[at - 3].is("using")) return true;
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

// The last argument of atomicAdd(&flag, 0) or atomicCAS(&flag, 1, 1), which only load. Otherwise
// empty.
TokenRange idle_operand(const Tokens &tokens, size_t at) {
  const std::string_view word = tokens[at].text;
  if (!word.starts_with("atomic") || !tokens[at + 1].is("(")) return {};
  const std::vector<TokenRange> arguments = split_list(tokens, inside(tokens, at + 1));
  if (arguments.size() < 2) return {};
  const TokenRange last = arguments.back();
  const std::string_view number = tokens[last.begin].text;
  const bool is_zero = last.end == last.begin + 1 && tokens[last.begin].kind == Token::number &&
                       number.find_first_not_of("0.uUlLfF") == std::string_view::npos;
  const bool is_idle =
      word.starts_with("atomicCAS")
          ? arguments.size() == 3 && tokens.spelling(arguments[1]) == tokens.spelling(last)
          : is_zero && is_one_of(word.substr(0, word.find('_')),
                                 {"atomicAdd", "atomicSub", "atomicOr", "atomicXor", "atomicMax"});
  return is_idle ? last : TokenRange{};
}

// A function may be called from a loop.
bool may_repeat(const Tokens &tokens, const Declaration &declaration) {
  return !is_kernel(declaration) || mentions(tokens, declaration.range, "for") ||
         mentions(tokens, declaration.range, "while") ||
         mentions(tokens, declaration.range, "goto");
}

} // namespace

std::set<const Declaration *> keep_warps_in_step(const Program &program, Edits &edits) {
  std::set<const Declaration *> changed = Search(program).rewrite(edits);
  const Tokens &tokens = program.tokens();
  for (const Declaration *declaration : program.kept())
    program.for_each_token(*declaration, [&](size_t at) {
      const TokenRange idle = idle_operand(tokens, at);
      if (polls(tokens, at)) {
        edits[at + 1].after += give_way;
      } else if (!idle.empty() && may_repeat(tokens, *declaration)) {
        edits[idle.begin].before.append("(").append(give_way);
        edits[idle.end - 1].after += ")";
      } else {
        return;
      }
      changed.insert(declaration);
    });
  return changed;
}

} // namespace ferry::compiler::cuda
