#include "compiler/c/host_text.hpp"

#include "compiler/c/reductions.hpp"

#include <ferry/launch.h>

namespace ferry::compiler::c {
namespace {

std::string array_name(const Symbol &array) { return fmt::format("ferry_array_{}", array.token); }

bool is_reduction_pointer(const Symbol &symbol) {
  return symbol.is_parameter() && symbol.reduction != Reduction::none;
}

// An expression whose type is the fixed part of an array parameter's.
std::string first_element(const Symbol &array) {
  std::string text = fmt::format("{}[0]", array.name);
  for (const Type *type = array.type->target.get(); type->has_variable_size();
       type = type->target.get())
    text += "[0]";
  return text;
}

int ferry_type_of(const Type &type) {
  if (type.is(Kind::complex))
    return type.target->is(Kind::float_) ? FERRY_COMPLEX_FLOAT : FERRY_COMPLEX_DOUBLE;
  if (type.is_floating()) return type.is(Kind::float_) ? FERRY_FLOAT : FERRY_DOUBLE;
  return (type.is_unsigned() ? FERRY_UINT8 : FERRY_INT8) +
         __builtin_ctzll(size_of(type).value_or(1));
}

std::string parameter_entry(const Capture &capture) {
  const Symbol &symbol = *capture.symbol;
  const std::string name = string_literal(symbol.name);
  if (capture.form == Capture::value) return fmt::format("{{{}, FERRY_PARAMETER_VALUE}}", name);
  if (capture.form == Capture::array)
    return fmt::format("{{{}, FERRY_PARAMETER_ARRAY, {:d}}}", name, capture.read_only);
  return fmt::format("{{{}, FERRY_PARAMETER_REDUCTION, 0, {}, {}}}", name,
                     ferry_type_of(*reduced_type(symbol)), static_cast<int>(symbol.reduction));
}

std::string argument_for(const Capture &capture, const Function &kernel) {
  const Symbol &symbol = *capture.symbol;
  if (is_reduction_pointer(symbol)) return fmt::format("{{{0}, sizeof *{0}}}", symbol.name);
  if (capture.form != Capture::array) return fmt::format("{{&{0}, sizeof {0}}}", symbol.name);
  if (!capture.is_swapped) return array_name(symbol);
  std::vector<std::string> arrays;
  for (const Symbol *parameter : kernel.parameters())
    if (parameter->is_sized_array()) arrays.push_back(array_name(*parameter));
  const std::string complaint = fmt::format(
      "{}: '{}' no longer points to any of the kernel's array parameters, so its size is not known",
      kernel.symbol->name, symbol.name);
  return fmt::format("ferry_swapped_({}, (ferry_argument[]){{{}}}, {}, {})", symbol.name,
                     joined(arrays), arrays.size(), string_literal(complaint));
}

// Flags such as -fshort-enums would otherwise make the two sides differ in silence.
std::string size_assertion(const Capture &capture) {
  const Symbol &symbol = *capture.symbol;
  const bool is_pointer = symbol.type->is(Kind::pointer);
  const auto size = size_of(*(is_pointer ? fixed_part_of(symbol.type->target) : symbol.type));
  return fmt::format("_Static_assert(sizeof {} == {}, \"a flag or pragma changes the layout of {}, "
                     "which a loop uses\"); ",
                     is_pointer ? first_element(symbol) : std::string(symbol.name),
                     size.value_or(0), in_ascii(symbol.name));
}

// This runs once, as the body of the outermost of the loops that the macro spells.
std::string launch_text(const Launch &launch) {
  std::vector<std::string> bounds, arguments;
  std::string assertions;
  for (const Symbol *index : launch.loop->indices)
    bounds.push_back(fmt::format("ferry_first_{0}, ferry_end_{0}", index->name));
  for (const Capture &capture : launch.captures) {
    arguments.push_back(argument_for(capture, *launch.kernel));
    assertions += size_assertion(capture);
  }
  for (const Expr *bound : launch.extents)
    arguments.push_back(fmt::format("{{&{0}, sizeof {0}}}", extent_name(*bound)));
  arguments.emplace_back("{0}");
  return fmt::format("{{ {}ferry_check(ferry_launch_loop(&{}, {}, (int64_t[]){{{}}}, "
                     "(ferry_argument[]){{{}}})); break; }} ",
                     assertions, launch.entry, bounds.size(), joined(bounds), joined(arguments));
}

// These see the device's copy for themselves.
bool knows_residency(const Symbol &callee) {
  const auto &parameters = callee.type->parameters;
  const Record *first = parameters.empty() ? nullptr : parameters[0]->type->record;
  return callee.is_kernel || callee.name.starts_with("ferry_") ||
         (first != nullptr && first->tag == "ferry_grid");
}

// The array is fetched before a call's arguments are worked out, which is too early for f(x, g(x)).
void check_no_kernel_within(const Access &outer, const std::vector<Access> &accesses,
                            std::string_view name) {
  const Symbol *callee = outer.way == Access::passed ? callee_of(*outer.by) : nullptr;
  if (outer.way != Access::passed || (callee != nullptr && knows_residency(*callee))) return;
  for (const Access &inner : accesses) {
    const Symbol *kernel = inner.way == Access::passed ? callee_of(*inner.by) : nullptr;
    if (kernel != nullptr && kernel->is_kernel && !inner.what->type->target->is_const &&
        contains(outer.by->range, inner.what->token))
      refuse(inner.what->token,
             "'{}' may change '{}' on the device, among the arguments of a call that reads the "
             "host's copy; call it in a statement of its own",
             kernel->name, name);
  }
}

// The nearest lvalue around `place` whose address can be taken.
const Expr &addressable(const Expr &place) {
  const Member *member = place.member;
  const bool is_part =
      place.op == Op::part || (member != nullptr && (member->bits || member->name.empty()));
  return is_part ? addressable(place[0]) : place;
}

} // namespace

HostText::HostText(Parser &parser, const Settings &settings, Refusals &refusals)
    : parser_(parser), tokens_(parser.tokens()), settings_(settings), refusals_(refusals),
      is_erased_(tokens_.size() + 1) {
  erase_markers();
}

void HostText::erase(TokenRange range) {
  for (size_t at = range.begin; at < range.end; at++) is_erased_[at] = true;
}

// What is left of a loop or an atomic operation is its serial form.
void HostText::erase_markers() {
  for (size_t at = 0; at < tokens_.size(); at++) {
    const std::string_view word = tokens_[at].text;
    if (word == "__ferry_for" || word == "__ferry_atomic")
      erase({at, std::min(tokens_.skip(at + 1), tokens_.size())});
    else if (word.starts_with("__ferry_"))
      erase({at, at + 1});
  }
}

std::string HostText::edited(size_t token) const {
  const auto text_in = [&](const std::map<size_t, std::string> &edits) {
    return edits.contains(token) ? edits.at(token) : "";
  };
  return fmt::format("{}{}{}", text_in(before_), is_erased_[token] ? " " : tokens_[token].text,
                     text_in(after_));
}

// A call of the host's gets the whole array, where it can't also launch loops that change it.
void HostText::around_call(const Symbol &array, const Access &access, Needs &needs) {
  const Symbol *callee = callee_of(*access.by);
  if (callee != nullptr && knows_residency(*callee)) return;
  if (may_hand_back(access, parser_))
    refuse(access.what->token,
           "'{}' may be on the device, and this call may store or return its address, where later "
           "code would not look; call it inside the loop, or outside the kernel",
           array.name);
  const bool writes = !array.type->target->is_const && may_write(access, parser_);
  if (writes && (callee == nullptr ||
                 !(callee->is_device_function || tokens_[callee->token].in_system_header)))
    refuse(access.what->token,
           "'{}' may be on the device, and this call may change either copy of it; mark the "
           "function FERRY_KERNEL or FERRY_FUNCTION, make its parameter const, or call it outside "
           "the kernel",
           array.name);
  needs.sizes.insert(&array);
  needs.wraps.push_back(
      {access.by->range,
       fmt::format(" __extension__({{ ferry_array ferry_whole {0}= ferry_before_access_({1}.data, "
                   "{1}.bytes, {2}); ",
                   writes ? "__attribute__((cleanup(ferry_after_write_))) " : "", array_name(array),
                   string_literal(array.name)),
       "; })"});
}

// x[0] = x[1]  becomes, in effect,  (*fetched(&x[0]) = *fetched(&x[1]), push(&x[0]))
void HostText::keep_in_step(const Symbol &pointer, const Access &access, Needs &needs) {
  const bool has_size = pointer.is_sized_array() || is_reduction_pointer(pointer);
  if (access.way == Access::passed && has_size) return around_call(pointer, access, needs);
  if (access.way == Access::escaped && has_size)
    refuse(access.what->token,
           "'{}' may be on the device, where whatever uses this address later would not look; keep "
           "it only in a local pointer, or do this outside the kernel",
           pointer.name);
  if (access.way != Access::read && access.way != Access::write) return;
  if (!needs.places.insert(access.what).second) return;
  const Expr &place = addressable(*access.what);
  const bool writes = access.way == Access::write, is_arrow = place.is(Op::deref, "->");
  const std::string view = fmt::format("ferry_written_{}", writes ? access.by->token : 0);
  needs.wraps.push_back(
      {place.range,
       fmt::format(" ({}__extension__({{ __auto_type ferry_at_{} = {}(", is_arrow ? "" : "*",
                   place.range.end, is_arrow ? "" : "&"),
       fmt::format("); {1}ferry_before_access_(ferry_at_{0}, sizeof *ferry_at_{0}, {2}); "
                   "ferry_at_{0}; }}))",
                   place.range.end, writes ? view + " = " : "", string_literal(pointer.name))});
  if (writes)
    needs.wraps.push_back(
        {access.by->range,
         fmt::format(
             " __extension__({{ ferry_array {0} __attribute__((cleanup(ferry_after_write_))); ",
             view),
         "; })"});
}

// The extents and sizes of array parameters, before the kernel can change what they are made of.
std::string HostText::on_entry(const Function &kernel, const std::vector<Launch> &launches,
                               const Needs &needs) const {
  std::string text;
  std::set<const Expr *> declared;
  const auto extent = [&](const Expr &bound) {
    if (!declared.insert(&bound).second) return extent_name(bound);
    text += fmt::format("const {} {} =", basic_name(*bound.type), extent_name(bound));
    for (size_t at = bound.range.begin; at < bound.range.end; at++) {
      if (is_one_of(tokens_[at].text, {"++", "--", "=", "+=", "-="}))
        refuse(at, "the extent of a kernel's array must not change a variable");
      text += " " + edited(at);
    }
    text += "; ";
    return extent_name(bound);
  };
  std::set<const Symbol *> sizes = needs.sizes;
  bool swaps = false;
  for (const Launch &launch : launches) {
    for (const Expr *bound : launch.extents) extent(*bound);
    for (const Capture &capture : launch.captures) {
      if (capture.form == Capture::array) sizes.insert(capture.symbol);
      swaps |= capture.is_swapped;
    }
  }
  for (const Symbol *array : kernel.parameters()) {
    if (!sizes.contains(array) && !(swaps && array->is_sized_array())) continue;
    std::string bytes = "sizeof " + first_element(*array);
    for (const Type *type = array->declared_type.get();
         array->is_sized_array() &&
         (type == array->declared_type.get() || type->has_variable_size());
         type = type->target.get())
      bytes = fmt::format("ferry_bytes_({}, {})",
                          type->bound != nullptr ? extent(*type->bound)
                                                 : std::to_string(type->count.value_or(0)),
                          bytes);
    text += fmt::format("const ferry_argument {} = {{{}, {}}}; ", array_name(*array), array->name,
                        bytes);
  }
  return text;
}

std::string HostText::tables(const Launch &launch) const {
  std::vector<std::string> parameters;
  parameters.reserve(launch.captures.size());
  for (const Capture &capture : launch.captures) parameters.push_back(parameter_entry(capture));
  for (const Expr *bound : launch.extents)
    parameters.push_back(fmt::format("{{{}, FERRY_PARAMETER_VALUE}}",
                                     string_literal(tokens_.spelling(bound->range))));
  const size_t count = parameters.size();
  parameters.emplace_back("{0}");
  return fmt::format(
      " extern const ferry_module {0} __attribute__((visibility(\"hidden\"))); "
      "__attribute__((visibility(\"hidden\"))) void ferry_unchecked_{0}_{1}(const ferry_work *), "
      "ferry_checked_{0}_{1}(const ferry_work *); "
      "static const ferry_parameter {1}_parameters[] = {{{2}}}; "
      "static ferry_kernel {1} = {{.size = sizeof(ferry_kernel), .flags = {3}, .module = &{0}, "
      ".name = {4}, .line = {5}, .parameter_count = {6}, .parameters = {1}_parameters, "
      ".entry = \"{1}\", .host = ferry_unchecked_{0}_{1}, .checked = ferry_checked_{0}_{1}}}; ",
      settings_.module_symbol, launch.entry, joined(parameters),
      launch.waits ? "FERRY_KERNEL_WAITS" : "0", string_literal(launch.kernel->symbol->name),
      tokens_[launch.loop->marker].line, count);
}

void HostText::add_kernel(const Function &kernel, const std::vector<Launch> &launches) {
  Needs needs;
  const Names names = serial_names(kernel, parser_);
  for (const Symbol *parameter : kernel.parameters()) {
    if (!parameter->type->is(Kind::pointer)) continue;
    const std::vector<Access> accesses = accesses_through(*parameter, names);
    for (const Access &access : accesses)
      attempt(refusals_, [&] {
        check_no_kernel_within(access, accesses, parameter->name);
        keep_in_step(*parameter, access, needs);
      });
  }
  std::ranges::stable_sort(needs.wraps, {},
                           [](const Wrap &wrap) { return wrap.range.end - wrap.range.begin; });
  for (const Wrap &wrap : needs.wraps) {
    before_[wrap.range.begin].insert(0, wrap.before);
    after_[wrap.range.end - 1] += wrap.after;
  }

  const TokenRange head = kernel.symbol->declaration, body = kernel.symbol->definition;
  before_[body.begin] = "{ " + on_entry(kernel, launches, needs);
  after_[body.end - 1] += " }";
  // Extents such as x[row_start[n]] were edited only for their copies in the body.
  for (auto *edits : {&before_, &after_})
    edits->erase(edits->lower_bound(head.begin), edits->lower_bound(head.end));
  // Launches take the addresses of variables.
  for (size_t at = head.begin; at < body.end; at++)
    if (tokens_[at].is("register")) erase({at, at + 1});
  for (const Launch &launch : launches) {
    before_[head.begin] += tables(launch);
    erase(launch.loop->replaced);
    after_[launch.loop->replaced.begin - 1] += launch_text(launch);
  }
}

std::string HostText::text(const std::set<std::string_view> &device_only) const {
  // clang ignores the pragma after a use. Before a line marker, it moves no line.
  const std::string &source = tokens_.source();
  std::string text =
      source.substr(0, source.rfind("\n# ", tokens_[0].text.data() - source.data()) + 1);
  const char *copied = source.data() + text.size();
  for (const std::string_view name : device_only) text += fmt::format("#pragma weak {}\n", name);
  for (size_t at = 0; at <= tokens_.size(); at++) {
    if (!is_erased_[at] && !before_.contains(at) && !after_.contains(at) && at < tokens_.size())
      continue;
    text.append(copied, tokens_[at].text.begin()).append(edited(at));
    copied = tokens_[at].text.end();
  }
  return text;
}

} // namespace ferry::compiler::c
