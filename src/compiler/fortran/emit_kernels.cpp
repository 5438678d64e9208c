// A kernel and a launcher for each loop, and the module's text as a whole.
#include "compiler/fortran/built_ins.hpp"
#include "compiler/fortran/emitter.hpp"
#include "compiler/fortran/traffic.hpp"

#include <ferry/loops.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

// In characters of C++, with all calls inlined. Beyond it, a version for each processor takes too
// long to compile.
constexpr size_t largest_vectorised_body = 40'000;

// Spares a short loop the question. Fewer would fit any cache.
constexpr long least_streamed_iterations = 1 << 18;

// A launch has up to three dimensions, so the first may stand for several indices.
size_t folded_indices(const Plan &plan) {
  return plan.parallel.size() > 3 ? plan.parallel.size() - 2 : 1;
}

// Such a dimension runs over the index's own values, and the others over trips from 0.
bool runs_directly(const Plan &plan, size_t position) {
  return plan.indices[plan.parallel[position]].has_unit_step() &&
         (position >= folded_indices(plan) || folded_indices(plan) == 1);
}

} // namespace

std::string launcher_name(const Settings &settings, const Plan &plan) {
  return fmt::format("{}_loop{}", settings.module_symbol, plan.number);
}

// Adds the indices to the body's parameters.
std::string Emitter::kernel_body(const Plan &plan, const Passing &passing, Texts &parameters) {
  std::string text, position = "0L", is_last = "is_last_share";
  const auto of = [&](const Variable *bound) { return "values." + name_of(*bound); };
  const auto from_trip = [&](const ParallelIndex &index) {
    return fmt::format("const long {1}_wide = {2} + {3} * {1}_trip; {0} {1} = {0}({1}_wide); ",
                       spelled(index.loop.variable->type), name_of(*index.loop.variable),
                       of(index.first),
                       integer_value(index.loop.step) ? scalar(index.loop.step) : of(index.step));
  };
  const size_t folded = folded_indices(plan);
  if (folded > 1) parameters.emplace_back("long outer");
  for (size_t k = plan.parallel.size(); k-- > 0;) {
    const ParallelIndex &index = plan.indices[plan.parallel[k]];
    const std::string name = name_of(*index.loop.variable),
                      type = spelled(index.loop.variable->type);
    if (folded > 1 && k < folded) {
      text += fmt::format("const long {0}_trip = outer % {1}; outer /= {1}; {2}", name,
                          of(index.count), from_trip(index));
      continue;
    }
    const auto at = parameters.begin() + (folded > 1 ? 3 : 2);
    parameters.insert(at,
                      fmt::format("long {}_{}", name, runs_directly(plan, k) ? "wide" : "trip"));
    text += runs_directly(plan, k)
                ? fmt::format("const long {0}_trip = {0}_wide - {1}; {2} {0} = {2}({0}_wide); ",
                              name, of(index.first), type)
                : from_trip(index);
  }
  for (const size_t k : plan.serial) {
    const ParallelIndex &index = plan.indices[k];
    const std::string name = name_of(*index.loop.variable);
    text += fmt::format("for (long {0}_trip = 0; {0}_trip < {1}; {0}_trip++) {{ {2}", name,
                        of(index.count), from_trip(index));
    is_last += fmt::format(" && {}_trip == {} - 1", name, of(index.count));
  }
  for (const ParallelIndex &index : plan.indices)
    position = fmt::format("({} * {} + {}_trip)", position, of(index.count),
                           name_of(*index.loop.variable));
  text += fmt::format("const long position = {} + 1; const bool is_last = {}; {}", position,
                      is_last, passing.device_setup);
  for (const Variable *variable : plan.sunk) text += declaration(*variable);
  text += braced(*plan.body);
  return fmt::format("{}{} {}{}", frame_.has_memory ? "ferry::one_at_a_time(); " : "", text,
                     passing.device_results, std::string(plan.serial.size(), '}'));
}

// Statements that return why a function of another file can't be called.
std::string Emitter::readiness(const Procedures &reached, Texts &needs) {
  std::string text;
  for (const Procedure *procedure : reached) {
    const std::string name = linked_name(*procedure);
    // One whose result is only asked for its shape is never called.
    if (procedure->has_body || !imported_.contains(name) || std::ranges::count(needs, name) > 0)
      continue;
    needs.push_back(name);
    launchers_ += fmt::format("extern \"C\" [[gnu::weak]] const char *ferry_lack_of_{}();\n", name);
    text +=
        fmt::format("  if (FERRY_LINKED({0}) == nullptr) return {1};\n"
                    "  if (const char *lack = ferry_lack_of_{0} ? ferry_lack_of_{0}() : nullptr) "
                    "return lack;\n",
                    name,
                    string_literal(fmt::format(
                        "'{}' has no version for kernels; compile it with ferryfort or ferrycc, "
                        "and see --ferry-report",
                        procedure->name)));
  }
  return text;
}

std::string Emitter::launcher(const Plan &plan, const Passing &passing, const std::string &entry) {
  std::string own_bounds, merged_bounds, checks;
  for (size_t k = 0; k < plan.indices.size(); k++) {
    const ParallelIndex &index = plan.indices[k];
    const auto bound = [&](size_t which) {
      return index.is_merged
                 ? scalar(std::array{index.loop.first, index.loop.last, index.loop.step}[which])
                 : fmt::format("slots[{}]", 1 + 3 * k + which);
    };
    (index.is_merged ? merged_bounds : own_bounds) += fmt::format(
        "  const long {0} = values.{0} = {3}, {1} = values.{1} = {5};\n  if ({1} == 0) return "
        "leave_to_host(kernel, \"a step is 0\");\n"
        "  const long {2} = values.{2} = trips({0}, {4}, {1});\n  if ({2} == 0) return 1;\n",
        name_of(*index.first), name_of(*index.step), name_of(*index.count), bound(0), bound(1),
        bound(2));
  }
  Texts bounds, needs, outer_counts;
  for (size_t k = 0; k < plan.parallel.size(); k++) {
    const ParallelIndex &index = plan.indices[plan.parallel[k]];
    const std::string first = runs_directly(plan, k) ? name_of(*index.first) : "0";
    outer_counts.push_back(name_of(*index.count));
    if (k + 1 == folded_indices(plan) && k > 0)
      bounds.push_back(fmt::format("0, {}", fmt::join(outer_counts, " * ")));
    if (k >= folded_indices(plan) || folded_indices(plan) == 1)
      bounds.push_back(fmt::format("{0}, {0} + {1}", first, name_of(*index.count)));
  }
  std::set<std::string> assumed;
  for (const ExprPtr &assumption : plan.assumptions)
    if (const std::string text = scalar(assumption); assumed.insert(text).second)
      checks += fmt::format("  if ({} < 0) return leave_to_host(kernel, \"a size is negative, or "
                            "an iteration may read more of a scratch array than it has set, or "
                            "run past its part of an array\");\n",
                            text);
  for (const Variable *array : plan.contiguous)
    checks += fmt::format("  if (!{}.is_contiguous()) return leave_to_host(kernel, {});\n",
                          name_of(*array),
                          string_literal(fmt::format("several iterations update a copy of '{}', "
                                                     "which has gaps",
                                                     array->name)));
  std::string comparisons;
  for (const auto &[a, b] : plan.apart)
    comparisons += fmt::format(
        "  if (may_meet(uses[{}], uses[{}])) return leave_to_host(kernel, {});\n",
        passing.use_of.at(a), passing.use_of.at(b),
        string_literal(fmt::format("the loop writes '{}', which lies within the bounds of '{}'",
                                   a->name, b->name)));
  const std::string ready = readiness(reached_by(*plan.body), needs);
  entries_.push_back({entry, needs});
  std::string needs_list;
  for (const std::string &name : needs) needs_list += string_literal(name) + ", ";
  const Statement &statement = *plan.statement;
  const bool prints = !plan.prints.empty();
  const size_t uses = passing.uses + size_t(prints), count = uses + passing.reductions.size();
  const std::string arguments = fmt::format("flags, &values, sizeof values, {}, uses", count);
  const std::string streaming =
      passing.outputs == 0 ? ""
                           : fmt::format("if ({} >= {} && !values.is_strided && "
                                         "ferry_should_stream({}, uses)) {{\n{}  }}\n  ",
                                         fmt::join(outer_counts, " * "), least_streamed_iterations,
                                         count, passing.host_outputs);
  const std::string run =
      plan.procedure != nullptr
          ? fmt::format("ferry_cuda_launch(&kernel, {});", arguments)
          : fmt::format("const int64_t bounds[] = {{{}}};\n  {}if (!ferry_run_loop(&kernel, {}, "
                        "bounds, {})) return leave_to_host(kernel, nullptr);",
                        listed(bounds), streaming, bounds.size(), arguments);
  return fmt::format(
      R"(extern "C" [[gnu::visibility("hidden")]] void ferry_checked_{name}(const ferry_work *);
[[gnu::optimize("O1")]] static long launch_{entry}(const long *slots) {{
  static const char *const needs[] = {{{needs}nullptr}};
  static ferry_kernel kernel = {{sizeof kernel, 0, &{module}, {label}, {line}, 0, nullptr, "{entry}",
                                ferry_unchecked_{name}, ferry_checked_{name}, {shared}, {threads}, nullptr, needs}};
  Values_{entry} values = {{}};
{own_bounds}  const char *const lack = [&]() -> const char * {{
{ready}{symbol_checks}  return nullptr; }}();
  if (lack != nullptr) return leave_to_host(kernel, lack);
{setup}{merged_bounds}{checks}  ferry_use uses[{count} + 1], *next = uses + {uses};
{host_uses}{log}{reductions}  const uint32_t flags = {flags} | (values.is_strided ? FERRY_RUN_STRIDED : 0);
  {run}
{results}  return 2;
}}
extern "C" [[gnu::visibility("hidden")]] void {name}(long *slots) {{ slots[0] = launch_{entry}(slots); }}
)",
      fmt::arg("name", launcher_name(settings_, plan)), fmt::arg("entry", entry),
      fmt::arg("needs", needs_list), fmt::arg("module", settings_.module_symbol),
      fmt::arg("label", string_literal(fmt::format("{}:{}", *statement.file, statement.line))),
      fmt::arg("line", statement.line), fmt::arg("own_bounds", own_bounds),
      fmt::arg("ready", ready), fmt::arg("symbol_checks", passing.symbol_checks),
      fmt::arg("setup", passing.host_setup), fmt::arg("merged_bounds", merged_bounds),
      fmt::arg("checks", checks), fmt::arg("count", count), fmt::arg("uses", uses),
      fmt::arg("host_uses", passing.host_uses + comparisons),
      fmt::arg("log",
               prints ? fmt::format(
                            "  use_scalar(uses[{}], \"print\", nullptr, 0, FERRY_ACCESS_PRINT);\n",
                            passing.uses)
                      : ""),
      fmt::arg("reductions", passing.host_reductions), fmt::arg("shared", plan.shared_bytes),
      fmt::arg("threads", plan.most_threads),
      fmt::arg("flags", crossing_flag(plan) | (plan.merges_blocks ? FERRY_RUN_MERGES_BLOCKS : 0) |
                            (plan.site.is_queued ? FERRY_RUN_QUEUED : 0) |
                            (plan.site.takes_device_addresses ? FERRY_RUN_DEVICE_ADDRESSES : 0)),
      fmt::arg("run", run), fmt::arg("results", passing.host_results));
}

// Its heading and body. Adds what runs it on the CPU.
std::string Emitter::loop_kernel(const Plan &plan, const Passing &passing, const std::string &entry,
                                 Texts parameters) {
  Texts of_body = {"bool is_strided", "bool is_last_share"};
  const std::string body = kernel_body(plan, passing, of_body);
  for (const auto &[type, name] : passing.reductions) {
    parameters.push_back(fmt::format("{} *{}_target", type, name));
    of_body.push_back(fmt::format("{} *{}_total", type, name));
  }
  const size_t innermost = plan.parallel.size() - 1;
  const std::string index_type =
      runs_directly(plan, innermost)
          ? spelled(plan.indices[plan.parallel[innermost]].loop.variable->type)
          : "long";
  cpu_text_ +=
      fmt::format("extern \"C\" [[gnu::visibility(\"hidden\")]] void FERRY_VERSIONED({})(const "
                  "ferry_work *work) {{ ferry::call_on_host({}, work); }}\n",
                  launcher_name(settings_, plan), entry);
  const bool is_large = body.size() + frame_.inlined_size > largest_vectorised_body;
  if (passing.outputs > 0) of_body.emplace_back("const long *shifts");
  std::string lambda = fmt::format("[=]({}) FERRY_BODY {{ {} }}", listed(of_body), body);
  if (passing.outputs > 0)
    lambda =
        fmt::format("ferry::streaming<{}>({}, ferry::Inputs<{}>{{{{{}}}}}{})", passing.output_bytes,
                    lambda, passing.fetched.size(), listed(passing.fetched), passing.streamed);
  return fmt::format(
      "FERRY_LOOP_KERNEL void {}(const ferry_loop loop, {}) {{ run<{}, {}, {}, {}, {}>(loop, "
      "values.is_strided, {}{}); }}",
      entry, listed(parameters), std::min<size_t>(plan.parallel.size(), 3), index_type,
      passing.may_be_strided, passing.has_last, is_large || plan.site.runs_once, lambda,
      passing.reducers);
}

void Emitter::add_kernel(const Plan &plan) {
  frame_ = {.plan = &plan, .statement = plan.statement};
  const std::string entry = fmt::format("ferry_loop{}", plan.number), mark = new_line();
  const Passing passing = pass(&plan, plan.captures, plan.followed);
  Texts parameters = {fmt::format("const Values_{} values", entry)};
  const char *restriction =
      plan.procedure != nullptr && threads_communicate(*plan.procedure) ? "" : "FERRY_RESTRICT ";
  for (const auto &[type, name] : passing.pointers)
    parameters.push_back(fmt::format("{} *{}{}", type, restriction, name));
  if (!plan.prints.empty()) parameters.emplace_back("Log *printed");
  const std::string kernel = plan.procedure != nullptr
                                 ? grid_kernel(plan, passing, entry, parameters)
                                 : loop_kernel(plan, passing, entry, parameters);
  std::string bounds = plan.merges_blocks ? "  int asked_blocks;\n" : "";
  for (const ParallelIndex &index : plan.indices)
    bounds += fmt::format("  long {}, {}, {};\n", name_of(*index.first), name_of(*index.step),
                          name_of(*index.count));
  types_ += fmt::format("struct Values_{} {{\n{}{}  bool is_strided;\n}};\n", entry, bounds,
                        passing.values);
  kernels_ += fmt::format("#if !defined __CUDACC_RTC__ || defined FERRY_BUILD_{} || defined "
                          "FERRY_BUILD_ALL{}{}\n#endif\n",
                          entry, mark, kernel);
  const std::string text = launcher(plan, passing, entry);
  launchers_ += text;
}

Translation Emitter::finish() {
  Translation translation;
  if (entries_.empty() && exported_.empty()) return translation;
  // A text that is built for one kernel defines nothing for other files.
  std::string is_whole = "1";
  for (const auto &entry : entries_) is_whole += " && !defined FERRY_BUILD_" + entry.name;
  // The types' namespace differs between files and between the two CPU versions, which must not
  // share instances of templates.
  translation.text = fmt::format(
      "using namespace ferry::fortran;\nnamespace FERRY_LINKED({0}_types) {{\nusing int8 = signed "
      "char;\n{1}}}\n"
      "using namespace FERRY_LINKED({0}_types);\n\n{2}{3}\n{4}{5}\n#if {6}\n{7}#endif\n",
      settings_.module_symbol, types_, tables_, prototypes_, functions_, kernels_, is_whole,
      exports_);
  translation.cpu_text = fmt::format("#line 1 \"<launchers>\"\n{}#ifndef FERRY_CHECKED\n{}#endif\n",
                                     cpu_text_, launchers_);
  translation.preludes = {"fortran_math.hpp", "fortran_runtime.hpp", "fortran_arrays.hpp"};
  if (translation.text.find("Complex<") != std::string::npos)
    translation.preludes.insert(translation.preludes.end(),
                                {"complex_formulas.hpp", "fortran_complex.hpp"});
  if (!is_for_nvcc_)
    translation.preludes.insert(translation.preludes.end(),
                                {"loop.hpp", "streaming.hpp", "fortran_launch.hpp"});
  if (uses_cuda_) translation.preludes.emplace_back("cuda_fortran.hpp");
  translation.check_definitions = {"FERRY_BUILD_ALL"};
  translation.entries = entries_;
  translation.defines.assign(exported_.begin(), exported_.end());
  std::ranges::set_difference(imported_, exported_, std::back_inserter(translation.needs));
  return translation;
}

} // namespace ferry::compiler::fortran
