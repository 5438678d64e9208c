#include "compiler/fortran/directives/directive.hpp"

#include "compiler/fortran/directives/vocabulary.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool is_listed(std::string_view list, std::string_view word) {
  return list.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

// Blanks between the words of a directive are optional in either source form.
Cursor loose_cursor(const Statement &statement, size_t start) {
  Cursor cursor(statement, start);
  cursor.ignore_blanks();
  return cursor;
}

bool has_form(const Directive &directive, DirectiveWord::Form form) {
  return std::ranges::any_of(directive_words(), [&](const DirectiveWord &word) {
    return word.family == directive.family && word.form == form && directive.has(word.text);
  });
}

// The longest that the directive takes, or "".
std::string take_clause_name(Cursor &cursor, const Directive &directive) {
  const std::string_view next = cursor.peek().text;
  for (size_t length = next.size(); length > 0; length--)
    for (const DirectiveWord &word : directive_words()) {
      const std::string_view name = next.substr(0, length);
      if (word.family != directive.family || !directive.has(word.text) ||
          !is_listed(word.clauses, name))
        continue;
      cursor.take(name);
      return std::string(name);
    }
  return {};
}

// What stands before the last colon at this level.
std::string take_modifier(Cursor &cursor) {
  const size_t start = cursor.offset();
  std::string modifier;
  for (Cursor ahead = cursor; !ahead.at_end() && !ahead.sees(")");) {
    const std::string before = ahead.since(start);
    if (!ahead.take(":")) {
      ahead.skip();
      continue;
    }
    modifier = before;
    cursor = ahead;
  }
  std::erase(modifier, ' ');
  return modifier;
}

void check_item(const std::string &item, const Clause &clause, const ClauseRule &rule) {
  const Statement text{.text = item};
  Cursor cursor(text);
  if (rule.contents == ClauseRule::any || (item == "*" && rule.contents != ClauseRule::variables))
    return;
  if (rule.contents == ClauseRule::word && !is_listed(rule.words, item))
    refuse(item, "{} takes one of{}and not '{}'", clause.name, rule.words, item);
  if (rule.contents != ClauseRule::variables) {
    parse_expression(cursor);
  } else if (cursor.take("/")) {
    cursor.name();
    cursor.expect("/");
  } else if (cursor.peek().kind == Lexeme::name) {
    const Syntax designator = parse_designator(cursor);
    for (const Syntax *step = &designator; step->kind != Syntax::name; step = step->operands.data())
      if (step->kind == Syntax::component && clause.name.ends_with("private"))
        refuse(item, "Ferry can't make only the component '{}' private; use a variable", item);
  }
  if (!cursor.at_end()) refuse(cursor.peek().text, "{} can't take '{}'", clause.name, item);
}

void check_modifier(const Clause &clause, const ClauseRule &rule) {
  if (rule.words == "*") return;
  if (clause.name == "reduction" && clause.modifier.empty())
    refuse(clause.name, "a reduction needs its operator, as in reduction(+: total)");
  const Statement text{.text = clause.modifier};
  for (const std::string &word : Cursor(text).list())
    if (!is_listed(rule.words, word))
      refuse(word, "Ferry knows no '{}' in the clause {}", word, clause.name);
}

// name [( [modifier :] item {, item} )]
Clause parse_clause(Cursor &cursor, const Directive &directive) {
  const std::string word(cursor.peek().text);
  Clause clause{usual_clause_name(take_clause_name(cursor, directive)), "", {}};
  if (clause.name.empty() ||
      (!directive.statement->ignores_blanks && cursor.peek().kind == Lexeme::name &&
       directive.statement->text[cursor.offset() - 1] != ' '))
    refuse(word, "Ferry knows no clause '{}' of the directive {}", word, directive.name());
  const ClauseRule &rule = clause.name == "self" && directive.is_compute()
                               ? rule_of("async", directive.family)
                               : rule_of(clause.name, directive.family);
  if (rule.contents == ClauseRule::nothing ||
      (rule.contents == ClauseRule::maybe_expressions && !cursor.sees("(")))
    return clause;
  if (!cursor.take("(")) refuse(word, "the clause {} needs something in parentheses", word);
  clause.modifier = take_modifier(cursor);
  clause.items = cursor.list();
  if (!cursor.take(")") || clause.items.empty() ||
      (rule.contents == ClauseRule::expression && clause.items.size() > 1))
    refuse(word, "the clause {} is malformed", word);
  check_modifier(clause, rule);
  for (const std::string &item : clause.items) check_item(item, clause, rule);
  return clause;
}

// The clauses after device_type(...) are only for the devices that it names.
void drop_clauses_of_other_devices(Directive &directive) {
  if (directive.has("init") || directive.has("shutdown") || directive.has("set") ||
      directive.family != Directive::openacc)
    return;
  bool applies = true;
  std::erase_if(directive.clauses, [&](const Clause &clause) {
    if (clause.name != "device_type") {
      const bool is_hint = rule_of(clause.name, directive.family).contents != ClauseRule::variables;
      return !applies && is_hint && clause.name != "if" && clause.name != "default";
    }
    applies = std::ranges::any_of(clause.items, [](const std::string &type) {
      return type == "*" || type.ends_with("nvidia");
    });
    return true;
  });
}

bool is_end_of(const Node &node, const Directive &opening) {
  if (node.kind != Node::directive) return false;
  const Directive named = name_directive(*node.statement);
  const bool is_shortened = opening.family == Directive::openacc && opening.is_compute() &&
                            named.name() == opening.words[0];
  return named.is_end && named.family == opening.family &&
         (named.words == opening.words || is_shortened);
}

} // namespace

bool Clause::is_modified_by(std::string_view word) const {
  return (',' + modifier + ',').find(fmt::format(",{},", word)) != std::string::npos;
}

bool Directive::has(std::string_view word) const { return std::ranges::count(words, word) > 0; }

const Clause *Directive::find(std::string_view name) const {
  const auto found = std::ranges::find(clauses, name, &Clause::name);
  return found != clauses.end() ? &*found : nullptr;
}

std::string Directive::name() const { return fmt::format("{}", fmt::join(words, " ")); }

// linear(variables [: step])
std::vector<std::string> Directive::linear_items() const {
  std::vector<std::string> items;
  for (const Clause &clause : clauses) {
    if (clause.name != "linear") continue;
    const Statement before_step{.text = clause.modifier};
    std::ranges::copy(clause.modifier.empty() ? clause.items : Cursor(before_step).list(),
                      std::back_inserter(items));
  }
  return items;
}

bool Directive::keeps_last(const std::string &variable) const {
  return std::ranges::any_of(clauses, [&](const Clause &clause) {
    return clause.name == "lastprivate" && std::ranges::count(clause.items, variable) > 0;
  });
}

bool Directive::is_for_device() const {
  return family == openacc || family == cuda ||
         (!words.empty() && words[0].find("target") != std::string::npos);
}

bool Directive::is_declarative() const {
  return family == other || has_form(*this, DirectiveWord::declaration);
}

bool Directive::is_compute() const {
  return family == openacc ? has("parallel") || has("kernels") || has("serial")
                           : has("target") || has("kernel do");
}

bool Directive::is_loop() const { return has_form(*this, DirectiveWord::loop); }
bool Directive::is_block() const { return !is_loop() && has_form(*this, DirectiveWord::block); }

Directive name_directive(const Statement &statement) {
  const std::string &text = statement.text;
  Directive directive{.statement = &statement,
                      .family = text.starts_with("!$acc")   ? Directive::openacc
                                : text.starts_with("!$omp") ? Directive::openmp
                                : text.starts_with("!$cuf") ? Directive::cuda
                                                            : Directive::other};
  Cursor cursor = loose_cursor(statement, sentinel_length);
  directive.is_end = cursor.keyword("end");
  const auto take_word = [&](const DirectiveWord &word) {
    Cursor after = cursor;
    if (word.family != directive.family || (!directive.words.empty() && !word.may_follow) ||
        !after.keyword(word.text) || after.sees("len"))
      return false;
    cursor = after;
    directive.words.emplace_back(word.text);
    return true;
  };
  while (std::ranges::any_of(directive_words(), take_word) &&
         (directive.family == Directive::openmp ? !directive.has("ordered")
                                                : directive.is_compute()) &&
         !directive.is_declarative())
    continue;
  directive.clauses_start = cursor.offset();
  return directive;
}

// [( arguments )] [<<< grid >>>] { [,] clause }
Directive parse_directive(const Statement &statement) {
  return within(&statement, [&] {
    Directive directive = name_directive(statement);
    Cursor cursor = loose_cursor(statement, directive.clauses_start);
    if (directive.words.empty())
      refuse(cursor.peek().text, "Ferry knows no directive '{}'", cursor.peek().text);
    const bool takes_arguments =
        std::ranges::any_of(std::array{"wait", "cache", "routine", "declare target", "critical",
                                       "flush", "kernel do", "ordered depend", "ordered doacross"},
                            [&](const char *word) { return directive.has(word); });
    if (takes_arguments && cursor.take("(")) {
      take_modifier(cursor);
      directive.arguments = cursor.list();
      cursor.expect(")");
    }
    if (directive.family == Directive::cuda && cursor.take("<<<")) {
      cursor.list();
      cursor.expect(">>>");
    }
    for (cursor.take(","); !cursor.at_end(); cursor.take(","))
      directive.clauses.push_back(parse_clause(cursor, directive));
    drop_clauses_of_other_devices(directive);
    return directive;
  });
}

size_t end_of_directive(Nodes nodes, size_t at) {
  const Directive opening = name_directive(*nodes[at].statement);
  const auto is = [&](size_t k, Node::Kind kind) {
    return k < nodes.size() && nodes[k].kind == kind;
  };
  const auto complain = [&](const char *what) {
    throw Refusal{opening.statement, "", fmt::format("this {} needs {}", opening.name(), what)};
  };
  size_t last = at;
  if (opening.is_block()) {
    for (int depth = 1; depth > 0;) {
      last++;
      if (last == nodes.size() || is(last, Node::branch) || is(last, Node::contains))
        complain("its end directive, in the same construct");
      if (!is(last, Node::directive)) continue;
      const Directive named = name_directive(*nodes[last].statement);
      if (named.family == opening.family && named.words == opening.words)
        depth += named.is_end ? -1 : 1;
    }
    return last;
  }
  if (opening.is_loop()) {
    do last++;
    while (is(last, Node::directive) && !nodes[last].statement->text.starts_with("!$"));
    if (!is(last, Node::loop) && !is(last, Node::concurrent)) complain("a do loop after it");
  } else if (opening.has("atomic")) {
    const bool captures = parse_directive(*opening.statement).find("capture") != nullptr;
    for (int k = 0; k <= int(captures); k++)
      if (!is(++last, Node::assignment))
        complain(captures ? "two assignments after it" : "an assignment after it");
  }
  return last > at && last + 1 < nodes.size() && is_end_of(nodes[last + 1], opening) ? last + 1
                                                                                     : last;
}

bool marks_own_procedure(const Directive &directive) {
  const Cursor rest(*directive.statement, directive.clauses_start);
  return directive.has("routine")
             ? !rest.sees("(")
             : directive.has("declare target") && (rest.at_end() || rest.sees("device_type"));
}

bool is_marked(const Node &procedure) {
  return procedure.is_unit() && std::ranges::any_of(procedure.body, [&](const Node &child) {
           if (child.kind != Node::directive) return false;
           const Directive named = name_directive(*child.statement);
           return marks_own_procedure(named) ||
                  ((named.has("routine") || named.has("declare target")) &&
                   std::ranges::count(names_in(*child.statement), procedure.name) > 0);
         });
}

LoopClauses loop_clauses(const Directive &directive, bool is_in_kernels) {
  const auto says = [&](const char *name) { return directive.find(name) != nullptr; };
  LoopClauses clauses{.collapse = directive.arguments,
                      .is_in_kernels = is_in_kernels || directive.has("kernels")};
  if (directive.family != Directive::cuda) clauses.collapse.clear();
  clauses.is_promised = directive.is_loop() && !says("seq") && !says("auto") && !says("ordered") &&
                        !says("safelen") && !says("linear") &&
                        (!clauses.is_in_kernels || says("independent"));
  for (const Clause &clause : directive.clauses) {
    if (clause.name == "collapse") clauses.collapse = clause.items;
    if (clause.name == "tile") clauses.collapse.assign(clause.items.size(), "1");
    // A region has one copy of what is firstprivate.
    const char *kind = clause.name == "private"                                   ? "local"
                       : clause.name == "firstprivate" && !directive.is_compute() ? "local_init"
                       : clause.name == "reduction"                               ? "reduce"
                                                                                  : nullptr;
    for (size_t k = 0; kind != nullptr && k < clause.items.size(); k++)
      clauses.localities.push_back(
          {kind, root_name(clause.items[k]), clause.modifier == "-" ? "+" : clause.modifier});
  }
  std::erase_if(clauses.localities,
                [&](const auto &each) { return directive.keeps_last(each.name); });
  return clauses;
}

std::string root_name(const std::string &item) { return item.substr(0, item.find_first_of(" (%")); }

} // namespace ferry::compiler::fortran
