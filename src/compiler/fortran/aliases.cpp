#include "compiler/fortran/aliases.hpp"

#include "compiler/fortran/designators.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// The variable whose memory a name stands for, through any associate names.
struct Selected {
  const Symbol *symbol;
  bool may_point = false; // on the way there

  explicit Selected(const Symbol *name) : symbol(name) {
    while (symbol->is_associate_name) {
      const Syntax *selector = &symbol->initial;
      for (; !selector->operands.empty(); selector = selector->operands.data())
        may_point |= selector->kind == Syntax::component;
      const Symbol *next = variable_named(*symbol->owner->host, selector->text);
      may_point |= next != nullptr && next->is_pointer;
      if (next == nullptr) break;
      symbol = next;
    }
  }
};

// Transforms in place see one array as real and as complex.
bool may_be_one_type(const Type &a, const Type &b) {
  const auto floats = [](const Type &type) {
    return type.base == Base::real || type.base == Base::complex;
  };
  return a == b || a.record != nullptr || b.record != nullptr ||
         (floats(a) && floats(b) && a.kind == b.kind);
}

// Whether the path to `a` goes through a pointer once it has left the path to `b`.
bool points_after_fork(const Variable &a, const Variable &b) {
  const auto has_parent = [](const ExprPtr &part) {
    return part != nullptr && part->kind != Expr::variable;
  };
  std::set<std::string> shared;
  for (ExprPtr part = b.designator; has_parent(part); part = part->operands[0])
    shared.insert(dump(part));
  for (ExprPtr part = a.designator; has_parent(part) && !shared.contains(dump(part));
       part = part->operands[0])
    if (part->kind == Expr::component && part->target->is_pointer) return true;
  return false;
}

// Whether two parts of one variable may, as t%left and t%right. An array's pointer reaches no
// scalar component.
bool point_into_one_array(const Variable &a, const Variable &b) {
  const bool from_a = points_after_fork(a, b), from_b = points_after_fork(b, a);
  const bool may_reach = (from_a && (from_b || b.rank() > 0 || a.rank() == 0)) ||
                         (from_b && (a.rank() > 0 || b.rank() == 0));
  return may_reach && a.may_be_aliased && b.may_be_aliased && may_be_one_type(a.type, b.type);
}

// It is the same for both, in all iterations whose independence needs proof.
bool have_one_pointer(const Plan &plan, const Access &a, const Access &b) {
  const auto is_fixed = [&](int atom) {
    return plan.iteration.atoms[atom].kind == Atom::invariant ||
           std::ranges::any_of(plan.indices, [&](const ParallelIndex &index) {
             return index.atom == atom && index.is_promised;
           });
  };
  if (a.root != b.root || a.pointer.component != b.pointer.component ||
      a.pointer.steps != b.pointer.steps)
    return false;
  for (size_t d = 0; d < a.pointer.steps; d++)
    if (a.box[d] != b.box[d] || !std::ranges::all_of(a.box[d].low.atoms(), is_fixed)) return false;
  return true;
}

// Subscripts before a pointer say nothing of where it points.
void check_pointer_components(const Plan &plan) {
  std::vector<const Access *> targets;
  for (const auto &[root, accesses] : plan.iteration.accesses)
    for (const Access &access : accesses) {
      const bool reads_scalar_component = !access.writes && root->type.record != nullptr &&
                                          std::ssize(access.box) == root->rank() + 1;
      if (access.pointer.component != nullptr || (root->may_be_aliased && !reads_scalar_component))
        targets.push_back(&access);
    }
  const auto type_of = [](const Access &access) -> const Type & {
    return (access.pointer.component != nullptr ? access.pointer.component : access.root)->type;
  };
  for (const Access *a : targets) {
    if (a->pointer.component == nullptr) continue;
    for (const Access *b : targets)
      if ((a->writes || b->writes) && may_be_one_type(type_of(*a), type_of(*b)) &&
          !have_one_pointer(plan, *a, *b))
        throw Refusal{a->statement, a->root->name,
                      fmt::format("'{}' in '{}' may point to what another iteration uses",
                                  a->pointer.component->name, a->root->name)};
  }
}

bool is_global(const Variable &variable) {
  const Symbol *name = root_of(variable).symbol;
  const Symbol *symbol = name != nullptr ? Selected(name).symbol : nullptr;
  return symbol != nullptr && (symbol->common || symbol->owner->is_module());
}

// Any may read a module's or a COMMON block's variables, and an impure one may write them.
void check_unseen_procedures(const Plan &plan) {
  const bool proves = needs_proof(plan.indices);
  for (const Procedure *procedure : reached_by(*plan.body)) {
    if (procedure->has_body || procedure->built_in != nullptr) continue;
    const std::string &name = procedure->name;
    if (proves && !procedure->is_pure)
      refuse(name, "'{}' is not pure, and Ferry can't see what it does", name);
    for (const Capture &capture : plan.captures) {
      const Variable &variable = *capture.variable;
      const bool is_hidden = capture.role == Capture::own && !plan.site.is_directed;
      if (capture.is_written && (proves ? is_global(variable) || variable.may_be_aliased
                                        : is_hidden && is_global(variable)))
        refuse(variable.name, "the loop writes '{0}', which '{1}' may read unseen{2}",
               variable.name, name, is_hidden ? "; if it does not, make that local" : "");
    }
  }
}

// An equivalence with one member of a COMMON block may run on over the others.
bool may_run_over(const Variable &array, const Variable &other) {
  const Symbol *overlay = array.symbol, *member = other.symbol;
  return overlay != nullptr && member != nullptr && array.rank() > 0 && overlay->is_equivalenced &&
         !overlay->common && member->common &&
         std::ranges::any_of(overlay->owner->symbols, [&](const auto &each) {
           return each.second.is_equivalenced && each.second.common == member->common;
         });
}

// Whether the launcher had better find out where pointers point. With a promise for the outermost
// loop, that one is still parallel without any risk of running on the host.
bool can_be_compared(const Plan &plan, const Capture &a, const Capture &b) {
  const auto is_plain_array = [](const Capture &each) {
    const Variable &array = *each.variable;
    return each.role == Capture::shared && array.rank() > 0 && array.type.record == nullptr &&
           !array.is_open_ended;
  };
  return !plan.indices[0].is_promised && !plan.site.takes_device_addresses && is_plain_array(a) &&
         is_plain_array(b) && (a.variable->is_pointer || b.variable->is_pointer);
}

// Unlikely ways, which only a proof must rule out.
bool may_also_meet(const Variable &a, const Variable &b) {
  return point_into_one_array(a, b) || may_run_over(a, b) || may_run_over(b, a);
}

} // namespace

bool may_alias(const Variable &a, const Variable &b) {
  const Symbol *first = root_of(a).symbol, *second = root_of(b).symbol;
  if (first == nullptr || second == nullptr) return false;
  if (first == second) return a.family == b.family && a.rank() > 0;
  const Selected of_a(first), of_b(second);
  const Symbol *x = of_a.symbol, *y = of_b.symbol;
  if ((x->is_equivalenced && y->is_equivalenced) ||
      (x->common && x->common == y->common && x->owner != y->owner))
    return true;
  if (!may_be_one_type(a.type, b.type)) return false;
  // An associate name may stand for any variable, but a pointer only for a target.
  if (x == y || (first->is_associate_name && second->is_associate_name)) return true;
  const auto points = [](const Variable &each) {
    const bool is_open_target = each.is_dummy() && each.may_be_aliased && !each.is_contiguous;
    return is_open_target || each.is_pointer || (each.designator != nullptr && each.may_be_aliased);
  };
  return a.may_be_aliased && b.may_be_aliased &&
         (points(a) || points(b) || of_a.may_point || of_b.may_point);
}

bool may_share_memory(const Variable &scalar, const Variable &other, Lowering &lowering) {
  const auto place = [&](const Variable &each) {
    return each.symbol != nullptr && each.symbol->common && !each.is_pointer
               ? lowering.linkage_of(*each.symbol)
               : std::nullopt;
  };
  const std::optional<Linkage> a = place(scalar), b = place(other);
  const std::optional<int64_t> count = other.rank() == 0 ? 1 : constant_size(other);
  if (!a || !b || !count)
    return other.symbol == nullptr && other.designator == nullptr
               ? other.is_pointer && scalar.may_be_aliased
               : may_alias(scalar, other);
  return a->symbol == b->symbol && a->offset < b->offset + *count * bytes_of(other.type) &&
         b->offset < a->offset + bytes_of(scalar.type);
}

bool may_be_target(const Expr &designator) {
  if (designator.kind == Expr::variable)
    return designator.target->may_be_aliased || designator.target->is_pointer;
  return (designator.kind == Expr::component && designator.target->is_pointer) ||
         may_be_target(*designator.operands[0]);
}

bool may_overlap(const Expr &assigned, const Variable &read) {
  const Variable &root = *assigned.root();
  const bool may_point =
      read.may_be_aliased || read.is_pointer ||
      (read.type.record != nullptr && read.type.record->holds(&Variable::is_pointer));
  return &root == &read || (!root.family.empty() && root.family == read.family) ||
         (may_point && may_be_target(assigned)) || may_alias(root, read) ||
         may_run_over(root, read) || may_run_over(read, root);
}

void check_indices(const Action &outermost, Scope &scope, Lowering &lowering) {
  const auto check = [&](const Action &nest) {
    if (nest.kind != Action::nest) return;
    const Variables used = outer_variables(nest.body);
    for (const LoopIndex &index : nest.indices) {
      const Symbol *hidden = variable_named(scope, index.variable->name);
      if (hidden == nullptr || !hidden->dimensions.empty()) continue;
      for (const Variable *outer : used)
        if (outer != index.variable &&
            (hidden == outer->symbol ||
             ((hidden->common || hidden->is_equivalenced) &&
              may_share_memory(lowering.variable_of(*hidden), *outer, lowering))))
          refuse(outer->name, "a procedure or another name uses the loop's index '{}'",
                 hidden->name);
    }
  };
  check(outermost);
  for_each_action(outermost.body, check);
}

Variables changed_unseen(const Actions &body, const Site &site) {
  if (!site.runs_once || !may_write_unseen(body)) return {};
  Variables changed = outer_variables(body);
  std::erase_if(changed, [&](const Variable *each) {
    return each->rank() > 0 || !is_global(*each) || site.is_copy(*each);
  });
  return changed;
}

void check_aliases(Plan &plan) {
  const bool proves = needs_proof(plan.indices);
  // Neither a copy nor a proof follows what is done under another name.
  for (const Capture &a : plan.captures)
    for (Capture &b : plan.captures) {
      if (plan.site.runs_once && a.is_written && b.role == Capture::value &&
          !plan.site.is_copy(*b.variable) && may_alias(*a.variable, *b.variable))
        b.role = Capture::shared;
      const Symbol *symbol = root_of(*a.variable).symbol;
      const bool is_overlaid = a.is_written && symbol != nullptr && symbol->is_equivalenced;
      const bool is_copied = a.role == Capture::own || a.role == Capture::reduction;
      if (&a == &b || plan.site.runs_once ||
          !(is_copied || is_overlaid || (proves && a.is_written)) ||
          !(may_alias(*a.variable, *b.variable) ||
            (proves && may_also_meet(*a.variable, *b.variable))))
        continue;
      if (!is_overlaid && can_be_compared(plan, a, b))
        plan.apart.emplace_back(a.variable, b.variable);
      else
        refuse(a.variable->name, "the loop writes '{}', which may be the same memory as '{}'",
               a.variable->name, b.variable->name);
    }
  const Variables changed = changed_unseen(*plan.body, plan.site);
  plan.hides_subscripts = !changed.empty();
  for (Capture &capture : plan.captures) {
    if (!changed.contains(capture.variable)) continue;
    capture.role = Capture::shared;
    capture.is_written = true;
  }
  if (plan.site.runs_once) return;
  if (proves) check_pointer_components(plan);
  check_unseen_procedures(plan);
}

} // namespace ferry::compiler::fortran
