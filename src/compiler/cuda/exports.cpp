#include "compiler/cuda/exports.hpp"

#include <fmt/core.h>

namespace ferry::compiler::cuda {
namespace {

bool waits_for_others(std::string_view name) {
  return name.starts_with("__syncthreads") || name == "__syncwarp" || name == "__activemask" ||
         (name.starts_with("__") && name.ends_with("_sync"));
}

// float, 32 gives _float_32, and -1 gives _minus_1.
std::string suffix_of(const Tokens &tokens, TokenRange arguments) {
  std::string suffix;
  for (size_t at = arguments.begin; at < arguments.end; at++) {
    const Token &token = tokens[at];
    if (token.kind == Token::identifier || token.kind == Token::number)
      suffix += fmt::format("_{}", token.text);
    if (token.is("-")) suffix += "_minus";
  }
  std::erase_if(suffix, [](char c) { return c == '.' || c == '\'' || c == '+' || c == '-'; });
  return suffix;
}

// The >> that ends f<A<int>> is one token, half of which belongs to the arguments.
std::string argument_text(const Tokens &tokens, TokenRange argument, TokenRange all) {
  return tokens.spelling(argument) +
         (argument.end == all.end && tokens[all.end].is(">>") ? ">" : "");
}

class Finder {
public:
  Finder(const Program &program, const std::set<const Declaration *> &in_step,
         Diagnostics &diagnostics)
      : program_(program), tokens_(program.tokens()), in_step_(in_step), diagnostics_(diagnostics) {
  }

  Exports find() {
    for (const Declaration *declaration : program_.kept()) {
      if (is_device_variable(*declaration)) add_variables(*declaration);
      if (!is_kernel(*declaration)) continue;
      if (is_instance(*declaration))
        add_instance(*declaration);
      else if (!declaration->is_template)
        add_kernel({std::string(declaration->names[0]), declaration, declaration, {}, {}, {}, {}});
    }
    for (const Declaration *declaration : program_.kept())
      if (is_kernel_template(*declaration)) warn_if_unused(*declaration);
    return std::move(exports_);
  }

private:
  static bool is_instance(const Declaration &kernel) {
    return kernel.is_instantiation ||
           (kernel.is_template && kernel.template_parameters.empty() && kernel.has_body());
  }
  static bool is_kernel_template(const Declaration &declaration) {
    return is_kernel(declaration) && declaration.has_body() &&
           !declaration.template_parameters.empty();
  }

  void error(size_t at, const std::string &message) {
    diagnostics_.error(tokens_[at].location(), message);
  }

  bool claim(const std::string &name, size_t at) {
    const auto [earlier, is_new] = claimed_.emplace(name, at);
    if (is_new) return true;
    error(at, fmt::format("this would be a second C function named '{}', and C has no overloads or "
                          "namespaces: rename one of the two",
                          name));
    diagnostics_.note(tokens_[earlier->second].location(), "the first comes from here");
    return false;
  }

  void add_variables(const Declaration &declaration) {
    // Each file that includes the header has its own copy of such a variable, but C has one name.
    const bool is_repeated =
        !program_.is_external(declaration) && !program_.is_in_main_file(declaration.range.end - 1);
    if (is_repeated || declaration.is_template || declaration.has("constexpr")) return;
    for (const Declarator &declarator : declaration.declarators) {
      if (declarator.name == nowhere ||
          (declaration.has("extern") && declarator.initialiser.empty()))
        continue;
      // The compilers fold a constant's value into the code, and may keep no copy of it.
      if (declaration.has("const") && declarator.pointers == 0) continue;
      const std::string_view name = tokens_[declarator.name].text;
      if (claim(fmt::format("{}_get", name), declarator.name))
        exports_.variables.push_back({&declaration, name});
    }
  }

  void add_instance(const Declaration &instance) {
    const std::string_view name = instance.names[0];
    Declarations templates = program_.named(name);
    std::erase_if(templates, [&](const Declaration *other) {
      return !is_kernel(*other) || other->template_parameters.empty() ||
             split_list(tokens_, other->parameters).size() !=
                 split_list(tokens_, instance.parameters).size();
    });
    if (std::any_of(templates.begin(), templates.end(),
                    [](auto *other) { return other->has_body(); }))
      std::erase_if(templates, [](const Declaration *other) { return !other->has_body(); });
    if (templates.size() != 1)
      return error(
          instance.name,
          fmt::format("there must be one template kernel '{}' with these parameters in this "
                      "file, and there are {}",
                      name, templates.size()));
    Kernel kernel{std::string(name) + suffix_of(tokens_, instance.name_arguments),
                  templates[0],
                  &instance,
                  {},
                  {},
                  {},
                  {}};
    if (bind_parameters(kernel)) add_kernel(std::move(kernel));
  }

  // template <class T, int n = 4> with <float> gives: using T = float; constexpr int n = 4;
  bool bind_parameters(Kernel &kernel) {
    const TokenRange given = kernel.instance->name_arguments,
                     wanted = kernel.definition->template_parameters;
    const std::vector<TokenRange> arguments = split_list(tokens_, given);
    size_t number = 0;
    for (const TokenRange parameter : split_list(tokens_, wanted)) {
      const size_t equals = find_outside_brackets(tokens_, parameter, "=");
      const TokenRange head{parameter.begin, equals};
      const bool is_given = number < arguments.size();
      if (mentions(tokens_, head, "...") || mentions(tokens_, head, "template")) {
        error(kernel.instance->name,
              "a kernel with a parameter pack or a template as a parameter can't be instantiated "
              "here: make it a __device__ function, and call that from a plain __global__ one");
        return false;
      }
      if (!is_given && equals == parameter.end) {
        error(kernel.instance->name,
              fmt::format("give the template's arguments, as in {}<float>: the launcher is named "
                          "after them",
                          kernel.definition->names[0]));
        return false;
      }
      const std::string value = is_given
                                    ? argument_text(tokens_, arguments[number], given)
                                    : argument_text(tokens_, {equals + 1, parameter.end}, wanted);
      number++;
      if (equals < parameter.begin + 2 || !is_name(tokens_[equals - 1])) continue;
      const bool is_type = equals == parameter.begin + 2 &&
                           is_one_of(tokens_[parameter.begin].text, {"class", "typename"});
      kernel.bindings += is_type
                             ? fmt::format("using {} = {}; ", tokens_[equals - 1].text, value)
                             : fmt::format("constexpr {} = {}; ", tokens_.spelling(head), value);
    }
    return true;
  }

  void add_kernel(Kernel kernel) {
    const Declaration &definition = *kernel.definition;
    if (!kernel.is_instance() && !definition.owner.empty())
      return error(definition.name,
                   "define a kernel inside its namespace, rather than by a qualified name");
    if (definition.type_words != std::vector<std::string_view>{"void"} &&
        definition.type_name == nowhere)
      return error(definition.name, "a kernel must return void: give results through a pointer");
    if (!claim(kernel.name + "_launch", kernel.instance->name)) return;
    read_parameters(kernel);
    const TokenRange head{definition.range.begin,
                          definition.has_body() ? definition.body : definition.range.end};
    if (const size_t at = find_token(tokens_, head, "__launch_bounds__"); at < head.end)
      kernel.launch_bounds = {at, tokens_.skip(at + 1)};
    find_behaviour(kernel);
    exports_.kernels.push_back(std::move(kernel));
  }

  void read_parameters(Kernel &kernel) {
    for (const TokenRange range : split_list(tokens_, kernel.instance->parameters)) {
      const Declaration &parameter =
          kernel.parameters.emplace_back(read_declaration(tokens_, range));
      const bool is_function =
          parameter.declarators.empty() ||
          (parameter.declarators[0].is_nested && parameter.declarators[0].extents.empty());
      if (is_function || parameter.declarators[0].is_reference || tokens_[range.begin].is("..."))
        error(range.begin, "a kernel's parameter must be a value or a pointer to data, not a "
                           "reference, a function or '...'");
    }
    for (const TokenRange range : split_list(tokens_, kernel.definition->parameters)) {
      const Declaration parameter = read_declaration(tokens_, range);
      const size_t name = parameter.declarators.empty() ? nowhere : parameter.declarators[0].name;
      if (name == nowhere && kernel.is_instance())
        error(range.begin, "give this parameter of a template kernel a name");
      kernel.parameter_names.push_back(
          name != nowhere ? std::string(tokens_[name].text)
                          : fmt::format("parameter{}", kernel.parameter_names.size() + 1));
    }
  }

  void find_behaviour(Kernel &kernel) const {
    const auto at_least = [&](Threads threads) {
      kernel.threads = std::max(kernel.threads, threads);
    };
    for (const Declaration *reached : program_.run_by(*kernel.instance)) {
      // Another file's function may do anything.
      if (in_step_.contains(reached) ||
          (program_.needs().contains(reached) && !is_device_variable(*reached)))
        at_least(Threads::waiting);
      const bool has_place = is_kernel(*reached) && takes_its_place(tokens_, *reached);
      program_.for_each_token(*reached, [&](size_t at) {
        const std::string_view word = tokens_[at].text;
        if (word == "__syncthreads" && is_kernel(*reached))
          kernel.has_barriers = true;
        else if (waits_for_others(word))
          at_least(Threads::waiting);
        if (is_built_in_variable(word) && !has_place) at_least(Threads::placed);
        kernel.prints = kernel.prints || word == "printf" || word == "__ferry_assert_failed";
      });
    }
  }

  void warn_if_unused(const Declaration &kernel) {
    const Declarations &others = program_.named(kernel.names[0]);
    if (program_.is_in_main_file(kernel.name) &&
        std::none_of(others.begin(), others.end(), [](auto *other) { return is_instance(*other); }))
      diagnostics_.warning(
          tokens_[kernel.name].location(),
          fmt::format("the template kernel '{0}' is never instantiated, so it has no launcher; "
                      "'template __global__ void {0}<float>(...);' would give {0}_float_launch",
                      kernel.names[0]));
  }

  const Program &program_;
  const Tokens &tokens_;
  const std::set<const Declaration *> &in_step_;
  Diagnostics &diagnostics_;
  Exports exports_;
  std::map<std::string, size_t> claimed_;
};

} // namespace

bool is_built_in_variable(std::string_view name) {
  return is_one_of(name, {"threadIdx", "blockIdx", "blockDim", "gridDim"});
}

std::map<const Declaration *, std::vector<Kernel *>> kernels_by_text(Exports &exports) {
  std::map<const Declaration *, std::vector<Kernel *>> by_text;
  for (Kernel &kernel : exports.kernels)
    by_text[kernel.instance->has_body() ? kernel.instance : kernel.definition].push_back(&kernel);
  return by_text;
}

std::optional<Declarations> run_independently(const Program &program, const Declaration &text,
                                              const std::vector<Kernel *> &kernels) {
  if (!text.has_body() || !takes_its_place(program.tokens(), text)) return {};
  Declarations reached;
  for (const Kernel *kernel : kernels) {
    if (kernel->threads != Threads::independent) return {};
    for (const Declaration *other : program.run_by(*kernel->instance)) reached.push_back(other);
  }
  return reached;
}

// Lambdas and local classes could not see parameters, and the body could not declare their names.
bool takes_its_place(const Tokens &tokens, const Declaration &kernel) {
  if (!kernel.has_body()) return true;
  const Names local = names_declared_in(tokens, kernel.range);
  size_t end_of_nested = 0;
  for (size_t at = kernel.body; at < kernel.range.end; at++) {
    if (starts_lambda(tokens, at) || is_one_of(tokens[at].text, {"struct", "class", "union"})) {
      const TokenRange head{at, find_outside_brackets(tokens, {at, kernel.range.end}, ";")};
      end_of_nested =
          std::max(end_of_nested, tokens.skip(find_outside_brackets(tokens, head, "{")));
    }
    if (is_built_in_variable(tokens[at].text) && (at < end_of_nested || tokens[at - 1].is("::")))
      return false;
  }
  return std::none_of(local.begin(), local.end(), is_built_in_variable);
}

Exports find_exports(const Program &program, const std::set<const Declaration *> &in_step,
                     Diagnostics &diagnostics) {
  return Finder(program, in_step, diagnostics).find();
}

} // namespace ferry::compiler::cuda
