// Divides a region into kernels, and statements for the host.
#include "compiler/fortran/directives/elements.hpp"
#include "compiler/fortran/directives/implied.hpp"
#include "compiler/fortran/directives/region.hpp"
#include "compiler/fortran/directives/totals.hpp"
#include "compiler/fortran/hidden_intrinsics.hpp"
#include "compiler/fortran/liveness.hpp"
#include "compiler/fortran/scope_ends.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// first, last and step of each index, as they were written
std::vector<std::array<Syntax, 3>> bounds_of_loop(const Node &loop) {
  std::vector<std::array<Syntax, 3>> all;
  if (loop.kind == Node::concurrent) {
    for (const ConcurrentHeader::Index &index : header_of(loop).indices)
      all.push_back({index.first, index.last, index.step});
    return all;
  }
  Cursor cursor = loop.cursor();
  cursor.maybe_argument_name();
  all.emplace_back();
  for (size_t k = 0; k == 0 || (k < 3 && cursor.take(",")); k++)
    all[0][k] = parse_expression(cursor);
  return all;
}

const Syntax *first_array_in(const Syntax &syntax, Scope &scope) {
  if (const std::optional<Designator> designator = designator_of(syntax, scope))
    return designator->rank > 0 ? &syntax : nullptr;
  if (is_inquiry_call(syntax, scope)) return nullptr;
  for (const Syntax &operand : syntax.operands)
    if (const Syntax *found = first_array_in(operand, scope)) return found;
  return nullptr;
}

bool is_array_assignment(const Node &node, Scope &scope) {
  Cursor cursor(*node.statement);
  const std::optional<Designator> to =
      node.kind == Node::assignment ? read_designator(cursor, scope) : std::nullopt;
  return to && cursor.take("=") &&
         (to->rank > 0 || cursor.sees("sum(") || cursor.sees("dot_product("));
}

// Such a jump enters the inner loop, past all that a launch puts before it.
bool jumps_to_shared_end(const Node &loop) {
  bool found = false;
  if (loop.ends_in_body && loop.body.back().end == loop.end)
    for_each_way_in(loop.body.back().body, loop, [&](const Statement &) { found = true; });
  return found;
}

} // namespace

Site Region::site_of(Nodes nodes) const {
  const auto is_beside = [&](const Node &node) {
    return node.kind != Node::directive && (&node < nodes.data() || &node > &nodes.back());
  };
  // A region of several parts waits only once, at its end.
  const bool is_alone = std::ranges::none_of(body_, is_beside);
  return {.nodes = nodes,
          .condition = condition_,
          .is_directed = true,
          .is_queued = !waits() || !is_alone,
          .takes_device_addresses = takes_device_addresses(),
          .is_all_of_region = is_alone,
          .copies = [this](const Symbol &symbol) { return is_copy(symbol); },
          .scratch = scratch_,
          .uncopied = uncopied_};
}

void Region::add_kernel(Action nest, const Site &site, Scope &scope) {
  Part part{site.nodes, fate_at(*site.nodes[0].statement)};
  part.plan = work_.tried(plan_loop(std::move(nest), site, scope, work_.lowering));
  part.scope = &scope;
  add_hoisted_subscripts(*part.plan);
  note_kernel(*part.plan);
  part.fate.moved = true;
  part.fate.remark = describe(*part.plan);
  parts_.push_back(std::move(part));
}

void Region::add_serial(Nodes nodes, Scope &scope) {
  if (std::ranges::all_of(nodes, [](const Node &node) { return node.kind == Node::directive; }) &&
      work_.lowering.lower_once(nodes, scope).body[0].body.empty())
    return;
  Site site = site_of(nodes);
  site.runs_once = true;
  site.bounds = {{"1", "1", ""}};
  add_kernel(work_.lowering.lower_once(nodes, scope), site, scope);
}

void Region::add_parallel_loop(const Node &loop, const Directive *directive, Scope &scope) {
  LoopClauses clauses = directive != nullptr
                            ? loop_clauses(*directive, directive_.has("kernels"))
                            : LoopClauses{.is_in_kernels = directive_.has("kernels")};
  Site site = site_of({&loop, 1});
  // Nothing after the loop can see what the region's own variables hold.
  if (site.is_all_of_region)
    for (const auto &[name, shadow] : privates_)
      if (shadow.start == Shadow::undefined &&
          std::ranges::count(clauses.localities, name, &ConcurrentHeader::Locality::name) == 0)
        clauses.localities.push_back({"local", name, ""});
  const bool keeps_last = directive != nullptr && directive->find("lastprivate") != nullptr;
  if (keeps_last) clauses.collapse.clear();
  std::vector<const Node *> joined = {&loop};
  Action nest = work_.lowering.lower_directed_loop(loop, clauses, scope, joined);
  for (const Node *each : joined)
    for (const std::array<Syntax, 3> &bounds : bounds_of_loop(*each))
      site.bounds.push_back({bound_text(bounds[0], site, scope), bound_text(bounds[1], site, scope),
                             bound_text(bounds[2], site, scope)});
  if (loop.kind == Node::loop && (keeps_last || directive == nullptr)) {
    const std::string index = loop.cursor().maybe_name();
    const Variable &variable = work_.lowering.variable_of(scope.find_variable(index));
    if (is_live_after(loop, scope, variable)) {
      site.final_index = index;
      site.final_kind = hides_intrinsic(scope, "int") ? 0 : variable.type.kind;
      if (!is_copy(*variable.symbol)) add_host_scalar(index, *variable.symbol, host_scalars_);
    }
  }
  add_kernel(std::move(nest), site, scope);
}

void Region::add_array_statement(const Node &node, Scope &scope) {
  Action nest = over_elements(work_.lowering.lower_once({&node, 1}, scope).body[0].body.at(0),
                              work_.lowering);
  Cursor cursor(*node.statement);
  const Syntax to = parse_designator(cursor);
  cursor.expect("=");
  const Syntax from = parse_expression(cursor);
  const bool is_sum = rank_of(to, scope) == 0;
  const Syntax *model = is_sum ? first_array_in(from, scope) : &to;
  if (model == nullptr || rank_of(*model, scope) != std::ssize(nest.indices))
    refuse("", "the host can't tell its shape");
  Site site = site_of({&node, 1});
  site.is_simultaneous = !is_sum;
  const Designator array = designator_of(*model, scope).value();
  const std::string shape = path_text(*model, site, scope);
  for (size_t d = nest.indices.size(); d > 0; d--)
    site.bounds.push_back({"0", extent_text(array, shape, d, scope) + " - 1", ""});
  const Symbol *sum = is_sum ? variable_named(scope, to.text) : nullptr;
  if (is_sum && (sum->is_optional || sum->is_pointer || sum->is_allocatable ||
                 sum->is_associate_name || unshadowed_.contains(sum)))
    refuse("", "the host can't clear its total");
  add_kernel(std::move(nest), site, scope);
  if (!is_sum) return;
  host_scalars_[to.text] = {sum};
  parts_.back().preparation = to.text + " = 0";
}

bool Region::has_parallel_part(const Node &construct) const {
  bool found = false;
  for_each_node(construct.body, [&](const Node &node) {
    if (node.kind == Node::directive) {
      const Directive named = name_directive(*node.statement);
      found |=
          named.is_loop() && !named.is_end && node.statement->text.find("seq") == std::string::npos;
    }
    found |= node.kind == Node::concurrent ||
             (directive_.has("kernels") && (is_counted(node) || is_array_assignment(node, scope_)));
  });
  return found;
}

// The host runs the construct itself, with kernels within. False, with nothing changed, if it
// can't.
bool Region::steer(const Node &construct, Shadows privates, Scope &scope) {
  const Node::Kind kind = construct.kind;
  const bool declares = kind == Node::block || kind == Node::associate;
  Shadows scalars = host_scalars_;
  if (directive_.family == Directive::cuda || directive_.has("serial") ||
      !has_parallel_part(construct) || jumps_to_shared_end(construct) ||
      (!declares && kind != Node::loop && kind != Node::if_construct &&
       kind != Node::select_case) ||
      !is_for_host(construct, scope, scalars))
    return false;
  const Override<std::set<const Symbol *>> inside(scratch_, scratch_);
  for (const auto &[name, shadow] : privates) scratch_.insert(shadow.symbol);
  const size_t before = parts_.size();
  parts_.push_back({.nodes = {&construct, 1}, .privates = std::move(privates)});
  std::swap(scalars, host_scalars_);
  Scope &inner = declares ? work_.program.scope_of(construct, &scope) : scope;
  if (Fate ignored; attempt(ignored, [&] {
        split(Nodes(construct.body).subspan(kind == Node::block ? inner.first_action : 0), inner);
      }))
    return true;
  parts_.resize(before);
  host_scalars_ = scalars;
  return false;
}

void Region::add_loop(const Node &loop, const Directive *directive, Scope &scope) {
  const Shadows privates =
      directive != nullptr ? privates_of(*directive, directive != &directive_) : Shadows();
  // What a loop reduces is the result of the region.
  if (directive != nullptr) data_.mapped.merge(symbols_in(*directive, "reduction", scope));
  const bool is_serial = directive_.has("serial") ||
                         (loop.kind == Node::loop && !is_counted(loop)) ||
                         (directive != nullptr && directive->find("seq") != nullptr);
  Fate hindrance = fate_at(*loop.statement);
  if (!is_serial && attempt(hindrance, [&] { add_parallel_loop(loop, directive, scope); })) {
    parts_.back().privates = privates;
    return;
  }
  if (steer(loop, privates, scope)) return;
  add_serial({&loop, 1}, scope);
  Part &part = parts_.back();
  part.privates = privates;
  if (is_serial) return;
  hindrance.moved = true;
  hindrance.is_slow =
      directive != nullptr && loop_clauses(*directive, directive_.has("kernels")).is_promised;
  hindrance.remark = part.fate.remark + ", since " + hindrance.remark;
  part.fate = hindrance;
}

// Returns the position of the last node that it has taken.
size_t Region::split_at_directive(Nodes nodes, size_t at, Scope &scope) {
  const Directive directive = parse_in_place(nodes, at, scope, work_.lowering);
  const size_t last = end_of_directive(nodes, at);
  if (directive.is_compute()) refuse("", "it holds another region");
  const Nodes construct = nodes.subspan(at, last - at + 1);
  if (directive.is_loop()) {
    add_loop(nodes[nodes[last].kind == Node::directive ? last - 1 : last], &directive, scope);
  } else if (directive.has("teams") || directive.has("parallel")) {
    const bool is_all = nodes.data() == body_.data() && at == 0 && last + 1 == body_.size();
    Shadows privates = privates_of(directive, true);
    for (const auto &[name, shadow] : privates) scratch_.insert(shadow.symbol);
    scratch_.merge(symbols_in(directive, "reduction", scope));
    if (Shadows totals = totals_of(directive, construct, scope, Shadow::from_device);
        !totals.empty())
      parts_.push_back({.nodes = construct, .privates = std::move(totals)});
    // Otherwise the statements around it use the outer variables.
    if (is_all)
      privates_.merge(privates);
    else if (!privates.empty())
      parts_.push_back({.nodes = construct, .privates = privates});
    const Override<Nodes> narrower(body_, is_all ? nodes.subspan(1, last - 1) : body_);
    split(nodes.subspan(at + 1, last - at - 1), scope);
  } else {
    add_serial(construct, scope);
  }
  return last;
}

void Region::split(Nodes nodes, Scope &scope) {
  size_t first_waiting = 0;
  // What has found no better way so far goes into one kernel.
  const auto catch_up = [&](size_t end) {
    if (first_waiting < end) add_serial(nodes.subspan(first_waiting, end - first_waiting), scope);
    first_waiting = end;
  };
  for (size_t k = 0; k < nodes.size(); k++) {
    const Node &node = nodes[k];
    const bool is_kernels = directive_.has("kernels");
    const bool is_loop = node.kind == Node::concurrent || (is_kernels && is_counted(node));
    Shadows scalars;
    const bool is_scalar =
        node.end == nullptr && node.kind != Node::directive && is_for_host(node, scope, scalars);
    if (node.kind == Node::branch && !is_scalar) refuse("", "a condition uses an array");
    const bool is_array = is_kernels && is_array_assignment(node, scope);
    if (node.kind == Node::directive && name_directive(*node.statement).is_declarative()) continue;
    if (node.kind != Node::directive && !is_loop && !is_scalar && !is_array &&
        !has_parallel_part(node) && node.statement->label == 0)
      continue;
    catch_up(k);
    Fate ignored;
    if (node.kind == Node::directive)
      k = split_at_directive(nodes, k, scope);
    else if (is_loop)
      add_loop(node, nullptr, scope);
    else if (is_scalar)
      host_scalars_.merge(scalars);
    else if (is_array ? !attempt(ignored, [&] { add_array_statement(node, scope); })
                      : !steer(node, {}, scope))
      continue;
    first_waiting = k + 1;
  }
  catch_up(nodes.size());
}

// Only the parts show which scalars the host can't stand in for, so it may take several tries.
void Region::divide() {
  const Shadows privates = privates_;
  for (;;) {
    if (directive_.is_loop())
      add_loop(body_.back(), &directive_, scope_);
    else if (directive_.has("serial"))
      add_serial(body_, scope_);
    else
      split(body_, scope_);
    const size_t before = unshadowed_.size() + uncopied_.size();
    for (const std::string &name : names_defined_in(body_)) share_if_met_otherwise(name);
    for (const auto &[name, shadow] : host_scalars_)
      if (!is_copy(*shadow.symbol) && is_met_otherwise(name, *shadow.symbol))
        unshadowed_.insert(shadow.symbol);
    if (unshadowed_.size() + uncopied_.size() == before) return;
    parts_.clear();
    host_scalars_.clear();
    uses_.clear();
    privates_ = privates;
  }
}

} // namespace ferry::compiler::fortran
