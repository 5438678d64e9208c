#include "compiler/cuda/program.hpp"

#include <fmt/core.h>

namespace ferry::compiler::cuda {
namespace {

bool is_host_member(const Declaration &member) {
  // A virtual function must stay, or the class's layout would change.
  return member.kind == Declaration::function && !is_device_function(member) &&
         !member.has("virtual");
}

void cut_host_members(const Declaration &declaration, std::vector<TokenRange> &parts) {
  for (const Declaration &member : declaration.members) {
    if (!is_host_member(member)) {
      cut_host_members(member, parts);
      continue;
    }
    const size_t end = parts.back().end;
    parts.back().end = member.range.begin;
    parts.push_back({member.range.end, end});
  }
}

bool is_constant(const Declaration &variable) {
  return variable.has("const") || variable.has("constexpr");
}

bool is_definition(const Declaration &declaration) {
  if (declaration.kind == Declaration::function)
    return declaration.has_body() || declaration.has("=");
  return !declaration.has("extern") || !declaration.declarators[0].initialiser.empty();
}

Names words_in(std::string_view pragma) {
  constexpr std::string_view others = " \t()+-*/%<>?:,";
  Names words;
  for (size_t at = 0; (at = pragma.find_first_not_of(others, at)) != nowhere;) {
    const size_t end = std::min(pragma.find_first_of(others, at), pragma.size());
    words.insert(pragma.substr(at, end - at));
    at = end;
  }
  return words;
}

} // namespace

bool is_kernel(const Declaration &declaration) {
  return declaration.kind == Declaration::function && declaration.has("__global__");
}

bool is_device_variable(const Declaration &declaration) {
  return declaration.kind == Declaration::variable && !declaration.has("__shared__") &&
         (declaration.has("__device__") || declaration.has("__constant__") ||
          declaration.has("__managed__"));
}

bool is_device_function(const Declaration &declaration) {
  return declaration.kind == Declaration::function &&
         (declaration.has("__device__") || declaration.has("constexpr") ||
          declaration.has("consteval") || declaration.has("="));
}

std::vector<TokenRange> device_parts(const Declaration &declaration) {
  std::vector<TokenRange> parts = {declaration.range};
  cut_host_members(declaration, parts);
  return parts;
}

Program::Program(const Tokens &tokens) : tokens_(tokens), outline_(read_outline(tokens)) {
  index();
  Declarations roots;
  for (const Declaration &declaration : outline_.declarations)
    if (is_root(declaration)) roots.push_back(&declaration);
  kept_ = closure(roots);
  kept_set_.insert(kept_.begin(), kept_.end());
  find_unnamed_callees();
  for (const Declaration *declaration : kept_) find_needs(*declaration, *declaration);
}

void Program::index() {
  for (const Declaration &declaration : outline_.supplied) {
    for (const std::string_view name : declaration.names) {
      if (!declaration.scope.empty() && declaration.scope.back().name == "std")
        in_std_.insert(name);
      else
        supplied_.emplace(name, &declaration);
    }
  }
  for (const Declaration &declaration : outline_.declarations) {
    const Token &last = tokens_[declaration.range.end - 1];
    if (!last.in_system_header) users_files_.insert(last.file);
    // A member that is defined outside its class goes wherever the class does.
    if (!declaration.owner.empty()) named_[declaration.owner].push_back(&declaration);
    for (const std::string_view name : declaration.names) named_[name].push_back(&declaration);
  }
}

const Declarations &Program::named(std::string_view name) const {
  static const Declarations none;
  const auto found = named_.find(name);
  return found != named_.end() ? found->second : none;
}

const Declaration *Program::supplied(std::string_view name) const {
  const auto found = supplied_.find(name);
  return found != supplied_.end() ? found->second : nullptr;
}

bool Program::is_in_main_file(size_t token) const {
  return tokens_[token].file == tokens_[tokens_.size()].file;
}

bool Program::is_external(const Declaration &declaration) const {
  const bool is_unnamed = std::any_of(declaration.scope.begin(), declaration.scope.end(),
                                      [](const Namespace &space) { return space.name.empty(); });
  const bool is_inline = std::any_of(
      declaration.specifiers.begin(), declaration.specifiers.end(), [](std::string_view word) {
        return is_one_of(word, {"static", "inline", "__inline", "__inline__", "__forceinline__",
                                "constexpr", "consteval"});
      });
  const bool is_private_constant =
      declaration.kind == Declaration::variable && declaration.is_const &&
      !declaration.has("extern") &&
      std::none_of(named(declaration.names.back()).begin(), named(declaration.names.back()).end(),
                   [](const Declaration *other) { return other->has("extern"); });
  return !is_unnamed && !is_inline && !is_private_constant && !declaration.is_template &&
         !declaration.is_instantiation;
}

std::string Program::linked_name(const Declaration &declaration, std::string_view name) const {
  const Declarations &others = named(name);
  if (declaration.owner.empty() &&
      std::any_of(others.begin(), others.end(), [](const Declaration *other) {
        return other->has_c_linkage && other->has("__device__");
      }))
    return std::string(name);
  std::string linked;
  for (const Namespace &space : declaration.scope) linked += fmt::format("{}::", space.name);
  if (!declaration.owner.empty()) linked += fmt::format("{}::", declaration.owner);
  return linked += name;
}

bool Program::is_root(const Declaration &declaration) const {
  const Token &first = tokens_[declaration.range.begin];
  if (declaration.kind == Declaration::directive) {
    if (first.kind == Token::pragma) return first.text.starts_with("#pragma pack");
    // Only namespaces that the text has can be named.
    const std::string_view target = tokens_[declaration.range.end - 2].text;
    return users_files_.contains(first.file) &&
           (target == "std" ||
            std::any_of(outline_.namespaces.begin(), outline_.namespaces.end(),
                        [&](const Scope &scope) { return scope.back().name == target; }));
  }
  if (is_kernel(declaration))
    return declaration.has_body() || (declaration.is_instantiation && !declaration.has("extern"));
  if (is_device_variable(declaration))
    return is_definition(declaration) && !declaration.is_template;
  if (declaration.kind != Declaration::function || !declaration.has("__device__")) return false;
  if (tokens_[declaration.name].is("operator") && declaration.owner.empty())
    return !depends_on_host(declaration);
  return declaration.is_instantiation || (declaration.has_body() && is_external(declaration));
}

// Whether it names a part of std that kernels lack, or is a constant that a host's function sets.
bool Program::depends_on_host(const Declaration &declaration) const {
  bool depends = false;
  for_each_token(declaration, [&](size_t at) {
    if (tokens_[at].is("std") && tokens_[at + 1].is("::") &&
        !is_supplied_in_std(tokens_[at + 2].text))
      depends = true;
    if (declaration.kind != Declaration::variable || supplied(tokens_[at].text) != nullptr) return;
    const Declarations &callees = named(tokens_[at].text);
    depends |= !callees.empty() && is_called(tokens_, at) &&
               std::all_of(callees.begin(), callees.end(), [](const Declaration *callee) {
                 return callee->kind == Declaration::function && !is_device_function(*callee);
               });
  });
  return depends;
}

bool Program::is_usable(const Declaration &declaration) const {
  const bool is_users = users_files_.contains(tokens_[declaration.range.end - 1].file);
  const bool is_supplied =
      std::any_of(declaration.names.begin(), declaration.names.end(),
                  [&](std::string_view name) { return supplied(name) != nullptr; });
  switch (declaration.kind) {
  case Declaration::function:
    // Old code declares printf and the like itself.
    if (is_supplied && declaration.has_c_linkage && !declaration.has_body()) return false;
    if (!declaration.owner.empty() && declaration.has_body() && !is_device_function(declaration)) {
      // The mark may be on the declaration in the class alone.
      for (const Declaration *holder : named(declaration.owner))
        for (const Declaration &member : holder->members)
          if (member.names == declaration.names && member.has("__device__") && !member.has_body() &&
              tokens_.spelling(member.parameters) == tokens_.spelling(declaration.parameters))
            return true;
    }
    return is_device_function(declaration) || (is_kernel(declaration) && declaration.is_template);
  case Declaration::variable:
    return is_device_variable(declaration) || declaration.has("__shared__") ||
           !declaration.class_key.empty() ||
           (is_constant(declaration) && is_definition(declaration) &&
            !depends_on_host(declaration));
  case Declaration::type: return is_users || !is_supplied;
  case Declaration::import: return is_users;
  default: return false;
  }
}

Declarations Program::used_by(const std::vector<TokenRange> &parts) const {
  const Names local = names_declared_in(tokens_, {parts.front().begin, parts.back().end});
  Names seen;
  Declarations used;
  for (const TokenRange part : parts) {
    for (size_t at = part.begin; at < part.end; at++) {
      if (is_name(tokens_[at]) && !is_member_access(tokens_, at)) seen.insert(tokens_[at].text);
      if (tokens_[at].text.starts_with("#pragma unroll")) seen.merge(words_in(tokens_[at].text));
    }
  }
  for (const std::string_view name : seen) {
    for (const Declaration *found : named(name)) {
      // A variable may well be named like something that only the host can compile.
      const bool is_coincidence =
          local.contains(name) && !found->has("__device__") && !is_kernel(*found) &&
          (!users_files_.contains(tokens_[found->range.end - 1].file) || depends_on_host(*found));
      if (!is_coincidence && is_usable(*found)) used.push_back(found);
    }
  }
  return used;
}

Declarations Program::closure(Declarations pending) const {
  std::set<const Declaration *> reached;
  while (!pending.empty()) {
    const Declaration *next = pending.back();
    pending.pop_back();
    if (!reached.insert(next).second) continue;
    const auto [uses, is_new] = uses_.try_emplace(next);
    if (is_new) uses->second = used_by(device_parts(*next));
    pending.insert(pending.end(), uses->second.begin(), uses->second.end());
  }
  return {reached.begin(), reached.end()};
}

Declarations Program::reached_from(TokenRange range) const { return closure(used_by({range})); }

Declarations Program::run_by(const Declaration &kernel) const {
  Declarations roots = unnamed_callees_;
  roots.push_back(&kernel);
  return closure(roots);
}

// Operators, virtual functions, and functions whose address is taken.
void Program::find_unnamed_callees() {
  for (const Declaration *declaration : kept_) {
    if ((declaration->kind == Declaration::function && tokens_[declaration->name].is("operator") &&
         declaration->owner.empty()) ||
        (declaration->is_class() && !declaration->bases.empty() &&
         std::any_of(kept_.begin(), kept_.end(), [&](const Declaration *other) {
           return other->is_class() && mentions(tokens_, other->range, "virtual");
         })))
      unnamed_callees_.push_back(declaration);
    const Names local = names_declared_in(tokens_, declaration->range);
    for_each_token(*declaration, [&](size_t at) {
      const std::string_view name = tokens_[at].text;
      if (!is_name(tokens_[at]) || is_called(tokens_, at) || is_member_access(tokens_, at) ||
          local.contains(name))
        return;
      for (const Declaration *found : named(name))
        if (is_device_function(*found) && is_kept(*found) && found->owner != name)
          unnamed_callees_.push_back(found);
    });
  }
}

void Program::find_needs(const Declaration &declaration, const Declaration &holder) {
  const bool is_member = &declaration != &holder;
  if (!is_member && holder.name != nowhere && !holder.is_template)
    for (const Declaration &member : declaration.members) find_needs(member, holder);
  const bool is_linked =
      is_device_variable(declaration) ||
      (declaration.kind == Declaration::function && declaration.has("__device__"));
  if (!is_linked || is_definition(declaration) || declaration.has("friend") ||
      !(is_member ? !declaration.is_template : is_external(declaration)))
    return;
  Declaration placed;
  placed.scope = holder.scope;
  if (is_member) placed.owner = tokens_[holder.name].text;
  for (const std::string_view name : declaration.names) {
    const std::string linked = linked_name(placed, name);
    const Declarations &others = named(name);
    const bool is_defined =
        std::any_of(others.begin(), others.end(), [&](const Declaration *other) {
          return other->kind == declaration.kind && is_kept(*other) && is_definition(*other) &&
                 linked_name(*other, name) == linked;
        });
    // A header may declare much that this file does not use, and no file defines.
    const bool is_used = std::any_of(kept_.begin(), kept_.end(), [&](const Declaration *user) {
      return user != &holder
                 ? mentions(tokens_, user->range, name) && is_definition(*user)
                 : is_member && mentions(tokens_, {declaration.range.end, holder.range.end}, name);
    });
    const bool is_implicit =
        name == "operator" ||
        (is_member && mentions(tokens_, {holder.range.begin, declaration.range.begin}, name));
    if (!is_defined && (is_used || is_implicit)) needs_.emplace(&holder, linked);
  }
}

} // namespace ferry::compiler::cuda
