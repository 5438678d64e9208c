#include "compiler/cuda/rows.hpp"

#include "compiler/cuda/indices.hpp"
#include "compiler/cuda/purity.hpp"

#include <fmt/core.h>

namespace ferry::compiler::cuda {
namespace {

class Shaper {
public:
  Shaper(const Program &program, const Declaration &kernel, const Declarations &reached,
         Edits &edits)
      : tokens_(program.tokens()), kernel_(kernel), reached_(reached), edits_(edits),
        purity_(program, kernel, reached_), indices_(tokens_) {}

  Shape shape() {
    Shape shape;
    shape.joins_blocks = std::all_of(reached_.begin(), reached_.end(), [&](auto *declaration) {
      return is_blind_to_blocks(declaration->range);
    });
    if (mentions(tokens_, kernel_.range, "goto") || purity_.hides_calls()) return shape;
    shape.is_strided = shape.joins_blocks && rewrite_strided_loop();
    shape.is_guarded = !shape.is_strided && rewrite_guards();
    return shape;
  }

private:
  bool is_own_x(size_t at) const {
    return (tokens_[at].is("threadIdx") || tokens_[at].is("blockIdx")) &&
           !(tokens_[at + 1].is(".") && is_one_of(tokens_[at + 2].text, {"y", "z"}));
  }

  // Whether it can't tell where along x one block ends and the next begins.
  bool is_blind_to_blocks(TokenRange range) const {
    for (size_t at = range.begin; at < range.end; at++) {
      const size_t end = is_one_of(tokens_[at - 1].text, {"=", "(", "[", ",", "{"})
                             ? indices_.end_of_position({at, range.end})
                             : nowhere;
      if (end != nowhere)
        at = end - 1;
      else if (is_own_x(at) || tokens_[at].is("__shared__"))
        return false;
    }
    return true;
  }

  // Of the statement that starts the range, if that is a block or has none.
  size_t end_of_plain_statement(TokenRange range) const {
    if (tokens_[range.begin].is("{")) return tokens_.skip(range.begin);
    size_t at = range.begin;
    while (at < range.end && !is_one_of(tokens_[at].text, {";", "{"})) at = tokens_.skip(at);
    return tokens_[at].is(";") ? at + 1 : nowhere;
  }

  // ---- Guards ----

  struct Guard {
    size_t parenthesis;
    bool returns;
  };

  // sequence: (pure statement | if ( pure ) return ;)* (if ( pure ) sequence)?
  void find_guards(TokenRange range, std::vector<Guard> &guards) {
    while (!range.empty()) {
      const size_t at = range.begin;
      if (!tokens_[at].is("if")) {
        range.begin = end_of_plain_statement(range);
        if (range.begin == nowhere || !purity_.is_pure({at, range.begin})) return;
        purity_.follow_integers({at, range.begin});
        continue;
      }
      if (!tokens_[at + 1].is("(") || !is_boundary(inside(tokens_, at + 1))) return;
      TokenRange arm{tokens_.skip(at + 1), range.end};
      range.begin = arm.end = end_of_plain_statement(arm);
      if (arm.end == nowhere || tokens_[arm.end].is("else")) return;
      if (tokens_[arm.begin].is("{")) arm = inside(tokens_, arm.begin);
      const bool returns = tokens_[arm.begin].is("return") && tokens_[arm.begin + 1].is(";");
      if (!returns && !range.empty()) return;
      guards.push_back({at + 1, returns});
      if (!returns) return find_guards(arm, guards);
    }
  }

  // A test of parity would break a row into single threads.
  bool is_boundary(TokenRange condition) const {
    for (size_t at = condition.begin; at < condition.end; at++)
      if (changes_operand(tokens_[at]) || is_one_of(tokens_[at].text, {"%", "^", ";", ","}))
        return false;
    return purity_.is_pure(condition) && purity_.is_exact(condition);
  }

  bool rewrite_guards() {
    std::vector<Guard> guards;
    find_guards(inside(tokens_, kernel_.body), guards);
    for (const Guard &guard : guards) {
      edits_[guard.parenthesis].after =
          fmt::format("FERRY_FOR_CPU(ferry_row.{}<{}>)(", guard.returns ? "refuses" : "admits",
                      &guard == &guards.back());
      edits_[tokens_[guard.parenthesis].partner].before = ")";
    }
    return !guards.empty();
  }

  // ---- Loops with the grid's width as their stride ----

  bool varies_along_row(TokenRange range) const {
    for (size_t at = range.begin; at < range.end; at++)
      if (is_own_x(at) || varying_.contains(tokens_[at].text)) return true;
    return false;
  }

  // False unless the statement only declares variables.
  bool note_variables(TokenRange statement) {
    if (!purity_.is_pure(statement)) return false;
    const Declaration declaration = read_declaration(tokens_, statement);
    size_t expected = 0, found = 0;
    for (const Declarator &declarator : declaration.declarators) {
      if (declarator.name == nowhere || is_member_access(tokens_, declarator.name) ||
          !tokens_[declarator.name + 1].is("="))
        return false;
      const std::string_view name = tokens_[declarator.name].text;
      if (!outer_.insert(name).second) return false;
      if (varies_along_row(declarator.initialiser)) varying_.insert(name);
      if (declarator.pointers == 0 &&
          is_index_type(tokens_, {statement.begin, declaration.declarators[0].name}))
        indices_.define(name, declarator.initialiser);
      expected++;
    }
    for (size_t at = statement.begin; at < statement.end; at++)
      found += changes_operand(tokens_[at]) ? 1 : 0;
    return found == expected;
  }

  bool may_change(size_t at) const {
    size_t before = at - 1, after = at + 1;
    while (tokens_[before].is("(") && tokens_[after].is(")")) before--, after++;
    if (is_one_of(tokens_[after].text, {"[", "->"})) return false;
    const bool is_bound = tokens_[before].is("=") && tokens_[before - 2].is("&");
    // (int &)n and const_cast<int &>(n) would take off the copy's const.
    const bool is_cast = is_one_of(tokens_[before].text, {")", ">"}) &&
                         is_one_of(tokens_[before - 1].text, {"&", "&&"});
    return changes_operand(tokens_[after]) || tokens_[after].is(".") || is_bound || is_cast ||
           is_one_of(tokens_[before].text, {"++", "--", "&"});
  }

  // The body becomes a lambda with constant copies, so a change that this misses does not compile.
  // The driver then builds the file without phases, and without such lambdas.
  bool is_independent(TokenRange body) const {
    for (size_t at = body.begin; at < body.end; at++)
      if (is_one_of(tokens_[at].text, {"break", "return", "swap", "decltype"}) ||
          (outer_.contains(tokens_[at].text) && !is_member_access(tokens_, at) && may_change(at)))
        return false;
    return !varies_along_row(body) && !purity_.passes_references();
  }

  bool is_bound(TokenRange range) const {
    for (size_t at = range.begin; at < range.end; at++)
      if (tokens_[at].kind == Token::punctuator &&
          !is_one_of(tokens_[at].text, {"+", "-", "*", "/", ".", "(", ")"}))
        return false;
    return purity_.is_pure(range) && !varies_along_row(range);
  }

  // body: declaration* for ( declaration? ; i < bound ; i += width ) statement
  bool rewrite_strided_loop() {
    outer_ = names_declared_in(tokens_, kernel_.parameters);
    TokenRange rest = inside(tokens_, kernel_.body);
    while (!tokens_[rest.begin].is("for")) {
      const size_t first = rest.begin;
      const bool is_pragma = tokens_[first].kind == Token::pragma;
      rest.begin = is_pragma ? first + 1 : end_of_plain_statement(rest);
      if (rest.empty() || (!is_pragma && !note_variables({first, rest.begin}))) return false;
    }
    const std::vector<TokenRange> head = tokens_.split(inside(tokens_, rest.begin + 1), ";");
    const TokenRange body{tokens_.skip(rest.begin + 1), rest.end};
    if (head.size() != 3 || end_of_plain_statement(body) != body.end ||
        (!head[0].empty() && !note_variables({head[0].begin, head[0].end + 1})))
      return false;
    const size_t test = head[1].begin, step = head[2].begin;
    const std::string_view index = tokens_[test].text;
    const TokenRange bound{test + 2, head[1].end};
    if (!indices_.is_position({test, test + 1}) || !tokens_[test + 1].is("<") || !is_bound(bound) ||
        !tokens_[step].is(index) || !tokens_[step + 1].is("+=") ||
        !indices_.is_width({step + 2, head[2].end}))
      return false;
    varying_.erase(index);
    if (!is_independent(body)) return false;
    edits_[body.begin - 1].after = fmt::format(
        "FERRY_IN_PHASES({{ const auto ferry_body = [=](const decltype({0}) {0}) {{ do) ", index);
    edits_[body.end - 1].after =
        fmt::format(" FERRY_IN_PHASES(while (false); }}; ferry_row.each({}, {}, ferry_body); }})",
                    index, tokens_.spelling(bound));
    return true;
  }

  const Tokens &tokens_;
  const Declaration &kernel_;
  const Declarations &reached_;
  Edits &edits_;
  Purity purity_;
  Names outer_, varying_; // declared before the loop; those of them that differ along a row
  IndexReader indices_;
};

} // namespace

void shape_rows(const Program &program, Exports &exports, Edits &edits) {
  for (const auto &[text, kernels] : kernels_by_text(exports)) {
    const std::optional<Declarations> reached = run_independently(program, *text, kernels);
    if (!reached) continue;
    const Shape shape = Shaper(program, *text, *reached, edits).shape();
    for (Kernel *kernel : kernels) kernel->shape = shape;
  }
}

} // namespace ferry::compiler::cuda
