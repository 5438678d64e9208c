#include "compiler/cuda/declarations.hpp"

#include <utility>

namespace ferry::compiler::cuda {
namespace {

std::vector<Declaration> read_members(const Tokens &tokens, TokenRange range);

// declaration: template-head* (specifier | type)* declarator (, declarator)* (; | function-body)
class Reader {
public:
  Reader(const Tokens &tokens, TokenRange range)
      : tokens_(tokens), at_(range.begin), end_(range.end) {
    result_.range.begin = at_;
  }

  Declaration read() {
    read_prefixes();
    if (here().is("using") || here().is("namespace"))
      read_using();
    else if (here().is("static_assert") || here().is("asm") || here().is("__asm__"))
      at_ = find_outside_brackets(tokens_, {at_, end_}, ";") + 1;
    else
      read_specifiers_and_declarators();
    result_.range.end = std::max(std::min(at_, end_), result_.range.begin + 1);
    return std::move(result_);
  }

private:
  const Token &here() const { return tokens_[at_]; }
  bool has_type() const {
    return has_other_type_ || result_.type_name != nowhere || !result_.type_words.empty();
  }

  // template-head: extern? template (< parameters >)?
  void read_prefixes() {
    while (at_ < end_) {
      if (here().is("extern") && tokens_[at_ + 1].kind == Token::string) {
        result_.has_c_linkage = tokens_[at_ + 1].is("\"C\"");
        result_.specifiers.insert(here().text);
        at_ += 2;
      } else if (here().is("extern") && tokens_[at_ + 1].is("template")) {
        result_.specifiers.insert(tokens_[at_++].text);
      } else if (here().is("template")) {
        const size_t after = skip_template_arguments(tokens_, ++at_);
        (after > at_ ? result_.is_template : result_.is_instantiation) = true;
        if (after > at_) result_.template_parameters = {at_ + 1, after - 1};
        at_ = after;
      } else {
        return;
      }
    }
  }

  // using namespace a; | using a::b; | using a = type; | namespace a = b;
  void read_using() {
    const size_t semicolon = find_outside_brackets(tokens_, {at_, end_}, ";");
    const size_t equals = find_outside_brackets(tokens_, {at_, semicolon}, "=");
    const size_t name = equals < semicolon ? at_ + 1 : semicolon - 1;
    if (tokens_[at_ + 1].is("namespace")) {
      result_.kind = Declaration::directive;
    } else if (equals < semicolon && here().is("using")) {
      at_ = equals + 1;
      result_.specifiers.insert("typedef");
      declarator_.name = name;
      read_specifiers_and_declarators();
    } else {
      result_.kind = Declaration::import;
      result_.names.push_back(tokens_[name].text);
    }
    at_ = semicolon + 1;
  }

  void read_specifiers_and_declarators() {
    while (at_ < end_ && !here().is(";")) {
      if (result_.kind == Declaration::function) return read_function_tail();
      const size_t after = skip_attribute(tokens_, at_);
      if (after > at_)
        at_ = after;
      else if (here().kind == Token::identifier)
        read_word();
      else
        read_punctuator();
    }
    at_++;
    if (result_.kind == Declaration::function) return;
    end_declarator();
    const bool declares_object = std::any_of(result_.declarators.begin(), result_.declarators.end(),
                                             [](const Declarator &d) { return d.name != nowhere; });
    result_.kind = declares_object && !result_.has("typedef") && !result_.has("concept")
                       ? Declaration::variable
                       : Declaration::type;
    // struct Name;
    if (!declares_object && result_.class_key.empty() && result_.type_name != nowhere)
      result_.names.push_back(tokens_[result_.type_name].text);
  }

  void read_word() {
    const std::string_view word = here().text;
    if (is_one_of(word, {"struct", "class", "union", "enum"})) return read_class();
    if (word == "operator") return read_operator();
    if (is_one_of(word, {"decltype", "typeof", "__typeof__", "__typeof"})) {
      has_other_type_ = true;
      at_ = tokens_.skip(at_ + 1);
      return;
    }
    if (is_name(here())) return read_name();
    if (is_fundamental_type(word)) result_.type_words.push_back(word);
    if (is_specifier(word) || word == "concept") result_.specifiers.insert(word);
    if (word == "concept") has_other_type_ = true;
    if (word == "const" && declarator_.pointers == 0) result_.is_const = true;
    at_++;
  }

  // name: (identifier template-arguments? ::)* ~? identifier template-arguments?
  void read_name() {
    std::string_view owner;
    size_t name = at_;
    for (;; name = at_ += tokens_[at_ + 1].is("~") || tokens_[at_ + 1].is("template") ? 2 : 1) {
      if (here().is("operator")) {
        result_.owner = owner;
        return read_operator();
      }
      if (!is_name(here())) return; // a pointer to a member
      at_ = skip_template_arguments(tokens_, name + 1);
      if (!here().is("::")) break;
      owner = tokens_[name].text;
    }
    const bool is_constructor = here().is("(") && holds_parameters(at_);
    if (!has_type() && !is_constructor) {
      result_.type_name = name;
      return;
    }
    declarator_.name = name;
    result_.owner = owner;
    if (at_ > name + 1) result_.name_arguments = {name + 2, at_ - 1};
  }

  void read_operator() {
    declarator_.name = at_;
    at_ = find_outside_brackets(tokens_, {tokens_.skip(at_ + 1), end_}, "(");
    if (at_ < end_) begin_function();
  }

  // class: class-key attribute* name? final? (: bases)? { members }
  void read_class() {
    const std::string_view key = tokens_[at_++].text;
    const bool is_scoped_enum = here().is("class") || here().is("struct");
    if (is_scoped_enum) at_++;
    while (skip_attribute(tokens_, at_) > at_) at_ = skip_attribute(tokens_, at_);
    size_t name = nowhere;
    while (is_name(here()) && (name == nowhere || tokens_[at_ - 1].is("::"))) {
      name = at_;
      at_ = skip_template_arguments(tokens_, at_ + 1);
      if (here().is("::")) at_++;
    }
    if (here().is("final")) at_++;
    has_other_type_ = true;
    result_.type_name = name;
    if (here().is(":")) {
      const size_t semicolon = find_outside_brackets(tokens_, {at_, end_}, ";");
      result_.bases = {at_ + 1, find_outside_brackets(tokens_, {at_, semicolon}, "{")};
      at_ = result_.bases.end;
    }
    if (at_ >= end_ || !here().is("{")) return;
    result_.class_key = key;
    result_.name = name;
    result_.body = at_;
    if (name != nowhere) result_.names.push_back(tokens_[name].text);
    if (key != "enum") result_.members = read_members(tokens_, inside(tokens_, at_));
    if (key == "enum" && !is_scoped_enum)
      for (const TokenRange item : tokens_.split(inside(tokens_, at_)))
        if (!item.empty()) result_.names.push_back(tokens_[item.begin].text);
    at_ = tokens_.skip(at_);
  }

  bool holds_parameters(size_t parenthesis) const {
    const Token &first = tokens_[parenthesis + 1];
    return first.kind == Token::identifier ? !is_one_of(first.text, {"true", "false", "sizeof"})
                                           : is_one_of(first.text, {")", "::", "...", "["});
  }

  void read_punctuator() {
    const Token &token = here();
    if (token.is("(")) return read_parenthesis();
    if (token.is("=") || token.is(":")) return read_initialiser();
    if (token.is(",")) end_declarator();
    if (token.is("*")) declarator_.pointers++;
    if (token.is("&") || token.is("&&")) declarator_.is_reference = true;
    if (token.is("[")) declarator_.extents.push_back(inside(tokens_, at_));
    if (token.is("{")) declarator_.initialiser = {at_, tokens_.skip(at_)};
    at_ = tokens_.skip(at_);
    // Rather than run on through the file, give up on a function that was not understood.
    if (token.is("{") && tokens_[tokens_[at_ - 1].partner - 1].is(")")) end_ = at_;
  }

  void read_parenthesis() {
    const TokenRange content = inside(tokens_, at_);
    const bool is_named = declarator_.name != nowhere && !result_.has("typedef");
    if (is_named && !declarator_.is_nested && result_.declarators.empty() && holds_parameters(at_))
      return begin_function();
    if (is_named && !declarator_.is_nested) {
      declarator_.initialiser = content;
    } else if (declarator_.name == nowhere) {
      declarator_.is_nested = content.end > content.begin + 1 || !is_name(tokens_[content.begin]);
      for (size_t at = content.begin; at < content.end; at = tokens_.skip(at)) {
        if (is_name(tokens_[at])) declarator_.name = at;
        if (tokens_[at].is("*")) declarator_.pointers++;
        if (tokens_[at].is("&")) declarator_.is_reference = true;
      }
    }
    at_ = content.end + 1;
  }

  void read_initialiser() {
    declarator_.is_bit_field = here().is(":");
    const size_t semicolon = find_outside_brackets(tokens_, {++at_, end_}, ";");
    const std::vector<TokenRange> parts = split_list(tokens_, {at_, semicolon});
    declarator_.initialiser = parts.empty() ? TokenRange{at_, semicolon} : parts[0];
    at_ = declarator_.initialiser.end;
  }

  void end_declarator() {
    if (declarator_.name != nowhere) result_.names.push_back(tokens_[declarator_.name].text);
    result_.declarators.push_back(std::exchange(declarator_, {}));
  }

  void begin_function() {
    result_.kind = Declaration::function;
    result_.name = declarator_.name;
    result_.body = nowhere;
    result_.parameters = inside(tokens_, at_);
    result_.names = {tokens_[result_.name].text};
    at_ = tokens_.skip(at_);
  }

  // tail: qualifier* (-> type)? (; | = default ; | (: initialisers)? try? { body } catch*)
  void read_function_tail() {
    const size_t tail = at_;
    bool initialises = false;
    for (; at_ < end_ && !here().is(";"); at_ = tokens_.skip(at_)) {
      if (here().is("=")) result_.specifiers.insert("=");
      if (here().is("__device__")) result_.specifiers.insert(here().text);
      initialises = initialises || here().is(":");
      const Token &before = tokens_[at_ - 1];
      // int f(int), *g(int);
      if (!initialises && is_name(here()) && tokens_[at_ + 1].is("(") &&
          is_one_of(before.text, {",", "*", "&"}) && !mentions(tokens_, {tail, at_}, "->"))
        result_.names.push_back(here().text);
      if (!here().is("{") || (initialises && (is_name(before) || before.is(">")))) continue;
      if (!result_.has_body()) result_.body = at_;
      if (tokens_[tokens_.skip(at_)].is("catch")) continue;
      at_ = tokens_.skip(at_);
      return;
    }
    at_++;
  }

  const Tokens &tokens_;
  size_t at_, end_;
  Declaration result_;
  Declarator declarator_;
  bool has_other_type_ = false;
};

std::vector<Declaration> read_members(const Tokens &tokens, TokenRange range) {
  std::vector<Declaration> members;
  for (size_t at = range.begin; at < range.end;) {
    if (is_one_of(tokens[at].text, {"public", "protected", "private", ":", ";"}) ||
        tokens[at].kind == Token::pragma)
      at++;
    else
      at = members.emplace_back(read_declaration(tokens, {at, range.end})).range.end;
  }
  return members;
}

class OutlineReader {
public:
  explicit OutlineReader(const Tokens &tokens) : tokens_(tokens) {}

  Outline read() {
    read_sequence({0, tokens_.size()}, {}, false, outline_.declarations);
    return std::move(outline_);
  }

private:
  // sequence: (namespace | extern "C" { sequence } | pragma | declaration)*
  void read_sequence(TokenRange range, const Scope &scope, bool has_c_linkage,
                     std::vector<Declaration> &into) {
    for (size_t at = range.begin; at < range.end;) {
      const Token &token = tokens_[at];
      if (token.is(";")) {
        at++;
      } else if (const size_t brace = namespace_brace(at); brace != nowhere) {
        read_namespace({at, brace}, scope, has_c_linkage, into);
        at = tokens_.skip(brace);
      } else if (token.is("extern") && tokens_[at + 2].is("{")) {
        read_sequence(inside(tokens_, at + 2), scope, tokens_[at + 1].is("\"C\""), into);
        at = tokens_.skip(at + 2);
      } else {
        Declaration &declaration = into.emplace_back();
        declaration.kind = Declaration::directive;
        declaration.range = {at, at + 1};
        if (token.kind != Token::pragma) declaration = read_declaration(tokens_, {at, range.end});
        declaration.scope = scope;
        if (!tokens_[at + 1].is("\"C++\"")) declaration.has_c_linkage |= has_c_linkage;
        at = declaration.range.end;
      }
    }
  }

  size_t namespace_brace(size_t at) const {
    if (!tokens_[tokens_[at].is("inline") ? at + 1 : at].is("namespace")) return nowhere;
    while (at < tokens_.size() && !is_one_of(tokens_[at].text, {"{", "=", ";"}))
      at = tokens_.skip(at);
    return tokens_[at].is("{") ? at : nowhere;
  }

  // namespace: inline? namespace (name (:: name)*)? attribute* { sequence }
  void read_namespace(TokenRange head, Scope scope, bool has_c_linkage,
                      std::vector<Declaration> &into) {
    const size_t depth = scope.size();
    for (size_t at = head.begin; at < head.end; at = tokens_.skip(at))
      if (is_name(tokens_[at]) && !tokens_[at + 1].is("("))
        scope.push_back({tokens_[at].text, tokens_[head.begin].is("inline")});
    if (scope.size() == depth) scope.emplace_back();
    const TokenRange body = inside(tokens_, head.end);
    const std::string_view name = scope[depth].name;
    if (name == "__ferry_supplied") return read_sequence(body, {}, false, outline_.supplied);
    if (&into == &outline_.declarations) {
      if (name == "std" || (tokens_[head.begin].in_system_header && name.starts_with("__"))) return;
      if (std::find(outline_.namespaces.begin(), outline_.namespaces.end(), scope) ==
          outline_.namespaces.end())
        outline_.namespaces.push_back(scope);
    }
    read_sequence(body, scope, has_c_linkage, into);
  }

  const Tokens &tokens_;
  Outline outline_;
};

} // namespace

Outline read_outline(const Tokens &tokens) { return OutlineReader(tokens).read(); }

Declaration read_declaration(const Tokens &tokens, TokenRange range) {
  return Reader(tokens, range).read();
}

} // namespace ferry::compiler::cuda
