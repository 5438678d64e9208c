// The parts of a module: types, tables, functions, and a kernel for each loop.
#include "compiler/c/emitter.hpp"
#include "compiler/c/library.hpp"
#include "compiler/c/reductions.hpp"

#include <ferry/launch.h>

#include <utility>

namespace ferry::compiler::c {
namespace {

// Other files' C gives a function that the GPU's compiler would refuse the same new name.
std::string linked_name(const Symbol &function) {
  return fmt::format("{}{}", is_taken_on_gpu(function.name) ? "ferry_c_" : "",
                     in_ascii(function.name));
}

std::string external_name(const Symbol &function) {
  return fmt::format("FERRY_C_EXTERNAL({})", linked_name(function));
}

std::string alignment_prefix(int64_t alignment) {
  return alignment > 1 ? fmt::format("__attribute__((aligned({}))) ", alignment) : "";
}

} // namespace

std::string Emitter::name_of(const Symbol &symbol) {
  return fmt::format("{}_{}", in_ascii(symbol.name), symbol.token);
}

std::string Emitter::name_of(const Record &record, const Member &member) {
  return fmt::format("{}_{}", in_ascii(member.name), &member - record.members.data());
}

std::string Emitter::spelled(const TypeRef &type, size_t token, bool needs_size) {
  const std::string qualifier = type->is_volatile && type->is_real() ? " volatile" : "";
  switch (type->kind) {
  case Kind::bool_: return "bool" + qualifier;
  case Kind::char_: return "signed char" + qualifier;
  case Kind::char_as_unsigned: return "unsigned char" + qualifier;
  case Kind::long_double:
    refuse(token, "a GPU has no long double; use double, and no L on numbers");
  case Kind::foreign:
    refuse(token, "a loop or FERRY_FUNCTION can't use a type made with {}; use C's standard types",
           type->name);
  case Kind::complex:
    if (type->target->is_integer())
      refuse(token, "a complex number's parts must be float or double");
    return fmt::format("ferry::c::Complex<{}>", spelled(type->target, token));
  case Kind::pointer:
    if (type->target->is(Kind::void_)) return "char *"; // on which gcc allows arithmetic
    return spelled(fixed_part_of(type->target), token, false) + " *";
  case Kind::array:
    if (type->has_variable_size())
      refuse(token, "a loop or FERRY_FUNCTION can't have a variable-length local array; give it a "
                    "constant size, or pass a work array to the kernel");
    if (type->count.value_or(0) <= 0)
      refuse(token,
             "a loop or FERRY_FUNCTION can't use an array of unknown or zero length, such as "
             "a flexible member; give it a size");
    return fmt::format("ferry::c::Array<{}, {}>", spelled(type->target, token, needs_size),
                       *type->count);
  case Kind::function: {
    std::string text = "ferry::c::Function<" + spelled(type->target, token, false);
    for (const Symbol *parameter : type->parameters)
      text += ", " + spelled(parameter->type, token, false);
    return text + ">";
  }
  case Kind::record: return record_name(*type->record, token, needs_size);
  default: return basic_name(*type) + qualifier;
  }
}

// In a box, an array can be assigned, captured and passed like any other object.
std::string Emitter::object_type(const TypeRef &type, size_t token) {
  const std::string text = spelled(type, token);
  return type->is(Kind::array) ? fmt::format("ferry::c::Box<{}>", text) : text;
}

std::string Emitter::record_name(const Record &record, size_t token, bool needs_size) {
  std::string name = fmt::format(
      "{}_{}", in_ascii(record.tag.empty() ? record.typedef_name : record.tag), record.token);
  if (declared_records_.insert(&record).second) {
    types_ += fmt::format("{} {};\n", record.is_union ? "union" : "struct", name);
    // Not yet, since it may hold the struct that is being defined.
    if (!needs_size && record.is_complete) pointed_to_.emplace_back(&record, token);
  }
  if (needs_size && defined_records_.insert(&record).second) define_record(record, name, token);
  return name;
}

void Emitter::define_record(const Record &record, const std::string &name, size_t token) {
  std::string members;
  for (const Member &member : record.members)
    members +=
        fmt::format("  {}{} {}{};\n", alignment_prefix(member.least_alignment),
                    spelled(member.type, token), member.is_padding() ? "" : name_of(record, member),
                    member.bits ? fmt::format(" : {}", *member.bits) : "");
  if (record.size.value_or(0) == 0)
    refuse(token, "a loop or FERRY_FUNCTION can't use a struct that is empty, incomplete, or laid "
                  "out by an attribute other than packed and aligned");
  const bool is_packed = record.packing > 0;
  if (is_packed) types_ += fmt::format("#pragma pack(push, {})\n", record.packing);
  types_ += fmt::format("{} {}{} {{\n{}}};\n", record.is_union ? "union" : "struct",
                        alignment_prefix(record.least_alignment), name, members);
  if (is_packed) types_ += "#pragma pack(pop)\n";
  types_ += fmt::format("static_assert(sizeof({}) == {}, \"laid out otherwise on the host\");\n",
                        name, *record.size);
}

std::string Emitter::head_of(const Symbol &function, const std::string &name) {
  if (function.type->is_variadic)
    refuse(function.token,
           "'{}' takes a variable number of arguments, which a FERRY_FUNCTION can't",
           function.name);
  std::vector<std::string> parameters;
  for (const Symbol *parameter : function.type->parameters)
    parameters.push_back(spelled(parameter->type, parameter->token) + " " + name_of(*parameter));
  return fmt::format("FERRY_DEVICE {} {}({})",
                     spelled(unqualified(function.type->target), function.token), name,
                     joined(parameters));
}

std::string Emitter::function_name(const Expr &use) {
  const Symbol &symbol = *use.symbol;
  if (symbol.is_kernel)
    refuse(use.token,
           "'{}' is a FERRY_KERNEL, which only the host can call; call it outside the "
           "loop, or mark it FERRY_FUNCTION instead",
           symbol.name);
  const bool is_here = !symbol.definition.empty();
  const bool is_in_system_header = parser_.tokens()[symbol.token].in_system_header;
  if (!symbol.is_device_function &&
      !(symbol.is_inline && is_here && (symbol.is_static || !is_in_system_header))) {
    if (!library_function(symbol).empty())
      refuse(use.token,
             "a loop can call '{}', but not take its address; wrap it in a FERRY_FUNCTION",
             symbol.name);
    if (is_in_system_header)
      refuse(use.token,
             "'{}' runs only on the host; a loop can call a FERRY_FUNCTION, the maths "
             "library for float and double, printf, assert, memcpy and memset",
             symbol.name);
    refuse(use.token, "'{}' runs only on the host; to call it from a loop, mark it FERRY_FUNCTION",
           symbol.name);
  }
  if (!is_here && symbol.is_static)
    refuse(use.token, "'{}' is static, but this file does not define it", symbol.name);
  if (!is_here && piece_.launch == nullptr) called_by_functions_.insert(symbol.name);
  if (reached_.insert(&symbol).second) {
    if (is_here) {
      functions_to_define_.push_back(&symbol);
    } else {
      imports_ += fmt::format("extern \"C\" {};\n", head_of(symbol, external_name(symbol)));
      needs_.push_back(linked_name(symbol));
    }
  }
  return is_here ? name_of(symbol) : external_name(symbol);
}

void Emitter::define_function(const Symbol &symbol) {
  const Function &function = parser_.definition_of(symbol);
  piece_ = {.function = &function, .exits = {.wall = function.range(), .by_return = true}};
  const std::string head = "static " + head_of(symbol, name_of(symbol));
  prototypes_ += head + ";\n";
  std::string body = line_mark(symbol.token);
  functions_ += body + head;
  body.clear();
  for (const Symbol *parameter : function.parameters()) body += record_bounds(parameter->type);
  body += statement(*function.body);
  // C lets control reach the end of a function whose result is not used.
  const bool has_result = !symbol.type->target->is(Kind::void_);
  functions_ +=
      fmt::format(" {{ {}{}{} }}\n", piece_.literals, body, has_result ? " return {};" : "");
}

void Emitter::export_function(const Symbol &symbol) {
  if (reached_.insert(&symbol).second) functions_to_define_.push_back(&symbol);
  std::vector<std::string> arguments;
  for (const Symbol *parameter : symbol.type->parameters) arguments.push_back(name_of(*parameter));
  entries_ +=
      fmt::format("extern \"C\" {} {{ return {}({}); }}\n", head_of(symbol, external_name(symbol)),
                  name_of(symbol), joined(arguments));
  defines_.push_back(linked_name(symbol));
}

void Emitter::define_table(const Expr &use) {
  const Symbol &symbol = *use.symbol;
  if (!symbol.type->is_const || symbol.type->is_volatile)
    refuse(use.token,
           "'{}' is a {} variable that can change, and the device would not see that; "
           "pass it as a parameter, or make it const{}",
           symbol.name, symbol.at_file_scope || symbol.is_extern ? "global" : "static",
           element_of(symbol.type)->is(Kind::pointer) ? " (with a const after the *)" : "");
  if (!symbol.initializer && !symbol.is_static)
    refuse(use.token,
           "the value of '{}' is not in this file; pass it as a parameter, or define it "
           "as static const in a header",
           symbol.name);
  if (!reached_.insert(&symbol).second) return;
  Piece saved = std::exchange(piece_, {});
  attempt(refusals_, [&] {
    const std::string type = object_type(symbol.type, use.token);
    const std::string values =
        initial_value(symbol.initializer.value_or(Initializer{}), symbol.type, symbol.token);
    tables_ += fmt::format("{}static FERRY_DEVICE {}{} const {} = {};\n", line_mark(symbol.token),
                           alignment_prefix(symbol.least_alignment), type, name_of(symbol), values);
  });
  piece_ = std::move(saved);
}

// An array that is only read stays const up to here, so that a GPU may read it through its cache.
std::string Emitter::parameter_for(const Capture &capture, std::string &views) {
  const Symbol &symbol = *capture.symbol;
  const std::string name = name_of(symbol);
  if (capture.form == Capture::value)
    return fmt::format("{} {}", object_type(unqualified(symbol.type), symbol.token), name);
  if (capture.form == Capture::reduction)
    return fmt::format("{} *{}_target", spelled(unqualified(reduced_type(symbol)), symbol.token),
                       name);
  const std::string element = spelled(fixed_part_of(symbol.type->target), symbol.token);
  views += fmt::format("  {0} *const {1} = ({0} *){1}_data;\n", element, name);
  return fmt::format("{}{} *FERRY_RESTRICT {}_data", element, capture.read_only ? " const" : "",
                     name);
}

void Emitter::add_loop(Launch &launch) {
  const Loop &loop = *launch.loop;
  piece_ = {.function = launch.kernel,
            .launch = &launch,
            .exits = {.wall = loop.body->range, .what = "a parallel loop", .by_continue = true}};
  const std::string mark = line_mark(loop.marker), body = statement(*loop.body);
  const char *barrier = launch.has_scratch_array ? "ferry::one_at_a_time(); " : "";

  std::vector<std::string> parameters{"const ferry_loop ferry_bounds"}, of_body;
  std::string views, reductions, starts;
  for (const Symbol *index : loop.indices) of_body.push_back("long " + name_of(*index));
  for (const Capture &capture : launch.captures) {
    parameters.push_back(parameter_for(capture, views));
    if (capture.form != Capture::reduction) continue;
    const Symbol &symbol = *capture.symbol;
    const std::string type = spelled(unqualified(reduced_type(symbol)), symbol.token),
                      name = name_of(symbol);
    const int operation = static_cast<int>(symbol.reduction);
    of_body.push_back(fmt::format("{} *{}", type, name));
    reductions += fmt::format(", ferry::reduce<{}>({}_target)", operation, name);
    if (!capture.needs_start) continue;
    views += fmt::format("  const {0} {1}_start = *{1}_target;\n", type, name);
    starts += fmt::format("*{0} = ferry::Reduction<{1}, {2}>::combine(*{0}, {0}_start); ", name,
                          operation, type);
  }
  for (const Expr *bound : launch.extents)
    parameters.push_back(spelled(bound->type, bound->token) + " " + extent_name(*bound));
  if (parameters.size() - 1 > FERRY_MAX_PARAMETERS)
    refuse(loop.marker,
           "this loop uses more than {} variables and extents; gather some in a struct",
           FERRY_MAX_PARAMETERS);

  loops_.push_back({launch.entry});
  entries_ += fmt::format(
      "#if !defined __CUDACC_RTC__ || defined FERRY_BUILD_{0} || defined FERRY_BUILD_ALL{1}"
      "FERRY_LOOP_KERNEL void {0}({2}) {{\n{3}"
      "  ferry::run_loop<{4}>(ferry_bounds, [=]({5}) FERRY_BODY {{ {6}do {{{7} }} while (0); "
      "}}{8});\n"
      "}}\n#endif\n",
      launch.entry, mark, joined(parameters), views, loop.indices.size(), joined(of_body),
      piece_.literals + barrier + starts, body, reductions);
  cpu_text_ +=
      fmt::format("extern \"C\" [[gnu::visibility(\"hidden\")]] void FERRY_VERSIONED({}_{})"
                  "(const ferry_work *work) {{ ferry::call_on_host({}, work); }}\n",
                  settings_.module_symbol, launch.entry, launch.entry);
}

void Emitter::finish(Translation &translation) {
  // Each may add to the list that it came from.
  for (size_t next = 0; next < functions_to_define_.size(); next++)
    attempt(refusals_, [&] { define_function(*functions_to_define_[next]); });
  for (size_t next = 0; next < pointed_to_.size(); next++) {
    const auto pointee = pointed_to_[next];
    attempt(refusals_, [&] { record_name(*pointee.first, pointee.second, true); });
  }
  if (entries_.empty()) return;
  // The types' namespace differs between files and between the two CPU versions, which must not
  // share instances of templates. It has a name, so that other files' functions can take the types.
  const std::string space = fmt::format("FERRY_C_EXTERNAL({}_types)", settings_.module_symbol);
  translation.text =
      fmt::format("namespace {0} {{\n{1}}}\nusing namespace {0};\n{2}{3}{4}{5}{6}", space, types_,
                  imports_, prototypes_, tables_, functions_, entries_);
  translation.cpu_text = cpu_text_;
  translation.preludes = {"loop.hpp", "c_language.hpp", "c_library.hpp"};
  if (translation.text.find("ferry::c::Complex") != std::string::npos)
    translation.preludes.insert(translation.preludes.end(),
                                {"complex_formulas.hpp", "c_complex.hpp"});
  if (translation.text.find("ferry::c::atomic") != std::string::npos)
    translation.preludes.emplace_back("c_atomics.hpp");
  translation.check_definitions = {"FERRY_BUILD_ALL"};
  translation.entries = loops_;
  translation.defines = defines_;
  translation.needs = needs_;
}

} // namespace ferry::compiler::c
