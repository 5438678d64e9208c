#include "compiler/cuda/phase_outline.hpp"

#include "compiler/cuda/statements.hpp"

namespace ferry::compiler::cuda {
namespace {

constexpr size_t most_locals = 500;

void require(bool condition) {
  if (!condition) throw NeedsFibers();
}

bool is_jump(const Token &token) { return is_one_of(token.text, {"return", "break", "continue"}); }

class Outliner {
public:
  Outliner(const Program &program, const Purity &purity, const Declaration &kernel,
           PhaseOutline &outline)
      : program_(program), tokens_(program.tokens()), purity_(purity), kernel_(kernel),
        body_(inside(tokens_, kernel.body)), outline_(outline) {}

  void read() {
    refuse_oddities();
    size_t tail = body_.begin;
    for (size_t at = tail; at < body_.end;) {
      const TokenRange statement = first_of({at, body_.end});
      at = statement.end;
      if (mentions(tokens_, statement, "__syncthreads")) tail = at;
    }
    outline_.tail = {tail, body_.end};
    for (const TokenRange parameter : split_list(tokens_, kernel_.parameters)) {
      const Declaration declaration = read_declaration(tokens_, parameter);
      require(declaration.declarators.size() == 1);
      if (declaration.declarators[0].name == nowhere) continue;
      Local &local = add_variable(declaration, declaration.declarators[0], body_.end);
      local.is_pointer |= std::exchange(local.is_array, false);
      local.is_const = false; // it is no constant expression, and its elements may be what is const
      outline_.parameters.push_back(&local);
    }
    outline_.body = read_sequence({body_.begin, tail}, body_.end);
    for (Local &local : outline_.locals)
      for (size_t at = local.scope.begin; at < local.scope.end; at++)
        if (tokens_[at].text == tokens_[local.name].text && !is_member_access(tokens_, at) &&
            !tokens_[at - 1].is("::"))
          outline_.uses[at] = &local;
  }

private:
  // These could hide jumps and declarations, or tell a phase's names from the originals.
  void refuse_oddities() const {
    for (size_t at = body_.begin; at < body_.end; at++) {
      const Token &token = tokens_[at], &next = tokens_[at + 1];
      require(!is_one_of(token.text, {"goto", "decltype", "typeof", "__typeof__", "__typeof",
                                      "namespace", "operator"}) &&
              !starts_lambda(tokens_, at) && !(token.is("(") && next.is("{")) &&
              (!is_jump(token) || next.is(";")));
      if (is_one_of(token.text, {"struct", "class", "union"}))
        require(read_declaration(tokens_, {at, body_.end}).class_key.empty());
    }
  }

  TokenRange first_of(TokenRange range) const {
    return {range.begin, read_statement(tokens_, range).end};
  }

  // Whether the statement holds a barrier, or a jump that leaves it.
  bool concerns_block(TokenRange range, bool in_switch = false) const {
    if (mentions(tokens_, range, "__syncthreads") || mentions(tokens_, range, "return"))
      return true;
    const Statement statement = read_statement(tokens_, range);
    const Token &first = tokens_[statement.first];
    if (first.is("continue")) return true;
    if (first.is("break")) return !in_switch;
    if (is_one_of(first.text, {"for", "while", "do"})) return false;
    std::vector<TokenRange> parts = statement.arms;
    if (first.is("{"))
      for (TokenRange rest = inside(tokens_, statement.first); !rest.empty();
           rest.begin = parts.back().end)
        parts.push_back(first_of(rest));
    return std::any_of(parts.begin(), parts.end(), [&](TokenRange part) {
      return concerns_block(part, in_switch || first.is("switch"));
    });
  }

  Sequence read_sequence(TokenRange range, size_t scope_end) {
    Sequence sequence{range, {}};
    while (!range.empty()) {
      const Statement statement = read_statement(tokens_, range);
      const TokenRange whole{range.begin, statement.end};
      for (size_t at = whole.begin; at < statement.first; at++)
        require(tokens_[at].kind == Token::pragma);
      if (concerns_block(whole))
        sequence.steps.push_back(read_control(whole, statement));
      else if (statement.first == whole.end || !statement.arms.empty() ||
               tokens_[statement.first].is("{"))
        sequence.steps.push_back({Step::threads, whole});
      else
        read_simple(whole, statement.first, scope_end, sequence.steps);
      range.begin = whole.end;
    }
    return sequence;
  }

  Step read_control(TokenRange whole, const Statement &statement) {
    const size_t first = statement.first;
    const Token &word = tokens_[first];
    if (word.is("__syncthreads") && whole.end == first + 4)
      return {Step::barrier, {first, whole.end}};
    Step step{Step::block, whole};
    if (is_jump(word)) return step;
    if (word.is("{")) {
      step.arms.push_back(read_sequence(inside(tokens_, first), whole.end));
      return step;
    }
    require(is_one_of(word.text, {"if", "for", "while", "do"}));
    if (word.is("for")) read_loop_head(inside(tokens_, first + 1), step);
    if (word.is("do")) outline_.conditions.push_back(inside(tokens_, statement.arms[0].end + 1));
    for (const TokenRange arm : statement.arms) {
      if (!word.is("for") && tokens_[arm.begin - 1].is(")"))
        outline_.conditions.push_back(inside(tokens_, tokens_[arm.begin - 1].partner));
      step.arms.push_back(read_sequence(arm, arm.end));
    }
    return step;
  }

  void read_loop_head(TokenRange head, Step &step) {
    const std::vector<TokenRange> parts = tokens_.split(head, ";");
    require(parts.size() == 3);
    if (is_declaration(parts[0].begin)) {
      std::vector<Step> declarators;
      read_simple({head.begin, parts[1].begin}, head.begin, step.range.end, declarators);
      for (const Step &declarator : declarators) {
        require(declarator.kind == Step::declarator);
        step.declared.push_back(declarator.declared[0]);
      }
    } else {
      outline_.updates.push_back(parts[0]);
    }
    outline_.conditions.push_back(parts[1]);
    outline_.updates.push_back(parts[2]);
  }

  bool is_function(std::string_view name) const {
    const Declarations &found = program_.named(name);
    const Declaration *supplied = program_.supplied(name);
    return found.empty() ? name.starts_with("__") ||
                               (supplied != nullptr && supplied->kind == Declaration::function)
                         : found[0]->kind == Declaration::function;
  }

  bool is_declaration(size_t at) const {
    if (skip_attribute(tokens_, at) > at) return true;
    if (!is_name(tokens_[at]) && !tokens_[at].is("::"))
      return is_fundamental_type(tokens_[at].text) || is_specifier(tokens_[at].text) ||
             is_one_of(tokens_[at].text,
                       {"struct", "class", "union", "enum", "using", "static_assert"});
    size_t name = at += tokens_[at].is("::") ? 1 : 0;
    while (tokens_[at = skip_template_arguments(tokens_, name + 1)].is("::")) name = at + 1;
    // T (x); would declare x.
    if (tokens_[at].is("(")) require(is_function(tokens_[name].text));
    return tokens_[at].kind == Token::identifier || is_one_of(tokens_[at].text, {"*", "&", "&&"});
  }

  void read_simple(TokenRange whole, size_t first, size_t scope_end, std::vector<Step> &steps) {
    const TokenRange range{first, whole.end - 1};
    if (!is_declaration(first)) {
      outline_.statements.push_back(range);
      return steps.push_back({Step::threads, whole});
    }
    const Declaration declaration = read_declaration(tokens_, {first, whole.end});
    require(declaration.kind != Declaration::function && declaration.range.end == whole.end);
    const bool is_memory =
        declaration.has("__shared__") || declaration.has("static") || declaration.has("extern");
    if (declaration.kind == Declaration::variable && !is_memory && !declaration.has("constexpr"))
      return read_variables(whole, declaration, scope_end, steps);
    Step &step = steps.emplace_back(Step{Step::block, whole});
    outline_.fixed.push_back(range);
    for (const std::string_view name : declaration.names) {
      const size_t at = find_token(tokens_, range, name);
      Local &local = add(at, scope_end);
      local.role = Local::fixed;
      local.is_memory = is_memory && !declaration.has("constexpr");
      local.is_integer =
          declaration.kind == Declaration::variable && has_integer_type(tokens_, declaration);
      step.declared.push_back(&local);
    }
  }

  void read_variables(TokenRange whole, const Declaration &declaration, size_t scope_end,
                      std::vector<Step> &steps) {
    const size_t first = declaration.range.begin;
    size_t start = declaration.declarators[0].name;
    require(start != nowhere && declaration.class_key.empty());
    while (is_one_of(tokens_[start - 1].text,
                     {"*", "&", "&&", "(", "const", "volatile", "__restrict", "__restrict__"}))
      start--;
    while (is_one_of(tokens_[start].text, {"const", "volatile"})) start++;
    // Both ways of splitting must agree, or a < might have been a bracket.
    const std::vector<TokenRange> parts = tokens_.split({start, whole.end - 1});
    require(parts.size() == declaration.declarators.size());
    for (size_t k = 0; k < parts.size(); k++) {
      const TokenRange part = parts[k];
      const Declarator &declarator = declaration.declarators[k];
      require(declarator.name >= part.begin && declarator.name < part.end);
      Local &local = add_variable(declaration, declarator, scope_end);
      const size_t middle = !declarator.is_nested && tokens_[declarator.name + 1].is("(")
                                ? declarator.name + 1
                                : std::min(find_outside_brackets(tokens_, part, "="),
                                           find_outside_brackets(tokens_, part, "{"));
      local.specifiers = {first, start};
      local.declarator = {part.begin, middle};
      local.initialiser = {middle, part.end};
      require(!mentions(tokens_, local.initialiser, tokens_[local.name].text) ||
              is_member_access(tokens_,
                               find_token(tokens_, local.initialiser, tokens_[local.name].text)));
      steps.push_back(
          {Step::declarator, {k == 0 ? whole.begin : part.begin, part.end + 1}, {&local}});
    }
  }

  Local &add_variable(const Declaration &declaration, const Declarator &declarator,
                      size_t scope_end) {
    const auto &words = declaration.type_words;
    Local &local = add(declarator.name, scope_end);
    local.is_pointer = declarator.pointers > 0;
    local.is_array =
        (!declarator.extents.empty() && !declarator.is_nested) ||
        (!local.is_pointer && !declarator.is_reference && purity_.rank_of_type(declaration) > 0);
    local.is_reference = declarator.is_reference;
    local.is_const =
        local.is_pointer ? tokens_[declarator.name - 1].is("const") : declaration.is_const;
    local.is_auto = std::find(words.begin(), words.end(), "auto") != words.end();
    local.is_integer = !local.is_pointer && has_integer_type(tokens_, declaration);
    local.is_scalar = local.is_pointer || local.is_integer || (!words.empty() && !local.is_auto);
    // int (*rows[2])[4] is an array too.
    require(!declarator.is_nested || tokens_[declarator.name + 1].is(")"));
    return local;
  }

  // A phase repeats earlier declarations, whose names must therefore keep their meanings.
  Local &add(size_t name, size_t scope_end) {
    const std::string_view word = tokens_[name].text;
    require(outline_.locals.size() < most_locals);
    for (const Local &other : outline_.locals)
      require(tokens_[other.name].text != word || other.scope.end <= name);
    if (!program_.named(word).empty() || program_.supplied(word) != nullptr)
      require(!mentions(tokens_, {body_.begin, name}, word));
    Local &local = outline_.locals.emplace_back();
    local.name = name;
    local.scope = {std::max(name + 1, body_.begin), scope_end};
    return local;
  }

  const Program &program_;
  const Tokens &tokens_;
  const Purity &purity_;
  const Declaration &kernel_;
  TokenRange body_;
  PhaseOutline &outline_;
};

} // namespace

void read_phase_outline(const Program &program, const Purity &purity, const Declaration &kernel,
                        PhaseOutline &outline) {
  Outliner(program, purity, kernel, outline).read();
}

} // namespace ferry::compiler::cuda
