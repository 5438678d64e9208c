// What the host may work out on a region's behalf. It must use the values that a kernel would see.
#include "compiler/fortran/aliases.hpp"
#include "compiler/fortran/directives/region.hpp"
#include "compiler/fortran/hidden_intrinsics.hpp"
#include "compiler/fortran/reach.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool is_in_namelist(const Symbol &symbol) {
  return std::ranges::any_of(symbol.owner->node->body, [&](const Node &node) {
    return node.kind == Node::other && Cursor(*node.statement).keyword("namelist") &&
           std::ranges::count(names_in(*node.statement), symbol.name) > 0;
  });
}

bool is_named_by_internal_procedure(const Symbol &symbol) {
  bool found = false;
  for (const Node &child : symbol.owner->node->body)
    if (child.is_unit())
      for_each_statement(child, [&](const Statement &statement) {
        found = found || std::ranges::count(names_in(statement), symbol.name) > 0;
      });
  return found;
}

bool may_call(Nodes nodes, Scope &scope) {
  bool found = false;
  for_each_node(nodes, [&](const Node &node) {
    if (node.kind == Node::directive) return;
    Cursor cursor = action_of(*node.statement);
    found |= !is_assignment(cursor) && cursor.keyword("call");
    bool is_operand = false;
    for (cursor = Cursor(*node.statement); !cursor.at_end();) {
      const Lexeme lexeme = cursor.next();
      const std::string name(lexeme.text);
      if (lexeme.kind == Lexeme::name && is_operand && cursor.sees("(") && !is_intrinsic(name)) {
        const Symbol *symbol = variable_named(scope, name);
        found |= symbol == nullptr || symbol->dimensions.empty();
      }
      is_operand = lexeme.kind != Lexeme::name;
    }
  });
  return found;
}

} // namespace

// A designator, whose subscripts are as in bound_text.
std::string Region::path_text(const Syntax &designator, Site &site, Scope &scope) {
  if (designator.kind == Syntax::name) return designator.text;
  const std::string parent = path_text(designator.operands[0], site, scope);
  if (designator.kind == Syntax::component) return parent + '%' + designator.text;
  Texts subscripts;
  for (const Syntax &each : std::span(designator.operands).subspan(1))
    subscripts.push_back(bound_text(each, site, scope));
  return parent + '(' + listed(subscripts) + ')';
}

std::string Region::bound_text(const Syntax &bound, Site &site, Scope &scope) {
  std::set<const Syntax *> inquired;
  const Respelling from_device = [&](const Syntax &part) -> std::optional<std::string> {
    if (is_inquiry_call(part, scope)) inquired.insert(&part.operands[1]);
    const std::optional<Designator> data = designator_of(part, scope);
    if (data || part.kind == Syntax::call) note_bound(part, site, scope);
    if (!data) return std::nullopt;
    if (inquired.contains(&part)) return path_text(part, site, scope);
    if (data->rank == 0 && is_copy(*data->root)) return data->text;
    const Type type = work_.lowering.type_of(*data->last);
    const bool is_real = type.base == Base::real;
    if (data->rank > 0 || (type.base != Base::integer && !is_real) || type.kind > 8 ||
        hides_intrinsic(scope, is_real ? "transfer" : "int")) {
      site.borrows_for_bounds = true;
      return data->text;
    }
    const std::string bits =
        fmt::format("ferry_integer_at({}, {}_8)", path_text(part, site, scope), type.kind);
    return is_real ? fmt::format("transfer({}, 0.0_{})", bits, type.kind)
                   : fmt::format("int({}, {})", bits, type.kind);
  };
  return spelled(bound, from_device);
}

void Region::note_calls(const Actions &actions, bool sees_shadows) {
  for (const Procedure *procedure : reached_by(actions)) {
    if (procedure->built_in != nullptr) continue;
    calls_unseen_ |= !procedure->has_body;
    for (const Variable *outer : outer_variables(*procedure))
      uses_.push_back(
          {outer, outer_variables_defined(*procedure).contains(outer), sees_shadows, true});
  }
}

// A designator or a call. A function may read something that the device has a copy of.
void Region::note_bound(const Syntax &part, Site &site, Scope &scope) {
  const ExprPtr value = work_.lowering.lower_expression(spelled(part), scope);
  if (value == nullptr) {
    // Only the host can call it.
    if (!designator_of(part, scope) && !is_inquiry_call(part, scope))
      site.borrows_for_bounds = calls_unseen_ = true;
    return;
  }
  for (const Expr *step = value.get(); step->is_designator(); step = step->operands[0].get()) {
    if (step->target != nullptr) uses_.push_back({step->target, false, true});
    if (step->operands.empty()) break;
  }
  if (value->kind != Expr::call || value->procedure->built_in != nullptr) return;
  note_calls({{Action::call, nullptr, {value}}}, false);
  const auto may_be_there = [&](const Variable *outer) {
    return outer->rank() > 0 || outer->type.record != nullptr || outer->is_indirect() ||
           (outer->symbol != nullptr &&
            (!outer->symbol->declared_data.empty() || data_.mapped.contains(outer->symbol)));
  };
  site.borrows_for_bounds |= !value->procedure->has_body ||
                             std::ranges::any_of(outer_variables(*value->procedure), may_be_there);
}

void Region::note_kernel(const Plan &plan) {
  for (const Capture &capture : plan.captures)
    uses_.push_back({capture.variable, capture.is_written, !capture.host_name.empty()});
  for (const auto &[component, is_written] : plan.followed)
    if (component->is_pointer) uses_.push_back({component, is_written, false});
  // Where the host runs the loop, its procedures are given nothing.
  note_calls(*plan.body, condition_.empty());
}

// An argument of a call may be something that can't be defined, such as a host loop's index.
bool Region::is_set(const std::string &name, const Symbol &symbol) const {
  bool found = false;
  for_each_node(body_, [&](const Node &node) {
    Cursor cursor = node.kind == Node::loop ? node.cursor() : action_of(*node.statement);
    found |= (is_counted(node) || is_assignment(cursor)) && cursor.maybe_name() == name;
  });
  for (const Part &part : parts_)
    found |= part.plan != nullptr &&
             std::ranges::any_of(part.plan->captures, [&](const Capture &capture) {
               return capture.variable->symbol == &symbol && capture.is_written;
             });
  return found && symbol.intent != Intent::in;
}

// Whether it changes, and the region reaches it in some way that a shadow would not stand for.
bool Region::is_met_otherwise(const std::string &name, const Symbol &symbol) {
  Lowering &lowering = work_.lowering;
  const bool changes = is_set(name, symbol);
  if (changes && calls_unseen_ && symbol.common) return true;
  // No kernel uses one that can't be lowered.
  const auto lowered = [&](const Symbol &each) -> const Variable * {
    try {
      return &lowering.variable_of(each);
    } catch (const Refusal &) {
      return nullptr;
    }
  };
  const Variable *scalar = lowered(symbol);
  if (scalar == nullptr) return false;
  const auto meets = [&](const Use &use) {
    return use.variable != nullptr && (changes || use.is_written) &&
           (use.variable == scalar ? !use.sees_shadow
                                   : may_share_memory(*scalar, *use.variable, lowering));
  };
  return std::ranges::any_of(uses_, meets) ||
         std::ranges::any_of(host_scalars_, [&](const auto &each) {
           const Symbol &other = *each.second.symbol;
           return !is_copy(other) &&
                  meets({lowered(other), is_set(each.first, other), each.first == name});
         });
}

// By declarations and names alone: whether the region might use a scalar without naming it.
bool Region::may_be_seen_elsewhere(const Symbol &symbol) const {
  if (symbol.is_equivalenced) return true;
  if (symbol.owner->node == nullptr) return false;
  return is_in_namelist(symbol) ||
         ((symbol.common || symbol.owner->is_module() || is_named_by_internal_procedure(symbol)) &&
          may_call(body_, scope_));
}

// The region then has no copy of the scalar, under any of its names.
void Region::share_if_met_otherwise(const std::string &name) {
  const Symbol *symbol = variable_named(scope_, name);
  if (symbol == nullptr || !is_copy(*symbol) || !may_be_seen_elsewhere(*symbol) ||
      !is_met_otherwise(name, *symbol))
    return;
  uncopied_.insert(symbol);
  for (const Use &use : uses_)
    if (use.variable->symbol != nullptr &&
        may_share_memory(work_.lowering.variable_of(*symbol), *use.variable, work_.lowering))
      uncopied_.insert(use.variable->symbol);
}

// False if no variable of the region's own can stand for it.
bool Region::add_host_scalar(const std::string &name, const Symbol &symbol,
                             Shadows &scalars) const {
  if (!symbol.dimensions.empty() || symbol.type.base >= Base::character || symbol.is_optional ||
      symbol.is_pointer || symbol.is_allocatable || symbol.is_associate_name ||
      unshadowed_.contains(&symbol))
    return false;
  scalars[name] = {&symbol};
  return true;
}

// As k in tiles(k)%u, where the host finds the array for a kernel.
void Region::add_hoisted_subscripts(const Plan &plan) {
  for (const Capture &capture : plan.captures)
    for_each_expr(capture.variable->designator, [&](const ExprPtr &part) {
      if (part->kind != Expr::variable || part->type.base != Base::integer || part->rank > 0)
        return;
      const Symbol *symbol = part->target->symbol;
      if (symbol != nullptr && !is_copy(*symbol) &&
          !add_host_scalar(part->name, *symbol, host_scalars_))
        refuse(part->name, "the host can't follow the subscript '{}'", part->name);
    });
}

// Each of these says whether it uses only scalars that can be shadowed, and adds those.

bool Region::is_for_host(Cursor cursor, Scope &scope, Shadows &scalars) const {
  for (int depth = 0; !cursor.at_end();) {
    const Cursor before = cursor;
    const Lexeme lexeme = cursor.next();
    depth += int(lexeme.text == "(") - int(lexeme.text == ")");
    if (lexeme.kind != Lexeme::name) continue;
    const std::string name(lexeme.text);
    if (depth == 0 && cursor.sees("=") && !cursor.sees("==") &&
        find_quietly(scope, name) == nullptr && scope.implicit_type(name).base != Base::none)
      scope.find_variable(name);
    const Symbol *symbol = find_quietly(scope, name);
    if (symbol == nullptr && is_inquiry_name(name) && cursor.sees("(")) {
      const Syntax call = parse_designator(cursor = before);
      for (size_t k = 1; k < call.operands.size(); k++)
        if (!is_for_host(call.operands[k], k == 1 || name == "associated", scope, scalars))
          return false;
    } else if (symbol == nullptr) {
      if (cursor.sees("(") && !is_control_keyword(name) && !is_intrinsic(name)) return false;
    } else if (symbol->role == Symbol::variable) {
      if (cursor.sees("(") || !add_host_scalar(name, *symbol, scalars)) return false;
    } else if (symbol->role != Symbol::parameter && symbol->role != Symbol::intrinsic) {
      return false;
    }
  }
  return true;
}

// With `is_place`, only the subscripts of a designator count.
bool Region::is_for_host(const Syntax &syntax, bool is_place, Scope &scope,
                         Shadows &scalars) const {
  if (!is_place || !designator_of(syntax, scope)) {
    const Statement text{.text = spelled(syntax)};
    return is_for_host(Cursor(text), scope, scalars);
  }
  for (const Syntax *step = &syntax; step->kind != Syntax::name; step = step->operands.data())
    for (const Syntax &subscript : std::span(step->operands).subspan(1))
      if (!is_for_host(subscript, false, scope, scalars)) return false;
  return true;
}

// Its own statement; and for a block or an associate construct, what it declares.
bool Region::is_for_host(const Node &node, Scope &scope, Shadows &scalars) const {
  if (node.kind == Node::block || node.kind == Node::associate) {
    for (const auto &[name, symbol] : work_.program.scope_of(node, &scope).symbols) {
      if (symbol.is_associate_name && !is_for_host(symbol.initial, true, scope, scalars))
        return false;
      for (const Syntax &bounds : symbol.dimensions)
        if (!is_for_host(bounds, false, scope, scalars)) return false;
    }
    return true;
  }
  if (Cursor action = action_of(*node.statement);
      node.kind == Node::other && !is_assignment(action) &&
      !std::ranges::any_of(std::array{"continue", "exit", "cycle", "go to"},
                           [&](const char *word) { return action.keyword(word); }))
    return false;
  return is_for_host(node.cursor(), scope, scalars);
}

} // namespace ferry::compiler::fortran
