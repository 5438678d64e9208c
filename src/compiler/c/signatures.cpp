#include "compiler/c/signatures.hpp"

#include "compiler/shared_types.hpp"

#include <set>

namespace ferry::compiler::c {
namespace {

const Type &innermost(const Type &type) {
  return type.is(Kind::pointer) || type.is(Kind::array) ? innermost(*type.target) : type;
}

class Describer {
public:
  Describer(const Parser &parser, Translation &translation)
      : parser_(parser), tokens_(parser.tokens()), translation_(translation) {}

  void add(const Symbol &kernel) {
    bool returns_status = false;
    for (size_t at = kernel.declaration.begin; at < kernel.token; at++)
      returns_status |= tokens_[at].is("ferry_status") && kernel.type->target->is_integer();
    const auto &parameters = kernel.type->parameters;
    if ((!returns_status && !kernel.type->target->is(Kind::void_)) || kernel.type->is_variadic ||
        std::ranges::any_of(parameters, [&](const Symbol *each) { return is_opaque(*each->type); }))
      return;
    Signature signature{std::string(kernel.name), returns_status, {}};
    for (const Symbol *parameter : parameters) {
      const std::string name(parameter->name);
      const Type &type = *parameter->type;
      const bool is_address = type.is(Kind::pointer);
      const Type &element = is_address ? *element_of(type.target) : type;
      signature.parameters.push_back({name, declaration(*parameter->declared_type, name),
                                      element.is(Kind::pointer) ? "void" : base_name(element),
                                      is_address, is_address && element.is_const});
    }
    translation_.signatures.push_back(std::move(signature));
  }

private:
  // A header can't define it again, and points to it as void.
  bool is_opaque(const Type &type) const {
    if (type.is(Kind::foreign) || type.is(Kind::function)) return true;
    const Record *record = type.record;
    return record != nullptr && !record->tag.starts_with("ferry_") &&
           (!record->size || tokens_[record->token].in_system_header);
  }

  // One that uses more than the parameters would mean nothing in a header.
  std::string extent_of(const Type &array) const {
    if (array.bound == nullptr) return array.count ? std::to_string(*array.count) : "";
    const TokenRange range = array.bound->range;
    size_t others = 0;
    for (size_t at = range.begin; at < range.end; at++)
      if (tokens_[at].kind == Token::identifier && !tokens_[at - 1].is(".") &&
          !tokens_[at - 1].is("->"))
        others++;
    for (const Expr *name : parser_.names_in(range)) others -= name->symbol->is_parameter() ? 1 : 0;
    return others == 0 ? tokens_.spelling(range) : "*";
  }

  std::string declaration(const Type &type, const std::string &inner) {
    if (type.is(Kind::pointer))
      return declaration(*type.target,
                         type.target->is(Kind::array) ? "(*" + inner + ")" : "*" + inner);
    if (type.is(Kind::array) && !is_opaque(*type.target))
      return declaration(*type.target, fmt::format("{}[{}]", inner, extent_of(type)));
    if (type.is(Kind::array)) return declaration(*type.target, "*" + inner);
    return fmt::format("{}{} {}", type.is_const ? "const " : "", base_name(type), inner);
  }

  std::string base_name(const Type &type) {
    if (is_opaque(type)) return "void";
    if (type.record == nullptr) return basic_name(type);
    const Record &record = *type.record;
    const std::string keyword = record.is_union ? "union " : "struct ";
    const std::string tagged = keyword + std::string(record.tag);
    if (record.tag.empty() && record.typedef_name.empty()) return keyword + body_of(record);
    std::string name = record.typedef_name.empty() ? tagged : std::string(record.typedef_name);
    if (!record.tag.starts_with("ferry_") && defined_.insert(&record).second)
      define(record, tagged, name);
    return name;
  }

  std::string body_of(const Record &record) {
    std::string text = "{\n";
    for (const Member &member : record.members)
      text += fmt::format("  {}{}{};\n", declaration(*member.type, std::string(member.name)),
                          member.bits ? fmt::format(" : {}", *member.bits) : "",
                          alignment(member.least_alignment));
    return text + "}" + alignment(record.least_alignment);
  }

  static std::string alignment(int64_t least) {
    return least > 1 ? fmt::format(" __attribute__((aligned({})))", least) : "";
  }

  // Guarded, since the headers of several files may share it.
  void define(const Record &record, const std::string &tagged, const std::string &name) {
    const std::string bare = name.substr(name.rfind(' ') + 1);
    if (!record.tag.empty() && name != tagged)
      translation_.c_declarations += fmt::format(
          "#ifndef FERRY_NAMES_{0}\n#define FERRY_NAMES_{0}\ntypedef {1} {0};\n#endif\n", bare,
          tagged);
    const std::string body = body_of(record);
    std::string text = record.tag.empty() ? fmt::format("typedef {}{} {};\n", tagged, body, name)
                                          : fmt::format("{} {};\n", tagged, body);
    if (record.packing > 0)
      text = fmt::format("#pragma pack(push, {})\n{}#pragma pack(pop)\n", record.packing, text);
    if (text.find("_Bool") != std::string::npos)
      text.insert(0, "#if defined __cplusplus && !defined _Bool\n#define _Bool bool\n#endif\n");
    translation_.c_declarations += defined_once(bare, body, text);
    translation_.types.push_back({name, shared_members(record)});
  }

  // None, if Fortran can't lay them out alike.
  std::vector<SharedType::Member> shared_members(const Record &record) {
    if (record.is_union || record.packing > 0 || record.least_alignment > 1) return {};
    std::vector<SharedType::Member> members;
    for (const Member &member : record.members) {
      if (member.bits || member.name.empty() || member.least_alignment > 1) return {};
      std::vector<std::string> extents;
      for (const Type *type = member.type.get(); type->is(Kind::array); type = type->target.get())
        extents.push_back(extent_of(*type));
      members.push_back({std::string(member.name), base_name(innermost(*member.type)),
                         std::move(extents), element_of(member.type)->is(Kind::pointer)});
    }
    return members;
  }

  const Parser &parser_;
  const Tokens &tokens_;
  Translation &translation_;
  std::set<const Record *> defined_;
};

} // namespace

void describe_kernels(const Parser &parser, Translation &translation) {
  Describer describer(parser, translation);
  for (const Symbol *function : parser.definitions())
    if (function->is_kernel && function->is_exported) describer.add(*function);
}

} // namespace ferry::compiler::c
