#include "compiler/fortran/locality.hpp"

#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/hidden_intrinsics.hpp"
#include "compiler/fortran/ir.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

using Statements = Rewriter::Statements;

TypeSyntax type_of(const Symbol &symbol) {
  return symbol.type.base != Base::none ? symbol.type : symbol.owner->implicit_type(symbol.name);
}

// Declares variables of the same type, shape and attributes as others.
struct Declarer {
  Scope &scope;
  Lowering &lowering;
  Statements uses = {};

  std::string inquiry(const char *name, const std::string &arguments) const {
    if (variable_named(scope, name) != nullptr)
      refuse(name, "the variable '{}' hides an intrinsic that Ferry needs here; rename it", name);
    return fmt::format("{}({})", name, arguments);
  }

  std::string type_like(const Symbol &symbol, const std::string &model) {
    constexpr const char *words[] = {"", "integer", "real", "complex", "logical"};
    const TypeSyntax type = type_of(symbol);
    const TypeDefinition *definition = definition_of(symbol);
    if (type.base == Base::derived)
      return fmt::format("{}({})", type.is_polymorphic ? "class" : "type",
                         definition != nullptr ? name_in_block(*definition, scope, uses)
                                               : type.name);
    if (type.base == Base::character)
      return fmt::format("character({}, {})", inquiry("len", model), inquiry("kind", model));
    if (hides_intrinsic(scope, "kind")) return lowering.type_of(symbol).name();
    return fmt::format("{}(kind({}))", words[static_cast<int>(type.base)], model);
  }

  // `model` is what the other is called here.
  std::string like(const Symbol &symbol, const std::string &name, const std::string &model) {
    std::vector<std::string> bounds;
    for (size_t d = 1; d <= symbol.dimensions.size(); d++) {
      const std::string along = fmt::format("{}, {}", model, d);
      bounds.push_back(
          symbol.is_pointer ? ":" : inquiry("lbound", along) + ':' + inquiry("ubound", along));
    }
    return fmt::format("{}{} :: {}{}", type_like(symbol, model),
                       symbol.is_pointer  ? ", pointer"
                       : symbol.is_target ? ", target"
                                          : "",
                       name, bounds.empty() ? "" : fmt::format("({})", fmt::join(bounds, ", ")));
  }
};

void check_locality(const ConcurrentHeader &header, const ConcurrentHeader::Locality &locality,
                    const Symbol &symbol) {
  const std::string &name = locality.name, &kind = locality.kind;
  if (symbol.role != Symbol::variable) refuse(name, "'{}' in {}(...) is no variable", name, kind);
  if (std::ranges::count(header.indices, name, &ConcurrentHeader::Index::name) > 0)
    refuse(name, "the index '{}' can't be in {}(...)", name, kind);
  if (std::ranges::count(header.localities, name, &ConcurrentHeader::Locality::name) > 1)
    refuse(name, "'{}' has more than one locality", name);
  if (kind == "shared") return;
  if (symbol.intent == Intent::in && !symbol.is_pointer)
    refuse(name, "'{}' is intent(in), so it can't be in {}(...)", name, kind);
  if (has_assumed_size(symbol))
    refuse(name, "'{}' has an assumed size, so it can't be in {}(...)", name, kind);
  if (kind != "reduce" &&
      (symbol.is_associate_name || (symbol.type.is_polymorphic && !symbol.is_pointer)))
    refuse(name, "Ferry can't make a local copy of '{}', whose type is not in a declaration", name);
  if (kind != "reduce" || symbol.is_associate_name) return;
  const std::string &operation = locality.operation;
  const Base base = type_of(symbol).base;
  if (reduction_named(operation) == Reduction::none)
    refuse(operation, "'{}' is no operation that reduce takes", operation);
  const bool fits = operation[0] == '.'   ? base == Base::logical
                    : operation[0] == 'i' ? base == Base::integer
                    : operation[0] == 'm' ? base == Base::integer || base == Base::real
                                          : base >= Base::integer && base <= Base::complex;
  if (!fits) refuse(name, "'{}' has a type that can't be reduced with {}", name, operation);
}

// With default(none), each variable from outside must have a locality.
void check_all_named(const Node &node, const ConcurrentHeader &header, Scope &scope,
                     std::set<std::string> known) {
  if (node.kind == Node::block || node.kind == Node::associate)
    for (const auto &[name, symbol] : scope.program.scope_of(node, &scope).symbols)
      known.insert(name);
  if (node.kind == Node::concurrent || node.kind == Node::forall) {
    Cursor cursor = node.cursor();
    for (const ConcurrentHeader::Index &index : parse_concurrent_header(cursor).indices)
      known.insert(index.name);
  }
  for (const Node &child : node.body) {
    check_all_named(child, header, scope, known);
    if (child.kind != Node::assignment) continue;
    std::string before;
    for (Cursor cursor(*child.statement); !cursor.at_end();) {
      const std::string name(cursor.next().text);
      const Symbol *symbol = std::isalpha(name[0]) != 0 && before != "%" && !known.contains(name)
                                 ? scope.find(name)
                                 : nullptr;
      const bool is_keyword = !before.empty() && cursor.peek().text == "=";
      if (symbol != nullptr && symbol->role == Symbol::variable && !is_keyword &&
          (!symbol->dimensions.empty() || !cursor.sees("(")) &&
          child.statement->text.find(", " + name + " =") == std::string::npos &&
          child.statement->text.find(',' + name + '=') == std::string::npos &&
          std::ranges::count(header.localities, name, &ConcurrentHeader::Locality::name) == 0)
        throw Refusal{child.statement, name,
                      fmt::format("'{}' needs a locality, since the loop has default(none)", name)};
      before = name;
    }
  }
}

} // namespace

void rewrite_localities(const Node &loop, Scope &scope, Lowering &lowering, Rewriter &rewriter) {
  Cursor cursor = loop.cursor();
  ConcurrentHeader header;
  try {
    header = parse_concurrent_header(cursor);
  } catch (const Refusal &) {
    return; // gfortran says what is wrong
  }
  parse_localities(cursor, header);
  if (!header.is_beyond_gfortran()) return;
  if (header.has_default_none) check_all_named(loop, header, scope, {});
  // A local hides the variable that it takes its type and bounds from, so those go by a stand-in.
  Statements outer = {"block"}, inner = {"block"}, to_outer, to_inner;
  Declarer declarer{scope, lowering};
  for (size_t k = 0; k < header.localities.size(); k++) {
    const auto &[kind, name, operation] = header.localities[k];
    const bool is_local = kind.starts_with("local");
    const Symbol *symbol = nullptr;
    try {
      symbol = &scope.find_variable(name);
    } catch (const Refusal &refusal) {
      if (is_local || refusal.reason.ends_with("is not declared")) throw;
      continue;
    }
    check_locality(header, header.localities[k], *symbol);
    if (!is_local) continue;
    const std::string stand_in = fmt::format("ferry_local_{}", k + 1);
    outer.push_back(declarer.like(*symbol, stand_in, name));
    inner.push_back(declarer.like(*symbol, name, stand_in));
    const char *sign = symbol->is_pointer ? "=>" : "=";
    if (kind == "local") continue;
    to_outer.push_back(fmt::format("{} {} {}", stand_in, sign, name));
    to_inner.push_back(fmt::format("{} {} {}", name, sign, stand_in));
  }
  const Statement &statement = *loop.statement;
  rewriter.replace(
      statement, fmt::format("{}({})", statement.text.substr(0, loop.start), header.control_text));
  if (header.type.base != Base::none) {
    Statements typed = {rewriter.take_label(statement) + "block"};
    for (const ConcurrentHeader::Index &index : header.indices)
      typed.push_back(fmt::format("{} :: {}", header.type_text, index.name));
    rewriter.insert_before(rewriter.with_directives(statement), typed);
    rewriter.insert_after(*loop.end, {"end block"});
  }
  if (outer.size() == 1) return;
  outer.insert(outer.begin() + 1, declarer.uses.begin(), declarer.uses.end());
  for (const Statements *part : {&to_outer, &inner, &to_inner})
    outer.insert(outer.end(), part->begin(), part->end());
  rewriter.insert_after(statement, outer);
  if (loop.ends_in_body && loop.end->text != "continue") {
    const std::string label = rewriter.take_label(*loop.end);
    rewriter.insert_after(*loop.end, {"end block", "end block", label + "continue"});
  } else {
    rewriter.insert_before(*loop.end, {"end block", "end block"});
  }
}

} // namespace ferry::compiler::fortran
