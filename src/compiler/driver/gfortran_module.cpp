#include "compiler/driver/gfortran_module.hpp"

#include "compiler/spellings.hpp"

#include <algorithm>
#include <stdexcept>

namespace ferry::compiler {
namespace {

using Node = GfortranModule::Node;
using Symbol = GfortranModule::Symbol;

constexpr size_t deepest_list = 1000;

// A quote within is doubled.
std::string take_string(std::string_view text, size_t &at) {
  std::string string;
  for (at++;; at++) {
    if (text.at(at) == '\'') {
      at++;
      if (!text.substr(at).starts_with('\'')) break;
    }
    string += text[at];
  }
  return string;
}

Node parse(std::string_view text) {
  std::vector<Node> open(1);
  for (size_t at = 0; (at = text.find_first_not_of(" \n", at)) != text.npos;) {
    Node node;
    if (text[at] == '(') {
      if (open.size() == deepest_list) throw std::length_error("nesting");
      open.emplace_back();
      at++;
      continue;
    }
    if (text[at] == ')') {
      node = std::move(open.back());
      open.pop_back();
      at++;
    } else if (text[at] == '\'') {
      node.text = take_string(text, at);
    } else {
      node.text = text.substr(at, text.find_first_of(" \n()", at) - at);
      at += node.text.size();
    }
    open.at(open.size() - 1).items.push_back(std::move(node));
  }
  return std::move(open[0]);
}

Symbol read_component(const Node &fields) {
  Symbol component{fields[1].text, "", &fields[6], &fields[2], &fields[3]};
  if (fields.items.size() > 8 && !fields[8].items.empty()) component.value = &fields[8];
  return component;
}

Symbol read_symbol(const Node &name, const Node &module, const Node &fields) {
  size_t at = fields[1].items.empty() ? 2 : 3; // components are followed by their access
  // The names of types begin with a capital.
  Symbol symbol{in_lower_case(name.text), module.text, &fields[0], &fields[at], nullptr};
  for (const Node &component : fields[1].items)
    symbol.components.push_back(read_component(component));
  symbol.next_in_common = fields[at + 2].text;
  symbol.dummies = &fields[at + 3];
  at += 4;
  if (symbol.is("PARAMETER")) symbol.value = &fields[at++];
  symbol.shape = &fields[at];
  if (symbol.is("DERIVED")) symbol.bindings = &fields[at + 2];
  return symbol;
}

} // namespace

bool Node::has(std::string_view word) const {
  return std::ranges::any_of(items, [&](const Node &item) { return item.text == word; });
}

GfortranModule::GfortranModule(std::string_view text) {
  if (!text.starts_with("GFORTRAN module version '15'") &&
      !text.starts_with("GFORTRAN module version '16'"))
    throw std::invalid_argument("version");
  root = parse(text.substr(text.find('\n')));
  const Node &table = root[root.items.size() - 2], &tree = root[root.items.size() - 1];
  // number name module label scope (fields)
  for (size_t at = 0; at < table.items.size(); at += 6)
    symbols.emplace(table[at].text, read_symbol(table[at + 1], table[at + 2], table[at + 5]));
  // name is-ambiguous number
  for (size_t at = 0; at < tree.items.size(); at += 3)
    if (std::isalpha(static_cast<unsigned char>(tree[at].text[0])) != 0)
      names.emplace(in_lower_case(tree[at].text), &symbol(tree[at + 2]));
}

} // namespace ferry::compiler
