// Procedures, and how a reference finds the one that it means.
#include "compiler/fortran/built_ins.hpp"
#include "compiler/fortran/designators.hpp"
#include "compiler/fortran/lowering.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

struct BoundProcedure {
  const TypeDefinition::Binding *binding = nullptr;
  const Symbol *symbol = nullptr;
};

BoundProcedure find_binding(const Record *record, const std::string &name) {
  for (; record != nullptr; record = record->parent) {
    const auto found = record->definition->bindings.find(name);
    if (found == record->definition->bindings.end()) continue;
    const Symbol *symbol = record->definition->owner->find(found->second.procedure);
    if (symbol == nullptr) refuse(name, "Ferry can't see the procedure behind '{}'", name);
    return {&found->second, symbol};
  }
  return {};
}

std::vector<std::string> specific_bindings(const Record *record, const std::string &name) {
  std::vector<std::string> names;
  if (find_binding(record, name).binding != nullptr) return {name};
  for (; record != nullptr; record = record->parent)
    for (auto [entry, last] = record->definition->generics.equal_range(name); entry != last;
         ++entry)
      names.push_back(entry->second);
  return names;
}

void check_actual(const Procedure &procedure, const Variable &dummy, const ExprPtr &actual) {
  if (actual == nullptr ? dummy.is_optional : [&] {
        if (actual->type.base != dummy.type.base || actual->type.kind != dummy.type.kind)
          return false;
        if (dummy.is_sequence()) return actual->rank > 0 || actual->kind == Expr::element;
        return procedure.is_elemental || actual->rank == dummy.rank();
      }())
    return;
  refuse(procedure.name, "the argument '{}' of '{}' is missing, or has another type or rank",
         dummy.name, procedure.name);
}

} // namespace

std::optional<Exprs> in_order(const Arguments &given, const std::vector<std::string> &names) {
  Exprs actuals(names.size());
  for (size_t k = 0; k < given.size(); k++) {
    const size_t at =
        given[k].keyword.empty() ? k : std::ranges::find(names, given[k].keyword) - names.begin();
    if (at >= names.size() || actuals[at] != nullptr) return std::nullopt;
    actuals[at] = given[k].value;
  }
  return actuals;
}

Arguments Lowering::arguments_of(const Syntax &call) {
  Arguments given;
  for (size_t k = 1; call.kind == Syntax::call && k < call.operands.size(); k++)
    given.push_back({call.operands[k].keyword, expression(call.operands[k])});
  return given;
}

Scope &Lowering::interface_of(const Symbol &procedure) {
  const std::string &name = procedure.name;
  if (!procedure.flaw.empty()) refuse(name, "'{}' {}", name, procedure.flaw);
  if (procedure.is_dummy || procedure.is_pointer)
    refuse(name,
           "'{}' is a dummy procedure or a procedure pointer, so what it runs is not known yet",
           name);
  const Node *node =
      procedure.definition != nullptr ? procedure.definition : program_.find_external(name);
  if (node == nullptr)
    refuse(name, "'{}' needs an interface body, or to be in a module, for a kernel to call it",
           name);
  Scope &scope =
      program_.scope_of(*node, procedure.definition != nullptr ? procedure.owner : nullptr);
  if (!scope.heading) refuse(name, "Ferry can't read the interface of '{}'", name);
  return scope;
}

bool Lowering::accepts(const Symbol &procedure, const Arguments &given, bool elementally) {
  Scope &scope = interface_of(procedure);
  const std::optional<Exprs> actuals = in_order(given, scope.heading->dummies);
  if (!actuals || elementally != scope.heading->is_elemental) return false;
  for (size_t k = 0; k < actuals->size(); k++) {
    const Symbol &dummy = scope.symbols.at(scope.heading->dummies[k]);
    const Expr *actual = (*actuals)[k].get();
    if (actual == nullptr && dummy.is_optional) continue;
    if (actual == nullptr || dummy.role != Symbol::variable) return false;
    const bool takes_any = dummy.type.name == "*";
    if (!takes_any && dummy.type.base != Base::none && dummy.type.base != actual->type.base)
      return false;
    const Type type = type_of(dummy);
    if (type != actual->type && !(type.is_polymorphic && actual->type.record != nullptr &&
                                  actual->type.record->extends(type.record)))
      return false;
    if (!elementally && dummy.flaw.empty() &&
        static_cast<int>(dummy.dimensions.size()) != actual->rank)
      return false;
  }
  return true;
}

std::string Lowering::link_name_of(Scope &scope) {
  const Heading &heading = *scope.heading;
  const Override<Scope *> there(scope_, &scope);
  if (heading.is_bound_to_c) return c_name_of(heading.c_name, heading.name);
  if (!heading.is_separate) return heading.name + '_';
  if (scope.host == nullptr) refuse(heading.name, "'{}' belongs in a module", heading.name);
  const std::string module = module_name(*scope.host->unit().node);
  return fmt::format("{}_MOD_{}", module.substr(0, module.find('@')), heading.name);
}

void Lowering::lower_body(Procedure &procedure, const Node &node) {
  const Override<Flow> flow(flow_, {{}, {}, ++numbers_});
  const Override<bool> directed(is_directed_, scope_->marks(node.name));
  const size_t last = std::ranges::find(node.body, Node::contains, &Node::kind) - node.body.begin();
  Actions body;
  for (const Node &child : node.body)
    if (child.kind == Node::other && Cursor(*child.statement).keyword("entry"))
      throw Refusal{child.statement, "", "kernels have no entry statement"};
  statements(node.body, scope_->first_action, last, body);
  mark(node.end, body);
  body.push_back({.kind = Action::label, .number = flow_.return_label});
  settle_labels(body);
  procedure.body = {declare_locals(*scope_, std::move(body))};
}

const Procedure &Lowering::lower_procedure(const Node &node, Scope *host, bool is_interface,
                                           const std::vector<const Record *> &dynamic_types) {
  const auto [entry, is_new] = procedures_.try_emplace({&node, host, dynamic_types});
  Procedure &procedure = entry->second;
  if (is_new) try {
      // A scope of its own keeps its variables apart from those that a loop in it takes from the
      // host.
      Scope &scope = program_.new_scope(&node, host);
      const Override<Scope *> there(scope_, &scope);
      procedure = {.name = node.name,
                   .number = ++numbers_,
                   .statement = node.statement,
                   .scope = &scope,
                   .has_body = !is_interface};
      within(node.statement, [&] {
        const auto deeper = descend(node.name);
        if (!scope.heading) refuse(node.name, "Ferry can't read the interface of '{}'", node.name);
        if (scope.has_variants)
          refuse(node.name, "kernels don't follow the variants of '{}'", node.name);
        const Heading &heading = *scope.heading;
        procedure.is_elemental = heading.is_elemental;
        procedure.is_pure = heading.is_pure;
        if (is_interface && host->node->name == built_in_module)
          procedure.built_in = find_built_in(node.name);
        const bool is_for_kernels = heading.is_pure || heading.is_bound_to_c ||
                                    heading.side >= Heading::device || scope.marks(node.name);
        if (!is_for_kernels && (is_interface || !program_.is_in_file(scope)))
          refuse(node.name, "'{}' is not pure, nor marked for kernels", node.name);
        if (is_interface || host == nullptr || heading.is_bound_to_c || heading.is_separate)
          procedure.link_name = link_name_of(scope);
        for (size_t k = 0; k < heading.dummies.size(); k++) {
          const Symbol &symbol = scope.symbols.at(heading.dummies[k]);
          if (symbol.name == "*") refuse("*", "kernels have no alternate returns");
          if (k < dynamic_types.size() && dynamic_types[k] != nullptr) {
            Variable known = describe(symbol, {Base::derived, 0, dynamic_types[k]});
            read_bounds(symbol, known);
            by_symbol_[&symbol] = &add_variable(std::move(known));
          }
          const Variable &dummy = *procedure.dummies.emplace_back(&variable_of(symbol));
          if ((dummy.is_allocatable && dummy.intent == Intent::out) ||
              (dummy.is_optional && (dummy.is_allocatable || dummy.is_pointer)))
            refuse(dummy.name, "a kernel can't pass '{}', whose allocation may change or be absent",
                   dummy.name);
        }
        if (heading.is_function) procedure.result = &variable_of(scope.symbols.at(heading.result));
        if (heading.is_function &&
            (procedure.result->is_pointer || procedure.result->is_indirect()))
          refuse(node.name, "'{}' returns a pointer or an allocatable scalar", node.name);
        if (!is_interface) lower_body(procedure, node);
      });
    } catch (const Refusal &refusal) {
      procedure.refusal = refusal;
    }
  if (procedure.refusal) throw Refusal(*procedure.refusal);
  return procedure;
}

// Under a directive it sees the private copies of the variables that it uses, as more arguments.
ExprPtr Lowering::statement_function_call(const Symbol &symbol, Exprs actuals) {
  std::set<std::string> used;
  add_names_used(symbol, symbol.initial, used);
  Exprs privates;
  const Scope *seen_from = symbol.owner;
  for (Scope *each = scope_; each != nullptr && each != symbol.owner; each = each->host)
    for (const auto &[name, copy] : each->symbols) {
      if (!each->has_private_copies || used.erase(name) == 0) continue;
      if (privates.empty()) seen_from = each;
      if (privates.emplace_back(make_variable(variable_of(copy)))->rank > 0)
        refuse(symbol.name, "the statement function '{}' uses the private array '{}'", symbol.name,
               name);
    }
  actuals.insert(actuals.end(), privates.begin(), privates.end());
  return call(statement_function(symbol, seen_from, privates), std::move(actuals));
}

const Procedure &Lowering::statement_function(const Symbol &symbol, const Scope *seen_from,
                                              const Exprs &privates) {
  const std::tuple key(static_cast<const void *>(&symbol), seen_from,
                       std::vector<const Record *>());
  if (const auto known = procedures_.find(key); known != procedures_.end()) return known->second;
  const auto deeper = descend(symbol.name);
  Scope &copies = program_.new_scope(nullptr, symbol.owner),
        &inner = program_.new_scope(nullptr, &copies);
  copies.has_private_copies = true;
  const Override<Scope *> there(scope_, &inner);
  Procedure function{.name = symbol.name,
                     .number = ++numbers_,
                     .statement = symbol.declared,
                     .scope = &inner,
                     .is_pure = true,
                     .has_body = true};
  for (const std::string &name : symbol.dummies)
    function.dummies.push_back(&declare_in(
        inner,
        {.name = name, .type = type_of(symbol.owner->find_variable(name)), .is_value = true}));
  for (const ExprPtr &copy : privates)
    function.dummies.push_back(
        &declare_in(copies, {.name = copy->target->name, .type = copy->type, .is_value = true}));
  function.result = &add_variable({.name = symbol.name, .type = type_of(symbol)});
  function.body = {{Action::assign,
                    symbol.declared,
                    {make_variable(*function.result),
                     converted(expression(symbol.initial), function.result->type)}}};
  for_each_expr(function.body, [&](const ExprPtr &part) {
    if (part->kind == Expr::call && part->procedure->built_in == nullptr)
      function.is_pure = function.is_pure && part->procedure->is_pure;
  });
  return procedures_[key] = std::move(function);
}

ExprPtr Lowering::call(const Procedure &procedure, Exprs actuals) {
  if (actuals.size() != procedure.dummies.size() ||
      (procedure.scope->heading && procedure.scope->heading->is_function &&
       procedure.result == nullptr))
    refuse(procedure.name, "'{}' is called where its interface is not yet known", procedure.name);
  for (size_t k = 0; k < actuals.size(); k++) {
    const Variable &dummy = *procedure.dummies[k];
    check_actual(procedure, dummy, actuals[k]);
    if (actuals[k] != nullptr) actuals[k] = as_ancestor(actuals[k], dummy.type.record);
  }
  Expr expr{.kind = Expr::call, .operands = std::move(actuals), .procedure = &procedure};
  if (procedure.result != nullptr) expr.type = procedure.result->type;
  expr.rank = procedure.is_elemental        ? common_rank(expr.operands)
              : procedure.result != nullptr ? procedure.result->rank()
                                            : 0;
  return make(std::move(expr));
}

ExprPtr Lowering::call(const Symbol &procedure, const Arguments &given) {
  Scope &scope = interface_of(procedure);
  if (const Heading &heading = *scope.heading;
      heading.side == Heading::global ||
      (scope_->side() != Heading::host && scope.side() == Heading::host && !heading.is_pure &&
       !heading.is_bound_to_c && !scope.marks(procedure.name)))
    refuse(procedure.name, "device code can't call '{}', which lacks attributes(device)",
           procedure.name);
  if (procedure.is_interface && scope_->marks(procedure.name))
    procedure.owner->marked.insert(procedure.name);
  const std::vector<std::string> &dummies = scope.heading->dummies;
  std::optional<Exprs> actuals = in_order(given, dummies);
  if (!actuals) refuse(procedure.name, "the arguments don't fit '{}'", procedure.name);
  // An external procedure's body serves better than its interface, unless they have types of their
  // own.
  const auto is_derived = [](const auto &entry) { return entry.second.type.base == Base::derived; };
  const Node *external = procedure.is_interface && !scope.heading->is_separate &&
                                 !scope.heading->is_bound_to_c &&
                                 std::ranges::none_of(scope.symbols, is_derived)
                             ? program_.find_external(procedure.name)
                             : nullptr;
  if (external != nullptr) return call(lower_procedure(*external, nullptr), std::move(*actuals));
  std::vector<const Record *> dynamic_types;
  for (size_t k = 0; k < dummies.size() && !procedure.is_interface; k++) {
    const Expr *actual = (*actuals)[k].get();
    if (actual == nullptr || actual->type.is_polymorphic ||
        !scope.symbols.at(dummies[k]).type.is_polymorphic)
      continue;
    dynamic_types.resize(k + 1);
    dynamic_types[k] = actual->type.record;
  }
  return call(lower_procedure(*scope.node, scope.host, procedure.is_interface, dynamic_types),
              std::move(*actuals));
}

// Null if no specific procedure fits.
ExprPtr Lowering::generic_call(const std::string &name, const Arguments &given) {
  std::vector<Symbol *> specifics = scope_->find_specifics(name);
  // Twins may differ only in where they run.
  std::stable_partition(specifics.begin(), specifics.end(), [&](const Symbol *specific) {
    const std::optional<Heading> heading = specific->definition != nullptr
                                               ? parse_heading(*specific->definition->statement)
                                               : std::nullopt;
    return heading && heading->side >= Heading::device;
  });
  for (const bool elementally : {false, true})
    for (const Symbol *specific : specifics)
      if (accepts(*specific, given, elementally)) return call(*specific, given);
  return nullptr;
}

// An operator's operands already hold the object.
ExprPtr Lowering::bound_call(const ExprPtr &object, const std::string &name, const Arguments &given,
                             bool is_operator) {
  for (const bool elementally : {false, true}) {
    for (const std::string &specific : specific_bindings(object->type.record, name)) {
      const auto [binding, symbol] = find_binding(object->type.record, specific);
      if (binding == nullptr) continue;
      Arguments all = given;
      const std::vector<std::string> &dummies = interface_of(*symbol).heading->dummies;
      const size_t position =
          binding->passed_to.empty()
              ? 0
              : std::ranges::find(dummies, binding->passed_to) - dummies.begin();
      if (is_operator && (position >= all.size() || all[position].value != object)) continue;
      if (!is_operator && binding->passes)
        all.insert(all.begin() + static_cast<ptrdiff_t>(std::min(position, all.size())),
                   {dummies.at(position), object});
      if (specific != name && !accepts(*symbol, all, elementally)) continue;
      if (object->type.is_polymorphic && !binding->is_final)
        refuse(
            name,
            "which '{}' runs depends on a type that is only known at run time; declare the object "
            "with type(...), or the binding non_overridable",
            name);
      return call(*symbol, all);
    }
  }
  return nullptr;
}

ExprPtr Lowering::defined_operation(const std::string &name, const Exprs &operands) {
  Arguments given;
  for (const ExprPtr &operand : operands) given.push_back({"", operand});
  if (ExprPtr found = generic_call(name, given)) return found;
  for (const ExprPtr &operand : operands)
    if (ExprPtr found = bound_call(operand, name, given, true)) return found;
  return nullptr;
}

ExprPtr Lowering::built_in_call(const std::string &name, const Syntax &syntax) {
  const Arguments given = arguments_of(syntax);
  const Override<Scope *> there(scope_, program_.find_module(built_in_module));
  if (ExprPtr found = generic_call(name, given)) return found;
  refuse(name, "'{}' does not take these arguments", name);
}

// An external procedure that only a directive tells of. It may do anything with its arguments.
ExprPtr Lowering::implicit_call(const std::string &name, const Arguments &given,
                                bool is_subroutine) {
  Scope &scope = program_.new_scope(nullptr, nullptr);
  scope.heading.emplace();
  Procedure &procedure = implicit_procedures_.emplace_back(
      Procedure{.name = name, .number = ++numbers_, .scope = &scope, .link_name = name + '_'});
  Exprs actuals;
  for (const auto &[keyword, actual] : given) {
    Variable dummy{.name = "argument", .type = actual->type};
    if (actual->rank > 0 || actual->kind == Expr::element) {
      dummy.shape = Variable::assumed_size;
      dummy.bounds = {{make_integer(1), nullptr}};
      dummy.is_contiguous = dummy.is_open_ended = true;
    }
    if (const Variable *root = actual->root(); root == nullptr || root->intent == Intent::in ||
                                               (root->symbol == nullptr && root->rank() == 0))
      dummy.intent = Intent::in; // as a loop's index is
    procedure.dummies.push_back(&add_variable(std::move(dummy)));
    actuals.push_back(actual);
  }
  if (!is_subroutine)
    procedure.result = &add_variable({.name = name, .type = type_of(scope_->find_variable(name))});
  return call(procedure, std::move(actuals));
}

ExprPtr Lowering::reference_by_name(const std::string &name, const Syntax &syntax,
                                    bool is_subroutine) {
  const bool is_built_in = find_built_in(name) != nullptr;
  if (is_built_in && (name.starts_with("omp_") || name.starts_with("acc_")))
    return built_in_call(name, syntax);
  const Symbol *symbol = scope_->find(name);
  // Within a function, its name may be that of its result.
  if (symbol != nullptr && symbol->role <= Symbol::parameter && !is_subroutine &&
      (!symbol->dimensions.empty() || symbol->is_associate_name || symbol->declared == nullptr ||
       symbol->type.base == Base::character || !symbol->flaw.empty()))
    return subscripted(named(name), syntax);
  const bool is_generic = !scope_->find_specifics(name).empty();
  if (is_generic)
    if (ExprPtr found = generic_call(name, arguments_of(syntax))) return found;
  if (const TypeDefinition *type = is_subroutine ? nullptr : scope_->find_type(name))
    return structure(record_of(*type), arguments_of(syntax));
  if (symbol != nullptr && symbol->role == Symbol::statement_function) {
    Exprs actuals;
    for (const Argument &argument : arguments_of(syntax)) actuals.push_back(argument.value);
    return statement_function_call(*symbol, std::move(actuals));
  }
  if (symbol != nullptr && symbol->role == Symbol::intrinsic)
    return intrinsic(symbol->name, syntax, is_subroutine);
  const bool is_declared =
      symbol != nullptr && (symbol->role == Symbol::procedure || symbol->is_dummy);
  if (is_intrinsic(name) && (!is_declared || is_generic))
    return intrinsic(name, syntax, is_subroutine);
  if (is_generic)
    refuse(name, "Ferry finds no procedure in the generic '{}' for these arguments", name);
  const bool is_implicit = (symbol == nullptr || (symbol->definition == nullptr &&
                                                  symbol->flaw.empty() && !symbol->is_dummy)) &&
                           program_.find_external(name) == nullptr;
  if (is_implicit && is_built_in && is_offloaded()) return built_in_call(name, syntax);
  if (is_implicit && scope_->marks(name))
    return implicit_call(name, arguments_of(syntax), is_subroutine);
  // An external procedure can name itself.
  if (symbol == nullptr && program_.find_external(name) == nullptr)
    refuse(name, "'{}' is neither an intrinsic that kernels have nor a procedure with an interface",
           name);
  return call(symbol != nullptr ? *symbol : Symbol{.name = name}, arguments_of(syntax));
}

ExprPtr Lowering::reference(const Syntax &syntax, bool is_subroutine) {
  const Syntax &head = syntax.kind == Syntax::call ? syntax.operands[0] : syntax;
  ExprPtr result;
  if (head.kind == Syntax::name) {
    result = reference_by_name(head.text, syntax, is_subroutine);
  } else if (head.kind != Syntax::component) {
    refuse("", "kernels have no substrings");
  } else if (const ExprPtr object = expression(head.operands[0]);
             specific_bindings(object->type.record, head.text).empty()) {
    result = subscripted(component(object, head.text), syntax);
  } else if ((result = bound_call(object, head.text, arguments_of(syntax), false)) == nullptr) {
    refuse(head.text, "Ferry finds no procedure in the binding '{}' for these arguments",
           head.text);
  }
  if (is_subroutine != (result->type.base == Base::none))
    refuse(head.text, "'{}' can't be used in this way", head.text);
  return result;
}

} // namespace ferry::compiler::fortran
