// Reads specification statements into a scope.
#include "compiler/fortran/directives/directive.hpp"
#include "compiler/fortran/scope.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr std::pair<std::string_view, bool Symbol::*> flag_attributes[] = {
    {"allocatable", &Symbol::is_allocatable}, {"pointer", &Symbol::is_pointer},
    {"target", &Symbol::is_target},           {"contiguous", &Symbol::is_contiguous},
    {"optional", &Symbol::is_optional},       {"value", &Symbol::is_value},
    {"volatile", &Symbol::is_volatile},       {"save", &Symbol::is_saved}};

// What stands between a type and ::, or begins a statement such as `optional :: x`.
struct Attributes {
  Symbol model;
  std::optional<bool> is_public;

  bool take(Cursor &cursor) {
    for (const auto &[word, flag] : flag_attributes)
      if (cursor.keyword(word)) return model.*flag = true;
    if (cursor.keyword("intent")) {
      cursor.expect("(");
      model.intent = cursor.keyword("in out") ? Intent::inout
                     : cursor.name() == "in"  ? Intent::in
                                              : Intent::out;
      cursor.expect(")");
    } else if (cursor.keyword("dimension")) {
      if (cursor.sees("(")) model.dimensions = dimensions(cursor, model);
    } else if (cursor.keyword("bind")) {
      model.is_bound_to_c = true;
      model.c_name = parse_binding(cursor);
    } else if (cursor.keyword("parameter")) {
      model.role = Symbol::parameter;
    } else if (cursor.keyword("external")) {
      model.role = Symbol::procedure;
    } else if (cursor.keyword("intrinsic")) {
      model.role = Symbol::intrinsic;
    } else if (cursor.keyword("public")) {
      is_public = true;
    } else if (cursor.keyword("private")) {
      is_public = false;
    } else if (cursor.keyword("attributes")) {
      cursor.expect("(");
      while (take_space(cursor) || take(cursor)) cursor.take(",");
      cursor.expect(")");
    } else if (cursor.keyword("codimension")) {
      if (cursor.sees("[")) cursor.skip();
    } else {
      return cursor.keyword("protected") || cursor.keyword("asynchronous");
    }
    return true;
  }

  bool take_space(Cursor &cursor) {
    model.is_constant_data = model.is_constant_data || cursor.sees_keyword("constant");
    const std::optional<Space> space = parse_space(cursor);
    model.space = space.value_or(model.space);
    return space.has_value();
  }

  static std::vector<Syntax> dimensions(Cursor &cursor, Symbol &symbol) {
    if (Cursor inside = cursor; !inside.take("(") || !inside.sees(".."))
      return parse_arguments(cursor);
    cursor.skip();
    symbol.flaw = "has an assumed rank";
    return {};
  }

  void apply(Symbol &symbol) const {
    for (const auto &[word, flag] : flag_attributes) symbol.*flag = symbol.*flag || model.*flag;
    if (model.type.base != Base::none) symbol.type = model.type;
    if (model.space != Space::host) symbol.space = model.space;
    symbol.is_constant_data = symbol.is_constant_data || model.is_constant_data;
    if (model.intent != Intent::none) symbol.intent = model.intent;
    if (!model.dimensions.empty()) symbol.dimensions = model.dimensions;
    if (model.role != Symbol::variable) symbol.role = model.role;
    if (!model.flaw.empty()) symbol.flaw = model.flaw;
    if (!model.interface_name.empty()) symbol.interface_name = model.interface_name;
    if (!model.is_bound_to_c) return;
    symbol.is_bound_to_c = true;
    symbol.c_name = model.c_name;
  }
};

class Reader {
public:
  explicit Reader(Scope &scope) : scope_(scope) {}
  void read();

private:
  Symbol &declare(const std::string &name) { return scope_.declare(name, statement_); }
  void read_heading();
  void read_entries(const Node &procedure);
  void read_associations(Cursor cursor);
  void read_node(const Node &node, bool &has_begun);
  bool read_statement(Cursor cursor);
  bool read_declaration(Cursor cursor, TypeDefinition *type);
  void read_entity(Cursor &cursor, const Attributes &attributes, TypeDefinition *type);
  void read_access(Cursor &cursor, bool is_public);
  void read_use(Cursor &cursor);
  void read_implicit(Cursor &cursor);
  void read_parameters(Cursor &cursor);
  void read_common(Cursor &cursor);
  void read_data(Cursor &cursor);
  void read_late_data(Nodes actions);
  void read_equivalence(Cursor &cursor);
  bool read_directive();
  void read_declared_data(const Clause &clause, bool is_openmp);
  bool read_statement_function();
  void read_interface(const Node &node);
  void read_enumeration(const Node &node);
  void read_type(const Node &node);
  void read_binding(Cursor cursor, TypeDefinition &type);

  Scope &scope_;
  const Statement *statement_ = nullptr;
  std::map<std::string, std::string> declared_data_; // clauses, by their items
  // What volatile and asynchronous statements name may be a module's. True for the first kind.
  std::map<std::string, bool> maybe_outer_;
};

void Reader::read_heading() {
  const Heading &heading = scope_.heading.emplace(*parse_heading(*statement_));
  for (const std::string &dummy : heading.dummies) declare(dummy).is_dummy = true;
  if (!heading.is_function) return;
  Symbol &result = declare(heading.result);
  result.is_result = true;
  result.type = heading.type;
}

// entry name [( dummies )] [result ( name )]
void Reader::read_entries(const Node &procedure) {
  for (const Node &node : procedure.body) {
    if (node.kind != Node::other) continue;
    Cursor cursor(*node.statement);
    if (!cursor.keyword("entry")) continue;
    statement_ = node.statement;
    scope_.has_entries = true;
    const std::string name = cursor.name();
    if (cursor.sees("("))
      for (const std::string &dummy : cursor.list_in_parentheses()) declare(dummy).is_dummy = true;
    if (!scope_.heading->is_function) continue;
    const bool is_renamed = cursor.keyword("result") && cursor.take("(");
    Symbol &result = declare(is_renamed ? cursor.name() : name);
    result.is_result = true;
    // As an argument, gfortran takes it for the function.
    if (!is_renamed) result.flaw = "is the name of an entry";
  }
}

// ( [name =>] selector {, ...} )
void Reader::read_associations(Cursor cursor) {
  cursor.expect("(");
  do {
    Symbol &symbol = declare(cursor.name());
    symbol.is_associate_name = true;
    if (scope_.node->kind == Node::select_type)
      symbol.flaw = "is the selector of a select construct";
    if (!cursor.take("=>")) return;
    Cursor selector = cursor;
    while (!cursor.at_end() && !cursor.sees(",") && !cursor.sees(")")) cursor.skip();
    try {
      symbol.initial = parse_expression(selector);
    } catch (const Refusal &) {
      symbol.flaw = "stands for something that Ferry can't read";
    }
  } while (cursor.take(","));
}

// name [( bounds )] [* length] [= value | => target | / values /]
void Reader::read_entity(Cursor &cursor, const Attributes &attributes, TypeDefinition *type) {
  if (cursor.take("/")) {
    CommonBlock &block = scope_.commons[cursor.name()];
    if (attributes.model.is_bound_to_c) {
      block.is_bound_to_c = true;
      block.c_name = attributes.model.c_name;
    }
    return cursor.expect("/");
  }
  const std::string name = cursor.name();
  Symbol &symbol = type != nullptr
                       ? type->components.emplace_back(Symbol{name, &scope_, statement_})
                       : declare(name);
  attributes.apply(symbol);
  if (attributes.model.type.base != Base::none) symbol.declared = statement_;
  if (attributes.is_public && type == nullptr) scope_.is_public[name] = *attributes.is_public;
  if (cursor.sees("(")) symbol.dimensions = Attributes::dimensions(cursor, symbol);
  if (cursor.sees("[")) cursor.skip();
  if (cursor.take("*")) {
    symbol.type.length = cursor.sees("(")
                             ? parse_arguments(cursor).at(0)
                             : Syntax{Syntax::integer, std::to_string(cursor.digits())};
    if (symbol.type.base != Base::character) symbol.flaw = "has a size after its name";
  }
  if (cursor.take("/")) {
    while (!cursor.at_end() && !cursor.take("/")) cursor.skip();
    symbol.is_saved = true;
  } else if (cursor.take("=>") || cursor.take("=")) {
    symbol.initial = parse_expression(cursor);
    symbol.is_saved = true;
  }
}

// (type | procedure(interface) | attribute) {, attribute} [::] entity {, entity}
bool Reader::read_declaration(Cursor cursor, TypeDefinition *type) {
  Attributes attributes;
  Symbol &model = attributes.model;
  if (cursor.keyword("procedure")) {
    model.role = Symbol::procedure;
    cursor.expect("(");
    if ((model.type = parse_type(cursor)).base == Base::none)
      model.interface_name = cursor.maybe_name();
    cursor.expect(")");
  } else if ((model.type = parse_type(cursor)).base == Base::none && !attributes.take(cursor)) {
    return false;
  }
  while (cursor.take(",")) {
    if (attributes.take(cursor) || attributes.take_space(cursor)) continue;
    // Old code has `character*8, name`.
    if (cursor.rest().find("::") == std::string_view::npos) break;
    if (!cursor.keyword("nopass") && !cursor.keyword("pass")) cursor.give_up();
    if (cursor.sees("(")) cursor.skip();
  }
  cursor.take("::");
  if (cursor.at_end() && model.is_saved) return scope_.saves_all = true;
  do read_entity(cursor, attributes, type);
  while (cursor.take(","));
  cursor.expect_end();
  return true;
}

void Reader::read_access(Cursor &cursor, bool is_public) {
  cursor.take("::");
  if (cursor.at_end()) scope_.is_private = !is_public;
  for (; !cursor.at_end(); cursor.take(","))
    scope_.is_public[parse_generic_name(cursor)] = is_public;
}

// use [[, nature] ::] module [, only:] {[local =>] name}
void Reader::read_use(Cursor &cursor) {
  Scope::Use use;
  if (cursor.take(",")) use.is_intrinsic = cursor.name() == "intrinsic";
  cursor.take("::");
  use.module = cursor.name();
  cursor.take(",");
  if (Cursor ahead = cursor; ahead.take("only") && ahead.take(":")) {
    use.has_only = true;
    cursor = ahead;
  }
  for (; !cursor.at_end(); cursor.take(",")) {
    const std::string local = parse_generic_name(cursor);
    use.remote_names.emplace(local, cursor.take("=>") ? parse_generic_name(cursor) : local);
  }
  // The statements for one module act as one: a name renamed in any is hidden in all.
  for (Scope::Use &earlier : scope_.uses) {
    if (earlier.module != use.module) continue;
    earlier.has_only = earlier.has_only && use.has_only;
    return earlier.remote_names.merge(use.remote_names);
  }
  scope_.uses.push_back(std::move(use));
}

void Reader::read_implicit(Cursor &cursor) {
  if (cursor.keyword("none")) {
    if (!cursor.sees("(") || cursor.rest().find("external") == std::string_view::npos ||
        cursor.rest().find("type") != std::string_view::npos)
      scope_.has_implicit_none = true;
    return;
  }
  do {
    const TypeSyntax type = parse_type(cursor, true);
    cursor.expect("(");
    do {
      const char first = cursor.name()[0], last = cursor.take("-") ? cursor.name()[0] : first;
      for (char letter = first; letter <= last; letter++) scope_.implicit_types[letter] = type;
    } while (cursor.take(","));
    cursor.expect(")");
  } while (cursor.take(","));
}

void Reader::read_parameters(Cursor &cursor) {
  for (Syntax &definition : parse_arguments(cursor)) {
    Symbol &symbol = declare(definition.keyword);
    symbol.role = Symbol::parameter;
    symbol.initial = std::move(definition);
  }
}

// common [/ [name] /] members { [,] / [name] / members }
void Reader::read_common(Cursor &cursor) {
  for (std::string block; !cursor.at_end(); cursor.take(",")) {
    if (cursor.take("/")) {
      block = cursor.maybe_name();
      cursor.expect("/");
    }
    Symbol &symbol = declare(cursor.name());
    symbol.common = block;
    if (cursor.sees("(")) symbol.dimensions = parse_arguments(cursor);
    scope_.commons[block].members.push_back(&symbol);
  }
}

void Reader::read_data(Cursor &cursor) {
  for (bool in_values = false; !cursor.at_end();) {
    const Lexeme lexeme = cursor.next();
    if (lexeme.text == "/") in_values = !in_values;
    if (lexeme.kind != Lexeme::name || in_values) continue;
    // The control of an implied do names nothing that gets a value.
    if (cursor.take("=")) {
      cursor.list();
      continue;
    }
    const std::string name(lexeme.text);
    if (scope_.symbols.contains(name) || scope_.implicit_type(name).base != Base::none)
      declare(name).is_saved = true;
    while (cursor.sees("(") || cursor.take("%")) cursor.skip();
  }
}

// Old code has data statements among its actions.
void Reader::read_late_data(Nodes actions) {
  for (const Node &node : actions) {
    if (node.is_unit() || node.kind == Node::block) continue;
    read_late_data(node.body);
    if (!is_data_statement(node)) continue;
    statement_ = node.statement;
    read_statement(Cursor(*statement_));
  }
}

void Reader::read_equivalence(Cursor &cursor) {
  do {
    cursor.expect("(");
    do {
      declare(cursor.name()).is_equivalenced = true;
      while (cursor.sees("(")) cursor.skip();
    } while (cursor.take(","));
    cursor.expect(")");
  } while (cursor.take(","));
}

// OpenMP's list may name procedures too, and variables whose declarations are yet to come.
void Reader::read_declared_data(const Clause &clause, bool is_openmp) {
  for (const std::string &item : clause.items) {
    if (is_openmp) scope_.marked.insert(item);
    declared_data_.emplace(item.substr(0, item.find_first_of("(%")), clause.name);
  }
}

// False for one that is executable.
bool Reader::read_directive() {
  const Directive named = name_directive(*statement_);
  if (named.has("declare") && named.family == Directive::openmp &&
      statement_->text.find("variant") != std::string::npos)
    scope_.has_variants = true;
  if (named.has("threadprivate"))
    for (const std::string &item : Cursor(*statement_, named.clauses_start).list_in_parentheses())
      for (auto &[key, symbol] : scope_.symbols)
        if (is_named_by(item, symbol)) symbol.is_thread_private = true;
  if (!named.is_declarative() || !named.is_for_device()) return named.is_declarative();
  Directive directive;
  try {
    directive = parse_directive(*statement_);
  } catch (const Refusal &) {
    return true; // it is reported where it stands
  }
  if (marks_own_procedure(directive)) scope_.marked.insert(scope_.node->name);
  if (directive.has("routine")) {
    scope_.marked.insert(directive.arguments.begin(), directive.arguments.end());
    return true;
  }
  directive.clauses.push_back({"enter", "", directive.arguments});
  for (const Clause &clause : directive.clauses)
    if (clause.name != "device_type")
      read_declared_data(clause, directive.family == Directive::openmp);
  return true;
}

// name ( dummies ) = expression, where the name is no array's.
bool Reader::read_statement_function() try {
  Cursor cursor(*statement_);
  const std::string name = cursor.name();
  if (!cursor.take("(") || !scope_.node->is_unit()) return false;
  std::vector<std::string> dummies;
  for (; !cursor.take(")"); cursor.take(",")) dummies.push_back(cursor.name());
  if (cursor.next().text != "=") return false;
  if (const Symbol *known = scope_.find(name);
      known != nullptr ? !known->dimensions.empty() || !known->flaw.empty()
                       : scope_.find_variable(name).owner != &scope_)
    return false;
  Symbol &symbol = declare(name);
  symbol.initial = parse_expression(cursor);
  symbol.role = Symbol::statement_function;
  symbol.dummies = dummies;
  return true;
} catch (const Refusal &) {
  return false;
}

void Reader::read_interface(const Node &node) {
  Cursor opening = node.cursor();
  const std::string generic = opening.at_end() ? "" : parse_generic_name(opening);
  for (const Node &child : node.body) {
    if (child.kind == Node::procedure) {
      Symbol &symbol = scope_.declare(child.name, child.statement);
      symbol.role = Symbol::procedure;
      symbol.definition = &child;
      symbol.is_interface = true;
      if (!generic.empty()) scope_.generics.emplace(generic, child.name);
    } else if (Cursor cursor(*child.statement);
               cursor.keyword("module procedure") || cursor.keyword("procedure")) {
      cursor.take("::");
      for (; !cursor.at_end(); cursor.take(",")) scope_.generics.emplace(generic, cursor.name());
    }
  }
}

void Reader::read_enumeration(const Node &node) {
  Syntax next{Syntax::integer, "0"};
  for (const Node &child : node.body) {
    Cursor cursor(*child.statement);
    cursor.keyword("enumerator");
    cursor.take("::");
    for (; !cursor.at_end(); cursor.take(",")) {
      Symbol &symbol = scope_.declare(cursor.name(), child.statement);
      symbol.role = Symbol::parameter;
      symbol.type = {.base = Base::integer, .bytes = 4};
      symbol.initial = cursor.take("=") ? parse_expression(cursor) : next;
      next = {Syntax::operation, "+", "", {{Syntax::name, symbol.name}, {Syntax::integer, "1"}}};
    }
  }
}

// procedure [(interface)] {, attribute} [::] name [=> procedure] {, ...}, or generic, or final
void Reader::read_binding(Cursor cursor, TypeDefinition &type) {
  type.has_finalizer = type.has_finalizer || cursor.sees_keyword("final");
  const bool is_generic = cursor.keyword("generic");
  if (!is_generic && !cursor.keyword("procedure")) return;
  TypeDefinition::Binding binding;
  std::string interface;
  if (cursor.take("(")) {
    interface = cursor.name();
    cursor.expect(")");
  }
  while (cursor.take(",")) {
    const std::string attribute = cursor.name();
    binding.passes = binding.passes && attribute != "nopass";
    binding.is_final = binding.is_final || attribute == "non_overridable";
    if (cursor.sees("(")) binding.passed_to = parse_arguments(cursor).at(0).text;
  }
  cursor.take("::");
  const std::string generic = is_generic ? parse_generic_name(cursor) : "";
  cursor.take("=>");
  for (; !cursor.at_end(); cursor.take(",")) {
    const std::string name = cursor.name();
    binding.procedure = cursor.take("=>") ? cursor.name() : interface.empty() ? name : interface;
    if (is_generic)
      type.generics.emplace(generic, name);
    else
      type.bindings[name] = binding;
  }
}

// type {, attribute} [::] name
void Reader::read_type(const Node &node) {
  Cursor cursor = node.cursor();
  std::string parent, access;
  while (cursor.take(",")) {
    const std::string attribute = cursor.name();
    if (attribute == "extends")
      parent = parse_arguments(cursor).at(0).text;
    else if (cursor.sees("("))
      cursor.skip();
    if (attribute == "public" || attribute == "private") access = attribute;
  }
  cursor.take("::");
  const std::string name = cursor.name();
  TypeDefinition &type = scope_.types[name];
  type.name = name;
  type.parent = parent;
  type.owner = &scope_;
  if (!access.empty()) scope_.is_public[name] = access == "public";
  if (!cursor.at_end()) type.flaw = "has parameters";
  bool in_bindings = false;
  for (const Node &child : node.body) {
    statement_ = child.statement;
    in_bindings = in_bindings || child.kind == Node::contains;
    try {
      if (in_bindings)
        read_binding(Cursor(*statement_), type);
      else if (!statement_->is_directive() && statement_->text != "private" &&
               statement_->text != "sequence" && !read_declaration(Cursor(*statement_), &type))
        Cursor(*statement_).give_up();
    } catch (const Refusal &) {
      type.flaw =
          fmt::format("has a declaration at line {} that Ferry can't read", statement_->line);
    }
  }
}

bool Reader::read_statement(Cursor cursor) {
  static constexpr std::pair<std::string_view, void (Reader::*)(Cursor &)> readers[] = {
      {"use", &Reader::read_use},       {"implicit", &Reader::read_implicit},
      {"common", &Reader::read_common}, {"parameter", &Reader::read_parameters},
      {"data", &Reader::read_data},     {"equivalence", &Reader::read_equivalence}};
  for (const auto &[word, reader] : readers) {
    if (!cursor.keyword(word)) continue;
    (this->*reader)(cursor);
    return true;
  }
  if (const bool is_public = cursor.keyword("public"); is_public || cursor.keyword("private")) {
    read_access(cursor, is_public);
    return true;
  }
  for (const char *word : {"include", "record", "structure", "automatic", "static"}) {
    if (!cursor.keyword(word)) continue;
    scope_.blind_spot = fmt::format("the {} statement at line {}", word, statement_->line);
    return true;
  }
  if (const bool is_volatile = cursor.keyword("volatile");
      is_volatile || cursor.keyword("asynchronous")) {
    cursor.take("::");
    for (const std::string &name : cursor.list()) maybe_outer_[name] |= is_volatile;
    return true;
  }
  // An indented line for the preprocessor, of which gfortran will complain.
  if (cursor.sees("#")) return true;
  for (const char *word : {"import", "format", "namelist", "entry"})
    if (cursor.keyword(word)) return true;
  return read_declaration(cursor, nullptr);
}

void Reader::read_node(const Node &node, bool &has_begun) {
  statement_ = node.statement;
  if (node.kind == Node::procedure || node.kind == Node::separate_procedure) {
    Symbol &symbol = declare(node.name);
    symbol.role = Symbol::procedure;
    if (node.kind == Node::procedure) {
      symbol.definition = &node;
      symbol.is_interface = false;
    } else if (symbol.definition == nullptr) {
      scope_.symbols.erase(node.name); // the parent's interface serves
    }
  } else if (has_begun) {
    return;
  } else if (node.kind == Node::directive) {
    has_begun = !read_directive();
  } else if (node.kind == Node::interface) {
    read_interface(node);
  } else if (node.kind == Node::type) {
    read_type(node);
  } else if (node.kind == Node::enumeration) {
    read_enumeration(node);
  } else {
    has_begun = !(node.kind == Node::assignment
                      ? read_statement_function()
                      : node.kind == Node::other && read_statement(Cursor(*statement_)));
  }
}

void Reader::read() {
  const Node &node = *scope_.node;
  statement_ = node.statement;
  if (node.kind == Node::associate || node.kind == Node::select_type)
    return read_associations(node.cursor());
  if (node.kind == Node::procedure) {
    read_heading();
    read_entries(node);
  }
  const auto read_all = [&](const Node &holder) {
    bool has_begun = false;
    size_t count = 0;
    for (const Node &child : holder.body) {
      try {
        read_node(child, has_begun);
      } catch (const Refusal &) {
        const std::string flaw = fmt::format("a declaration at {}:{} that Ferry can't read",
                                             *child.statement->file, child.statement->line);
        scope_.blind_spot = flaw;
        for (const std::string &name : names_in(*child.statement))
          if (Symbol *known = scope_.symbols.contains(name) ? &declare(name) : nullptr;
              known != nullptr && known->role != Symbol::parameter)
            known->flaw = "is in " + flaw;
      }
      count += has_begun ? 0 : 1;
    }
    return count;
  };
  // Such a procedure takes its dummies from its interface.
  if (const Symbol *interface =
          node.kind == Node::separate_procedure ? scope_.host->find(node.name) : nullptr;
      interface != nullptr && interface->definition != nullptr) {
    statement_ = interface->definition->statement;
    read_heading();
    read_all(*interface->definition);
  } else if (node.kind == Node::separate_procedure) {
    scope_.blind_spot = "an interface that Ferry can't find";
  }
  scope_.first_action = read_all(node);
  read_late_data(Nodes(node.body).subspan(scope_.first_action));
  for (const auto &[name, is_volatile] : maybe_outer_) try {
      scope_.find_variable(name).is_volatile |= is_volatile;
    } catch (const Refusal &) {
      continue; // so is any use of it
    }
  for (const auto &[item, clause] : declared_data_)
    for (auto &[key, symbol] : scope_.symbols)
      if (symbol.role == Symbol::variable && is_named_by(item, symbol))
        symbol.declared_data = clause;
}

} // namespace

std::optional<Space> parse_space(Cursor &cursor) {
  static constexpr std::pair<std::string_view, Space> words[] = {
      {"device", Space::device},   {"constant", Space::device}, {"shared", Space::shared},
      {"managed", Space::managed}, {"unified", Space::managed}, {"pinned", Space::pinned}};
  for (const auto &[word, space] : words)
    if (cursor.keyword(word)) return space;
  return std::nullopt;
}

bool is_named_by(std::string item, const Symbol &symbol) {
  std::erase(item, ' ');
  return item == symbol.name || (symbol.common && item == '/' + *symbol.common + '/');
}

void read_declarations(Scope &scope) {
  try {
    Reader(scope).read();
  } catch (const Refusal &refusal) {
    scope.blind_spot = fmt::format("a scope that Ferry can't read ({})", refusal.reason);
  }
}

} // namespace ferry::compiler::fortran
