// A region's variables, and the text around its parts.
#include "compiler/fortran/directives/region.hpp"

#include "compiler/fortran/aliases.hpp"
#include "compiler/fortran/directives/implied.hpp"
#include "compiler/fortran/directives/totals.hpp"
#include "compiler/fortran/host_text.hpp"

#include <ferry/directives.h>

#include <algorithm>

namespace ferry::compiler::fortran {

Region::Region(const Directive &directive, Nodes nodes, const Surroundings &around, Scope &scope,
               Work &work)
    : directive_(directive), nodes_(nodes), body_(nodes.subspan(1)), scope_(scope), work_(work),
      data_(around.within(directive, scope)),
      condition_(condition_of(directive).empty() ? "" : "ferry_offloads") {
  if (!body_.empty() && body_.back().kind == Node::directive) body_ = body_.first(body_.size() - 1);
  scratch_ = symbols_in(directive, "reduction", scope);
  scratch_.merge(symbols_in(directive, "lastprivate", scope));
  for (const std::string &item : directive.linear_items())
    if (const Symbol *symbol = variable_named(scope, root_name(item))) scratch_.insert(symbol);
  data_.mapped.insert(scratch_.begin(), scratch_.end());
  // What a combined directive makes private is its loop's.
  privates_ = privates_of(directive, true);
  if (directive.is_loop())
    std::erase_if(privates_,
                  [](const auto &each) { return each.second.start == Shadow::undefined; });
  for (const auto &[name, shadow] : privates_) scratch_.insert(shadow.symbol);
}

Shadows Region::privates_of(const Directive &directive, bool with_first) const {
  Shadows privates;
  for (const Clause &clause : directive.clauses) {
    if (clause.name != "private" && !(with_first && clause.name == "firstprivate")) continue;
    for (const std::string &item : items_of(clause, scope_))
      if (const Symbol *symbol = variable_named(scope_, root_name(item)))
        privates[root_name(item)] = {symbol, clause.name == "private" ? Shadow::undefined
                                                                      : Shadow::from_host};
  }
  std::erase_if(privates, [&](const auto &each) { return directive.keeps_last(each.first); });
  return privates;
}

bool Region::is_copy(const Symbol &symbol) const {
  if (!symbol.dimensions.empty() || symbol.role != Symbol::variable) return false;
  if (std::ranges::any_of(privates_,
                          [&](const auto &each) { return each.second.symbol == &symbol; }))
    return true;
  const bool maps_scalars = directive_.has("kernels") || directive_.family == Directive::cuda;
  const std::optional<Designator> selector =
      symbol.is_associate_name && symbol.initial
          ? designator_of(symbol.initial, *symbol.owner->host)
          : std::nullopt;
  const bool is_plain =
      !symbol.is_associate_name || (selector && selector->rank == 0 && !selector->is_on_device() &&
                                    definition_of(symbol) == nullptr);
  return !maps_scalars && symbol.type.base != Base::derived && !symbol.is_pointer &&
         !symbol.is_allocatable && is_plain && symbol.space == Space::host &&
         symbol.declared_data.empty() && !data_.mapped.contains(&symbol) &&
         !uncopied_.contains(&symbol);
}

bool Region::takes_device_addresses() const {
  return data_.has_device_addresses || scope_.dialect.cuda ||
         std::ranges::any_of(scope_.unit().symbols, [](const auto &each) {
           return each.second.declared_data == "deviceptr";
         });
}

// A device address may be that of pinned memory, which the host's next statement can read.
bool Region::waits() const {
  return !directive_.is_queued() && directive_.family != Directive::cuda &&
         (!data_.is_awaited_later || takes_device_addresses());
}

// Whether the region may read the value that a scalar has before it.
bool Region::needs_value(const std::string &name, const Symbol &symbol) const {
  const Node *first_use = nullptr;
  for_each_node(body_, [&](const Node &node) {
    if (first_use == nullptr && node.kind != Node::directive &&
        (std::ranges::count(names_in(*node.statement), name) > 0 ||
         (is_counted(node) && node.cursor().maybe_name() == name)))
      first_use = &node;
  });
  if (first_use != nullptr && is_counted(*first_use)) {
    Cursor cursor = first_use->cursor();
    if (cursor.maybe_argument_name() == name &&
        std::ranges::count(names_in({.text = std::string(cursor.rest())}), name) == 0)
      return false;
  }
  // All that the host evaluates for a kernel: its bounds, and subscripts as in tiles(t)%u.
  const auto is_named_in = [&](const std::string &text) {
    return std::ranges::count(names_in({.text = text}), name) > 0;
  };
  const auto is_read_for = [&](const Capture &capture) {
    if (capture.variable->symbol != &symbol) return is_named_in(capture.host_name);
    return capture.role != Capture::own || capture.starts_as_host;
  };
  return parts_.empty() || host_scalars_.contains(name) ||
         std::ranges::any_of(parts_, [&](const Part &part) {
           if (part.plan == nullptr) return false;
           for (const auto &bounds : part.plan->site.bounds)
             if (std::ranges::any_of(bounds, is_named_in)) return true;
           return is_named_in(part.preparation) ||
                  std::ranges::any_of(part.plan->captures, is_read_for);
         });
}

Shadows Region::own_variables() {
  std::set<std::string> defined = names_defined_in(body_);
  // A function or an associate name may define one too.
  for (const Part &part : parts_)
    for (size_t k = 0; part.plan != nullptr && k < part.plan->captures.size(); k++)
      if (const Capture &capture = part.plan->captures[k];
          capture.is_written && capture.is_hosts_value && !capture.host_name.empty())
        defined.insert(capture.host_name);
  // Other compilers find a reduction that nobody declared, and programs count on its result.
  const auto is_reduced = [&](const Symbol *symbol) {
    return parts_.size() == 1 && parts_[0].plan != nullptr &&
           std::ranges::any_of(parts_[0].plan->captures, [&](const Capture &capture) {
             return capture.variable->symbol == symbol && capture.role == Capture::reduction;
           });
  };
  Shadows own = privates_;
  std::erase_if(own, [&](const auto &each) {
    return each.second.symbol->dimensions.empty() && !defined.contains(each.first);
  });
  for (const std::string &name : defined)
    if (const Symbol *symbol = variable_named(scope_, name);
        symbol != nullptr && is_copy(*symbol) && symbol->intent != Intent::in &&
        !is_reduced(symbol))
      own.try_emplace(
          name, Shadow{symbol, needs_value(name, *symbol) ? Shadow::from_host : Shadow::undefined});
  for (const auto &[name, shadow] : host_scalars_)
    if (!is_copy(*shadow.symbol) && variable_named(scope_, name) == shadow.symbol)
      own.try_emplace(name,
                      Shadow{shadow.symbol, Shadow::from_device, is_set(name, *shadow.symbol)});
  return own;
}

// For the variables that no clause names.
Rewriter::Statements Region::apply_default() {
  Rewriter::Statements checks;
  std::set<std::string> seen;
  for (const Part &part : parts_) {
    if (part.plan == nullptr || data_.default_clause.empty()) continue;
    for (const Capture &capture : part.plan->captures) {
      const Variable &variable = *capture.variable;
      const Symbol *symbol = root_of(variable).symbol;
      const std::string root = root_name(capture.host_name);
      if (root.empty() || variable_named(scope_, root) != symbol || data_.mapped.contains(symbol) ||
          scratch_.contains(symbol) || !symbol->declared_data.empty() ||
          symbol->space != Space::host || part.plan->iteration.accesses.at(&variable).empty() ||
          !seen.insert(capture.host_name).second)
        continue;
      // As the index of a loop within is.
      if (capture.role == Capture::own || host_scalars_.contains(root)) continue;
      if (data_.default_clause == "none")
        refuse(root, "'{}' needs a clause, since the region has default(none)", root);
      if (variable.rank() > 0 || variable.type.record != nullptr)
        checks += mapping(capture.host_name,
                          FERRY_DATA_REGION | FERRY_DATA_REQUIRED | FERRY_DATA_ANY_PART,
                          *directive_.statement, scope_);
    }
  }
  return checks;
}

// Without the directive, the region and its procedures would share the variable.
void Region::warn_of_hidden_privates(const Directive &directive) {
  const auto is_original = [&](const Symbol &symbol, const Variable &outer) {
    return outer.symbol == &symbol ||
           (symbol.common && outer.symbol != nullptr && outer.symbol->common &&
            may_share_memory(work_.lowering.variable_of(symbol), outer, work_.lowering));
  };
  for (const auto &[name, shadow] : privates_of(directive, true)) {
    const auto is_used = [&, symbol = shadow.symbol](const Use &use) {
      return use.is_in_procedure && is_original(*symbol, *use.variable);
    };
    if (std::ranges::none_of(uses_, is_used) ||
        (shadow.start == Shadow::from_host && !names_defined_in(body_).contains(name)))
      continue;
    Fate &warning = work_.result.warnings.emplace_back(fate_at(*directive.statement));
    warning.cause_near = name;
    warning.remark = fmt::format("a procedure that the region calls uses the outer '{}', not this "
                                 "private one; pass it as an argument",
                                 name);
  }
}

// Of a !$cuf loop. With OpenACC, a host array may have a copy on the device.
void Region::check_device_arrays(const Plan &plan) const {
  if (work_.request.dialect.openacc) return;
  for (const Capture &capture : plan.captures) {
    if (capture.role != Capture::shared || capture.variable->rank() == 0 ||
        capture.host_name.empty() || plan.iteration.accesses.at(capture.variable).empty())
      continue;
    const std::optional<Designator> array = designator_of(capture.host_name, scope_);
    if (array && array->root->role == Symbol::variable &&
        (array->space == Space::host || array->space == Space::pinned))
      refuse(array->root->name, "'{}' is the host's, but a !$cuf loop takes only device arrays",
             array->text);
  }
}

// Where the host runs a region, its own variables are a block's, which these functions can't see.
std::string Region::objection_to_host(Shadows own) const {
  for (const Part &part : parts_) own.insert(part.privates.begin(), part.privates.end());
  std::set<std::string> used;
  for_each_node(body_, [&](const Node &node) {
    if (node.kind == Node::directive) return;
    for (const std::string &name : names_in(*node.statement))
      if (const Symbol *function = find_quietly(scope_, name);
          function != nullptr && function->role == Symbol::statement_function)
        add_names_used(*function, function->initial, used);
  });
  for (const std::string &name : names_defined_in(body_))
    if (used.contains(name) && own.contains(name))
      return fmt::format("where the host runs this region, a statement function would not see its "
                         "own '{}'; make that an argument",
                         name);
  return {};
}

// A kernel has private variables of its own, so the host needs them only when it runs the loop.
void Region::write_parts() {
  for (Part &part : parts_) {
    const bool is_parallel = part.plan != nullptr && !part.plan->site.runs_once;
    if (!is_parallel) enclose_in_shadows(part.nodes, part.privates, condition_, scope_, work_);
    if (part.plan == nullptr) {
      end_with_end_do(part.nodes[0], work_.rewriter);
      continue;
    }
    if (!part.preparation.empty())
      work_.rewriter.insert_before(
          *part.nodes[0].statement,
          {work_.rewriter.take_label(*part.nodes[0].statement) + part.preparation});
    work_.result.fates.push_back(part.fate);
    work_.launch(std::move(part.plan));
    if (is_parallel) enclose_in_shadows(part.nodes, part.privates, condition_, scope_, work_);
  }
}

void Region::translate() {
  check_jumps(nodes_, scope_);
  Fate fate = fate_at(*directive_.statement);
  const bool moves = attempt(fate, [&] { divide(); });
  Rewriter &rewriter = work_.rewriter;
  if (directive_.family == Directive::cuda) {
    // The host could not run what such a loop may call.
    if (!moves) {
      work_.result.errors.push_back(fate);
      return;
    }
    check_device_arrays(*parts_[0].plan);
    work_.result.fates.push_back(parts_[0].fate);
    const std::string launcher = work_.adopt(std::move(parts_[0].plan));
    Rewriter::Statements text = launch_alone(*work_.plans.back(), launcher);
    text[0].insert(0, rewriter.take_label(*body_.back().statement));
    rewriter.insert_before(*directive_.statement, text);
    rewriter.use(*scope_.unit().node, "ferry_directives");
    return for_each_statement(body_.back(), [&](const Statement &each) { rewriter.remove(each); });
  }
  if (!moves) {
    parts_.clear();
    host_scalars_.clear();
    for (const std::string &name : names_defined_in(body_))
      if (const Symbol *symbol = variable_named(scope_, name);
          symbol != nullptr && may_be_seen_elsewhere(*symbol))
        uncopied_.insert(symbol);
    privates_.merge(privates_of(directive_, false));
    work_.result.fates.push_back(fate);
  }
  Rewriter::Statements data = mappings(directive_, FERRY_DATA_REGION, scope_),
                       opening = dependences_of(directive_), closing;
  data += apply_default();
  if (waits() && std::ranges::any_of(parts_, [](const Part &part) {
        return part.plan != nullptr && part.plan->site.is_queued;
      }))
    closing.emplace_back("call ferry_await()");
  if (!condition_.empty())
    opening += {"block", "logical :: " + condition_, condition_ + " = " + condition_of(directive_)};
  if (!data.empty()) {
    (opening += {"call ferry_begin_data()"}) += only_if(condition_, data);
    closing.emplace_back("call ferry_end_data()");
  }
  if (!condition_.empty()) closing.emplace_back("end block");
  rewriter.use(*scope_.unit().node, "ferry_directives");
  rewriter.insert_before(*directive_.statement, opening);
  rewriter.insert_after(last_statement(nodes_.back()), closing);
  const Shadows own = own_variables();
  InnerTotals inner_totals(work_);
  if (!moves) inner_totals.find(body_, scope_);
  for (const Part &part : parts_)
    if (part.plan != nullptr) inner_totals.find(part.nodes, *part.scope);
  const std::string objection =
      inner_totals.objection().empty() ? objection_to_host(own) : inner_totals.objection();
  if (!objection.empty() && (!moves || !condition_.empty())) refuse("", "{}", objection);
  for (const Part &part : parts_)
    if (part.plan != nullptr) part.plan->site.objection = objection;
  enclose_in_shadows(nodes_, own, condition_, scope_, work_);
  enclose_in_shadows(nodes_, totals_of(directive_, nodes_, scope_, Shadow::from_device), condition_,
                     scope_, work_);
  for_each_node(nodes_, [&](const Node &node) {
    if (Fate ignored;
        node.kind == Node::directive && node.statement->text.find("private") != std::string::npos)
      attempt(ignored, [&] { warn_of_hidden_privates(parse_directive(*node.statement)); });
  });
  if (moves)
    write_parts();
  else
    keep_on_host(nodes_, rewriter, condition_);
  inner_totals.write();
}

} // namespace ferry::compiler::fortran
