#include "compiler/fortran/liveness.hpp"

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

class Search {
public:
  // `sign` is that of the assignments that set it.
  Search(const Node &loop, std::string name, std::string_view sign)
      : loop_(loop), name_(std::move(name)), sign_(sign) {}

  long count_in(const Statement *statement) const {
    if (statement == nullptr || statement->text.find(name_) == std::string::npos) return 0;
    return std::ranges::count(names_in(*statement), name_);
  }

  bool is_named_in(const Node &node) const {
    bool found = false;
    for_each_statement(
        node, [&](const Statement &statement) { found = found || count_in(&statement) > 0; });
    return found;
  }

  // `is_set` says that the variable holds a value which is not the loop's. Under a mask, an
  // assignment may leave some of that.
  bool reads(const std::vector<Node> &nodes, size_t first, bool is_set,
             bool is_masked = false) const;

private:
  bool holds_loop(const Node &node) const {
    return &node == &loop_ ||
           std::ranges::any_of(node.body, [&](const Node &child) { return holds_loop(child); });
  }
  bool sets(const Node &node) const;
  bool hides(const Node &node) const;

  const Node &loop_;
  std::string name_;
  std::string_view sign_;
};

bool Search::sets(const Node &node) const {
  if (node.kind != Node::assignment && node.kind != Node::loop) return false;
  Cursor cursor = node.cursor();
  if (cursor.maybe_name() != name_ || cursor.next().text != sign_) return false;
  while (!cursor.at_end())
    if (cursor.next().text == name_) return false;
  return true;
}

bool Search::hides(const Node &node) const try {
  if (node.kind != Node::concurrent) return false;
  const ConcurrentHeader header = header_of(node);
  const auto is_local = [&](const ConcurrentHeader::Locality &each) {
    return each.name == name_ && each.kind == "local";
  };
  return count_in(node.statement) == 1 &&
         (std::ranges::count(header.indices, name_, &ConcurrentHeader::Index::name) > 0 ||
          std::ranges::any_of(header.localities, is_local));
} catch (const Refusal &) {
  return false;
}

bool Search::reads(const std::vector<Node> &nodes, size_t first, bool is_set,
                   bool is_masked) const {
  const bool was_set = is_set;
  for (size_t k = first; k < nodes.size() && nodes[k].kind != Node::contains; k++) {
    const Node &node = nodes[k];
    const bool holds = holds_loop(node),
               is_loop = node.kind == Node::loop || node.kind == Node::concurrent;
    if (node.kind == Node::branch) is_set = was_set;
    if (node.statement->label != 0) is_set = false;
    const bool is_read = !sets(node) && !hides(node) && count_in(node.statement) > 0;
    is_set = is_set || (sets(node) && !is_masked);
    // An associate name is another name for it.
    const bool renames = node.kind == Node::associate || node.kind == Node::select_type;
    if (is_read && (!is_set || renames || (holds && is_loop))) return true;
    if (&node != &loop_ && !hides(node) &&
        reads(node.body, 0, is_set && !(holds && is_loop),
              node.kind == Node::where || node.kind == Node::forall))
      return true;
    if (holds || (node.end != nullptr && node.end->label != 0 && !is_loop)) is_set = false;
  }
  return false;
}

} // namespace

bool is_live_after(const Node &loop, Scope &scope, const Variable &variable, bool of_association) {
  const Symbol *symbol = root_of(variable).symbol;
  if (symbol == nullptr || (variable.may_be_aliased && !of_association) || symbol->is_dummy ||
      symbol->is_result || symbol->common || symbol->is_equivalenced ||
      &symbol->owner->unit() != &scope.unit())
    return true;
  Scope &owner = *symbol->owner;
  const Search search(loop, symbol->name, of_association ? "=>" : "=");
  for (size_t k = 0; k < owner.node->body.size(); k++) {
    const Node &node = owner.node->body[k];
    const bool declares_reader =
        k < owner.first_action &&
        (node.kind == Node::assignment || node.statement->text.starts_with("namelist"));
    const bool is_internal = node.kind == Node::procedure &&
                             !scope.program.scope_of(node, &owner).symbols.contains(symbol->name);
    if ((declares_reader || is_internal) && search.is_named_in(node)) return true;
  }
  const bool is_saved =
      (symbol->is_saved || owner.may_save_all()) && owner.node->kind != Node::program;
  return search.reads(owner.node->body, owner.first_action, !is_saved);
}

} // namespace ferry::compiler::fortran
