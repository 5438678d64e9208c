#include "compiler/fortran/directives/data.hpp"

#include "compiler/fortran/directives/host_data.hpp"
#include "compiler/fortran/hidden_intrinsics.hpp"
#include "compiler/fortran/scope_ends.hpp"

#include <ferry/directives.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr int to_device = FERRY_DATA_TO_DEVICE, to_host = FERRY_DATA_TO_HOST;

std::optional<int> acc_action(const Directive &directive, const Clause &clause) {
  static const std::map<std::string, int> actions = {{"copy", to_device | to_host},
                                                     {"copyin", to_device},
                                                     {"copyout", to_host},
                                                     {"create", 0},
                                                     {"device_resident", 0},
                                                     {"delete", 0},
                                                     {"present", FERRY_DATA_REQUIRED},
                                                     {"no_create", FERRY_DATA_IF_PRESENT},
                                                     {"device", to_device},
                                                     {"host", to_host},
                                                     {"self", to_host}};
  const auto found = actions.find(clause.name);
  if (found == actions.end() || (clause.name == "self" && directive.is_compute()))
    return std::nullopt;
  int action = found->second;
  if (clause.is_modified_by("zero")) action |= FERRY_DATA_ZERO;
  if (directive.find("finalize") != nullptr) action |= FERRY_DATA_FINALIZE;
  if (directive.has("update"))
    action |= directive.find("if_present") != nullptr ? FERRY_DATA_IF_PRESENT : FERRY_DATA_REQUIRED;
  return action;
}

std::optional<int> omp_action(const Directive &directive, const Clause &clause) {
  const auto says = [&](const char *word) { return clause.is_modified_by(word); };
  const int common = FERRY_DATA_OPENMP | (says("present") ? FERRY_DATA_REQUIRED : 0);
  if (clause.name == "to" || clause.name == "from")
    return common | (clause.name == "to" ? to_device : to_host) |
           (says("present") ? 0 : FERRY_DATA_IF_PRESENT);
  if (clause.name != "map") return std::nullopt;
  const bool enters = directive.has("target enter data"), exits = directive.has("target exit data");
  if ((exits && (says("to") || says("alloc"))) || (enters && says("from")) ||
      (!exits && (says("release") || says("delete"))))
    refuse("map", "the directive {} takes no map({}: ...)", directive.name(), clause.modifier);
  const int copies = says("to")                         ? to_device
                     : says("from")                     ? to_host
                     : says("delete")                   ? FERRY_DATA_FINALIZE
                     : says("alloc") || says("release") ? 0
                                                        : to_device | to_host;
  return common | (copies & ~(enters ? to_host : exits ? to_device : 0));
}

// Of a derived type that is known to hold no descriptor.
bool is_flat(const Symbol &symbol) {
  return symbol.type.base == Base::derived && !has_unseen_parts(symbol) &&
         !has_component(definition_of(symbol), [&](const Symbol &each) {
           return each.is_pointer || each.is_allocatable || each.role != Symbol::variable ||
                  has_unseen_parts(each);
         });
}

// The constant for an item of device_type.
std::string device_type_of(const std::string &item) {
  const std::string name =
      item.starts_with("acc_device_") ? item.substr(item.find('_', 4) + 1) : item;
  if (name == "*") return "acc_get_device_type()";
  if (name == "multicore") return "acc_device_host";
  if (name != "host" && name != "nvidia" && name != "radeon" && name != "default" &&
      name != "not_host")
    refuse(item, "Ferry knows no type of device '{}'", item);
  return "acc_device_" + name;
}

// For init, shutdown and set.
Rewriter::Statements device_calls(const Directive &directive) {
  const Clause *types = directive.find("device_type"), *number = directive.find("device_num");
  Rewriter::Statements text = {"block", "use ferry_openacc"};
  if (const Clause *queue = directive.find("default_async"))
    text.push_back(fmt::format("call acc_set_default_async({})", queue->items[0]));
  for (const std::string &item : types != nullptr ? types->items : Texts{"*"}) {
    const std::string type = device_type_of(item), verb = directive.name();
    if (number != nullptr)
      text.push_back(fmt::format("call acc_{}_device{}({}, {})", verb, verb == "set" ? "_num" : "",
                                 number->items[0], type));
    else if (verb != "set" || types != nullptr)
      text.push_back(
          fmt::format("call acc_{}{}({})", verb, verb == "set" ? "_device_type" : "", type));
  }
  return text += {"end block"};
}

// In a procedure, what is neither static nor allocated later is held until it returns.
void declare_for_scope(Directive directive, Scope &scope, Rewriter &rewriter) {
  if (scope.is_module() || directive.family != Directive::openacc) return;
  for (Clause &clause : directive.clauses)
    std::erase_if(clause.items, [&](const std::string &item) {
      const Symbol *symbol = variable_named(scope, root_name(item));
      const bool is_created = clause.name == "create" || clause.name == "device_resident";
      return symbol != nullptr && clause.name != "present" &&
             (symbol->is_saved || symbol->common ||
              (is_created && !symbol->is_dummy && (symbol->is_allocatable || symbol->is_pointer)));
    });
  if (scope.has_entries && std::ranges::all_of(directive.clauses, [](const Clause &clause) {
        return clause.items.empty() || clause.name == "present" || clause.name == "deviceptr";
      }))
    return;
  if (scope.has_entries)
    refuse("declare", "Ferry can't declare data for a procedure with entry statements; use data "
                      "regions instead");
  Rewriter::Statements text = {"call ferry_begin_data()"};
  run_at_start(*scope.node, scope, text += mappings(directive, FERRY_DATA_REGION, scope), rewriter);
  run_at_end(*scope.node, {"call ferry_end_data()"}, rewriter);
  rewriter.use(*scope.unit().node, "ferry_directives");
}

} // namespace

Surroundings Surroundings::within(const Directive &directive, Scope &scope) const {
  Surroundings inner = *this;
  const bool is_openacc = directive.family == Directive::openacc;
  for (const Clause &clause : directive.clauses) {
    const bool is_address = clause.name == "deviceptr" || clause.name.ends_with("device_ptr") ||
                            clause.name.ends_with("device_addr") || clause.name == "use_device";
    inner.has_device_addresses |= is_address;
    if (is_openacc && clause.name == "default") inner.default_clause = clause.items[0];
    // In OpenMP, a scalar is a copy whatever the regions around say.
    if (is_address || (is_openacc ? acc_action(directive, clause).has_value()
                                  : clause.name == "map" && directive.is_compute()))
      for (const std::string &item : items_of(clause, scope))
        inner.mapped.insert(variable_named(scope, root_name(item)));
  }
  return inner;
}

std::vector<std::string> items_of(const Clause &clause, Scope &scope) {
  std::vector<std::string> items;
  for (const std::string &item : clause.items) {
    const size_t before = items.size();
    for (const Scope *each = &scope; each != nullptr && item[0] == '/'; each = each->host)
      for (const auto &[name, symbol] : each->symbols)
        if (is_named_by(item, symbol)) items.push_back(name);
    if (item[0] == '/' && items.size() == before) refuse(item, "there is no common block {}", item);
    if (item[0] == '/') continue;
    items.push_back(item);
    try {
      scope.find_variable(root_name(item));
    } catch (const Refusal &refusal) {
      if (refusal.reason.ends_with("is not declared")) throw;
    }
  }
  return items;
}

std::set<const Symbol *> symbols_in(const Directive &directive, std::string_view clause_name,
                                    Scope &scope) {
  std::set<const Symbol *> symbols;
  for (const Clause &clause : directive.clauses)
    for (const std::string &item : clause.name == clause_name ? items_of(clause, scope) : Texts())
      if (const Symbol *symbol = variable_named(scope, root_name(item))) symbols.insert(symbol);
  return symbols;
}

Rewriter::Statements mapping(const std::string &item, int action, const Statement &where,
                             Scope &scope) {
  const Symbol *symbol = find_quietly(scope, root_name(item));
  const std::optional<Designator> designator = designator_of(item, scope);
  if (symbol != nullptr && symbol->role == Symbol::parameter) return {};
  if (symbol != nullptr && (!designator || designator->has_vector_subscript))
    refuse(root_name(item), "'{}' is neither a variable nor a section of one", item);
  if (designator && designator->is_on_device()) return {};
  if (designator && is_flat(*designator->last)) action |= FERRY_DATA_FLAT;
  const Texts conditions = designator ? designator->conditions : Texts();
  Rewriter::Statements text;
  for (const std::string &condition : conditions) text.push_back("if (" + condition + ") then");
  text.push_back(fmt::format("call ferry_map{}({}, {}_4, {}, {})",
                             designator && is_object(*designator->last) ? "_object" : "", item,
                             action, as_constant(item), place_of(where)));
  text += Rewriter::Statements(conditions.size(), "end if");
  return designator ? with_intrinsics(intrinsics_of(*designator), text, scope) : text;
}

// A variable arrives before its components, and leaves after them.
Rewriter::Statements mappings(const Directive &directive, int moment, Scope &scope) {
  std::multimap<long, Rewriter::Statements> by_depth;
  for (const Clause &clause : directive.clauses) {
    const std::optional<int> action = directive.family == Directive::openacc
                                          ? acc_action(directive, clause)
                                          : omp_action(directive, clause);
    if (!action) continue;
    const int always = clause.is_modified_by("always") ? FERRY_DATA_ALWAYS : 0;
    for (const std::string &item : items_of(clause, scope))
      by_depth.emplace(std::ranges::count(item, '%') * (moment == FERRY_DATA_EXIT ? -1 : 1),
                       mapping(item, moment | *action | always, *directive.statement, scope));
  }
  Rewriter::Statements text;
  for (const auto &[depth, statements] : by_depth) text += statements;
  return text;
}

std::string condition_of(const Directive &directive) {
  Texts parts;
  for (const Clause &clause : directive.clauses) {
    if (clause.name == "if" && (clause.modifier.empty() || clause.modifier.starts_with("target")))
      parts.push_back('(' + clause.items[0] + ')');
    if (clause.name == "self" && directive.is_compute())
      parts.push_back(clause.items.empty() ? ".false." : "(.not. (" + clause.items[0] + "))");
    if (clause.name == "device" && directive.family == Directive::openmp)
      parts.push_back(fmt::format("ferry_is_target(int({}, 8))", clause.items[0]));
  }
  return fmt::format("{}", fmt::join(parts, " .and. "));
}

Rewriter::Statements only_if(const std::string &condition, const Rewriter::Statements &statements) {
  if (condition.empty() || statements.empty()) return statements;
  Rewriter::Statements text = {"if (" + condition + ") then"};
  return (text += statements) += {"end if"};
}

Rewriter::Statements dependences_of(const Directive &directive) {
  Rewriter::Statements text;
  for (const Clause &clause : directive.clauses)
    for (size_t k = 0; clause.name == "depend" && k < clause.items.size(); k++)
      text.push_back(fmt::format("!$omp taskwait depend({}: {})",
                                 clause.modifier.ends_with("inoutset") ? "inout" : clause.modifier,
                                 clause.items[k]));
  return text;
}

void check_jumps(Nodes region, Scope &scope) {
  for_each_way_in(region, *scope.unit().node, [](const Statement &jump) {
    throw Refusal{&jump, "",
                  "this statement jumps into a directive's region; put its label on a continue "
                  "outside the region"};
  });
  for_each_way_out(region, 0, [](const Statement &jump, bool) {
    throw Refusal{&jump, "", "this statement leaves a directive's region"};
  });
}

void open_data_region(const Directive &directive, Nodes nodes, Scope &scope, Work &work) {
  check_jumps(nodes, scope);
  work.rewriter.use(*scope.unit().node, "ferry_directives");
  Rewriter::Statements text = {"call ferry_begin_data()"};
  text += only_if(condition_of(directive), mappings(directive, FERRY_DATA_REGION, scope));
  work.rewriter.insert_before(*directive.statement, text);
  work.rewriter.insert_after(*nodes.back().statement, {"call ferry_end_data()"});
  use_device_addresses(directive, nodes, scope, work);
}

void run_directive(const Directive &directive, Scope &scope, Work &work) {
  if (directive.has("declare")) return declare_for_scope(directive, scope, work.rewriter);
  const std::string name = directive.name();
  const int moment = name.ends_with("enter data")  ? FERRY_DATA_ENTER
                     : name.ends_with("exit data") ? FERRY_DATA_EXIT
                     : name.ends_with("update")    ? FERRY_DATA_UPDATE
                                                   : 0;
  const bool is_for_devices = name == "init" || name == "shutdown" || name == "set";
  if (moment == 0 && name != "wait" && !is_for_devices) return;
  // There is one queue, whose work is done in order.
  const Rewriter::Statements calls = moment != 0      ? mappings(directive, moment, scope)
                                     : is_for_devices ? device_calls(directive)
                                     : directive.find("async") == nullptr
                                         ? Rewriter::Statements{"call ferry_await()"}
                                         : Rewriter::Statements();
  Rewriter::Statements text = dependences_of(directive);
  work.rewriter.use(*scope.unit().node, "ferry_directives");
  work.rewriter.insert_before(*directive.statement,
                              text += only_if(condition_of(directive), calls));
}

} // namespace ferry::compiler::fortran
