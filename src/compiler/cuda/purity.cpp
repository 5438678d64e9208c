#include "compiler/cuda/purity.hpp"

#include "compiler/cuda/indices.hpp"

namespace ferry::compiler::cuda {

bool has_integer_type(const Tokens &tokens, const Declaration &declaration) {
  const auto &words = declaration.type_words;
  const size_t type = declaration.type_name;
  if (words.empty()) return type != nowhere && is_index_type(tokens, {type, type + 1});
  return std::none_of(words.begin(), words.end(), [](std::string_view word) {
    return is_one_of(word, {"float", "double", "auto"});
  });
}

Purity::Purity(const Program &program, const Declaration &kernel, const Declarations &reached)
    : program_(program), tokens_(program.tokens()),
      local_(names_declared_in(tokens_, kernel.range)) {
  for (const Declaration *declaration : reached) {
    hides_calls_ |=
        declaration->kind == Declaration::function && tokens_[declaration->name].is("operator");
    for (const Declaration &member : declaration->members)
      hides_calls_ |= mentions(tokens_, member.range, "(");
    passes_references_ |= mentions(tokens_, declaration->parameters, "&") ||
                          mentions(tokens_, declaration->parameters, "&&");
    if (declaration->kind != Declaration::function) note_ranks(*declaration);
  }
  for (size_t at = kernel.range.begin; at < kernel.range.end; at++)
    if (is_one_of(tokens_[at].text, {"typedef", "using"}))
      note_ranks(read_declaration(tokens_, {at, kernel.range.end}));
  find_integers(kernel, reached);
}

size_t Purity::rank_of(std::string_view name) const {
  const auto found = ranks_.find(name);
  return found != ranks_.end() ? found->second : 0;
}

size_t Purity::rank_of_type(const Declaration &declaration) const {
  return declaration.type_name != nowhere ? rank_of(tokens_[declaration.type_name].text) : 0;
}

void Purity::note_ranks(const Declaration &declaration) {
  for (const Declaration &member : declaration.members) note_ranks(member);
  for (const Declarator &declarator : declaration.declarators) {
    if (declarator.name == nowhere || declarator.is_nested) continue;
    const size_t inner = declarator.pointers == 0 ? rank_of_type(declaration) : 0;
    size_t &rank = ranks_[tokens_[declarator.name].text];
    rank = std::max(rank, declarator.extents.size() + inner);
  }
}

bool Purity::is_dereference(size_t at) const {
  if (!tokens_[at].is("*")) return false;
  if (!tokens_[at - 1].is(")")) return tokens_[at - 1].kind == Token::punctuator;
  // The parentheses may be a cast.
  const Token &last = tokens_[at - 2];
  return last.kind != Token::number && !last.is(")") && !local_.contains(last.text) &&
         !is_member_access(tokens_, at - 2);
}

bool Purity::is_pure_word(size_t at) const {
  const std::string_view word = tokens_[at].text;
  if (is_fundamental_type(word) || is_index_type(tokens_, {at, at + 1}) ||
      is_one_of(word, {"constexpr", "static_cast", "__restrict__"}))
    return true;
  const Declarations &found = program_.named(word);
  return is_name(tokens_[at]) && !is_called(tokens_, at) &&
         std::none_of(found.begin(), found.end(), [](auto *other) {
           return other->has("__shared__") ||
                  (is_device_variable(*other) && !other->has("__constant__"));
         });
}

bool Purity::is_pure(TokenRange range) const {
  for (size_t at = range.begin; at < range.end; at++) {
    const Token &token = tokens_[at];
    if (token.kind == Token::identifier
            ? !is_pure_word(at)
            : token.kind == Token::pragma || is_one_of(token.text, {"[", "{", "->", "&"}) ||
                  is_dereference(at) || (token.is("::") && is_global_scope(tokens_, at)))
      return false;
  }
  return true;
}

void Purity::note_integers(const Declaration &declaration, Names &integers, Names &others) const {
  const bool is_integer = declaration.class_key == "enum" || has_integer_type(tokens_, declaration);
  (is_integer ? integers : others).insert(declaration.names.begin(), declaration.names.end());
  for (const Declaration &member : declaration.members) note_integers(member, integers, others);
}

// By spelling, among the parameters and all that the kernel reaches.
void Purity::find_integers(const Declaration &kernel, const Declarations &reached) {
  Names others;
  for (const Declaration *declaration : reached) note_integers(*declaration, integers_, others);
  for (const TokenRange list : {kernel.template_parameters, kernel.parameters})
    for (const TokenRange parameter : split_list(tokens_, list))
      note_integers(read_declaration(tokens_, parameter), integers_, others);
  for (const std::string_view name : others) integers_.erase(name);
}

bool Purity::is_exact(TokenRange range, const Names &declared) const {
  for (size_t at = range.begin; at < range.end; at++) {
    const std::string_view word = tokens_[at].text;
    const bool is_coordinate =
        tokens_[at - 1].is(".") && is_built_in_variable(tokens_[at - 2].text);
    const bool is_integer =
        is_member_access(tokens_, at)
            ? is_coordinate || (integers_.contains(word) && !is_one_of(word, {"x", "y", "z", "w"}))
            : integers_.contains(word) || declared.contains(word) || tokens_[at + 1].is(".") ||
                  is_one_of(word, {"constexpr", "static_cast"}) ||
                  is_index_type(tokens_, {at, at + 1});
    if (tokens_[at].kind == Token::number ? word.find_first_of(".eEpP") != std::string_view::npos
                                          : tokens_[at].kind == Token::identifier && !is_integer)
      return false;
  }
  return true;
}

void Purity::follow_integers(TokenRange statement) {
  const Declaration declaration = read_declaration(tokens_, statement);
  const Names own(declaration.names.begin(), declaration.names.end());
  if (is_index_type(tokens_, {statement.begin, statement.begin + 1}) && is_exact(statement, own))
    return integers_.insert(own.begin(), own.end());
  if (is_exact(statement)) return;
  for (size_t at = statement.begin; at < statement.end; at++)
    if (own.contains(tokens_[at].text) || changes_operand(tokens_[at + 1]))
      integers_.erase(tokens_[at].text);
}

} // namespace ferry::compiler::cuda
