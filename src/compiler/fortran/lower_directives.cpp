// Directives inside a kernel, where one thread does all that they would share out.
#include "compiler/fortran/directives/implied.hpp"
#include "compiler/fortran/lowering.hpp"
#include "compiler/fortran/reach.hpp"
#include "compiler/fortran/updates.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// name = first , last [, step]
ConcurrentHeader::Index index_of(const Node &loop) {
  Cursor cursor = loop.cursor();
  ConcurrentHeader::Index index{cursor.maybe_argument_name(), {}, {}, {}, {}};
  index.first = parse_expression(cursor);
  cursor.expect(",");
  index.last = parse_expression(cursor);
  if (cursor.take(",")) index.step = parse_expression(cursor);
  cursor.expect_end();
  return index;
}

// The loop that is all of another's body, if its bounds depend on none of the indices.
const Node *rectangular_loop_in(const Node &outer, const ConcurrentHeader &header) {
  const size_t count = outer.body.size();
  if (count == 0 || count > 2 || !is_counted(outer.body[0]) ||
      (count == 2 && outer.body[1].statement->text != "continue"))
    return nullptr;
  for (Cursor cursor = outer.body[0].cursor(); !cursor.at_end();)
    if (std::ranges::count(header.indices, cursor.next().text, &ConcurrentHeader::Index::name) > 0)
      return nullptr;
  return outer.body.data();
}

// All that a kernel can reach is present.
bool only_says_present(const Directive &directive) {
  return directive.name() == "data" &&
         std::ranges::all_of(directive.clauses, [](const Clause &each) {
           return each.name == "present" || each.name == "no_create" || each.name == "deviceptr";
         });
}

// A region reallocates only arrays of its own.
Action with_hosts_shapes(Action nest) {
  const Variables own = declared_in({nest});
  const std::function<void(Action &)> fix = [&](Action &action) {
    if (action.may_reallocate) action.may_reallocate = own.contains(action.operands[0]->root());
    std::ranges::for_each(action.body, fix);
    std::ranges::for_each(action.otherwise, fix);
  };
  fix(nest);
  return nest;
}

const ExprPtr &unconverted(const ExprPtr &value) {
  return value->kind == Expr::conversion ? value->operands[0] : value;
}

} // namespace

// `joined` is null for a loop within the outermost, whose bounds the kernel works out.
Action Lowering::directed_nest(const Node &loop, const LoopClauses &clauses,
                               std::vector<const Node *> *joined) {
  int64_t wanted = 0;
  for (const std::string &text : clauses.collapse) {
    const std::optional<int64_t> count = integer_value(lower_expression(text, *scope_));
    if (count.value_or(0) < 1) refuse(text, "the number of loops must be a positive constant");
    wanted += *count;
  }
  ConcurrentHeader header;
  std::vector<const Node *> loops;
  for (const Node *next = &loop; next != nullptr;
       next = std::ssize(loops) < wanted ? rectangular_loop_in(*next, header) : nullptr) {
    loops.push_back(next);
    header.indices.push_back(index_of(*next));
  }
  for (const ConcurrentHeader::Locality &locality : clauses.localities)
    if (std::ranges::count(header.indices, locality.name, &ConcurrentHeader::Index::name) == 0)
      header.localities.push_back(locality);

  Scope &inner = program_.new_scope(nullptr, scope_);
  inner.has_private_copies = true;
  Action nest{.kind = Action::nest,
              .indices = declare_indices(header, inner, joined != nullptr),
              .is_promised = clauses.is_promised},
      block{Action::block};
  const Override<Scope *> there(scope_, &inner);
  const Override<std::vector<Flow::Construct>> open(flow_.constructs, flow_.constructs);
  if (loops.size() > 1) flow_.constructs.push_back({loops.back()->name, 0, 0});
  localise(header, inner, nest, block);
  std::ranges::move(loop_body(*loops.back()), std::back_inserter(block.body));
  nest.body.push_back(std::move(block));
  if (joined != nullptr) *joined = loops;
  return nest;
}

Action Lowering::with_privates(const LoopClauses &clauses,
                               const std::function<void(Actions &)> &lower) {
  Scope &inner = program_.new_scope(nullptr, scope_);
  inner.has_private_copies = true;
  const Override<Scope *> there(scope_, &inner);
  ConcurrentHeader header;
  header.localities = clauses.localities;
  Action unused{Action::nest}, block{Action::block};
  localise(header, inner, unused, block);
  lower(block.body);
  return block;
}

// before = x; x = identity; block; x = before + x
void Lowering::reduce_apart(const std::string &name, const std::string &combiner, Action &block) {
  const ExprPtr total = named(name);
  Variable copy{.name = name, .type = total->type, .is_contiguous = true};
  if (total->rank > 0) copy.shape = Variable::explicit_shape;
  for (int d = 1; d <= total->rank; d++) copy.bounds.push_back(bounds_along(total, d));
  const ExprPtr before = make_variable(add_variable(std::move(copy)));
  Action apart{.kind = Action::block, .variables = {before->target}};
  apart.body.push_back({Action::assign, nullptr, {before, total}});
  if (const ExprPtr identity = lower_expression(identity_of(combiner), *scope_))
    apart.body.push_back({Action::assign, nullptr, {total, converted(identity, total->type)}});
  apart.body.push_back(std::move(block));
  apart.body.push_back({Action::assign,
                        nullptr,
                        {total, combiner[0] == 'm' || combiner[0] == 'i'
                                    ? intrinsic(combiner, {{"", before}, {"", total}})
                                    : operation(combiner, {before, total})}});
  block = std::move(apart);
}

Action Lowering::atomic(const Directive &directive, Nodes nodes) {
  Action block{.kind = Action::block, .is_atomic = true};
  for (const Node &node : nodes)
    if (node.kind == Node::assignment) {
      block.body.push_back(
          within(node.statement, [&] { return assignment(Cursor(*node.statement)); }));
      block.body.back().statement = node.statement;
      if (block.body.back().kind != Action::assign || block.body.back().operands[0]->rank > 0)
        refuse("", "an atomic statement must assign a scalar");
    }
  const Exprs &first = block.body.front().operands, &last = block.body.back().operands;
  const bool reads_first = directive.find("read") != nullptr ||
                           (block.body.size() > 1 && dump(unconverted(first[1])) == dump(last[0]));
  const ExprPtr target = reads_first ? unconverted(first[1]) : first[0];
  if (!target->is_designator() || target->type.record != nullptr || bytes_of(target->type) > 8)
    refuse("", "an atomic statement needs a number or a logical of up to 8 bytes");
  if (block.body.size() == 1 && !reads_first && update_in(block.body[0]) &&
      target->type.base != Base::complex) {
    block.body[0].is_atomic = true;
    return std::move(block.body[0]);
  }
  block.operands = {target};
  block.variables = {&add_variable({.name = "atomic", .type = target->type})};
  return block;
}

// Returns the position of the last node that it has taken.
size_t Lowering::directive(Nodes nodes, size_t at, Actions &actions) {
  const Statement &statement = *nodes[at].statement;
  if (const Directive named = name_directive(statement); named.is_end || named.is_declarative())
    return at;
  const Directive directive = parse_in_place(nodes, at, *scope_, *this);
  const bool changes_nothing = std::ranges::any_of(
      std::array{"cache", "barrier", "flush", "taskwait", "taskyield", "section"},
      [&](const char *word) { return directive.has(word); });
  if (changes_nothing || only_says_present(directive)) return at;
  const bool is_for_threads = directive.family == Directive::openmp && !directive.is_for_device();
  if (!is_for_threads && !directive.has("atomic") && directive.name() != "loop")
    refuse("", "a kernel can't run the directive '{}'; move it out of the region",
           directive.name());

  const size_t last = end_of_directive(nodes, at);
  LoopClauses clauses = loop_clauses(directive, is_in_kernels_);
  if (directive.has("atomic")) {
    actions.push_back(atomic(directive, nodes.subspan(at, last - at + 1)));
  } else if (directive.is_loop()) {
    const Node &loop = nodes[nodes[last].kind == Node::directive ? last - 1 : last];
    // A nest's indices are its own, but these leave theirs set.
    if (directive.name() == "simd" || directive.find("lastprivate") != nullptr)
      clauses.is_promised = false;
    mark(loop.statement, actions);
    within(loop.statement, [&] { construct(loop, actions, &clauses); });
  } else {
    actions.push_back(
        with_privates(clauses, [&](Actions &body) { statements(nodes, at + 1, last, body); }));
    actions.back().is_critical =
        directive.has("critical") || directive.name().starts_with("ordered");
    for (const auto &[name, combiner] :
         restarted_reductions(directive, nodes.subspan(at, last - at + 1)))
      reduce_apart(name, combiner, actions.back());
  }
  return last;
}

Action Lowering::lower_directed_loop(const Node &loop, const LoopClauses &clauses, Scope &scope,
                                     std::vector<const Node *> &joined) {
  const Override<Scope *> there(scope_, &scope);
  const Override<Flow> flow(flow_, {{{loop.name, 0, 0}}, {}, 0});
  const Override<bool> directed(is_directed_, true), kernels(is_in_kernels_, clauses.is_in_kernels);
  return settled(with_hosts_shapes(within(loop.statement,
                                          [&] {
                                            if (loop.kind == Node::loop)
                                              return directed_nest(loop, clauses, &joined);
                                            Action concurrent{Action::nest};
                                            Action block = with_privates(clauses, [&](Actions &) {
                                              concurrent = nest(loop, true);
                                            });
                                            std::ranges::move(concurrent.body,
                                                              std::back_inserter(block.body));
                                            concurrent.body = {std::move(block)};
                                            concurrent.is_promised = true;
                                            return concurrent;
                                          })),
                 loop.statement);
}

Action Lowering::lower_once(Nodes nodes, Scope &scope) {
  const Override<Scope *> there(scope_, &scope);
  const Override<Flow> flow(flow_, {});
  const Override<bool> directed(is_directed_, true);
  const ExprPtr one = make_integer(1);
  Action block{Action::block};
  statements(nodes, 0, nodes.size(), block.body);
  return settled(
      with_hosts_shapes(
          {.kind = Action::nest,
           .body = {std::move(block)},
           .indices = {{&add_variable({.name = "once", .type = index_type}), one, one, one}},
           .is_promised = true}),
      nodes.front().statement);
}

} // namespace ferry::compiler::fortran
