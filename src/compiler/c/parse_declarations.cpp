// Specifiers, structs, enums and declarators.
#include "compiler/c/constants.hpp"
#include "compiler/c/parser.hpp"

#include <utility>

namespace ferry::compiler::c {
namespace {

// __const__ and __const are const.
std::string_view plain(std::string_view word) {
  if (!word.starts_with("__")) return word;
  word.remove_prefix(2);
  if (word.ends_with("__")) word.remove_suffix(2);
  return word;
}

bool is_basic_word(std::string_view word) {
  return is_one_of(word,
                   {"void", "_Bool", "char", "short", "int", "long", "float", "double", "signed",
                    "__signed", "__signed__", "unsigned", "_Complex", "__complex__"});
}

bool is_typeof(std::string_view word) { return is_one_of(word, {"__typeof__", "__typeof"}); }
bool is_attribute(std::string_view word) {
  return word == "__attribute__" || word == "__attribute";
}

TypeRef type_from_words(const std::vector<std::string_view> &words, const TypeRef &char_type) {
  const auto has = [&](std::string_view word) { return std::ranges::count(words, word); };
  const bool is_complex = has("_Complex") + has("complex") > 0;
  Kind kind = Kind::int_;
  if (has("void") > 0) return basic(Kind::void_);
  if (has("_Bool") > 0) return basic(Kind::bool_);
  if (has("char") > 0 && words.size() == 1) return char_type;
  if (has("char") > 0) kind = Kind::signed_char;
  if (has("short") > 0) kind = Kind::short_;
  if (has("long") > 0) kind = has("long") > 1 ? Kind::long_long : Kind::long_;
  if (has("unsigned") > 0) kind = static_cast<Kind>(static_cast<int>(kind) + 1);
  if (has("float") > 0) kind = Kind::float_;
  if (has("double") > 0 || (is_complex && words.size() == 1))
    kind = has("long") > 0 ? Kind::long_double : Kind::double_;
  return is_complex ? derived(Kind::complex, basic(kind)) : basic(kind);
}

// The first type that holds all the values, as gcc picks it.
TypeRef enum_type(int64_t least, int64_t most, bool is_packed) {
  for (int kind =
           static_cast<int>(is_packed ? Kind::signed_char : Kind::int_) + (least < 0 ? 0 : 1);
       ; kind += 2) {
    TypeRef type = basic(static_cast<Kind>(kind));
    if (wrapped(least, *type) == least && wrapped(most, *type) == most) return type;
  }
}

} // namespace

bool Parser::starts_type(size_t token) const {
  const std::string_view word = tokens_[token].text;
  if (tokens_[token].kind != Token::identifier) return false;
  if (const Symbol *symbol = find_symbol(word)) return symbol->role == Symbol::type_name;
  return is_basic_word(word) || is_attribute(word) ||
         is_one_of(plain(word), {"struct", "union", "enum", "const", "volatile", "typeof",
                                 "_Atomic", "_Alignas", "alignas", "constexpr", "auto_type"});
}

bool Parser::starts_declaration() {
  peek();
  size_t at = place_.at;
  while (tokens_[at].is("__extension__")) at++;
  const size_t saved = std::exchange(place_.at, at);
  Symbol ignored;
  const bool has_storage = storage_or_mark(ignored);
  place_.at = saved;
  return has_storage || starts_type(at);
}

// __attribute__((name [(arguments)], ...)), [[...]], _Alignas(...) or asm("label")
bool Parser::attributes(Attributes &found) {
  const size_t begin = (peek(), place_.at);
  const auto align_to = [&](int64_t alignment) {
    found.least_alignment = std::max(found.least_alignment, alignment);
    found.is_aligned = true;
  };
  if (peek().is("[") && tokens_[begin + 1].is("[")) {
    skip_group();
  } else if (plain(peek().text) == "asm" && tokens_[begin + 1].is("(")) {
    place_.at = tokens_.skip(begin + 1);
  } else if (accept("_Alignas") || (tokens_[begin + 1].is("(") && accept_keyword("alignas"))) {
    expect("(");
    align_to(starts_type(place_.at) ? alignment_of(*type_name()) : constant());
    expect(")");
  } else if (is_attribute(peek().text)) {
    for (const TokenRange item : tokens_.split({begin + 3, tokens_[begin + 2].partner})) {
      const std::string_view name = plain(tokens_[item.begin].text);
      place_.at = item.begin + 1;
      if (name == "aligned") align_to(accept("(") ? constant() : alignof(std::max_align_t));
      found.is_packed |= name == "packed";
      if (is_one_of(name, {"vector_size", "ext_vector_type", "mode", "cleanup", "transparent_union",
                           "scalar_storage_order", "ms_struct"}))
        found.foreign = name;
    }
    place_.at = tokens_.skip(begin + 1);
  }
  return place_.at != begin;
}

bool Parser::qualifier(bool &is_const, bool &is_volatile) {
  const std::string_view word = plain(peek().text);
  if (!is_one_of(word, {"const", "volatile", "restrict"})) return false;
  is_const |= word == "const";
  is_volatile |= word == "volatile";
  place_.at++;
  return true;
}

bool Parser::storage_or_mark(Symbol &traits) {
  constexpr std::string_view reductions[] = {"__ferry_sum", "__ferry_product", "__ferry_min",
                                             "__ferry_max"};
  const std::string_view word = peek().text;
  if (word == "typedef")
    traits.role = Symbol::type_name;
  else if (word == "static")
    traits.is_static = true;
  else if (word == "extern")
    traits.is_extern = true;
  else if (plain(word) == "inline")
    traits.is_inline = true;
  else if (word == "__ferry_kernel")
    traits.is_kernel = true;
  else if (word == "__ferry_function")
    traits.is_device_function = true;
  else if (const auto *found = std::ranges::find(reductions, word); found != std::end(reductions))
    traits.reduction = static_cast<Reduction>(found - reductions + 1);
  else if (!is_one_of(word, {"auto", "register", "_Noreturn", "_Thread_local", "__thread"}))
    return false;
  place_.at++;
  return true;
}

// A struct, union, enum, typeof or typedef name, or null.
TypeRef Parser::named_type() {
  const std::string_view word = peek().text;
  if (word == "struct" || word == "union") return record_specifier();
  if (word == "enum") return enum_specifier();
  const Symbol *symbol = find_symbol(word);
  if (symbol != nullptr && symbol->role == Symbol::type_name) {
    place_.at++;
    return symbol->type;
  }
  if (!is_typeof(word) && (word != "typeof" || symbol != nullptr)) return nullptr;
  place_.at++;
  expect("(");
  TypeRef type = type_or_expression();
  expect(")");
  return type;
}

Parser::Specifiers Parser::specifiers() {
  const Nesting nesting(*this);
  Specifiers found;
  std::vector<std::string_view> words;
  bool is_const = false, is_volatile = false, is_deduced = false;
  for (;;) {
    if (accept("__extension__") || qualifier(is_const, is_volatile) ||
        storage_or_mark(found.traits) || attributes(found.attributes))
      continue;
    const std::string_view word = peek().text;
    const bool has_type = found.type != nullptr || is_deduced || !words.empty();
    if (is_basic_word(word)) {
      words.push_back(plain(tokens_[place_.at++].text));
    } else if (!has_type && accept_keyword("constexpr")) {
      is_const = true;
    } else if (accept("__auto_type")) {
      is_deduced = true;
    } else if (accept("_Atomic")) {
      found.attributes.foreign = word;
      if (peek().is("(")) skip_group(), found.type = foreign(word);
    } else if (has_type) {
      // As in `unsigned __int128` and `_Complex _Float32`.
      if (word != "__int128" &&
          !(word.starts_with("_Float") && words.size() == 1 && words[0] == "_Complex"))
        break;
      found.type = named_type();
    } else if ((found.type = named_type()) == nullptr) {
      if (peek().kind == Token::identifier) refuse_undeclared(place_.at);
      refuse(place_.at, "expected a type before '{}'", word);
    }
  }
  if (is_deduced) return found;
  if (found.type == nullptr) found.type = type_from_words(words, char_type_);
  if (!found.attributes.foreign.empty()) found.type = foreign(found.attributes.foreign);
  found.type = qualified(found.type, is_const, is_volatile);
  return found;
}

// (struct | union) [tag] [{ member-declaration ... }]
TypeRef Parser::record_specifier() {
  const size_t keyword = place_.at++;
  Attributes found;
  while (attributes(found)) {
  }
  const std::string_view tag = peek().kind == Token::identifier ? tokens_[place_.at++].text : "";
  const bool declares = peek().is("{") || peek().is(";");
  TypeRef type = !declares || scope().tags.contains(tag) ? find_tag(tag) : nullptr;
  if (type == nullptr || type->record == nullptr || (peek().is("{") && type->record->is_complete)) {
    Record &fresh = records_.emplace_back();
    fresh.token = keyword;
    fresh.tag = tag;
    fresh.is_union = tokens_[keyword].is("union");
    type = std::make_shared<const Type>(Type{.kind = Kind::record, .record = &fresh});
    if (!tag.empty()) scope().tags[tag] = type;
  }
  if (!accept("{")) return type;
  Record &record = *type->record;
  while (!accept("}")) member_declaration(record);
  while (is_attribute(peek().text)) attributes(found);
  record.packing = found.is_packed ? 1 : std::prev(packing_from_.upper_bound(keyword))->second;
  record.least_alignment = found.least_alignment;
  record.is_complete = true;
  if (found.foreign.empty()) lay_out(record);
  return type;
}

// specifiers [declarator] [: width], ... ;
void Parser::member_declaration(Record &record) {
  if (accept(";") || static_assertion()) return;
  const size_t begin = place_.at;
  const Specifiers common = specifiers();
  if (common.type == nullptr) refuse(begin, "a member needs a type");
  const Record *inner = common.type->record;
  if (accept(";")) {
    if (inner != nullptr && inner->tag.empty() && inner->typedef_name.empty())
      record.members.push_back({{}, common.type});
    return;
  }
  do {
    Attributes found = common.attributes;
    const Declarator declared = declarator(common.type, found);
    Member member{declared.name ? tokens_[*declared.name].text : "", declared.type};
    if (accept(":")) member.bits = constant();
    while (attributes(found)) {
    }
    if (const Record *held = element_of(member.type)->record; held != nullptr && !held->is_complete)
      refuse(begin, "the member '{}' has an incomplete type", member.name);
    if (found.is_packed) member.type = foreign("a packed member");
    for (const Type *part = declared.type.get(); part != nullptr;
         part = part->is(Kind::array) ? part->target.get() : nullptr)
      if (part->stated_alignment > 0) member.type = foreign("a member of an aligned typedef");
    member.least_alignment = found.least_alignment;
    record.members.push_back(std::move(member));
  } while (accept(","));
  if (!peek().is("}")) expect(";");
}

// enum [tag] [{ name [= constant], ... }]
TypeRef Parser::enum_specifier() {
  place_.at++;
  Attributes found;
  while (attributes(found)) {
  }
  const std::string_view tag = peek().kind == Token::identifier ? tokens_[place_.at++].text : "";
  // As in `enum tag : short`, and not in a bit-field.
  const TypeRef fixed =
      peek().is(":") && starts_type(place_.at + 1) && accept(":") ? specifiers().type : nullptr;
  if (fixed != nullptr && !tag.empty()) scope().tags[tag] = fixed;
  if (!accept("{")) {
    const TypeRef known = find_tag(tag);
    return known != nullptr ? known : foreign("an enum whose values are not known");
  }
  int64_t least = 0, most = 0;
  for (int64_t next = 0; !accept("}"); accept(",")) {
    Symbol enumerator;
    enumerator.role = Symbol::constant;
    enumerator.token = expect_name();
    enumerator.name = tokens_[enumerator.token].text;
    for (Attributes ignored; attributes(ignored);) {
    }
    const int64_t value = enumerator.value = accept("=") ? constant() : next;
    enumerator.type = value == static_cast<int32_t>(value)
                          ? basic(Kind::int_)
                          : enum_type(std::min(least, value), value, false);
    if (fixed != nullptr) enumerator.type = fixed;
    declare(enumerator);
    least = std::min(least, value);
    most = std::max(most, value);
    next = static_cast<int64_t>(static_cast<uint64_t>(value) + 1);
  }
  while (is_attribute(peek().text)) attributes(found);
  TypeRef type = fixed != nullptr ? fixed : enum_type(least, most, found.is_packed);
  if (!tag.empty()) scope().tags[tag] = type;
  return type;
}

// [* qualifiers ...] [name | ( declarator )] suffixes
Parser::Declarator Parser::declarator(TypeRef type, Attributes &found) {
  const Nesting nesting(*this);
  while (attributes(found)) {
  }
  if (accept("*")) {
    bool is_const = false, is_volatile = false;
    while (qualifier(is_const, is_volatile) || attributes(found)) {
    }
    return declarator(qualified(derived(Kind::pointer, type), is_const, is_volatile), found);
  }
  const size_t first = (peek(), place_.at);
  const Token &inside = tokens_[first + 1];
  const bool is_grouped = peek().is("(") && !inside.is(")") && !inside.is("register") &&
                          !inside.text.starts_with("__ferry_") &&
                          (!starts_type(first + 1) || is_attribute(inside.text));
  if (!is_grouped) {
    const bool is_named = peek().kind == Token::identifier;
    place_.at += is_named ? 1 : 0;
    return {suffixes(type), is_named ? std::optional(first) : std::nullopt};
  }
  // What follows the group binds first.
  skip_group();
  type = suffixes(type);
  const size_t end = std::exchange(place_.at, first + 1);
  Declarator inner = declarator(type, found);
  expect(")");
  place_.at = end;
  return inner;
}

TypeRef Parser::suffixes(TypeRef type) {
  const Nesting nesting(*this);
  if (accept("(")) return function_suffix(std::move(type));
  if (tokens_[place_.at + 1].is("[") || !accept("[")) return type;
  return array_suffix(std::move(type));
}

// [ [static] [qualifiers] [bound | *] ]
TypeRef Parser::array_suffix(TypeRef element) {
  for (bool ignored = false; accept("static") || qualifier(ignored, ignored);) {
  }
  if (peek().is("*") && tokens_[place_.at + 1].is("]")) place_.at++;
  const size_t begin = place_.at;
  Expr *bound = peek().is("]") ? nullptr : build_.value(assignment());
  const auto count = bound != nullptr ? integer_value(*bound) : std::nullopt;
  if (count) forget_names(begin, place_.at);
  // With any parentheses, since the host's text repeats it.
  if (bound != nullptr)
    bound = spanning(begin, build_.node(Op::cast, promoted(bound->type), begin, {bound}));
  expect("]");
  return array_of(suffixes(std::move(element)), count, count ? nullptr : bound);
}

// ( [specifiers declarator, ...] [, ...] )
TypeRef Parser::function_suffix(TypeRef result) {
  Type type{.kind = Kind::function, .target = std::move(result)};
  if (peek().is("void") && tokens_[place_.at + 1].is(")")) place_.at++;
  place_.scopes.emplace_back();
  for (; !accept(")"); accept(",")) {
    if ((type.is_variadic = accept("..."))) continue;
    const size_t begin = place_.at;
    Symbol parameter = declared_symbol(specifiers());
    const TypeRef declared = parameter.declared_type = parameter.type;
    if (declared == nullptr) refuse(begin, "a parameter needs a type");
    if (declared->is(Kind::array)) parameter.type = derived(Kind::pointer, declared->target);
    if (declared->is(Kind::function)) parameter.type = derived(Kind::pointer, declared);
    parameter.role = Symbol::variable;
    parameter.declaration = {begin, place_.at};
    type.parameters.push_back(&declare(parameter));
  }
  place_.scopes.pop_back();
  return std::make_shared<const Type>(std::move(type));
}

// The next declarator, not yet in any scope.
Symbol Parser::declared_symbol(const Specifiers &specifiers) {
  Symbol symbol = specifiers.traits;
  Attributes found = specifiers.attributes;
  symbol.token = place_.at;
  const Declarator declared = specifiers.type != nullptr ? declarator(specifiers.type, found)
                                                         : Declarator{{}, expect_name()};
  while (attributes(found)) {
  }
  symbol.type = found.foreign.empty() ? declared.type : foreign(found.foreign);
  symbol.least_alignment = found.least_alignment;
  if (declared.name) {
    symbol.token = *declared.name;
    symbol.name = tokens_[symbol.token].text;
  }
  if (symbol.type == nullptr) return symbol;
  if (symbol.role == Symbol::type_name) {
    Record *record = symbol.type->record;
    if (record != nullptr && record->typedef_name.empty()) record->typedef_name = symbol.name;
    if (found.is_aligned && found.least_alignment != alignment_of(*symbol.type)) {
      Type aligned = *symbol.type;
      aligned.stated_alignment = found.least_alignment;
      symbol.type = std::make_shared<const Type>(std::move(aligned));
    }
  } else if (symbol.type->is(Kind::function)) {
    symbol.role = Symbol::function;
  }
  return symbol;
}

TypeRef Parser::type_name() {
  const size_t begin = place_.at;
  TypeRef type = declared_symbol(specifiers()).type;
  if (type == nullptr) refuse(begin, "expected a type");
  return type;
}

// The host's compiler checks these.
bool Parser::static_assertion() {
  if (peek().is("__extension__") && tokens_[place_.at + 1].is("_Static_assert")) place_.at++;
  if (!accept("_Static_assert") && !accept_keyword("static_assert")) return false;
  skip_group();
  expect(";");
  return true;
}

} // namespace ferry::compiler::c
