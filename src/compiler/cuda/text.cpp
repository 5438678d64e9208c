#include "compiler/cuda/text.hpp"

#include <fmt/core.h>

namespace ferry::compiler::cuda {
namespace {

constexpr std::string_view named_place =
    "const uint3 threadIdx, const uint3 blockIdx, const dim3 blockDim, const dim3 gridDim, "
    "::ferry::Row &ferry_row";
constexpr std::string_view unnamed_place = "uint3, uint3, dim3, dim3, ::ferry::Row &";

bool is_private_variable(const Declaration &declaration) {
  return is_device_variable(declaration) && declaration.has("static") &&
         !declaration.has("const") && !declaration.has("constexpr");
}

Scope scope_of(const Declaration &declaration) {
  Scope scope = declaration.scope;
  if (is_private_variable(declaration)) scope.emplace_back();
  return scope;
}

std::string name_of(const Namespace &space, size_t depth, const Settings &settings) {
  return space.name.empty() ? fmt::format("{}_{}", settings.module_symbol, depth)
                            : std::string(space.name);
}

std::string opening(const Scope &scope, const Settings &settings) {
  std::string text;
  for (size_t depth = 0; depth < scope.size(); depth++)
    text += fmt::format("{}namespace {} {{ ",
                        scope[depth].is_inline || scope[depth].name.empty() ? "inline " : "",
                        name_of(scope[depth], depth, settings));
  return text;
}

std::string on_cpu_first(std::string_view list, bool has_more) {
  return fmt::format("FERRY_FOR_CPU({}{})", list, has_more ? "," : "");
}

class Writer {
public:
  Writer(const Program &program, const Exports &exports, Edits edits, const Settings &settings)
      : program_(program), tokens_(program.tokens()), exports_(exports), settings_(settings),
        edits_(std::move(edits)) {
    for (const Declaration *declaration : program.kept())
      if (declaration->kind == Declaration::function && declaration->has_c_linkage &&
          !is_kernel(*declaration) && !declaration->has("static"))
        c_functions_.insert(declaration->names.begin(), declaration->names.end());
  }

  std::string write() {
    for (const Declaration *declaration : program_.kept()) edit_declaration(*declaration);
    list_members_of_parameters();
    out_ << "FERRY_BEGIN_TEXT\n";
    for (const Scope &scope : program_.outline().namespaces)
      out_ << opening(scope, settings_) << std::string(scope.size(), '}');
    for (const Declaration *declaration : program_.kept()) write_declaration(*declaration);
    for (const Kernel &kernel : exports_.kernels)
      if (kernel.is_instance()) write_instance(kernel);
    out_ << "\nFERRY_END_TEXT\n";
    return out_.text();
  }

private:
  void replace(size_t at, std::string text) { edits_[at].replacement = std::move(text); }
  void erase(TokenRange range) {
    for (size_t at = range.begin; at < range.end; at++) replace(at, "");
  }

  std::string_view edited(size_t at) const {
    const auto edit = edits_.find(at);
    return edit != edits_.end() && edit->second.replacement ? *edit->second.replacement
                                                            : tokens_[at].text;
  }

  std::string spelling(TokenRange range) const {
    std::string text;
    for (size_t at = range.begin; at < range.end; at++) text.append(edited(at)).append(" ");
    return text;
  }

  void edit_declaration(const Declaration &declaration) {
    const Names local = names_declared_in(tokens_, declaration.range);
    const bool has_place = is_kernel(declaration) && takes_its_place(tokens_, declaration);
    program_.for_each_token(declaration, [&](size_t at) {
      edit_token(at, has_place || local.contains(tokens_[at].text));
    });
    program_.for_each_token(declaration, [&](size_t at) {
      if (tokens_[at].is("__shared__")) edit_shared(at, declaration);
      if (declaration.kind != Declaration::variable && !local.contains(tokens_[at].text))
        check_subscript(at);
    });
    const size_t first = declaration.range.begin;
    // Linkage is given again where it matters, for functions.
    if (tokens_[first].is("extern") && tokens_[first + 1].kind == Token::string)
      erase({declaration.kind == Declaration::variable ? first + 1 : first, first + 2});
    if (is_private_variable(declaration))
      replace(find_token(tokens_, declaration.range, "static"), "");
    if (is_kernel(declaration)) edit_kernel(declaration, has_place);
  }

  // NVRTC refuses [] __device__ (), though every lambda that it sees is the device's.
  bool marks_lambda(size_t at) const {
    if (!is_one_of(tokens_[at].text, {"__host__", "__device__"})) return false;
    return marks_lambda(at - 1) ||
           (tokens_[at - 1].is("]") && starts_lambda(tokens_, tokens_[at - 1].partner));
  }

  void edit_token(size_t at, bool is_local) {
    const Token &token = tokens_[at];
    if (token.kind == Token::pragma && !token.text.starts_with("#pragma unroll") &&
        !token.text.starts_with("#pragma pack"))
      replace(at, "");
    if (token.is("::") && is_global_scope(tokens_, at)) replace(at, "FERRY_TOP::");
    if (token.kind != Token::identifier || is_member_access(tokens_, at)) return;
    if (is_built_in_variable(token.text) && !is_local)
      replace(at, fmt::format("FERRY_BUILT_IN({})", token.text));
    if (c_functions_.contains(token.text)) replace(at, fmt::format("FERRY_C_NAME({})", token.text));
    if (token.is("__noinline__") && !tokens_[at - 1].is("("))
      replace(at, "__attribute__((noinline))");
    if (marks_lambda(at)) replace(at, "");
    // What the host's headers spell in gcc's own ways.
    if (token.is("__null")) replace(at, "nullptr");
    if (token.is("__extension__") || token.is("register")) replace(at, "");
    if (token.is("__builtin_inff")) replace(at, "__builtin_huge_valf");
    if (token.is("__builtin_inf")) replace(at, "__builtin_huge_val");
  }

  // The debug backend lets a kernel touch all static storage, so these arrays are checked by name.
  void check_subscript(size_t at) {
    const Declarations &found = program_.named(tokens_[at].text);
    size_t before = at - 1;
    while (tokens_[before].is("(")) before--;
    if (found.empty() || !is_device_variable(*found[0]) || !tokens_[at + 1].is("[") ||
        is_member_access(tokens_, at) || tokens_[at - 1].is("::") || tokens_[before].is("&"))
      return;
    edits_[at + 1].after +=
        fmt::format(R"(FERRY_FOR_CPU(FerrySubscript<decltype({0})>{{"{0}"}})()", tokens_[at].text);
    edits_[tokens_[at + 1].partner].before += ")";
  }

  // __shared__ float a[8];   becomes, on the CPU,
  // typedef float type_a[8]; static thread_local type_a &a = ferry_static_shared<type_a>("a");
  void edit_shared(size_t mark, const Declaration &holder) {
    size_t first = mark;
    while (first > holder.range.begin &&
           !is_one_of(tokens_[first - 1].text, {";", "{", "}", ":"}) &&
           tokens_[first - 1].kind != Token::pragma)
      first = tokens_[first - 1].is(")") ? tokens_[first - 1].partner : first - 1;
    const Declaration shared = read_declaration(tokens_, {first, holder.range.end});
    const std::string original = spelling(shared.range);
    for (size_t at = first; at < shared.range.end; at = tokens_.skip(at)) {
      // Every shared variable is aligned more than any that CUDA asks for.
      if (is_one_of(tokens_[at].text, {"__align__", "alignas"})) erase({at, tokens_.skip(at + 1)});
      if (is_one_of(tokens_[at].text, {"__shared__", "__device__", "extern", "static"}))
        replace(at, "");
    }
    std::string references;
    for (const Declarator &declarator : shared.declarators) {
      if (declarator.name == nowhere) continue;
      const std::string_view name = tokens_[declarator.name].text;
      const std::string type = fmt::format("ferry_shared_{}_{}", name, ++shared_count_);
      replace(declarator.name, type);
      references += fmt::format("static thread_local {} &{} = ", type, name);
      references += shared.has("extern")
                        ? fmt::format("ferry_dynamic_shared<{}>(); ", type)
                        : fmt::format("ferry_static_shared<{}>(\"{}\"); ", type, name);
      for (size_t number = 0; number < exports_.kernels.size() && !shared.has("extern"); number++)
        if (exports_.kernels[number].definition == &holder && !holder.is_template)
          references += fmt::format("(void)&ferry_counted<{}, {}, sizeof({})>; ", number,
                                    shared_count_, type);
    }
    const std::string both = fmt::format("FERRY_FOR_GPU({}) FERRY_FOR_CPU(typedef {}{})", original,
                                         spelling(shared.range), references);
    erase(shared.range);
    replace(first, both);
  }

  // A plain kernel becomes the entry itself. A template becomes a function that entries call.
  void edit_kernel(const Declaration &kernel, bool has_place) {
    const bool is_plain = !kernel.is_template && !kernel.is_instantiation;
    const size_t end = kernel.has_body() ? kernel.body : kernel.range.end;
    for (size_t at = kernel.range.begin; at < end; at = tokens_.skip(at)) {
      if (is_one_of(tokens_[at].text, {"static", "extern", "inline", "__inline__",
                                       "__forceinline__", "__noinline__"}))
        replace(at, "");
      if (tokens_[at].is("__global__")) replace(at, is_plain ? "" : "__device__ __forceinline__");
      if (!is_plain && is_one_of(tokens_[at].text, {"__launch_bounds__", "__maxnreg__"}))
        erase({at, tokens_.skip(at + 1)});
    }
    if (is_plain) {
      edits_[kernel.range.begin].before = "FERRY_GLOBAL";
      replace(kernel.name, fmt::format("ferry_kernel_{}", kernel.names[0]));
    }
    const bool has_parameters = !split_list(tokens_, kernel.parameters).empty();
    if (!has_parameters) erase(kernel.parameters);
    for (size_t at = kernel.parameters.begin; at < kernel.parameters.end && !is_plain; at++)
      if (tokens_[at].is("__grid_constant__")) replace(at, "");
    edits_[kernel.parameters.begin - 1].after =
        on_cpu_first(has_place ? named_place : unnamed_place, has_parameters);
  }

  // The launcher must find the pointers in a struct that is passed by value.
  void list_members_of_parameters() {
    std::set<const Declaration *> types;
    for (const Kernel &kernel : exports_.kernels)
      for (const Declaration &parameter : kernel.parameters)
        if (parameter.declarators[0].pointers == 0)
          for (const Declaration *reached : program_.reached_from(parameter.range))
            types.insert(reached);
    for (const Declaration *type : types) list_members(*type);
  }

  void list_members(const Declaration &type) {
    // Which member of a union is in use can't be known.
    if (!type.is_class() || type.class_key == "union") return;
    std::string visits;
    for (TokenRange base : split_list(tokens_, type.bases)) {
      while (is_one_of(tokens_[base.begin].text, {"public", "protected", "private", "virtual"}))
        base.begin++;
      visits += fmt::format("ferry_visit.template base<{}>(*this); ", spelling(base));
    }
    visits += visits_of(type);
    edits_[tokens_[type.body].partner].before =
        fmt::format("FERRY_FOR_CPU(public: template <class FerryVisit> void "
                    "ferry_members(FerryVisit &ferry_visit) const {{ {}}})",
                    visits);
  }

  std::string visits_of(const Declaration &type) {
    std::string visits;
    for (const Declaration &member : type.members) {
      if (member.class_key == "struct" && member.names.empty())
        visits += visits_of(member);
      else
        list_members(member);
      if (member.kind != Declaration::variable || member.has("static")) continue;
      for (const Declarator &declarator : member.declarators)
        if (declarator.name != nowhere && !declarator.is_bit_field && !declarator.is_reference)
          visits += fmt::format("ferry_visit.member(\"{0}\", this->{0}); ",
                                tokens_[declarator.name].text);
    }
    return visits;
  }

  void write_declaration(const Declaration &declaration) {
    if (is_kernel(declaration) && declaration.is_instantiation) return;
    const bool is_c = declaration.kind == Declaration::function && declaration.has_c_linkage &&
                      c_functions_.contains(declaration.names[0]) && !is_kernel(declaration);
    // The text that comes before it should be on the declaration's line.
    if (tokens_[declaration.range.begin].kind != Token::pragma)
      out_.write_as(tokens_[declaration.range.begin], "");
    out_ << opening_of(declaration, settings_) << (is_c ? "extern \"C\" {" : "");
    program_.for_each_token(declaration, [&](size_t at) { write_token(at); });
    out_ << (is_c ? "}" : "") << closing_of(declaration);
  }

  void write_token(size_t at) {
    const auto edit = edits_.find(at);
    if (edit == edits_.end()) {
      out_.write(tokens_[at]);
      return;
    }
    out_ << edit->second.before;
    out_.write_as(tokens_[at], edited(at)) << edit->second.after;
  }

  void write_instance(const Kernel &kernel) {
    const Declaration &definition = *kernel.definition;
    std::string names;
    for (const std::string &name : kernel.parameter_names)
      names += (names.empty() ? "" : ", ") + name;
    const TokenRange arguments = kernel.instance->name_arguments;
    out_.write_as(tokens_[kernel.instance->name], "")
        << opening_of(definition, settings_)
        << fmt::format(
               "namespace {} {{ {}FERRY_GLOBAL void {} {}({} {}) {{ {}<{}({} {}); }} }}",
               kernel.instance_namespace(), kernel.bindings, tokens_.spelling(kernel.launch_bounds),
               kernel.entry(), on_cpu_first(named_place, !names.empty()),
               names.empty() ? "" : tokens_.spelling(definition.parameters), definition.names[0],
               arguments.empty() ? ">" : spelling({arguments.begin, arguments.end + 1}),
               on_cpu_first("threadIdx, blockIdx, blockDim, gridDim, ferry_row", !names.empty()),
               names)
        << closing_of(definition);
  }

  const Program &program_;
  const Tokens &tokens_;
  const Exports &exports_;
  const Settings &settings_;
  Edits edits_;
  Names c_functions_;
  int shared_count_ = 0;
  TextWriter out_;
};

} // namespace

std::vector<std::string> namespaces_of(const Declaration &declaration, const Settings &settings) {
  std::vector<std::string> names;
  for (const Namespace &space : scope_of(declaration))
    names.push_back(name_of(space, names.size(), settings));
  return names;
}

std::string opening_of(const Declaration &declaration, const Settings &settings) {
  return opening(scope_of(declaration), settings);
}

std::string closing_of(const Declaration &declaration) {
  std::string braces(scope_of(declaration).size(), '}');
  return braces;
}

std::string device_text(const Program &program, const Exports &exports, Edits edits,
                        const Settings &settings) {
  return Writer(program, exports, std::move(edits), settings).write();
}

} // namespace ferry::compiler::cuda
