// Executable statements and constructs.
#include "compiler/fortran/aliases.hpp"
#include "compiler/fortran/lowering.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

Action jump_to(int label) { return {.kind = Action::jump, .number = label}; }
Action label_at(int label) { return {.kind = Action::label, .number = label}; }
Action when(ExprPtr condition, Action then) {
  return {Action::branch, nullptr, {std::move(condition)}, {std::move(then)}};
}

// ( expression )
Syntax parenthesised(Cursor &cursor) {
  cursor.expect("(");
  Syntax inner = parse_expression(cursor);
  cursor.expect(")");
  return inner;
}

// An implied do of one item is as good as an array.
Syntax output_item(Cursor &cursor) {
  Cursor after = cursor;
  after.skip();
  if (!cursor.sees("(") || (!after.at_end() && !after.sees(","))) return parse_expression(cursor);
  const Statement list{.text = '[' + after.since(cursor.offset()) + ']'};
  Cursor inside(list);
  Syntax array = parse_expression(inside);
  cursor = after;
  const Syntax *item = &array.operands.at(0);
  if (item->kind != Syntax::implied_do) return *item;
  for (; item->kind == Syntax::implied_do; item = &item->operands.back())
    if (item->operands.size() > 4)
      refuse("", "a kernel can print an implied do only if it has one item");
  return array;
}

size_t next_branch(const Node &node, size_t from) {
  while (from < node.body.size() && node.body[from].kind != Node::branch) from++;
  return from;
}

void place_all(Actions &actions, size_t first, const Statement *statement) {
  for (size_t k = first; k < actions.size(); k++) {
    if (actions[k].statement != nullptr) continue;
    actions[k].statement = statement;
    place_all(actions[k].body, 0, statement);
    place_all(actions[k].otherwise, 0, statement);
  }
}

void settle(Actions &actions, const std::set<int> &used, std::set<int> visible) {
  std::erase_if(actions, [&](const Action &action) {
    return action.kind == Action::label && !used.contains(action.number);
  });
  for (const Action &action : actions)
    if (action.kind == Action::label) visible.insert(action.number);
  for (Action &action : actions) {
    if (action.kind == Action::jump && !visible.contains(action.number))
      throw Refusal{action.statement, "",
                    "a kernel can't jump into a construct, or out of its loop"};
    settle(action.body, used, visible);
    settle(action.otherwise, used, visible);
  }
}

// Whether it reads the assigned variable other than at the assigned place.
bool reads_elsewhere(const ExprPtr &expr, const ExprPtr &assigned) {
  if (expr == nullptr || expr->is_constant() || is_inquiry(*expr) || dump(expr) == dump(assigned))
    return false;
  if (expr->kind == Expr::variable) return may_overlap(*assigned, *expr->target);
  if (const Symbol *symbol = assigned->root()->symbol;
      expr->kind == Expr::call && symbol != nullptr)
    if (symbol->common || symbol->owner->is_module() || may_be_target(*assigned) ||
        expr->procedure->scope->lies_in(*symbol->owner))
      return true;
  return std::ranges::any_of(
      expr->operands, [&](const ExprPtr &operand) { return reads_elsewhere(operand, assigned); });
}

} // namespace

void settle_labels(Actions &actions) {
  std::set<int> used;
  for_each_action(actions, [&](const Action &action) {
    if (action.kind == Action::jump) used.insert(action.number);
  });
  settle(actions, used, {});
}

Action settled(Action nest, const Statement *statement) {
  Actions all = {std::move(nest)};
  place_all(all, 0, statement);
  settle_labels(all);
  return std::move(all[0]);
}

int Lowering::label(int number) {
  const auto [entry, is_new] = flow_.labels.try_emplace(number);
  return is_new ? entry->second = ++numbers_ : entry->second;
}

void Lowering::mark(const Statement *statement, Actions &actions) {
  if (statement != nullptr && statement->label != 0)
    actions.push_back(label_at(label(statement->label)));
}

// pointer [( lower : {, ...} )] => target
Action Lowering::pointer_assignment(const Syntax &left, Cursor cursor) {
  const ExprPtr pointer = expression(left.kind == Syntax::call ? left.operands[0] : left);
  const Syntax right = parse_expression(cursor);
  const bool is_null = right.kind == Syntax::call && right.operands[0].text == "null";
  Action action{Action::point, nullptr, {pointer, is_null ? nullptr : expression(right)}};
  bool is_plain =
      is_null ||
      (action.operands[1]->is_designator() && action.operands[1]->rank == pointer->rank &&
       action.operands[1]->type == pointer->type && !pointer->type.is_polymorphic);
  for (size_t k = 1; left.kind == Syntax::call && k < left.operands.size() && is_plain; k++) {
    const Syntax &bounds = left.operands[k];
    is_plain =
        bounds.kind == Syntax::range && !bounds.operands[1] && static_cast<int>(k) <= pointer->rank;
    if (is_plain) action.operands.push_back(scalar(bounds.operands[0], Base::integer));
  }
  if (!is_plain || !pointer->is_designator())
    refuse("=>", "kernels don't have this form of pointer assignment");
  return action;
}

Action Lowering::assignment(Cursor cursor) {
  const Syntax left = parse_designator(cursor);
  if (cursor.take("=>")) return pointer_assignment(left, cursor);
  cursor.expect("=");
  const ExprPtr to = expression(left);
  ExprPtr from = expression(parse_expression(cursor));
  cursor.expect_end();
  if (!to->is_designator()) refuse("=", "a kernel can't assign to this");
  const bool is_built_in =
      (to->type.is_number() ? from->type.is_number()
                            : to->type.base == Base::logical && from->type.base == Base::logical) &&
      (from->rank == 0 || from->rank == to->rank);
  if (const ExprPtr defined =
          is_built_in ? nullptr
                      : defined_operation(
                            "assignment(=)",
                            {to, from->is_designator() && from->root() == to->root()
                                     ? make({Expr::operation, from->type, from->rank, {from}, "()"})
                                     : from}))
    return {Action::call, nullptr, {defined}};
  if (from->rank != 0 && from->rank != to->rank)
    refuse("=", "the ranks {} and {} don't agree", to->rank, from->rank);
  const std::function<void(const Record *)> require_plain = [&](const Record *record) {
    if (record == nullptr) return;
    if (record->holds_descriptors() || to->type.is_polymorphic ||
        record->definition->has_finalizer ||
        (record != to->type.record && record->definition->generics.contains("assignment(=)")))
      refuse("=", "assigning a '{}' takes more than a copy of its bytes",
             to->type.record->definition->name);
    for (const Variable &component : record->components) require_plain(component.type.record);
  };
  require_plain(to->type.record);
  Action action{
      Action::assign, nullptr, {to, converted(as_ancestor(from, to->type.record), to->type)}};
  const Variable *whole = to->whole();
  action.may_reallocate =
      whole != nullptr && whole->is_allocatable && from->rank == to->rank &&
      scope_->dialect.reallocates &&
      (!is_offloaded() || flow_.return_label == 0 || (!whole->is_dummy() && !is_cuda_data(*whole)));
  return action;
}

Actions Lowering::loop_body(const Node &node) {
  Actions body;
  const int next = flow_.constructs.back().cycle_label = ++numbers_;
  statements(node.body, 0, node.body.size(), body);
  if (!node.ends_in_body) mark(node.end, body);
  body.push_back(label_at(next));
  return body;
}

// [while ( condition ) | name = first , last [, step]]
Action Lowering::serial_loop(const Node &node, int exit_label) {
  Cursor cursor = node.cursor();
  Action loop{Action::loop};
  if (const std::string name = cursor.maybe_argument_name(); !name.empty()) {
    const ExprPtr index = named(name);
    if (index->kind != Expr::variable || index->type.base != Base::integer || index->rank > 0 ||
        index->target->is_indirect())
      refuse(name, "a kernel's do variable must be a plain integer, and '{}' is not", name);
    ExprPtr parts[3] = {nullptr, nullptr, make_integer(1, index->type)};
    for (int k = 0; k == 0 || (k < 3 && cursor.take(",")); k++)
      parts[k] = converted(scalar(parse_expression(cursor), Base::integer), index->type);
    if (parts[1] == nullptr) cursor.give_up();
    loop.indices.push_back({index->target, parts[0], parts[1], parts[2]});
  } else if (cursor.keyword("while")) {
    loop.body.push_back(when(operation(".not.", {scalar(parenthesised(cursor), Base::logical)}),
                             jump_to(exit_label)));
  }
  cursor.expect_end();
  std::ranges::move(loop_body(node), std::back_inserter(loop.body));
  return loop;
}

void Lowering::localise(const ConcurrentHeader &header, Scope &inner, Action &nest, Action &block) {
  for (const ConcurrentHeader::Locality &locality : header.localities) {
    const ExprPtr outer = named(locality.name);
    if (outer->kind != Expr::variable) refuse(locality.name, "'{}' is no variable", locality.name);
    if (locality.kind == "shared") nest.shared.insert(outer->target);
    if (locality.kind == "reduce")
      nest.reductions[outer->target] = reduction_named(locality.operation);
    if (!locality.kind.starts_with("local")) continue;
    Variable model{.name = locality.name,
                   .type = outer->type,
                   .is_pointer = outer->target->is_pointer,
                   .is_contiguous = !outer->target->is_pointer,
                   .may_be_aliased = outer->target->may_be_aliased};
    model.is_allocatable =
        outer->target->is_allocatable && outer->rank > 0 && outer->type.record == nullptr;
    const bool is_deferred = model.is_pointer || model.is_allocatable;
    if (outer->rank > 0) model.shape = is_deferred ? Variable::deferred : Variable::explicit_shape;
    for (int d = 1; d <= outer->rank; d++)
      model.bounds.push_back(is_deferred ? Variable::Bounds() : bounds_along(outer, d));
    const Variable &local = *block.variables.emplace_back(&declare_in(inner, std::move(model)));
    if (local.is_allocatable) {
      Action allocate{Action::allocate, nullptr, {make_variable(local)}};
      for (int d = 1; d <= outer->rank; d++) {
        const Variable::Bounds bounds = bounds_along(outer, d);
        allocate.operands.insert(allocate.operands.end(), {bounds.lower, bounds.upper});
      }
      block.body.push_back(when(inquiry("allocated", {outer}, nullptr), std::move(allocate)));
    }
    initialise(local, block.body);
    if (locality.kind == "local_init")
      block.body.push_back({local.is_pointer ? Action::point : Action::assign,
                            nullptr,
                            {make_variable(local), outer}});
  }
}

Action Lowering::nest(const Node &node, bool is_outermost) {
  const ConcurrentHeader header = header_of(node);
  Scope &inner = program_.new_scope(nullptr, scope_);
  Action nest{.kind = Action::nest, .indices = declare_indices(header, inner, is_outermost)},
      block{Action::block};
  const Override<Scope *> there(scope_, &inner);
  const ExprPtr mask = header.mask ? scalar(header.mask, Base::logical) : nullptr;
  localise(header, inner, nest, block);
  std::ranges::move(loop_body(node), std::back_inserter(block.body));
  nest.body.push_back(mask != nullptr ? when(mask, std::move(block)) : std::move(block));
  return nest;
}

// Of an if or a where construct, from the statement at `cursor`, which comes before `first`.
Action Lowering::branches(const Node &node, Action::Kind kind, Cursor cursor, size_t first) {
  const Syntax test = parenthesised(cursor);
  Action action{
      kind, nullptr, {kind == Action::branch ? scalar(test, Base::logical) : expression(test)}};
  const size_t next = next_branch(node, first);
  statements(node.body, first, next, action.body);
  if (next == node.body.size()) return action;
  const Statement *other = node.body[next].statement;
  Cursor rest(*other);
  rest.expect("else");
  if (Cursor ahead = rest; ahead.take(kind == Action::branch ? "if" : "where") && ahead.sees("(")) {
    action.otherwise.push_back(
        within(other, [&] { return branches(node, kind, ahead, next + 1); }));
    place_all(action.otherwise, 0, other);
  } else {
    statements(node.body, next + 1, node.body.size(), action.otherwise);
  }
  return action;
}

Action Lowering::select_case(const Node &node) {
  Cursor opening = node.cursor();
  const ExprPtr selector = expression(parenthesised(opening));
  const ExprPtr value = make_variable(add_variable({.name = "selector", .type = selector->type}));
  if (selector->rank > 0) refuse("", "the selector is no scalar");
  Actions cases, rest;
  for (size_t at = next_branch(node, 0), next = 0; at < node.body.size(); at = next) {
    Cursor cursor(*node.body[at].statement);
    cursor.expect("case");
    next = next_branch(node, at + 1);
    if (!cursor.sees("(")) {
      statements(node.body, at + 1, next, rest);
      continue;
    }
    const auto joined = [&](const char *name, const ExprPtr &a, const ExprPtr &b) {
      return a && b ? operation(name, {a, b}) : a ? a : b;
    };
    const auto test = [&](const char *name, const Syntax &limit) {
      const ExprPtr bound = limit ? expression(limit) : nullptr;
      return bound ? operation(name, {value, bound}) : nullptr;
    };
    ExprPtr any;
    for (const Syntax &each : parse_arguments(cursor))
      any = joined(".or.", any,
                   each.kind == Syntax::range
                       ? joined(".and.", test(">=", each.operands[0]), test("<=", each.operands[1]))
                       : test(value->type.base == Base::logical ? ".eqv." : "==", each));
    if (any == nullptr) cursor.give_up();
    statements(node.body, at + 1, next,
               cases.emplace_back(Action{Action::branch, nullptr, {any}}).body);
  }
  for (; !cases.empty(); cases.pop_back()) {
    cases.back().otherwise = std::exchange(rest, {});
    rest.push_back(std::move(cases.back()));
  }
  rest.insert(rest.begin(), {Action::assign, nullptr, {value, selector}});
  return {.kind = Action::block, .body = std::move(rest), .variables = {value->target}};
}

Action Lowering::associate(const Node &node) {
  Scope &inner = program_.scope_of(node, scope_);
  Action action{Action::block};
  {
    const Override<Scope *> there(scope_, &inner);
    statements(node.body, 0, node.body.size(), action.body);
  }
  for (const auto &[name, symbol] : inner.symbols) {
    if (!by_symbol_.contains(&symbol)) continue;
    Action bound{.kind = Action::bind,
                 .operands = {expression(symbol.initial)},
                 .variables = {&variable_of(symbol)}};
    bound.body.push_back(std::move(action));
    action = std::move(bound);
  }
  return action;
}

// Each statement becomes a nest. If an iteration may read what another assigns, all read a copy.
void Lowering::forall(Cursor &cursor, const std::function<Actions()> &body, Actions &actions) {
  const ConcurrentHeader header = parse_concurrent_header(cursor);
  Scope &inner = program_.new_scope(nullptr, scope_);
  const std::vector<LoopIndex> indices = declare_indices(header, inner);
  const Override<Scope *> there(scope_, &inner);
  const ExprPtr mask = header.mask ? scalar(header.mask, Base::logical) : nullptr;
  const Actions parts = body();
  for (Action part : parts) {
    const auto require = [](bool holds) {
      if (!holds)
        refuse("forall",
               "this forall may read what it assigns, in a way that kernels can't follow");
    };
    require(part.kind == Action::assign);
    const ExprPtr to = part.operands[0], whole = make_variable(*to->root());
    const bool is_alone = parts.size() == 1;
    require(is_alone || (!mentions(mask, to->root()) && !reads_elsewhere(mask, to)));
    for (const LoopIndex &index : indices)
      for (const ExprPtr &bound : {index.first, index.last, index.step})
        require(!reads_elsewhere(bound, to));
    for (const ExprPtr &subscript : subscripts_of(*to)) require(!reads_elsewhere(subscript, to));
    Action block{Action::block};
    ExprPtr test = mask;
    if (reads_elsewhere(part.operands[1], to) || reads_elsewhere(mask, to)) {
      require(whole->rank > 0 && whole->type.record == nullptr && !whole->target->is_open_ended);
      Variable copy{.name = whole->target->name,
                    .type = whole->type,
                    .shape = Variable::explicit_shape,
                    .is_contiguous = true};
      for (int d = 1; d <= whole->rank; d++) copy.bounds.push_back(bounds_along(whole, d));
      const ExprPtr before =
          make_variable(*block.variables.emplace_back(&add_variable(std::move(copy))));
      block.body.push_back({Action::assign, nullptr, {before, whole}});
      for (ExprPtr *read : {&part.operands[1], &test}) {
        *read = rewritten(*read, [&](const ExprPtr &each) {
          return each->kind == Expr::variable && each->target == whole->target ? before : nullptr;
        });
        require(!reads_elsewhere(*read, to));
      }
    }
    block.body.push_back({.kind = Action::nest,
                          .body = {test != nullptr ? when(test, part) : part},
                          .indices = indices});
    actions.push_back(std::move(block));
  }
}

// cycle, exit, return and the forms of go to
bool Lowering::jump(Cursor cursor, Actions &actions) {
  if (const bool cycles = cursor.keyword("cycle"); cycles || cursor.keyword("exit")) {
    const std::string name = cursor.maybe_name();
    const auto target = std::find_if(
        flow_.constructs.rbegin(), flow_.constructs.rend(), [&](const Flow::Construct &each) {
          return name.empty() ? each.cycle_label != 0 : each.name == name;
        });
    actions.push_back(jump_to(target == flow_.constructs.rend() ? 0
                              : cycles                          ? target->cycle_label
                                                                : target->exit_label));
  } else if (cursor.keyword("return")) {
    actions.push_back(jump_to(flow_.return_label));
  } else if (!cursor.keyword("go to")) {
    return false;
  } else if (cursor.sees("(")) {
    const std::vector<Syntax> targets = parse_arguments(cursor);
    cursor.take(",");
    const ExprPtr choice = scalar(parse_expression(cursor), Base::integer);
    for (size_t k = 0; k < targets.size(); k++)
      actions.push_back(when(operation("==", {choice, make_integer(static_cast<int64_t>(k) + 1)}),
                             jump_to(label(static_cast<int>(constant_integer(targets[k]))))));
  } else {
    actions.push_back(jump_to(label(cursor.digits())));
  }
  cursor.expect_end();
  return true;
}

// ( array [( bounds )] {, ...} [, source = value | mold = value] )
void Lowering::allocation(Cursor cursor, bool releases, Actions &actions) {
  std::vector<Syntax> items = parse_arguments(cursor);
  ExprPtr model;
  const bool copies = !items.empty() && items.back().keyword == "source";
  if (copies || (!items.empty() && items.back().keyword == "mold")) {
    model = expression(items.back());
    items.pop_back();
  }
  for (const Syntax &item : items) {
    if (!item.keyword.empty())
      refuse(item.keyword, "a kernel's allocation has no {}=", item.keyword);
    const bool has_bounds = !releases && item.kind == Syntax::call;
    const ExprPtr array = expression(has_bounds ? item.operands[0] : item);
    if (array->whole() == nullptr || !array->whole()->is_allocatable || array->rank == 0 ||
        (!releases && (has_bounds ? static_cast<int>(item.operands.size()) - 1
                       : model    ? model->rank
                                  : 0) != array->rank))
      refuse("", "a kernel can allocate only allocatable arrays");
    Action action{releases ? Action::release : Action::allocate, nullptr, {array}};
    for (int d = 1; d <= array->rank && !releases; d++) {
      Variable::Bounds bounds;
      if (!has_bounds)
        bounds = bounds_along(model, d);
      else if (const Syntax &given = item.operands[d]; given.kind == Syntax::range)
        bounds = {scalar(given.operands[0], Base::integer),
                  scalar(given.operands[1], Base::integer)};
      else
        bounds = {make_integer(1), scalar(given, Base::integer)};
      action.operands.insert(action.operands.end(), {bounds.lower, bounds.upper});
    }
    actions.push_back(std::move(action));
    if (copies && common_rank({array, model}) > 0)
      actions.push_back({Action::assign, nullptr, {array, converted(model, array->type)}});
  }
}

// The host does the formatting afterwards, so the unit and the format must be the same throughout.
Action Lowering::print(Cursor cursor, bool is_write) {
  if (flow_.return_label != 0 && scope_->side() == Heading::host)
    refuse("", "only a loop itself can print, not a procedure that it calls");
  const size_t start = cursor.offset();
  const auto is_fixed = [&](const Syntax &control) {
    const Symbol *symbol = control.kind == Syntax::name ? scope_->find(control.text) : nullptr;
    return (control.keyword.empty() || control.keyword == "unit" || control.keyword == "fmt") &&
           (control.kind == Syntax::star || control.kind == Syntax::integer ||
            control.kind == Syntax::string ||
            (symbol != nullptr && symbol->role == Symbol::parameter));
  };
  const std::vector<Syntax> controls = parse_output_controls(cursor, is_write);
  if (!std::ranges::all_of(controls, is_fixed))
    refuse("", "a kernel can write only with a constant unit and format, and no other specifier");
  Action action{.kind = Action::print,
                .number = ++numbers_,
                .text = (is_write ? "write " : "print ") + cursor.since(start)};
  for (cursor.take(","); !cursor.at_end(); cursor.take(",")) {
    const Syntax item = output_item(cursor);
    const ExprPtr value = item.kind == Syntax::string
                              ? make({Expr::text, default_type(Base::character), 0, {}, item.text})
                              : expression(item);
    if (value->type.base == Base::derived)
      refuse("", "a kernel can print only numbers, logicals and quoted text");
    action.operands.push_back(value);
  }
  return action;
}

Action Lowering::stop(Cursor cursor) {
  Action action{Action::stop};
  if (cursor.at_end()) return action;
  Syntax code = parse_expression(cursor);
  cursor.expect_end();
  if (code.kind == Syntax::parentheses) code = Syntax(code.operands[0]);
  action.operands = {code.kind == Syntax::string
                         ? make({Expr::text, default_type(Base::character), 0, {}, code.text})
                         : scalar(code, Base::integer)};
  return action;
}

void Lowering::statement(Cursor cursor, Actions &actions) {
  if (is_assignment(cursor)) return actions.push_back(assignment(cursor));
  if (jump(cursor, actions)) return;
  if (cursor.keyword("if")) {
    const Syntax test = parenthesised(cursor);
    if (cursor.peek().kind != Lexeme::integer) {
      Action branch{Action::branch, nullptr, {scalar(test, Base::logical)}};
      const auto deeper = descend("if");
      statement(cursor, branch.body);
      return actions.push_back(std::move(branch));
    }
    const ExprPtr value = expression(test);
    if (value->rank > 0) cursor.give_up();
    for (const char *relation : {"<", "=="}) {
      actions.push_back(when(operation(relation, {value, make_integer(0, {Base::integer, 1})}),
                             jump_to(label(cursor.digits()))));
      cursor.expect(",");
    }
    actions.push_back(jump_to(label(cursor.digits())));
  } else if (cursor.keyword("call")) {
    const Syntax callee = parse_designator(cursor);
    if (cursor.sees("<<<")) refuse("<<<", "Ferry has no launches from kernels");
    const ExprPtr call = reference(callee, true);
    if (call->kind == Expr::call) return actions.push_back({Action::call, nullptr, {call}});
    const Exprs &of = call->operands; // mvbits
    const auto apply = [&](const char *name, const Exprs &operands) {
      return elemental(name, 's', operands, nullptr);
    };
    const ExprPtr ones = apply("ibits", {make_integer(-1, of[0]->type), make_integer(0), of[2]});
    const ExprPtr bits = apply("shiftl", {apply("ibits", {of[0], of[1], of[2]}), of[4]});
    if (!of[3]->is_designator()) cursor.give_up();
    actions.push_back(
        {Action::assign,
         nullptr,
         {of[3], apply("merge_bits", {bits, of[3], apply("shiftl", {ones, of[4]})})}});
  } else if (cursor.keyword("where")) {
    const ExprPtr mask = expression(parenthesised(cursor));
    actions.push_back({Action::where, nullptr, {mask}, {assignment(cursor)}});
  } else if (cursor.keyword("forall")) {
    forall(
        cursor, [&] { return Actions{assignment(cursor)}; }, actions);
  } else if (const bool releases = cursor.keyword("deallocate");
             releases || cursor.keyword("allocate")) {
    allocation(cursor, releases, actions);
  } else if (cursor.keyword("nullify")) {
    for (const Syntax &pointer : parse_arguments(cursor)) {
      actions.push_back({Action::point, nullptr, {expression(pointer), nullptr}});
      if (!actions.back().operands[0]->is_designator()) cursor.give_up();
    }
  } else if (const bool is_write = cursor.keyword("write"); is_write || cursor.keyword("print")) {
    actions.push_back(print(cursor, is_write));
  } else if (cursor.keyword("error stop") || (is_offloaded() && cursor.keyword("stop"))) {
    actions.push_back(stop(cursor));
  } else if (!cursor.keyword("continue") && !cursor.keyword("format")) {
    refuse(cursor.peek().text, "kernels have no {} statement", cursor.peek().text);
  }
}

void Lowering::construct(const Node &node, Actions &actions, const LoopClauses *clauses) {
  const int exit_label = ++numbers_;
  std::vector<Flow::Construct> open = flow_.constructs;
  open.push_back({node.name, 0, exit_label});
  const Override<std::vector<Flow::Construct>> inside(flow_.constructs, std::move(open));
  Actions body;
  Cursor cursor = node.cursor();
  switch (node.kind) {
  case Node::loop:
    if (clauses == nullptr)
      actions.push_back(serial_loop(node, exit_label));
    else if (clauses->is_promised && is_counted(node))
      actions.push_back(directed_nest(node, *clauses, nullptr));
    else
      actions.push_back(with_privates(
          *clauses, [&](Actions &inner) { inner.push_back(serial_loop(node, exit_label)); }));
    break;
  case Node::concurrent: actions.push_back(nest(node, false)); break;
  case Node::if_construct: actions.push_back(branches(node, Action::branch, cursor, 0)); break;
  case Node::where: actions.push_back(branches(node, Action::where, cursor, 0)); break;
  case Node::select_case: actions.push_back(select_case(node)); break;
  case Node::associate: actions.push_back(associate(node)); break;
  case Node::forall:
    forall(
        cursor,
        [&] {
          statements(node.body, 0, node.body.size(), body);
          return body;
        },
        actions);
    break;
  case Node::block: {
    const Override<Scope *> there(scope_, &program_.scope_of(node, scope_));
    statements(node.body, scope_->first_action, node.body.size(), body);
    actions.push_back(declare_locals(*scope_, std::move(body)));
    break;
  }
  default:
    refuse("", "kernels have no {}",
           node.kind == Node::select_type ? "select type or select rank" : "such construct");
  }
  if (node.kind != Node::loop && node.kind != Node::concurrent) mark(node.end, actions);
  actions.push_back(label_at(exit_label));
}

void Lowering::statements(Nodes nodes, size_t first, size_t last, Actions &actions) {
  for (size_t k = first; k < last; k++) {
    const Node &node = nodes[k];
    const size_t before = actions.size();
    within(node.statement, [&] {
      if (node.kind == Node::directive) {
        k = directive(nodes.first(last), k, actions);
        return;
      }
      mark(node.statement, actions);
      if (node.kind == Node::assignment || node.kind == Node::other)
        statement(Cursor(*node.statement), actions);
      else
        construct(node, actions);
    });
    place_all(actions, before, node.statement);
  }
}

Action Lowering::lower_loop(const Node &concurrent, Scope &scope) {
  const Override<Scope *> there(scope_, &scope);
  const Override<Flow> flow(flow_, {{{concurrent.name, 0, 0}}, {}, 0});
  return settled(within(concurrent.statement, [&] { return nest(concurrent, true); }),
                 concurrent.statement);
}

ExprPtr Lowering::lower_expression(const std::string &text, Scope &scope) try {
  const Override<Scope *> there(scope_, &scope);
  const Statement statement{.text = text};
  Cursor cursor(statement);
  const Syntax syntax = parse_expression(cursor);
  cursor.expect_end();
  return expression(syntax);
} catch (const Refusal &) {
  return nullptr;
}

} // namespace ferry::compiler::fortran
