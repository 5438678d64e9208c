#include "compiler/fortran/designators.hpp"

#include <algorithm>
#include <utility>

namespace ferry::compiler::fortran {
namespace {

constexpr int deepest_type = 64;

const TypeDefinition *parent_of(const TypeDefinition &type) {
  const TypeDefinition *parent = type.parent.empty() ? nullptr : type.owner->find_type(type.parent);
  return parent != &type ? parent : nullptr;
}

// The type and its ancestors.
std::vector<const TypeDefinition *> lineage_of(const TypeDefinition *type) {
  std::vector<const TypeDefinition *> all;
  for (; type != nullptr && all.size() < deepest_type; type = parent_of(*type)) all.push_back(type);
  return all;
}

bool has_component(const TypeDefinition *type, const std::function<bool(const Symbol &)> &test,
                   int depth) {
  for (const TypeDefinition *each : lineage_of(type))
    for (const Symbol &component : each->components)
      if (test(component) ||
          (!component.is_pointer && !component.is_allocatable && depth < deepest_type &&
           has_component(definition_of(component), test, depth + 1)))
        return true;
  return false;
}

void enter(Designator &designator, const Symbol &symbol) {
  const bool is_apart = symbol.is_pointer || symbol.is_allocatable;
  const auto has_no_upper = [](const Syntax &bounds) {
    return bounds.kind == Syntax::range && !bounds.operands[1];
  };
  designator.is_surely_contiguous =
      designator.rank == 0 && (symbol.is_allocatable || symbol.is_contiguous ||
                               std::ranges::none_of(symbol.dimensions, has_no_upper));
  designator.last = &symbol;
  designator.is_whole = true;
  designator.rank += static_cast<int>(symbol.dimensions.size());
  if (space_of(symbol) != Space::host) designator.space = space_of(symbol);
  if (symbol.is_optional) designator.conditions.push_back("present(" + designator.text + ')');
  if (is_apart)
    designator.conditions.push_back((symbol.is_pointer ? "associated(" : "allocated(") +
                                    designator.text + ')');
}

void add_subscripts(Designator &designator, const Syntax &call, Scope &scope) {
  const int count = static_cast<int>(call.operands.size()) - 1;
  if (!std::exchange(designator.is_whole, false) || designator.rank < count ||
      (designator.last->dimensions.empty() && !designator.last->is_associate_name))
    return; // a substring
  designator.rank -= count;
  bool is_all_so_far = true;
  for (const Syntax &subscript : std::span(call.operands).subspan(1)) {
    const bool is_range = subscript.kind == Syntax::range,
               is_vector = !is_range && rank_of(subscript, scope) > 0;
    designator.rank += int(is_range || is_vector);
    designator.has_vector_subscript |= is_vector;
    if (is_vector || (is_range && (!is_all_so_far || subscript.operands[2])))
      designator.is_surely_contiguous = false;
    is_all_so_far = is_range && !subscript.operands[0] && !subscript.operands[1];
  }
}

std::optional<Designator> named_by(const Symbol &symbol, const std::string &name) {
  Designator designator{.text = name, .root = &symbol};
  const std::optional<Designator> selector =
      symbol.is_associate_name && symbol.initial
          ? designator_of(symbol.initial, *symbol.owner->host)
          : std::nullopt;
  enter(designator, symbol);
  if (!selector) return designator;
  designator.space = selector->space;
  designator.rank = selector->rank;
  designator.is_surely_contiguous = selector->is_surely_contiguous;
  return designator;
}

} // namespace

Symbol *find_quietly(Scope &scope, const std::string &name) try {
  return scope.find(name);
} catch (const Refusal &) {
  return nullptr;
}

const Symbol *variable_named(Scope &scope, const std::string &name) {
  const Symbol *symbol = find_quietly(scope, name);
  return symbol != nullptr && symbol->role == Symbol::variable ? symbol : nullptr;
}

std::optional<Designator> designator_of(const Syntax &syntax, Scope &scope) {
  if (syntax.kind == Syntax::name) {
    const Symbol *symbol = variable_named(scope, syntax.text);
    return symbol != nullptr ? named_by(*symbol, syntax.text) : std::nullopt;
  }
  if (syntax.kind != Syntax::call && syntax.kind != Syntax::component) return std::nullopt;
  std::optional<Designator> designator = designator_of(syntax.operands[0], scope);
  if (!designator) return std::nullopt;
  designator->text = spelled(syntax);
  const Symbol &whole = *designator->last;
  if (syntax.kind == Syntax::call) {
    const bool is_function =
        whole.dimensions.empty() && !whole.is_associate_name &&
        (syntax.operands.size() != 2 || syntax.operands[1].kind != Syntax::range);
    if (is_function) return std::nullopt;
    add_subscripts(*designator, syntax, scope);
    return designator;
  }
  for (const TypeDefinition *type : lineage_of(definition_of(whole))) {
    if (type->bindings.contains(syntax.text) || type->generics.contains(syntax.text))
      return std::nullopt;
    const auto component = std::ranges::find(type->components, syntax.text, &Symbol::name);
    if (component == type->components.end()) continue;
    enter(*designator, *component);
    return designator;
  }
  // A complex part, a parent, or a component of a type that Ferry can't see.
  designator->is_surely_contiguous = designator->is_whole = false;
  return designator;
}

std::optional<Designator> read_designator(Cursor &cursor, Scope &scope) try {
  if (cursor.peek().kind != Lexeme::name ||
      variable_named(scope, std::string(cursor.peek().text)) == nullptr)
    return std::nullopt;
  Cursor after = cursor;
  std::optional<Designator> designator = designator_of(parse_designator(after), scope);
  if (designator) cursor = after;
  return designator;
} catch (const Refusal &) {
  return std::nullopt;
}

std::optional<Designator> designator_of(const std::string &text, Scope &scope) {
  const Statement statement{.text = text};
  Cursor cursor(statement);
  const std::optional<Designator> designator = read_designator(cursor, scope);
  return cursor.at_end() ? designator : std::nullopt;
}

int rank_of(const Syntax &expression, Scope &scope) {
  if (const std::optional<Designator> designator = designator_of(expression, scope))
    return designator->rank;
  if (expression.kind == Syntax::constructor) return 1;
  if (expression.kind == Syntax::name) {
    const Symbol *constant = find_quietly(scope, expression.text);
    return constant != nullptr ? static_cast<int>(constant->dimensions.size()) : 0;
  }
  int rank = 0;
  if (expression.kind == Syntax::operation || expression.kind == Syntax::parentheses)
    for (const Syntax &operand : expression.operands)
      rank = std::max(rank, rank_of(operand, scope));
  return rank;
}

void add_names_used(const Symbol &function, const Syntax &part, std::set<std::string> &names) {
  for (const Syntax &operand : part.operands) add_names_used(function, operand, names);
  if (part.kind != Syntax::name || std::ranges::count(function.dummies, part.text) > 0 ||
      !names.insert(part.text).second)
    return;
  const Symbol *other = find_quietly(*function.owner, part.text);
  if (other != nullptr && other->role == Symbol::statement_function)
    add_names_used(*other, other->initial, names);
}

Space space_of(const Symbol &symbol) {
  const auto is_apart = [](const Symbol &each) { return each.is_pointer || each.is_allocatable; };
  return symbol.space == Space::device && has_component(definition_of(symbol), is_apart)
             ? Space::managed
             : symbol.space;
}

const TypeDefinition *definition_of(const Symbol &symbol) {
  if (symbol.is_associate_name && symbol.type.base == Base::none && symbol.initial) {
    const std::optional<Designator> selector = designator_of(symbol.initial, *symbol.owner->host);
    return selector ? definition_of(*selector->last) : nullptr;
  }
  return symbol.type.base == Base::derived ? symbol.owner->find_type(symbol.type.name) : nullptr;
}

bool has_component(const TypeDefinition *type, const std::function<bool(const Symbol &)> &test) {
  return has_component(type, test, 0);
}

bool is_object(const Symbol &symbol) {
  return symbol.type.is_polymorphic ||
         std::ranges::any_of(lineage_of(definition_of(symbol)), [](const TypeDefinition *type) {
           return type->has_finalizer || !type->bindings.empty();
         });
}

std::string name_in_block(const TypeDefinition &type, Scope &scope,
                          std::vector<std::string> &uses) {
  if (scope.find_type(type.name) == &type) return type.name;
  for (const Scope *each = &scope; each != nullptr; each = each->host)
    for (const Scope::Use &use : each->uses)
      for (const auto &[local, remote] : use.remote_names)
        if (scope.find_type(local) == &type) return local;
  const Scope &owner = *type.owner;
  const auto access = owner.is_public.find(type.name);
  if (!owner.is_module() || !(access != owner.is_public.end() ? access->second : !owner.is_private))
    refuse(type.name, "Ferry can't declare a copy here, since the type '{}' is out of reach",
           type.name);
  std::string name = fmt::format("ferry_type_{}", uses.size() + 1);
  uses.push_back(fmt::format("use {}, only: {} => {}", owner.node->name, name, type.name));
  return name;
}

bool has_unseen_parts(const Symbol &symbol) {
  const TypeDefinition *type = definition_of(symbol);
  return symbol.type.base == Base::derived && (symbol.type.is_polymorphic || type == nullptr ||
                                               !type->flaw.empty() || !type->parent.empty());
}

bool may_be_finalized(const Symbol &symbol) {
  const auto is_suspect = [&](const Symbol &each) {
    if (each.type.base != Base::derived || each.is_pointer) return false;
    return has_unseen_parts(each) || definition_of(each)->has_finalizer ||
           (&each != &symbol && each.is_allocatable);
  };
  return is_suspect(symbol) ||
         (!symbol.is_pointer && has_component(definition_of(symbol), is_suspect));
}

bool has_assumed_size(const Symbol &symbol) {
  return std::ranges::any_of(symbol.dimensions, [](const Syntax &each) {
    return (each.kind == Syntax::range ? each.operands[1] : each).kind == Syntax::star;
  });
}

bool is_inquiry_name(const std::string &name) {
  static const std::set<std::string> names = {
      "size",          "shape",  "lbound",   "ubound",       "allocated", "associated",
      "present",       "sizeof", "c_sizeof", "storage_size", "kind",      "rank",
      "is_contiguous", "huge",   "tiny",     "epsilon",      "bit_size",  "digits",
      "precision",     "range",  "loc",      "len"};
  return names.contains(name);
}

bool is_inquiry_call(const Syntax &syntax, Scope &scope) {
  if (syntax.kind != Syntax::call || syntax.operands.size() < 2) return false;
  const Syntax &function = syntax.operands[0];
  if (function.kind != Syntax::name || !is_inquiry_name(function.text)) return false;
  const Symbol *symbol = find_quietly(scope, function.text);
  return symbol == nullptr || symbol->role == Symbol::intrinsic;
}

} // namespace ferry::compiler::fortran
