// Procedures and their calls. The variables that one takes from outside follow its arguments.
#include "compiler/c/library.hpp"
#include "compiler/fortran/built_ins.hpp"
#include "compiler/fortran/emitter.hpp"

#include <fmt/args.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr int64_t largest_result_bytes = 4096;

// Other files' functions take addresses, as gfortran's do.
bool is_by_value(const Variable &dummy, bool is_linked) {
  if (dummy.rank() > 0 || dummy.is_indirect()) return false;
  return dummy.is_value || (!is_linked && dummy.intent == Intent::in &&
                            dummy.type.record == nullptr && !dummy.may_be_aliased);
}

std::string function_name(const Procedure &procedure) {
  std::string name = fmt::format("{}_{}", procedure.name, procedure.number);
  std::ranges::replace(name, '$', '_');
  return name;
}

} // namespace

std::string linked_name(const Procedure &procedure) {
  return (c::is_taken_on_gpu(procedure.link_name) ? "ferry_c_" : "") + procedure.link_name;
}

std::string Emitter::parameter(const Procedure &procedure, const Variable &dummy, bool is_linked) {
  const std::string type = spelled(dummy.type), name = name_of(dummy);
  if (dummy.rank() > 0 && !dummy.is_sequence()) {
    if (is_linked && procedure.scope->heading->is_bound_to_c)
      refuse(dummy.name,
             "'{}' would need a C descriptor, which kernels lack; give it an explicit shape",
             dummy.name);
    return fmt::format("{} {}_given", array_type(dummy), name);
  }
  if (is_by_value(dummy, is_linked)) return type + ' ' + name;
  if (is_linked) return fmt::format("{} *{}", dummy.type.record != nullptr ? "void" : type, name);
  if (dummy.rank() > 0 || dummy.is_value) return fmt::format("{} *{}_given", type, name);
  return fmt::format("{} {}{}", type, dummy.is_indirect() ? '*' : '&', name);
}

std::string Emitter::result_type(const Procedure &procedure) {
  const Variable *result = procedure.result;
  if (result == nullptr) return "void";
  if (result->rank() == 0) return spelled(result->type);
  const std::optional<int64_t> size = constant_size(*result);
  if (size && *size <= largest_result_bytes / std::max<int64_t>(bytes_of(result->type), 1))
    return fmt::format("Fixed<{}, {}>", spelled(result->type), *size);
  return fmt::format("Owned<{}, {}>", spelled(result->type), result->rank());
}

std::string Emitter::scalar_argument(const Procedure &procedure, const Variable &dummy,
                                     const std::string &value, bool is_variable) {
  if (is_by_value(dummy, !procedure.has_body)) return value;
  const std::string object =
      is_variable ? value : fmt::format("temporary({}({}))", spelled(dummy.type), value);
  return procedure.has_body && !dummy.is_indirect() ? object : '&' + object;
}

std::string Emitter::argument(const Procedure &procedure, size_t position, const ExprPtr &actual,
                              std::string &setup) {
  const Variable &dummy = *procedure.dummies[position];
  if (actual == nullptr)
    return dummy.rank() > 0 && !dummy.is_sequence() ? array_type(dummy) + "{}" : "nullptr";
  if (procedure.has_body && actual->type != dummy.type)
    refuse(dummy.name, "the argument '{}' of '{}' has a type that is defined twice", dummy.name,
           procedure.name);
  if (dummy.rank() == 0) {
    if (dummy.is_indirect() && actual->is_designator()) return address(actual);
    return scalar_argument(procedure, dummy, dummy.is_value ? scalar(actual) : plain_scalar(actual),
                           actual->is_designator());
  }
  if (actual->rank == 0) return '&' + plain_scalar(actual);
  std::string array = view(actual, setup);
  if (!dummy.is_sequence()) return array;
  if (is_surely_contiguous(*actual) || actual->kind == Expr::constructor ||
      actual->kind == Expr::operation)
    return array + (dummy.is_optional ? ".address()" : ".data");
  frame_.has_memory = true;
  return fmt::format("Packed<{}, {}>({}, {}).data", spelled(actual->type), actual->rank, array,
                     procedure.may_define(position));
}

std::string Emitter::linked_head(const Procedure &procedure) {
  Texts parameters;
  for (const Variable *dummy : procedure.dummies)
    parameters.push_back(parameter(procedure, *dummy, true));
  return fmt::format("{} FERRY_LINKED({})({})", result_type(procedure), linked_name(procedure),
                     listed(parameters));
}

std::string Emitter::invocation(const Procedure &procedure, Texts arguments) {
  if (const BuiltIn *built_in = procedure.built_in) {
    uses_cuda_ = uses_cuda_ || built_in->is_cuda();
    frame_.has_memory = frame_.has_memory || built_in->is_cuda();
    fmt::dynamic_format_arg_store<fmt::format_context> operands;
    for (const std::string &argument : arguments) operands.push_back(argument);
    const std::string text = fmt::vformat(built_in->text, operands);
    return procedure.result != nullptr ? fmt::format("{}({})", result_type(procedure), text) : text;
  }
  if (!procedure.has_body) {
    if (imported_.insert(linked_name(procedure)).second)
      prototypes_ += fmt::format("FERRY_IMPORT {};\n", linked_head(procedure));
    frame_.has_memory = true;
    return fmt::format("FERRY_LINKED({})({})", linked_name(procedure), listed(arguments));
  }
  define_procedure(procedure);
  const Frame &callee = written_.at(&procedure);
  frame_.has_memory = frame_.has_memory || callee.has_memory;
  frame_.inlined_size = std::min<size_t>(frame_.inlined_size + callee.inlined_size, INT32_MAX);
  for (const Variable *outer : outer_variables(procedure)) arguments.push_back(name_of(*outer));
  if (!prints_of(procedure.body).empty()) arguments.emplace_back("printed, position");
  return fmt::format("{}({})", function_name(procedure), listed(arguments));
}

std::string Emitter::call(const Expr &expr, std::string &setup) {
  Texts arguments;
  for (size_t k = 0; k < expr.operands.size(); k++)
    arguments.push_back(argument(*expr.procedure, k, expr.operands[k], setup));
  return invocation(*expr.procedure, std::move(arguments));
}

Emitter::Elements Emitter::elemental_call(const Expr &expr, std::string &setup) {
  const Procedure &procedure = *expr.procedure;
  std::vector<Each> arguments;
  Texts extents;
  for (size_t k = 0; k < expr.operands.size(); k++) {
    const ExprPtr &actual = expr.operands[k];
    const Variable &dummy = *procedure.dummies[k];
    const bool may_be_absent =
        actual == nullptr ||
        (dummy.is_optional && actual->whole() != nullptr &&
         (actual->whole()->is_optional || actual->whole()->shape == Variable::deferred ||
          actual->whole()->is_indirect()));
    if (actual == nullptr ||
        (actual->rank == 0 && (may_be_absent || actual->type.is_polymorphic))) {
      arguments.emplace_back(
          [text = argument(procedure, k, actual, setup)](const Texts &) { return text; });
      continue;
    }
    const Elements each = elements(actual, setup);
    if (extents.empty() && !may_be_absent) extents = each.extents;
    const std::string exists = may_be_absent ? view(actual, setup) + ".exists" : "";
    arguments.emplace_back([=, this, &procedure, &dummy](const Texts &at) {
      const std::string text =
          scalar_argument(procedure, dummy, each.at(at), actual->is_designator());
      return exists.empty() ? text : fmt::format("({} ? {} : nullptr)", exists, text);
    });
  }
  if (extents.empty())
    refuse(procedure.name, "the only array that '{}' is given may be absent", procedure.name);
  return {extents, [=, this, &procedure](const Texts &at) {
            Texts texts;
            texts.reserve(arguments.size());
            for (const Each &each : arguments) texts.push_back(each(at));
            return invocation(procedure, texts);
          }};
}

// Makes a dummy of what was passed for it.
std::string Emitter::receive(const Procedure &procedure, const Variable &dummy) {
  const std::string name = name_of(dummy), type = spelled(dummy.type),
                    label = string_literal(dummy.name);
  if (dummy.rank() == 0)
    return dummy.is_value && dummy.is_optional
               ? fmt::format("{0} {1}_copy = {1}_given ? *{1}_given : {0}{{}}, *{1} = {1}_given ? "
                             "&{1}_copy : nullptr; ",
                             type, name)
               : "";
  if (dummy.is_value)
    refuse(dummy.name, "'{}' of '{}' is an array passed by value", dummy.name, procedure.name);
  if (dummy.is_sequence())
    return fmt::format("auto {0} = bounded({0}_given, {1}).named({2}){3}; ", name, bounds_of(dummy),
                       label, dummy.is_open_ended ? ".open_ended()" : "");
  if (!dummy.flaw.empty()) refuse(dummy.name, "'{}' {}", dummy.name, dummy.flaw);
  Texts lower;
  for (const Variable::Bounds &bounds : dummy.bounds)
    if (bounds.lower != nullptr) lower.push_back(scalar(bounds.lower));
  return fmt::format("auto {0} = {0}_given{1}.named({2}); ", name,
                     lower.empty() ? "" : ".from(" + listed(lower) + ')', label);
}

void Emitter::define_procedure(const Procedure &procedure) {
  // Until it is written, whatever calls it is recursive, and keeps its variables in memory.
  if (!written_.try_emplace(&procedure, Frame{.has_memory = true}).second) return;
  const Override<Frame> own(frame_, {.statement = procedure.statement});
  within(procedure.statement, [&] {
    Texts parameters;
    for (const Variable *dummy : procedure.dummies)
      parameters.push_back(parameter(procedure, *dummy, false));
    for (const Variable *outer : outer_variables(procedure))
      parameters.push_back(
          fmt::format("{} {}&{}", outer->rank() > 0 ? array_type(*outer) : spelled(outer->type),
                      outer->is_indirect() ? "*" : "", name_of(*outer)));
    if (!prints_of(procedure.body).empty()) parameters.emplace_back("Log *printed, long position");
    const std::string type = result_type(procedure);
    const std::string head = fmt::format("static FERRY_DEVICE {} {}({})", type,
                                         function_name(procedure), listed(parameters));
    prototypes_ += head + ";\n";
    std::string body = new_line(), result;
    frame_.is_in_step = needs_lock_step(procedure);
    uses_cuda_ = uses_cuda_ || frame_.is_in_step;
    if (procedure.scope->heading && procedure.scope->heading->side == Heading::global)
      body += "DynamicShared dynamic_shared; ";
    if (reached_by(procedure.body).contains(&procedure)) body += "may_recurse(); ";
    for (const Variable *dummy : Variables(procedure.dummies.begin(), procedure.dummies.end()))
      body += receive(procedure, *dummy);
    if (const Variable *variable = procedure.result) {
      const std::string name = result = name_of(*variable);
      if (variable->rank() == 0 || variable->is_allocatable)
        body += declaration(*variable);
      else if (type.starts_with("Fixed"))
        body += fmt::format("{0} {1}; auto {2} = bounded({1}.data, {3}).named({4}); ", type,
                            result += "_room", name, bounds_of(*variable),
                            string_literal(variable->name));
      else
        body += fmt::format("{0} {1}({2}); {1}.allocate_as(Layout<{3}>::of({4})); ", type, name,
                            string_literal(variable->name), variable->rank(), bounds_of(*variable));
    }
    body += statements(procedure.body);
    if (!result.empty()) body += fmt::format("{}return {};", new_line(), result);
    functions_ += fmt::format("{} {{{}\n}}\n", head, body);
    frame_.inlined_size += body.size();
  });
  written_[&procedure] = frame_;
}

void Emitter::add_export(const Procedure &procedure, const std::vector<Capture> &globals) {
  const std::string name = linked_name(procedure);
  if (!exported_.insert(name).second) return;
  frame_ = {.statement = procedure.statement};
  if (is_for_nvcc_ && !globals.empty())
    refuse(globals[0].variable->name,
           "it uses '{}', which only Ferry's own kernels can take from the host",
           globals[0].variable->name);
  if (!prints_of(procedure.body).empty())
    refuse("", "a procedure that other files' kernels call can't print, unless it is a module's");
  const Passing passing = pass(nullptr, globals, followed_components(procedure.body));
  const std::string variable = fmt::format("{}_{}", settings_.module_symbol, procedure.number);
  std::string prologue = thread_indices(procedure, "FERRY_PLACED");
  if (!globals.empty()) {
    std::string pointers;
    for (const auto &[type, pointer] : passing.pointers) {
      pointers += fmt::format("  {} *{};\n", type, pointer);
      prologue += fmt::format("auto *const {0} = FERRY_LINKED({1}).{0}; ", pointer, variable);
    }
    types_ += fmt::format("struct Values{0} {{\n{1}  long unused;\n}};\nstruct Globals{0} {{\n{2}  "
                          "Values{0} values;\n}};\n",
                          procedure.number, passing.values, pointers);
    exports_ += fmt::format("extern \"C\" {{\nFERRY_DEVICE Globals{} FERRY_LINKED({});\n}}\n",
                            procedure.number, variable);
    prologue += fmt::format(
        "const auto &values = FERRY_LINKED({}).values; constexpr bool is_strided = true; {}",
        variable, passing.device_setup);
    launchers_ +=
        fmt::format(R"(extern "C" Globals{0} ferry_checked_{1};
static void describe{0}(void *room, ferry_use *uses) {{
  auto &values = *static_cast<Values{0} *>(room);
{2}{3}}}
[[gnu::constructor(102)]] static void register{0}() {{
  static const ferry_globals globals = {{sizeof globals, {4}, sizeof(Values{0}), describe{0},
    {{sizeof(ferry_variable), 0, &{5}, {6}, "{1}", sizeof(Globals{0}), &ferry_unchecked_{1}, &ferry_checked_{1}}}}};
  ferry_register_globals(&globals);
}}
)",
                    procedure.number, variable, passing.host_setup, passing.host_uses, passing.uses,
                    settings_.module_symbol, string_literal(procedure.name));
  }
  Texts arguments, needs;
  for (const Variable *dummy : procedure.dummies) {
    const std::string given = name_of(*dummy),
                      pointer = fmt::format("static_cast<{} *>({})", spelled(dummy->type), given);
    arguments.push_back(dummy->rank() > 0 && !dummy->is_sequence()  ? given + "_given"
                        : is_by_value(*dummy, true)                 ? given
                        : dummy->rank() > 0 || dummy->is_indirect() ? pointer
                                                                    : '*' + pointer);
  }
  const std::string head = linked_head(procedure), result = invocation(procedure, arguments);
  exports_ +=
      fmt::format("extern \"C\" FERRY_DEVICE {} {{ {}return {}; }}\n", head, prologue, result);
  // A loop in another file asks this before it runs.
  const std::string checks = readiness(reached_by(procedure.body), needs);
  launchers_ +=
      fmt::format("extern \"C\" const char *ferry_lack_of_{}() {{\n  static thread_local bool "
                  "is_asked;\n  if (is_asked) return nullptr;\n"
                  "  is_asked = true;\n  const char *lack = []() -> const char * {{\n{}{}  return "
                  "nullptr; }}();\n  is_asked = false;\n  return lack;\n}}\n",
                  name, checks, passing.symbol_checks);
}

} // namespace ferry::compiler::fortran
