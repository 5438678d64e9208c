#include "compiler/fortran/claims.hpp"

#include "compiler/fortran/scope_ends.hpp"

#include <ferry/cuda_fortran.h>
#include <ferry/directives.h>
#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool is_static(const Symbol &symbol) {
  return symbol.owner->is_module() || symbol.is_saved || symbol.owner->may_save_all() ||
         symbol.common;
}

bool is_declared_at_allocation(const Symbol &symbol) {
  return symbol.declared_data == "create" || symbol.declared_data == "device_resident";
}

std::string declaring(const Designator &item, int flags, const Statement &where) {
  return fmt::format("call ferry_map{}({}, {}_4, {}, {})", is_object(*item.last) ? "_object" : "",
                     item.text, FERRY_DATA_DECLARE | flags, as_constant(item.text),
                     place_of(where));
}

// The item of an allocate statement, without its bounds.
std::optional<Designator> allocated_by(const std::string &item, Scope &scope) try {
  const Statement text{.text = item};
  Cursor cursor(text, item.find("::") == std::string::npos ? 0 : item.find("::") + 2);
  const Syntax syntax = parse_designator(cursor);
  return designator_of(syntax.kind == Syntax::call ? syntax.operands[0] : syntax, scope);
} catch (const Refusal &) {
  return std::nullopt;
}

} // namespace

int claim_kind(const Symbol &symbol) {
  return space_of(symbol) == Space::managed ? FERRY_CLAIM_MANAGED
         : symbol.space == Space::pinned    ? FERRY_CLAIM_PINNED
         : !is_static(symbol)               ? FERRY_CLAIM_UNDEFINED
         : symbol.is_saved || symbol.common || symbol.type.base == Base::derived
             ? FERRY_CLAIM_INITIALISED
             : FERRY_CLAIM_ZEROED;
}

bool uses_declared_data(const Source &source, Program &program) {
  std::set<std::string> waiting = modules_named_in(source);
  for (std::set<std::string> seen; !waiting.empty();) {
    const std::string name = waiting.extract(waiting.begin()).value();
    const Scope *module = seen.insert(name).second ? program.find_module(name) : nullptr;
    if (module == nullptr) continue;
    for (const auto &named : module->symbols)
      if (!named.second.declared_data.empty()) return true;
    for (const Scope::Use &use : module->uses) waiting.insert(use.module);
  }
  return false;
}

void claim_at_start(const Node &construct, Scope &scope, Rewriter &rewriter) {
  if (scope.is_module() || construct.kind == Node::block_data) return;
  std::map<std::string, const Symbol *> named;
  for (const auto &[name, symbol] : scope.symbols) named[name] = &symbol;
  for_each_node(Nodes(construct.body).subspan(scope.first_action), [&](const Node &node) {
    for (const std::string &name : names_in(*node.statement))
      if (!named.contains(name)) named[name] = variable_named(scope, name);
  });
  Rewriter::Statements claims, ends;
  for (const auto &[name, symbol] : named) {
    if (symbol == nullptr || symbol->role != Symbol::variable || symbol->is_dummy ||
        symbol->is_allocatable || symbol->is_pointer || symbol->is_associate_name ||
        (symbol->owner != &scope && !is_static(*symbol)))
      continue;
    const std::string &clause = symbol->declared_data;
    if (symbol->space == Space::device || symbol->space == Space::managed) {
      claims.push_back(fmt::format("call ferry_cuda_claim({}, {}_4, {}, {})", name,
                                   claim_kind(*symbol), as_constant(name),
                                   place_of(*symbol->declared)));
      if (!is_static(*symbol)) ends.push_back(fmt::format("call ferry_cuda_unclaim({})", name));
      rewriter.use(*scope.unit().node, "ferry_cuda");
    } else if (is_static(*symbol) && !clause.empty() && clause != "link" && clause != "present" &&
               clause != "deviceptr") {
      claims.push_back(declaring({name, symbol, symbol}, FERRY_DATA_TO_DEVICE, *symbol->declared));
      rewriter.use(*scope.unit().node, "ferry_directives");
    }
  }
  if (!claims.empty()) run_at_start(construct, scope, claims, rewriter);
  if (!ends.empty() && construct.kind != Node::program) run_at_end(construct, ends, rewriter);
}

Rewriter::Statements claim_allocated(const Designator &array, const Statement &where, Scope &scope,
                                     Rewriter &rewriter, const std::string &status) {
  constexpr int is_allocated = 16;
  if (array.conditions.empty()) return {};
  Rewriter::Statements text = {"if (" + array.conditions.back() + ") then"};
  if (array.space == Space::host) {
    if (!is_declared_at_allocation(*array.last)) return {};
    rewriter.use(*scope.unit().node, "ferry_directives");
    return text += {declaring(array, 0, where), "end if"};
  }
  rewriter.use(*scope.unit().node, "ferry_cuda");
  const int kind = array.space == Space::managed  ? FERRY_CLAIM_MANAGED
                   : array.space == Space::pinned ? FERRY_CLAIM_PINNED
                                                  : FERRY_CLAIM_UNDEFINED;
  text.emplace_back("call ferry_link_with_ferry_loops()");
  const std::string claim =
      fmt::format("call ferry_cuda_claim({}, {}_4, {}, {}", array.text, kind + is_allocated,
                  as_constant(array.text), place_of(where));
  if (status.empty()) return text += {claim + ')', "end if"};
  return text += {"block",
                  "integer(4) :: ferry_status",
                  claim + ", ferry_status)",
                  "if (ferry_status /= 0) " + status + " = ferry_status",
                  "if (ferry_status /= 0) deallocate (" + array.text + ')',
                  "end block",
                  "end if"};
}

void claim_assigned(const Statement &statement, Scope &scope, Rewriter &rewriter) {
  Cursor cursor = action_of(statement);
  if (!is_assignment(cursor)) return;
  const Symbol *array = variable_named(scope, cursor.maybe_name());
  if (array == nullptr || !array->is_allocatable || array->space != Space::host ||
      !is_declared_at_allocation(*array) || !cursor.sees("="))
    return;
  cursor = action_of(statement);
  if (const std::optional<Designator> to = read_designator(cursor, scope))
    rewriter.surround(statement, {}, claim_allocated(*to, statement, scope, rewriter));
}

void rewrite_allocation(const Statement &statement, Scope &scope, Rewriter &rewriter) {
  Cursor cursor = action_of(statement);
  if (is_assignment(cursor) || !cursor.keyword("allocate") || !cursor.take("(")) return;
  const size_t start = cursor.offset();
  std::vector<std::string> items = cursor.list();
  std::map<std::string, std::string> options;
  std::vector<Designator> arrays;
  for (const std::string &item : items) {
    const Statement text{.text = item};
    Cursor value(text);
    if (const std::string keyword = value.maybe_argument_name(); !keyword.empty())
      options[keyword] = value.rest();
    else if (const std::optional<Designator> array = allocated_by(item, scope))
      arrays.push_back(*array);
  }
  const std::optional<Designator> source = designator_of(options["source"], scope);
  const bool transfers =
      !options["source"].empty() && ((source && source->is_on_device()) ||
                                     std::ranges::any_of(arrays, &Designator::is_on_device));
  Rewriter::Statements after;
  for (const Designator &array : arrays) {
    after += claim_allocated(array, statement, scope, rewriter, options["stat"]);
    if (!transfers || array.conditions.empty()) continue;
    // A name gives an expression the address that gfortran 16 fails to.
    if (!source) after.push_back("associate (ferry_value => " + options["source"] + ')');
    after.push_back(fmt::format("if ({}) call ferry_cuda_transfer({}, {}, {})",
                                array.conditions.back(), source ? options["source"] : "ferry_value",
                                array.text, place_of(statement)));
    if (!source) after.emplace_back("end associate");
  }
  if (transfers) rewriter.use(*scope.unit().node, "ferry_cuda");
  const bool is_pinned = scope.dialect.cuda && !options["pinned"].empty();
  if (is_pinned) after.push_back(options["pinned"] + " = .true.");
  if (after.empty()) return;
  const auto is_option = [](const std::string &item, const char *keyword) {
    const Statement text{.text = item};
    return Cursor(text).maybe_argument_name() == keyword;
  };
  std::erase_if(items, [&](const std::string &item) { return is_option(item, "pinned"); });
  for (std::string &item : items)
    if (transfers && is_option(item, "source")) item = "mold=" + options["source"];
  rewriter.replace(statement,
                   fmt::format("{}{})", statement.text.substr(0, start), fmt::join(items, ", ")));
  rewriter.surround(statement, {}, after);
}

} // namespace ferry::compiler::fortran
