#include "compiler/fortran/cuda/declarations.hpp"

#include "compiler/fortran/built_ins.hpp"
#include "compiler/fortran/designators.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr size_t longest_fortran_name = 63;

// The stub of a procedure that the host never runs has no use for local variables.
bool is_left_out(const std::string &entity, Scope &scope) {
  const Statement text{.text = entity};
  const auto found = scope.symbols.find(Cursor(text).maybe_name());
  if (found == scope.symbols.end() || scope.side() == Heading::host ||
      scope.side() == Heading::both)
    return false;
  const Symbol &symbol = found->second;
  return symbol.role == Symbol::variable && !symbol.is_dummy && !symbol.is_result &&
         !symbol.common && !symbol.is_saved && !symbol.is_equivalenced;
}

void check_attribute(const std::string &attribute) {
  if (attribute == "texture") refuse(attribute, "Ferry has no textures; use device data");
}

// `scope` is null for the components of a type, and in an interface body.
void rewrite_declaration(const Statement &statement, Scope *scope, Rewriter &rewriter) {
  Cursor cursor(statement);
  if (is_assignment(cursor)) return;
  if (cursor.keyword("attributes") && cursor.sees("(")) {
    const std::vector<std::string> attributes = cursor.list_in_parentheses();
    std::ranges::for_each(attributes, check_attribute);
    cursor.take("::");
    return rewriter.replace(statement, std::ranges::count(attributes, "value") > 0
                                           ? fmt::format("value :: {}", cursor.rest())
                                           : "");
  }
  if (cursor = Cursor(statement); cursor.keyword("use")) {
    const std::string name = take_module_name(cursor);
    if (name == "cooperative_groups" || name == "wmma" || name == "cutensorex" || name == "nvshmem")
      refuse(name, "Ferry has no module {}", name);
    if (name == "cudadevice") rewriter.remove(statement);
    return;
  }
  const bool is_typed = parse_type(cursor).base != Base::none;
  if (!is_typed &&
      !std::ranges::any_of(std::array{"dimension", "volatile", "allocatable", "pointer", "target"},
                           [&](const char *word) { return cursor.keyword(word); }))
    return;
  std::string head = cursor.since(0);
  bool is_changed = false;
  for (Cursor ahead = cursor; ahead.rest().find("::") != std::string::npos && ahead.take(",");
       cursor = ahead) {
    const size_t start = ahead.offset();
    check_attribute(std::string(ahead.peek().text));
    if (parse_space(ahead)) {
      is_changed = true;
      continue;
    }
    while (!ahead.at_end() && !ahead.sees(",") && !ahead.sees("::")) ahead.skip();
    head += ", " + ahead.since(start);
  }
  const bool has_colons = cursor.take("::");
  const std::string all(cursor.rest());
  std::vector<std::string> entities = cursor.list();
  if (scope == nullptr || std::erase_if(entities, [&](const std::string &each) {
                            return is_left_out(each, *scope);
                          }) == 0) {
    if (is_changed) rewriter.replace(statement, head + " :: " + all);
    return;
  }
  rewriter.replace(statement, entities.empty()
                                  ? ""
                                  : fmt::format("{}{}{}", head, has_colons ? " :: " : " ",
                                                fmt::join(entities, ", ")));
}

void rewrite_heading(const Node &procedure, Rewriter &rewriter) {
  const std::string &text = procedure.statement->text;
  if (text.find("grid_global") != std::string::npos)
    refuse("grid_global", "Ferry has no cooperative launches");
  if (text.find("cluster_dims(") != std::string::npos)
    refuse("cluster_dims", "Ferry has no clusters of blocks");
  if (const Heading heading = *parse_heading(*procedure.statement); heading.for_host != text)
    rewriter.replace(*procedure.statement, heading.for_host);
}

void rewrite_specifications(Nodes nodes, Scope *scope, Work &work) {
  for (const Node &node : nodes) {
    work.require(*node.statement, [&] {
      if (node.kind == Node::other) rewrite_declaration(*node.statement, scope, work.rewriter);
      if (node.kind == Node::procedure) rewrite_heading(node, work.rewriter);
    });
    rewrite_specifications(node.body, nullptr, work);
  }
}

void check_spaces(Scope &scope, Work &work) {
  const auto check = [&](const Symbol &symbol, bool is_component) {
    if (symbol.space == Space::host) return;
    work.require(*symbol.declared, [&] {
      const std::string &name = symbol.name;
      if (symbol.space == Space::shared && (is_component || scope.side() == Heading::host))
        refuse(name, "'{}' is shared, which only a variable of device code can be", name);
      if (is_component && !symbol.is_allocatable && !symbol.is_pointer)
        refuse(name, "the component '{}' must be allocatable or a pointer to have that attribute",
               name);
      if (symbol.type.base == Base::character || symbol.is_equivalenced || symbol.is_result ||
          (is_object(symbol) && !symbol.is_dummy))
        refuse(name,
               "'{}' can't be device data, as characters, equivalences, results and types with "
               "bound procedures can't",
               name);
    });
  };
  for (const auto &[name, symbol] : scope.symbols) check(symbol, false);
  for (const auto &[name, type] : scope.types)
    for (const Symbol &component : type.components) check(component, true);
}

void split_generic(const Node &block, Scope &scope, Rewriter &rewriter) {
  const std::string generic = block.cursor().maybe_name();
  if (generic.empty() || block.cursor().rest() != generic) return;
  std::set<std::string> made;
  const auto moved_to = [&](const std::string &name) {
    const Symbol *specific = find_quietly(scope, name);
    std::string other = specific != nullptr ? device_generic(generic, *specific) : "";
    if (!other.empty()) made.insert(other);
    return other;
  };
  Rewriter::Statements after;
  for (const Node &child : block.body) {
    if (child.kind == Node::procedure) {
      const std::string other = moved_to(child.name);
      if (other.empty()) continue;
      rewriter.insert_before(*child.statement, {"end interface", "interface " + other});
      rewriter.insert_after(*child.end, {"end interface", "interface " + generic});
    } else if (Cursor cursor(*child.statement);
               cursor.keyword("module procedure") || cursor.keyword("procedure")) {
      cursor.take("::");
      const std::string head = cursor.since(0);
      std::vector<std::string> names = cursor.list();
      std::erase_if(names, [&](const std::string &name) {
        const std::string other = moved_to(name);
        if (!other.empty()) after += {"interface " + other, head + name, "end interface"};
        return !other.empty();
      });
      rewriter.replace(*child.statement,
                       names.empty() ? "" : fmt::format("{}{}", head, fmt::join(names, ", ")));
    }
  }
  for (const std::string &other : made)
    if (scope.node->kind == Node::module) after.push_back("public :: " + other);
  rewriter.insert_after(*block.end, after);
}

} // namespace

void rewrite_cuda_declarations(const Node &construct, Scope &scope, Work &work) {
  if (construct.kind == Node::procedure)
    work.require(*construct.statement, [&] { rewrite_heading(construct, work.rewriter); });
  const Nodes specifications = Nodes(construct.body).first(scope.first_action);
  rewrite_specifications(specifications, &scope, work);
  check_spaces(scope, work);
  // The declarations that gfortran is left with may use it.
  const bool names_warp = std::ranges::any_of(specifications, [&](const Node &node) {
    return work.rewriter.text_of(*node.statement).find("warpsize") != std::string::npos;
  });
  if (const Symbol *warp = names_warp && construct.kind == Node::procedure
                               ? find_quietly(scope, "warpsize")
                               : nullptr;
      warp != nullptr && warp->owner->node->name == built_in_module)
    work.rewriter.use(construct, "ferry_cuda, only: warpsize => ferry_cuda_warp_size");
  for (const Node &node : specifications)
    if (node.kind == Node::interface)
      work.require(*node.statement, [&] { split_generic(node, scope, work.rewriter); });
}

Scope *interface_scope(const Symbol &procedure) {
  const Symbol *model = procedure.interface_name.empty()
                            ? &procedure
                            : find_quietly(*procedure.owner, procedure.interface_name);
  if (model == nullptr || model->definition == nullptr) return nullptr;
  Scope &scope = model->owner->program.scope_of(*model->definition, model->owner);
  return scope.heading ? &scope : nullptr;
}

bool takes_device_data(const Symbol &dummy) {
  return dummy.owner->side() == Heading::global ? !dummy.is_value && dummy.role == Symbol::variable
                                                : space_of(dummy) == Space::device;
}

std::string device_generic(const std::string &generic, const Symbol &specific) {
  const Scope *scope = interface_scope(specific);
  if (scope == nullptr) return {};
  uint64_t which = 0;
  for (size_t k = 0; k < scope->heading->dummies.size(); k++)
    if (scope->side() != Heading::global &&
        takes_device_data(scope->symbols.at(scope->heading->dummies[k])))
      which |= uint64_t{1} << k % 64;
  return which == 0 && scope->side() != Heading::device
             ? ""
             : fmt::format("ferry_{:x}_{}", which, generic).substr(0, longest_fortran_name);
}

} // namespace ferry::compiler::fortran
