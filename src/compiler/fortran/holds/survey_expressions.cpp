#include "compiler/fortran/cuda/declarations.hpp"
#include "compiler/fortran/holds/surveyor.hpp"
#include "compiler/fortran/lowering.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr size_t deepest_surveyed_call = 32;

// Beyond what kernels have, those that are known to touch only their arguments.
// A subroutine may have the name of an intrinsic function, and the other way round.
bool is_harmless(const std::string &name, bool is_subroutine = false) {
  static const std::set<std::string> subroutines = {"cpu_time",    "date_and_time", "flush",
                                                    "move_alloc",  "mvbits",        "random_number",
                                                    "system_clock"};
  static const std::set<std::string> functions = {"achar",    "adjustl",  "adjustr", "char",
                                                  "iachar",   "ichar",    "index",   "null",
                                                  "len_trim", "new_line", "repeat",  "trim"};
  if (subroutines.contains(name)) return is_subroutine;
  return !is_subroutine &&
         (functions.contains(name) || is_intrinsic(name) || is_inquiry_name(name));
}

bool is_clock(const std::string &name) { return name == "omp_get_wtime" || name == "mpi_wtime"; }

bool is_whole_part(const Syntax &syntax) {
  return syntax.kind == Syntax::name || syntax.kind == Syntax::component;
}

bool may_gather(const Syntax &designator, Scope &scope);

bool may_be_array(const Syntax &part, Scope &scope) {
  if (part.kind == Syntax::range) return false;
  if (rank_of(part, scope) > 0) return true;
  if (part.kind == Syntax::component && designator_of(part, scope)) return may_gather(part, scope);
  const bool is_reference = part.kind == Syntax::call;
  if (is_reference && !designator_of(part, scope)) {
    if (part.operands[0].kind != Syntax::name) return true;
    const std::string &name = part.operands[0].text;
    const Symbol *symbol = find_quietly(scope, name);
    const bool is_built_in = symbol == nullptr && scope.find_specifics(name).empty();
    if (is_built_in && name == "size") return false;
    const Scope *function = symbol != nullptr ? interface_scope(*symbol) : nullptr;
    const bool is_scalar_for_scalars =
        function != nullptr ? function->heading && function->heading->is_function &&
                                  function->symbols.at(function->heading->result).dimensions.empty()
                            : is_built_in && is_elemental_intrinsic(name);
    if (!is_scalar_for_scalars) return true;
  }
  return std::ranges::any_of(std::span(part.operands).subspan(is_reference ? 1 : 0),
                             [&](const Syntax &each) { return may_be_array(each, scope); });
}

// A subscript may be an array, whose elements the host then collects in a temporary.
bool may_gather(const Syntax &designator, Scope &scope) {
  return designator.kind != Syntax::name &&
         (may_gather(designator.operands[0], scope) ||
          std::ranges::any_of(std::span(designator.operands).subspan(1),
                              [&](const Syntax &each) { return may_be_array(each, scope); }));
}

// gfortran then hands over the address, and copies nothing.
bool is_passed_in_place(const Designator &actual, const Symbol &dummy) {
  if (dummy.is_value || actual.has_vector_subscript) return false;
  if (dummy.intent == Intent::out && (dummy.is_allocatable || dummy.type.base == Base::derived))
    return false;
  if (dummy.dimensions.empty()) return actual.rank == 0 && actual.is_whole;
  const Syntax &bounds = dummy.dimensions.back();
  const bool takes_strides =
      bounds.kind == Syntax::range && !bounds.operands[1] && !dummy.is_contiguous;
  return actual.is_surely_contiguous || (takes_strides && actual.is_whole);
}

} // namespace

// Without steps if it is a temporary, and nothing if it is no variable.
std::optional<Path> Surveyor::path_of(const Syntax &designator, Scope &scope) {
  if (designator.kind == Syntax::call)
    return designator_of(designator, scope) ? path_of(designator.operands[0], scope) : std::nullopt;
  if (designator.kind == Syntax::component) {
    const std::optional<Designator> part = designator_of(designator, scope);
    std::optional<Path> path = part ? path_of(designator.operands[0], scope) : std::nullopt;
    if (!path || path->steps.empty()) return path;
    if (part->is_whole) path->steps.push_back(part->last);
    return path;
  }
  const Symbol *symbol = designator.kind == Syntax::name ? scope.find(designator.text) : nullptr;
  if (symbol == nullptr || symbol->role != Symbol::variable) return std::nullopt;
  if (!symbol->flaw.empty()) refuse(symbol->name, "'{}' {}", symbol->name, symbol->flaw);
  if (symbol->is_associate_name) {
    const std::optional<Path> selector = path_of(symbol->initial, *symbol->owner->host);
    if (!selector && symbol->initial.kind == Syntax::call &&
        !is_harmless(symbol->initial.operands[0].text))
      refuse(symbol->name, "'{}' may be what a function points to", symbol->name);
    return selector.value_or(Path());
  }
  const auto actual = actuals_.find(symbol);
  return actual != actuals_.end() ? actual->second : Path{{symbol}, designator.text};
}

void Surveyor::touch(const Path &path) {
  if (path.steps.empty()) return;
  if (path.has_step(&Symbol::is_volatile))
    refuse(path.root_name, "'{}' is volatile", path.root_name);
  if (std::ranges::count(found_.on_host, path, &Survey::Touch::path) == 0)
    found_.on_host.push_back({path, statement_});
}

void Surveyor::use(const Path &path) {
  if (path.steps.empty() || !path.is_plain_array() ||
      std::ranges::count(found_.in_kernels, path) > 0)
    return;
  found_.in_kernels.push_back(path);
  if (path.has_step(&Symbol::is_pointer) &&
      (conditions_ > 0 || std::ranges::count(pointed_, path) > 0))
    found_.unsure.push_back(path);
}

void Surveyor::expressions(std::span<const Syntax> all, Scope &scope) {
  for (const Syntax &each : all) expression(each, scope);
}

void Surveyor::subscripts(const Syntax &designator, Scope &scope) {
  if (designator.kind == Syntax::name) return;
  subscripts(designator.operands[0], scope);
  expressions(std::span(designator.operands).subspan(1), scope);
}

// Operands of derived type are refused where they stand.
void Surveyor::check_operator(const std::string &generic, Scope &scope) {
  for (const Symbol *specific : scope.find_specifics(generic)) {
    const Scope *inner = specific->definition != nullptr
                             ? &scope.program.scope_of(*specific->definition, specific->owner)
                             : nullptr;
    const auto is_derived = [&](const std::string &dummy) {
      return inner->symbols.at(dummy).type.base == Base::derived &&
             inner->symbols.at(dummy).type.name != "*";
    };
    if (inner == nullptr || !inner->heading ||
        std::ranges::none_of(inner->heading->dummies, is_derived))
      refuse("", "it may call '{}' as {}", specific->name, generic);
  }
}

void Surveyor::expression(const Syntax &syntax, Scope &scope) {
  if (const std::optional<Path> path = path_of(syntax, scope)) {
    const std::optional<Designator> named = designator_of(syntax, scope);
    if (!named || named->last->type.base == Base::derived || definition_of(*named->last) != nullptr)
      refuse("", "what is done with all of '{}' may call procedures", spelled(syntax));
    subscripts(syntax, scope);
    return touch(*path);
  }
  if (syntax.kind == Syntax::call) return reference(syntax, scope);
  if (const Symbol *named = syntax.kind == Syntax::name ? scope.find(syntax.text) : nullptr)
    if (named->type.base == Base::derived)
      refuse("", "what is done with all of '{}' may call procedures", syntax.text);
  if (syntax.kind == Syntax::operation) check_operator("operator(" + syntax.text + ')', scope);
  expressions(syntax.operands, scope);
}

// What a scope works out when it begins, and what it runs when it ends.
void Surveyor::declarations(Scope &scope) {
  if (!scope.blind_spot.empty()) refuse("", "it has {}", scope.blind_spot);
  for (const auto &[name, symbol] : scope.symbols) {
    if (symbol.is_associate_name) {
      if (!symbol.flaw.empty()) refuse(name, "'{}' {}", name, symbol.flaw);
      if (path_of(symbol.initial, *scope.host) && !may_gather(symbol.initial, *scope.host))
        subscripts(symbol.initial, *scope.host);
      else
        expression(symbol.initial, *scope.host);
    }
    if (symbol.role != Symbol::variable) continue;
    if (!symbol.declared_data.empty()) expression({Syntax::name, name}, scope);
    expressions(symbol.dimensions, scope);
    expression(symbol.type.length, scope);
    if (symbol.type.base == Base::derived && !symbol.is_pointer &&
        (symbol.is_dummy ? symbol.intent == Intent::out || symbol.is_value
                         : symbol.is_result || may_be_finalized(symbol)))
      refuse(name, "the end of '{}' may call procedures", name);
  }
}

void Surveyor::pass(const Syntax &actual, const Symbol &dummy, Scope &scope,
                    std::map<const Symbol *, Path> &bound) {
  const std::optional<Path> path = path_of(actual, scope);
  bound[&dummy] = path.value_or(Path());
  if (!path) return expression(actual, scope);
  const std::optional<Designator> named = designator_of(actual, scope);
  if (!named) return expression(actual, scope);
  const bool is_temporary = dummy.is_pointer && !(is_whole_part(actual) && named->last->is_pointer);
  if (!is_temporary && is_passed_in_place(*named, dummy) && !may_gather(actual, scope))
    return subscripts(actual, scope);
  expression(actual, scope);
}

// A statement function has no node.
std::vector<const Node *> Surveyor::one_deeper(const Node *procedure,
                                               const std::string &name) const {
  if ((procedure != nullptr && std::ranges::count(active_, procedure) > 0) ||
      active_.size() > deepest_surveyed_call)
    refuse(name, "'{}' is recursive, or called too deep", name);
  std::vector<const Node *> deeper = active_;
  deeper.push_back(procedure);
  return deeper;
}

void Surveyor::follow(const Symbol &procedure, std::span<const Syntax> actuals, Scope &scope) {
  const std::string &name = procedure.name;
  Program &program = scope.program;
  const bool is_external = procedure.definition == nullptr || procedure.is_interface;
  const Node *node = is_external ? program.find_external(name) : procedure.definition;
  Scope *inner = node != nullptr && procedure.flaw.empty() && !procedure.is_dummy &&
                         !procedure.is_pointer && !procedure.is_bound_to_c
                     ? &program.scope_of(*node, is_external ? nullptr : procedure.owner)
                     : nullptr;
  if (inner != nullptr && procedure.is_interface) {
    const auto &declared = program.scope_of(*procedure.definition, procedure.owner).heading;
    if (!declared || declared->is_separate || declared->is_bound_to_c) inner = nullptr;
  }
  if (inner == nullptr || !inner->heading || inner->has_variants ||
      !(program.is_in_file(*inner) || inner->dialect.shows_host_code || inner->heading->is_pure))
    refuse(name, "Ferry can't see what '{}' does", name);
  std::vector<const Node *> deeper = one_deeper(node, name);
  const Heading &heading = *inner->heading;
  if (heading.is_function && inner->symbols.at(heading.result).is_pointer)
    refuse(name, "'{}' returns a pointer", name);
  std::map<const Symbol *, Path> bound = actuals_;
  for (const std::string &dummy : heading.dummies) bound[&inner->symbols.at(dummy)] = {};
  for (size_t k = 0; k < actuals.size(); k++) {
    const std::string &keyword = actuals[k].keyword;
    // It is another specific's call.
    if (keyword.empty() ? k >= heading.dummies.size()
                        : std::ranges::count(heading.dummies, keyword) == 0)
      return;
    pass(actuals[k], inner->symbols.at(keyword.empty() ? heading.dummies[k] : keyword), scope,
         bound);
  }
  calls_++;
  const Override<std::map<const Symbol *, Path>> passed(actuals_, std::move(bound));
  const Override<std::vector<const Node *>> entered(active_, std::move(deeper));
  attempt(*node->statement, [&] { declarations(*inner); });
  statements(Nodes(node->body).subspan(inner->first_action), *inner);
}

void Surveyor::reference(const Syntax &call, Scope &scope, bool is_subroutine) {
  const Syntax &head = call.kind == Syntax::call ? call.operands[0] : call;
  const std::span<const Syntax> actuals =
      std::span(call.operands).subspan(call.kind == Syntax::call ? 1 : 0);
  const std::string &name = head.text;
  if (head.kind != Syntax::name) refuse("", "Ferry can't see what '{}' does", spelled(head));
  const std::vector<Symbol *> specifics = scope.find_specifics(name);
  if (is_clock(name) && actuals.empty()) return;
  const bool may_be_harmless = is_harmless(name, is_subroutine);
  const Symbol *symbol = may_be_harmless ? find_quietly(scope, name) : scope.find(name);
  if (scope.find_type(name) != nullptr) refuse(name, "'{}' makes a derived type", name);
  for (const Symbol *specific : specifics) follow(*specific, actuals, scope);
  if (symbol != nullptr && symbol->role == Symbol::statement_function) {
    expressions(actuals, scope);
    count_statement();
    const Override<std::vector<const Node *>> entered(active_, one_deeper(nullptr, name));
    return expression(symbol->initial, *symbol->owner);
  }
  if (symbol != nullptr && symbol->role == Symbol::parameter) return expressions(actuals, scope);
  const bool is_declared =
      symbol != nullptr && (symbol->role == Symbol::procedure || symbol->is_dummy);
  if (is_declared || !may_be_harmless) {
    if (specifics.empty())
      follow(symbol != nullptr ? *symbol : Symbol{.name = name}, actuals, scope);
    return;
  }
  for (const Syntax &actual : actuals)
    if (&actual == actuals.data() && actual.keyword.empty() && is_inquiry_name(name) &&
        is_whole_part(actual) && path_of(actual, scope))
      subscripts(actual, scope);
    else
      expression(actual, scope);
}

} // namespace ferry::compiler::fortran
