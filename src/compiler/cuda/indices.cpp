#include "compiler/cuda/indices.hpp"

#include "compiler/cuda/exports.hpp"

namespace ferry::compiler::cuda {
namespace {

constexpr std::string_view any_number = "1";

bool is_small_number(const Token &token) {
  return token.kind == Token::number && token.text.size() < 4 &&
         token.text.find_first_not_of("0123456789") == std::string_view::npos;
}

} // namespace

bool is_index_type(const Tokens &tokens, TokenRange range) {
  for (size_t at = range.begin; at < range.end; at++)
    if (!is_one_of(tokens[at].text,
                   {"const", "auto", "int", "long", "unsigned", "std", "::", "size_t", "ptrdiff_t",
                    "intptr_t", "uint", "int32_t", "uint32_t", "int64_t", "uint64_t"}))
      return false;
  return !range.empty();
}

void IndexReader::define(std::string_view name, TokenRange value) {
  if (const std::optional<Sum> sum = read_whole(value)) known_[name] = *sum;
}

size_t IndexReader::end_of_position(TokenRange range) const {
  Sum sum = read_sum(range).value_or(Sum());
  sum.erase({any_number});
  return sum == Sum{Product{"threadIdx"}, Product{"blockIdx", "blockDim"}} ? range.begin : nowhere;
}

bool IndexReader::is_width(TokenRange range) const {
  return read_whole(range) == Sum{Product{"gridDim", "blockDim"}};
}

std::optional<IndexReader::Sum> IndexReader::read_whole(TokenRange range) const {
  std::optional<Sum> sum = read_sum(range);
  return range.empty() ? sum : std::nullopt;
}

// sum: product (+ product)*, as far as the products are understood
std::optional<IndexReader::Sum> IndexReader::read_sum(TokenRange &range) const {
  std::optional<Sum> sum = read_product(range);
  while (sum && !range.empty() && tokens_[range.begin].is("+")) {
    TokenRange rest{range.begin + 1, range.end};
    std::optional<Sum> more = read_product(rest);
    if (!more) break;
    sum->merge(*more);
    range = rest;
  }
  return sum;
}

// product: factor (* factor)?
std::optional<IndexReader::Sum> IndexReader::read_product(TokenRange &range) const {
  std::optional<Sum> product = read_factor(range);
  if (product && !range.empty() && tokens_[range.begin].is("*")) {
    range.begin++;
    const std::optional<Sum> other = read_factor(range);
    if (!other || product->size() != 1 || other->size() != 1) return {};
    Product factors = *product->begin();
    factors.insert(other->begin()->begin(), other->begin()->end());
    product = Sum{factors};
  }
  const bool goes_on = !range.empty() && is_one_of(tokens_[range.begin].text,
                                                   {"*", "/", "%", ".", "[", "(", "++", "--"});
  return goes_on ? std::nullopt : product;
}

// factor: built-in . x | number | variable | ( type ) factor
//       | (type | static_cast < type >)? ( sum )
std::optional<IndexReader::Sum> IndexReader::read_factor(TokenRange &range) const {
  if (range.empty()) return {};
  size_t at = range.begin++;
  const Token &first = tokens_[at];
  if (is_built_in_variable(first.text) && tokens_[at + 1].is(".") && tokens_[at + 2].is("x")) {
    range.begin += 2;
    return Sum{Product{first.text}};
  }
  if (is_small_number(first)) return Sum{Product{any_number}};
  if (const auto found = known_.find(first.text); found != known_.end()) return found->second;
  if (first.is("(") && is_index_type(tokens_, inside(tokens_, at))) {
    range.begin = tokens_.skip(at);
    return read_factor(range);
  }
  const size_t after = skip_template_arguments(tokens_, at + 1);
  if (first.is("static_cast") ? is_index_type(tokens_, {at + 2, after - 1})
                              : is_index_type(tokens_, {at, after}))
    at = after;
  if (!tokens_[at].is("(")) return {};
  range.begin = tokens_.skip(at);
  return read_whole(inside(tokens_, at));
}

} // namespace ferry::compiler::cuda
