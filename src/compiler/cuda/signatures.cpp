#include "compiler/cuda/signatures.hpp"

#include "compiler/shared_types.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <optional>

namespace ferry::compiler::cuda {
namespace {

constexpr int deepest_alias = 64;

// A C++ type, with its aliases resolved.
struct CType {
  std::string element; // as Signature::Parameter::element_type; empty if C has no such type
  bool is_const = false;
  int pointers = 0;
  std::vector<std::string> extents;
};

std::string fundamental_type(const std::vector<std::string_view> &words) {
  const auto count = [&](std::string_view word) {
    return std::count(words.begin(), words.end(), word);
  };
  for (const std::string_view word : {"void", "bool", "float", "double"})
    if (count(word) > 0) return words.size() == 1 ? std::string(word) : "";
  if (count("__int128") + count("auto") > 0) return {};
  const std::string sign = count("unsigned") > 0 ? "unsigned " : "";
  if (count("char") > 0) return (count("signed") > 0 ? "signed " : sign) + "char";
  if (count("short") > 0) return sign + "short";
  return sign + (count("long") > 1 ? "long long" : count("long") > 0 ? "long" : "int");
}

bool is_c_keyword(std::string_view name) {
  return name == "restrict" || name == "complex" || name == "I";
}

class Describer {
public:
  Describer(const Program &program, Translation &translation)
      : program_(program), tokens_(program.tokens()), translation_(translation) {}

  void add_kernel(const Kernel &kernel) {
    const auto &names = kernel.parameter_names;
    std::string grid = "grid";
    while (std::find(names.begin(), names.end(), grid) != names.end()) grid += '_';
    Signature signature{
        kernel.name + "_launch", true, {{grid, "ferry_grid " + grid, "ferry_grid", false, false}}};
    for (size_t at = 0; at < names.size(); at++) {
      const std::string name = names[at] + (is_c_keyword(names[at]) ? "_" : "");
      CType type = resolve(kernel.parameters[at], kernel.parameters[at].declarators[0], 0);
      const bool is_address = type.pointers > 0 || !type.extents.empty();
      if (type.element.empty())
        type.element = is_address ? "void" : opaque(kernel.name + '_' + name);
      if (type.pointers > 1) type.element = "void";
      const bool read_only = is_address && type.is_const && type.pointers < 2;
      signature.parameters.push_back({name,
                                      fmt::format("{}{} {}{}", read_only ? "const " : "",
                                                  type.element, is_address ? "*" : "", name),
                                      type.element, is_address, read_only});
      if (type.element == "bool") include_once("<stdbool.h>");
    }
    translation_.signatures.push_back(std::move(signature));
  }

  void add_variable(const Variable &variable) {
    const Signature::Parameter bytes{"bytes", "size_t bytes", "unsigned long", false, false};
    translation_.signatures.push_back({fmt::format("{}_set", variable.name),
                                       true,
                                       {{"from", "const void *from", "void", true, true}, bytes}});
    translation_.signatures.push_back({fmt::format("{}_get", variable.name),
                                       true,
                                       {{"to", "void *to", "void", true, false}, bytes}});
  }

private:
  void include_once(const std::string &header) {
    const std::string line = fmt::format("#include {}\n", header);
    if (translation_.c_declarations.find(line) == std::string::npos)
      translation_.c_declarations += line;
  }

  std::string opaque(const std::string &name) {
    translation_.c_declarations +=
        fmt::format("struct {}; /* a C++ type: define it with the same members */\n", name);
    return "struct " + name;
  }

  // What a name of a type or a constant stands for, if there is only one such thing.
  std::pair<const Declaration *, const Declarator *> look_up(size_t at) const {
    const std::string_view name = tokens_[at].text;
    Declarations found = program_.named(name);
    std::erase_if(found, [&](const Declaration *other) {
      return other->kind == Declaration::function || !other->owner.empty() ||
             (!program_.is_kept(*other) && !tokens_[other->range.begin].in_system_header) ||
             (tokens_[at - 1].is("::") && !other->scope.empty() &&
              !tokens_[at - 2].is(other->scope.back().name));
    });
    if (found.empty() && program_.supplied(name) != nullptr) found = {program_.supplied(name)};
    if (found.empty() || std::any_of(found.begin(), found.end(), [&](const Declaration *other) {
          return other->is_template || other->scope != found[0]->scope;
        }))
      return {};
    for (const Declaration *other : found)
      if (other->has_body() && other->name != nowhere && tokens_[other->name].is(name))
        return {other, nullptr};
    for (const Declaration *other : found)
      for (const Declarator &declarator : other->declarators)
        if (tokens_[declarator.name].is(name)) return {other, &declarator};
    return {found[0], nullptr};
  }

  // In C a const variable is no constant, so its value is written in its place.
  std::optional<std::string> constant(TokenRange range, int depth) const {
    std::string text;
    for (size_t at = range.begin; at < range.end; at++) {
      if (!is_name(tokens_[at])) {
        text += fmt::format("{}{}", text.empty() ? "" : " ", tokens_[at].text);
        continue;
      }
      const auto [declaration, declarator] = look_up(at);
      std::optional<std::string> value;
      if (depth < 8 && declarator != nullptr && !declarator->initialiser.empty())
        value = constant(declarator->initialiser, depth + 1);
      else if (depth < 8 && declaration != nullptr && declaration->class_key == "enum")
        value = enumerator(*declaration, tokens_[at].text, depth + 1);
      if (!value) return {};
      text += value->find(' ') == std::string::npos ? *value : '(' + *value + ')';
    }
    return text;
  }

  std::optional<std::string> enumerator(const Declaration &type, std::string_view name,
                                        int depth) const {
    TokenRange start;
    int count = 0;
    for (const TokenRange item : tokens_.split(inside(tokens_, type.body))) {
      if (tokens_[item.begin + 1].is("=")) start = {item.begin + 2, item.end}, count = 0;
      if (tokens_[item.begin].is(name)) {
        std::optional<std::string> first = constant(start, depth);
        if (!first || (count == 0 && !start.empty())) return first;
        return start.empty() ? std::to_string(count) : fmt::format("({}) + {}", *first, count);
      }
      count++;
    }
    return {};
  }

  CType resolve(const Declaration &declaration, const Declarator &declarator, int depth) {
    CType type = base_type(declaration, depth);
    if (type.pointers == 0) type.is_const = type.is_const || declaration.is_const;
    std::vector<std::string> extents;
    for (const TokenRange extent : declarator.extents) {
      const std::optional<std::string> value = constant(extent, 0);
      extents.push_back(value.value_or(""));
    }
    type.pointers += declarator.pointers;
    if (declarator.pointers > 0) type.extents.clear();
    if (!declarator.is_nested)
      type.extents.insert(type.extents.begin(), extents.begin(), extents.end());
    if (declarator.is_reference || (declarator.is_nested && extents.empty())) type.element.clear();
    return type;
  }

  CType base_type(const Declaration &declaration, int depth) {
    CType type;
    if (declaration.class_key == "enum") {
      type.element = "int";
      if (!declaration.bases.empty())
        return base_type(read_declaration(tokens_, declaration.bases), depth + 1);
    } else if (declaration.is_class()) {
      type.element = struct_type(declaration, depth);
    } else if (!declaration.type_words.empty()) {
      type.element = fundamental_type(declaration.type_words);
    } else if (declaration.type_name != nowhere && depth < deepest_alias) {
      const auto [named, declarator] = look_up(declaration.type_name);
      if (declarator != nullptr) return resolve(*named, *declarator, depth + 1);
      if (named != nullptr && named->has_body()) return base_type(*named, depth + 1);
    }
    return type;
  }

  // A C header of the user's is included rather than repeated, since the caller may include it too.
  bool is_in_c_header(const Declaration &type) const {
    const std::string_view file = tokens_[type.body].file;
    const auto &all = program_.outline().declarations;
    return file.ends_with(".h") && file.find("ferry/cuda/") == std::string_view::npos &&
           std::none_of(all.begin(), all.end(), [&](const Declaration &other) {
             return tokens_[other.range.end - 1].file == file &&
                    (!other.scope.empty() || other.is_template || other.class_key == "class" ||
                     mentions(tokens_, other.range, "__device__") || other.has("__global__") ||
                     other.has("__constant__") || other.has("constexpr") ||
                     device_parts(other).size() > 1);
           });
  }

  std::string struct_type(const Declaration &type, int depth) {
    if (type.names.empty() || (type.name == nowhere && !type.has("typedef"))) return {};
    const std::string tag(type.names[0]);
    const std::string_view key = type.class_key == "union" ? "union" : "struct";
    const bool is_included = is_in_c_header(type);
    std::string name = is_included && type.name == nowhere ? tag : fmt::format("{} {}", key, tag);
    // A pointer in the struct may lead back to it.
    const auto [known, is_new] = structs_.emplace(&type, name);
    if (!is_new) return known->second;

    SharedType shared{name, {}};
    std::string body;
    bool is_plain = key == "struct",
         is_complete = type.bases.empty() && !mentions(tokens_, type.range, "virtual");
    for (const Declaration &member : type.members) {
      if (member.is_class() && member.names.empty()) is_complete = false;
      if (member.kind != Declaration::variable || member.has("static")) continue;
      if (uses_own_names(member, type)) is_complete = false;
      for (const Declarator &declarator : member.declarators) {
        CType field = resolve(member, declarator, depth + 1);
        if (field.element.empty() && field.pointers > 0) field.element = "void";
        if (field.element == "bool") include_once("<stdbool.h>");
        const std::string field_name(tokens_[declarator.name].text),
            attributes = layout_attributes(member.range);
        std::string suffix;
        for (const std::string &extent : field.extents) suffix += '[' + extent + ']';
        if (declarator.is_bit_field)
          suffix += " : " + constant(declarator.initialiser, 0).value_or("[]");
        is_complete =
            is_complete && !field.element.empty() && suffix.find("[]") == std::string::npos;
        is_plain = is_plain && !declarator.is_bit_field && attributes.empty();
        body += fmt::format("  {}{} {}{}{}{};\n",
                            field.is_const && field.pointers > 0 ? "const " : "", field.element,
                            std::string(field.pointers, '*'), field_name, suffix, attributes);
        shared.members.push_back({field_name, field.element, field.extents, field.pointers > 0});
      }
    }
    const std::string attributes = layout_attributes(type.range);
    const bool is_packed = lies_under_pack(type);
    if (!is_included && (!is_complete || body.empty() || is_packed)) return structs_[&type] = "";
    if (!is_plain || !is_complete || is_packed || !attributes.empty()) shared.members.clear();
    translation_.types.push_back(std::move(shared));
    if (is_included)
      include_once(string_literal(
          std::filesystem::absolute(tokens_[type.body].file).lexically_normal().string()));
    else
      define(tag, name, fmt::format("{{\n{}}}{}", body, attributes));
    return name;
  }

  void define(const std::string &tag, const std::string &name, const std::string &body) {
    translation_.c_declarations +=
        defined_once(tag, body, fmt::format("typedef {} {} {};\n", name, body, tag),
                     program_.supplied(tag) != nullptr ? " && !defined __VECTOR_TYPES_H__" : "");
  }

  // look_up would find something else of that name, outside the class.
  bool uses_own_names(const Declaration &member, const Declaration &type) const {
    return std::ranges::any_of(type.members, [&](const Declaration &other) {
      const bool is_constant = other.kind == Declaration::variable && other.has("static");
      return (is_constant || other.kind == Declaration::type) &&
             std::ranges::any_of(other.names, [&](std::string_view name) {
               return mentions(tokens_, member.range, name);
             });
    });
  }

  bool lies_under_pack(const Declaration &type) const {
    int depth = 0;
    for (const Declaration *other : program_.kept()) {
      const std::string_view text = tokens_[other->range.begin].text;
      if (other->range.begin < type.range.begin && text.starts_with("#pragma pack"))
        depth += text.find("pop") != std::string_view::npos || text.ends_with("()") ? -1 : 1;
    }
    return depth > 0 && program_.is_kept(type);
  }

  std::string layout_attributes(TokenRange range) const {
    std::string text;
    for (size_t at = range.begin; at < range.end; at = tokens_.skip(at)) {
      if (!tokens_[at + 1].is("(")) continue;
      if (tokens_[at].is("alignas") || tokens_[at].is("__align__"))
        text += fmt::format(" __attribute__((aligned({})))",
                            constant(inside(tokens_, at + 1), 0)
                                .value_or(tokens_.spelling(inside(tokens_, at + 1))));
      if (tokens_[at].is("__attribute__"))
        text += ' ' + tokens_.spelling({at, tokens_.skip(at + 1)});
    }
    return text;
  }

  const Program &program_;
  const Tokens &tokens_;
  Translation &translation_;
  std::map<const Declaration *, std::string> structs_;
};

} // namespace

void describe_for_c(const Program &program, const Exports &exports, Translation &translation) {
  Describer describer(program, translation);
  for (const Kernel &kernel : exports.kernels) describer.add_kernel(kernel);
  for (const Variable &variable : exports.variables) describer.add_variable(variable);
}

} // namespace ferry::compiler::cuda
