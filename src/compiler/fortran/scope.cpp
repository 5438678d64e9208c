#include "compiler/fortran/scope.hpp"

#include "compiler/fortran/built_ins.hpp"
#include "compiler/fortran/intrinsic_modules.hpp"
#include "compiler/fortran/summary.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr int longest_chain_of_uses = 200;

// submodule ( ancestor [: parent] ) name
std::pair<std::string, std::string> ancestry_of(const Node &submodule) {
  Cursor cursor = submodule.cursor();
  cursor.take("(");
  std::string ancestor = cursor.maybe_name();
  return {ancestor, cursor.take(":") ? ancestor + '@' + cursor.maybe_name() : ancestor};
}

std::vector<std::string> names_in_module(const Scope::Use &use, const std::string &local) {
  std::vector<std::string> names;
  bool is_hidden = use.has_only;
  for (const auto &[here, there] : use.remote_names) {
    if (here == local) names.push_back(there);
    is_hidden = is_hidden || there == local;
  }
  if (!is_hidden) names.push_back(local);
  return names;
}

// What Ferry leaves out of a standard module has a name of a known form.
bool may_offer(const std::string &module, const std::string &name) {
  if (module == "iso_c_binding") return name.starts_with("c_");
  if (module == "iso_fortran_env") return name.find('_') != std::string::npos;
  if (module == "cudafor") return name.starts_with("cuda") || name.starts_with("c_");
  if (module == "openacc") return name.starts_with("acc_") || name == "openacc_version";
  if (module == "cudadevice") return false;
  return !module.starts_with("ieee_") || name.starts_with("ieee_");
}

} // namespace

std::string module_name(const Node &unit) {
  return unit.kind == Node::module ? unit.name : ancestry_of(unit).first + '@' + unit.name;
}

Scope::Scope(Program &owner, Scope *outer, const Node *opened_by, const Dialect &flags)
    : program(owner), host(outer), node(opened_by), dialect(flags) {
  has_implicit_none = flags.implicit_none && outer == nullptr;
  is_private = flags.private_modules;
}

bool Scope::search(const std::string &name, const Visit &visit, std::string &unknown,
                   Searched &searched, int depth) {
  if (visit(*this, name)) return true;
  if (!blind_spot.empty()) unknown = blind_spot;
  for (const Use &use : uses) {
    for (const std::string &remote : names_in_module(use, name)) {
      Scope *module = program.find_module(use.module, use.is_intrinsic);
      const bool is_named = use.remote_names.contains(name);
      std::string why;
      if (module == nullptr || depth == longest_chain_of_uses) {
        why = fmt::format("the module '{}', which Ferry can't read", use.module);
      } else {
        const auto access = module->is_public.find(remote);
        if (access != module->is_public.end() ? !access->second : module->is_private) continue;
        const auto [entry, is_new] = searched.try_emplace({module, remote});
        if (is_new && module->search(remote, visit, entry->second, searched, depth + 1))
          return true;
        why = entry->second;
      }
      if (why.empty() || (!is_named && !may_offer(use.module, remote))) continue;
      unknown = why;
      // It hides whatever the host has under this name.
      if (is_named) return true;
    }
  }
  return false;
}

bool Scope::search_outwards(const std::string &name, const Visit &visit, std::string &unknown) {
  Searched searched;
  for (Scope *scope = this; scope != nullptr; scope = scope->host)
    if (scope->search(name, visit, unknown, searched)) return true;
  return side() != Heading::host && is_device_name(name) &&
         program.find_module(built_in_module)->search(name, visit, unknown, searched);
}

Symbol *Scope::find(const std::string &name) {
  Symbol *found = nullptr;
  std::string unknown;
  const auto visit = [&](Scope &scope, const std::string &remote) {
    const auto entry = scope.symbols.find(remote);
    if (entry != scope.symbols.end()) found = &entry->second;
    return found != nullptr || scope.generics.contains(remote) || scope.types.contains(remote);
  };
  if (search_outwards(name, visit, unknown) && found == nullptr && !unknown.empty() &&
      find_specifics(name).empty() && find_type(name) == nullptr)
    refuse(name, "'{}' comes from {}", name, unknown);
  return found;
}

const TypeDefinition *Scope::find_type(const std::string &name) {
  const TypeDefinition *found = nullptr;
  std::string unknown;
  const auto visit = [&](Scope &scope, const std::string &remote) {
    const auto entry = scope.types.find(remote);
    if (entry != scope.types.end()) found = &entry->second;
    return found != nullptr || (scope.symbols.contains(remote) && !scope.generics.contains(remote));
  };
  search_outwards(name, visit, unknown);
  return found;
}

std::vector<Symbol *> Scope::find_specifics(const std::string &generic_name) {
  std::vector<Symbol *> symbols;
  for (const Specific &specific : find_generic(generic_name)) symbols.push_back(specific.symbol);
  return symbols;
}

// Those of the inner scopes come first.
std::vector<Scope::Specific> Scope::find_generic(const std::string &generic_name) {
  std::vector<Specific> specifics;
  std::string unknown;
  const auto visit = [&](Scope &scope, const std::string &remote) {
    const auto [first, last] = scope.generics.equal_range(remote);
    for (auto entry = first; entry != last; ++entry) {
      Symbol *specific = scope.find(entry->second);
      if (specific == nullptr)
        refuse(generic_name, "Ferry can't see '{}', which '{}' may mean", entry->second,
               generic_name);
      specifics.push_back({specific, &scope, remote});
    }
    const auto same = scope.symbols.find(remote);
    if (first != last || same == scope.symbols.end()) return false;
    // A module that came without its source shows only that it has such a name.
    if (remote.ends_with(')')) refuse("", "{} {}", remote, same->second.flaw);
    return true;
  };
  search_outwards(generic_name, visit, unknown);
  return specifics;
}

bool Scope::mentions(const std::string &name) const {
  bool found = false;
  for (const Node &child : node->body) {
    if (child.is_unit() || child.kind == Node::interface || child.kind == Node::type) continue;
    for_each_statement(child, [&](const Statement &statement) {
      found = found || (statement.text.find(name) != std::string::npos &&
                        std::ranges::count(names_in(statement), name) > 0);
    });
  }
  return found;
}

std::string Scope::unread_origin(const std::string &name) {
  std::string unknown;
  search_outwards(
      name, [](Scope &, const std::string &) { return false; }, unknown);
  return unknown;
}

Symbol &Scope::find_variable(const std::string &name) {
  if (Symbol *found = find(name)) return *found;
  if (const std::string origin = unread_origin(name); !origin.empty())
    refuse(name, "'{}' may come from {}", name, origin);
  // A name that the host uses too is the host's.
  Scope *owner = &unit();
  if (Scope *outer = owner->host;
      outer != nullptr && !outer->is_module() && outer->unit().mentions(name))
    owner = &outer->unit();
  if (implicit_type(name).base == Base::none) refuse(name, "'{}' is not declared", name);
  Symbol &symbol = owner->declare(name, owner->node->statement);
  symbol.is_implicit = true;
  return symbol;
}

TypeSyntax Scope::implicit_type(const std::string &name) const {
  for (const Scope *scope = this; scope != nullptr; scope = scope->host) {
    const auto rule = scope->implicit_types.find(name[0]);
    if (rule != scope->implicit_types.end()) return rule->second;
    if (scope->has_implicit_none) return {};
    if (scope->is_interface_body()) break;
  }
  return {.base = name[0] >= 'i' && name[0] <= 'n' ? Base::integer : Base::real};
}

bool Scope::is_interface_body() const {
  if (host == nullptr || node == nullptr || node->kind != Node::procedure) return false;
  const auto symbol = host->symbols.find(node->name);
  return symbol != host->symbols.end() && symbol->second.is_interface;
}

Symbol &Scope::declare(const std::string &name, const Statement *where) {
  return symbols.try_emplace(name, Symbol{.name = name, .owner = this, .declared = where})
      .first->second;
}

Scope &Scope::unit() { return node != nullptr && node->is_unit() ? *this : host->unit(); }

bool Scope::lies_in(const Scope &other) const {
  return this == &other || (host != nullptr && host->lies_in(other));
}

Heading::Side Scope::side() const {
  if (heading && heading->side != Heading::host) return heading->side;
  return host != nullptr ? host->side() : Heading::host;
}

bool Scope::marks(const std::string &name) const {
  return marked.contains(name) || (host != nullptr && host->marks(name));
}

Scope &Program::make_scope(const Node *node, Scope *host, const Dialect &dialect) {
  const bool is_submodule = node != nullptr && node->kind == Node::submodule;
  if (is_submodule) host = find_module(ancestry_of(*node).second);
  Scope &scope = scopes_.emplace_back(*this, host, node, dialect);
  if (is_submodule && host == nullptr) scope.blind_spot = "a parent module that Ferry can't read";
  if (node != nullptr) read_declarations(scope);
  return scope;
}

Scope &Program::new_scope(const Node *node, Scope *host) {
  return make_scope(node, host, host != nullptr ? host->dialect : request_.dialect);
}

Scope &Program::scope_of(const Node &node, Scope *host) {
  Scope *&scope = by_node_[{&node, host}];
  if (scope == nullptr) scope = &new_scope(&node, host);
  return *scope;
}

Scope *Program::load_module(const std::string &name, const std::string &summary) try {
  Loaded &loaded = loaded_.emplace_back();
  loaded.source = read_summary(name, summary, loaded.dialect);
  loaded.tree = parse_tree(*loaded.source);
  if (loaded.tree.body.empty()) return nullptr;
  Scope &scope = make_scope(loaded.tree.body.data(), nullptr, loaded.dialect);
  if (lacks_procedures(summary))
    for (auto &[symbol_name, symbol] : scope.symbols)
      if (symbol.role == Symbol::procedure)
        symbol.flaw = fmt::format("is in the module '{}', which ferryfort did not compile", name);
  return &scope;
} catch (const Refusal &) {
  return nullptr;
}

Scope *Program::find_module(const std::string &name, bool is_intrinsic) {
  const auto [entry, is_new] = modules_.try_emplace(name, nullptr);
  if (!is_new) return entry->second;
  for (const Node &unit : file_.body)
    if ((unit.kind == Node::module || unit.kind == Node::submodule) && module_name(unit) == name)
      return entry->second = &scope_of(unit, nullptr);
  if (const std::string text = intrinsic_module(name); !text.empty()) {
    entry->second = load_module(name, text);
    if (entry->second != nullptr && name != built_in_module)
      entry->second->blind_spot = fmt::format("a part of '{}' that kernels can't use", name);
  } else if (!is_intrinsic && request_.find_module) {
    if (const std::optional<std::string> summary = request_.find_module(name))
      entry->second = load_module(name, *summary);
  }
  return entry->second;
}

const Node *Program::find_external(const std::string &name) const {
  for (const Node &unit : file_.body)
    if (unit.kind == Node::procedure && unit.name == name) return &unit;
  return nullptr;
}

} // namespace ferry::compiler::fortran
