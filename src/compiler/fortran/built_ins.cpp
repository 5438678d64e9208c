#include "compiler/fortran/built_ins.hpp"

#include "compiler/fortran/reach.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

constexpr std::string_view numbers = "i4 i8 r4 r8", integers = "i4 i8", votes = "l1 l4 i4";
constexpr std::string_view specific_prefix = "ferry_built_in_";
constexpr BuiltIn::Need memory = BuiltIn::memory, block = BuiltIn::block;

// A lane's number counts from 1 in Fortran.
constexpr BuiltIn built_ins[] = {
    {"syncthreads", "", "-", "FERRY_TOP::__syncthreads()", block},
    {"syncthreads_and", votes, "i4 T", "FERRY_TOP::__syncthreads_and({0})", block},
    {"syncthreads_or", votes, "i4 T", "FERRY_TOP::__syncthreads_or({0})", block},
    {"syncthreads_count", votes, "i4 T", "FERRY_TOP::__syncthreads_count({0})", block},
    {"syncwarp", "", "-", "FERRY_TOP::__syncwarp()", block},
    {"syncwarp", integers, "- T", "FERRY_TOP::__syncwarp({0})", block},
    {"threadfence", "", "-", "FERRY_TOP::__threadfence()", memory},
    {"threadfence_block", "", "-", "FERRY_TOP::__threadfence_block()", memory},
    {"threadfence_system", "", "-", "FERRY_TOP::__threadfence_system()", memory},

    {"atomicadd", numbers, "T &T T", "update<1>({0}, {1})", memory},
    {"atomicsub", numbers, "T &T T", "update<1>({0}, -({1}))", memory},
    {"atomicmin", numbers, "T &T T", "update<3>({0}, {1})", memory},
    {"atomicmax", numbers, "T &T T", "update<4>({0}, {1})", memory},
    {"atomicand", integers, "T &T T", "update<5>({0}, {1})", memory},
    {"atomicor", integers, "T &T T", "update<6>({0}, {1})", memory},
    {"atomicxor", integers, "T &T T", "update<7>({0}, {1})", memory},
    {"atomicexch", numbers, "T &T T", "exchange({0}, {1})", memory},
    {"atomiccas", numbers, "T &T T T", "compare_and_swap({0}, {1}, {2})", memory},
    {"atomicinc", "i4", "T &T T", "FERRY_TOP::atomicInc((unsigned *){0}, {1})", memory},
    {"atomicdec", "i4", "T &T T", "FERRY_TOP::atomicDec((unsigned *){0}, {1})", memory},

    {"__shfl", numbers, "T T i4", "FERRY_TOP::__shfl_sync(~0U, {0}, {1} - 1)", block},
    {"__shfl", numbers, "T T i4 i4", "FERRY_TOP::__shfl_sync(~0U, {0}, {1} - 1, {2})", block},
    {"__shfl_up", numbers, "T T i4", "FERRY_TOP::__shfl_up_sync(~0U, {0}, {1})", block},
    {"__shfl_up", numbers, "T T i4 i4", "FERRY_TOP::__shfl_up_sync(~0U, {0}, {1}, {2})", block},
    {"__shfl_down", numbers, "T T i4", "FERRY_TOP::__shfl_down_sync(~0U, {0}, {1})", block},
    {"__shfl_down", numbers, "T T i4 i4", "FERRY_TOP::__shfl_down_sync(~0U, {0}, {1}, {2})", block},
    {"__shfl_xor", numbers, "T T i4", "FERRY_TOP::__shfl_xor_sync(~0U, {0}, {1})", block},
    {"__shfl_xor", numbers, "T T i4 i4", "FERRY_TOP::__shfl_xor_sync(~0U, {0}, {1}, {2})", block},
    {"allthreads", votes, "l4 T", "FERRY_TOP::__all_sync(~0U, {0}) != 0", block},
    {"anythread", votes, "l4 T", "FERRY_TOP::__any_sync(~0U, {0}) != 0", block},
    {"ballot", votes, "i4 T", "FERRY_TOP::__ballot_sync(~0U, {0})", block},
    {"activemask", "", "i4", "FERRY_TOP::__activemask()", block},
    {"all_sync", votes, "i4 i4 T", "FERRY_TOP::__all_sync({0}, {1})", block},
    {"any_sync", votes, "i4 i4 T", "FERRY_TOP::__any_sync({0}, {1})", block},
    {"ballot_sync", votes, "i4 i4 T", "FERRY_TOP::__ballot_sync({0}, {1})", block},
    {"match_any_sync", numbers, "i4 i4 T", "FERRY_TOP::__match_any_sync({0}, {1})", block},
    {"match_all_syncx", numbers, "i4 i4 T &i4", "FERRY_TOP::__match_all_sync({0}, {1}, {2})",
     block},

    {"__popc", "", "i4 i4", "FERRY_TOP::__popc({0})"},
    {"__popcll", "", "i4 i8", "FERRY_TOP::__popcll({0})"},
    {"__clz", "", "i4 i4", "FERRY_TOP::__clz({0})"},
    {"__clzll", "", "i4 i8", "FERRY_TOP::__clzll({0})"},
    {"__ffs", "", "i4 i4", "FERRY_TOP::__ffs({0})"},
    {"__ffsll", "", "i4 i8", "FERRY_TOP::__ffsll({0})"},
    {"__brev", "", "i4 i4", "FERRY_TOP::__brev({0})"},
    {"__brevll", "", "i8 i8", "FERRY_TOP::__brevll({0})"},
    {"__mul24", "", "i4 i4 i4", "FERRY_TOP::__mul24({0}, {1})"},
    {"__mulhi", "", "i4 i4 i4", "FERRY_TOP::__mulhi({0}, {1})"},
    {"__ldg", numbers, "T T", "{0}"},
    {"__float_as_int", "", "i4 r4", "FERRY_TOP::__float_as_int({0})"},
    {"__int_as_float", "", "r4 i4", "FERRY_TOP::__int_as_float({0})"},
    {"__double_as_longlong", "", "i8 r8", "FERRY_TOP::__double_as_longlong({0})"},
    {"__longlong_as_double", "", "r8 i8", "FERRY_TOP::__longlong_as_double({0})"},
    {"__fdividef", "", "r4 r4 r4", "FERRY_TOP::__fdividef({0}, {1})"},
    {"__powf", "", "r4 r4 r4", "FERRY_TOP::__powf({0}, {1})"},
    {"__sinf", "", "r4 r4", "FERRY_TOP::__sinf({0})"},
    {"__cosf", "", "r4 r4", "FERRY_TOP::__cosf({0})"},
    {"__tanf", "", "r4 r4", "FERRY_TOP::__tanf({0})"},
    {"__expf", "", "r4 r4", "FERRY_TOP::__expf({0})"},
    {"__exp10f", "", "r4 r4", "FERRY_TOP::__exp10f({0})"},
    {"__logf", "", "r4 r4", "FERRY_TOP::__logf({0})"},
    {"__log2f", "", "r4 r4", "FERRY_TOP::__log2f({0})"},
    {"__log10f", "", "r4 r4", "FERRY_TOP::__log10f({0})"},
    {"__saturatef", "", "r4 r4", "FERRY_TOP::__saturatef({0})"},
    {"rsqrt", "r4 r8", "T T", "FERRY_TOP::rsqrt({0})"},
    {"rsqrtf", "", "r4 r4", "FERRY_TOP::rsqrtf({0})"},

    {"acc_on_device", integers, "l4 T", "is_on_device({0})"},
    {"omp_is_initial_device", "", "l4", "!is_apart_from_host"},
    {"omp_get_team_num", "", "i4", "0", BuiltIn::solitude},
    {"omp_get_num_teams", "", "i4", "1", BuiltIn::solitude},
    {"omp_get_thread_num", "", "i4", "0", BuiltIn::solitude},
    {"omp_get_thread_limit", "", "i4", "1", BuiltIn::solitude},
    {"omp_get_num_threads", "", "i4", "1", BuiltIn::solitude},
};

std::string interface_body(const BuiltIn &built_in, const std::string &variant) {
  const auto type = [&](const std::string &code) {
    const std::string &each = code.ends_with('T') ? variant : code.substr(code.size() - 2);
    return fmt::format("{}({})",
                       each[0] == 'i'   ? "integer"
                       : each[0] == 'r' ? "real"
                                        : "logical",
                       each[1]);
  };
  const std::vector<std::string> codes = words_of(built_in.signature);
  std::vector<std::string> dummies;
  std::string declarations;
  for (size_t k = 1; k < codes.size(); k++)
    declarations += fmt::format("{}, {} :: {}\n", type(codes[k]),
                                codes[k][0] == '&' ? "intent(inout)" : "value",
                                dummies.emplace_back(fmt::format("a{}", k)));
  return fmt::format("attributes(device) {}{} {}{}_{}({})\n{}end\n",
                     built_in.need == BuiltIn::nothing ? "pure " : "",
                     codes[0] == "-" ? "subroutine" : type(codes[0]) + " function", specific_prefix,
                     &built_in - built_ins, variant, fmt::join(dummies, ", "), declarations);
}

bool has_variable(const Procedure &procedure, const std::function<bool(const Variable &)> &test) {
  bool found = false;
  for_each_expr(procedure.body, [&](const ExprPtr &expr) {
    found = found || (expr->kind == Expr::variable && test(*expr->target));
  });
  return found;
}

bool reaches(const Procedure &kernel, const std::function<bool(const Procedure &)> &test) {
  const Procedures reached = reached_by(kernel.body);
  return test(kernel) ||
         std::ranges::any_of(reached, [&](const Procedure *each) { return test(*each); });
}

} // namespace

std::string built_in_declarations() {
  std::string text = fmt::format(R"(module {}
use cudafor, only: dim3
integer(4), parameter :: warpsize = 32
type(dim3) :: threadidx, blockidx, blockdim, griddim
)",
                                 built_in_module);
  for (const BuiltIn &built_in : built_ins) {
    text += fmt::format("interface {}\n", built_in.name);
    for (const std::string &variant : words_of(built_in.types.empty() ? "x" : built_in.types))
      text += interface_body(built_in, variant);
    text += "end interface\n";
  }
  return text + "end";
}

const BuiltIn *find_built_in(const std::string &name) {
  if (name.starts_with(specific_prefix)) {
    const size_t position = std::strtoul(name.c_str() + specific_prefix.size(), nullptr, 10);
    return position < std::size(built_ins) ? &built_ins[position] : nullptr;
  }
  const auto *found = std::ranges::find(built_ins, name, &BuiltIn::name);
  return found != std::end(built_ins) ? found : nullptr;
}

bool is_device_name(const std::string &name) {
  return name == "threadidx" || name == "blockidx" || name == "blockdim" || name == "griddim" ||
         name == "warpsize" || name == "dim3";
}

bool is_thread_index(const Variable &variable) {
  const Node *owner = variable.symbol != nullptr ? variable.symbol->owner->node : nullptr;
  return owner != nullptr && owner->name == built_in_module;
}

bool needs_lock_step(const Procedure &procedure) {
  return has_variable(procedure, [](const Variable &variable) {
    return variable.is_volatile() &&
           (variable.symbol->space == Space::shared ||
            (variable.is_dummy() && variable.symbol->owner->side() != Heading::global));
  });
}

// Another file's procedure may do anything, unless it is pure.
bool threads_wait(const Procedure &kernel) {
  return reaches(kernel, [](const Procedure &each) {
    return each.built_in != nullptr ? each.built_in->need == block
           : each.has_body          ? needs_lock_step(each)
                                    : !each.is_pure || each.scope->side() != Heading::host;
  });
}

bool may_merge_blocks(const Procedure &kernel) {
  constexpr int most_nodes = 200; // so that a loop's registers can't shrink the largest block
  int nodes = 0;
  bool is_straight = true;
  for_each_expr(kernel.body, [&](const ExprPtr &) { nodes++; });
  for_each_action(kernel.body, [&](const Action &action) {
    is_straight &= action.kind == Action::branch || action.kind == Action::block ||
                   action.kind == Action::jump || action.kind == Action::label ||
                   (action.kind == Action::assign && action.operands[0]->rank == 0);
  });
  const auto is_shared = [](const Variable &variable) {
    return variable.symbol != nullptr && variable.symbol->space == Space::shared;
  };
  return is_straight && nodes <= most_nodes && reached_by(kernel.body).empty() &&
         !threads_communicate(kernel) && !has_variable(kernel, is_shared);
}

bool threads_communicate(const Procedure &kernel) {
  return threads_wait(kernel) || reaches(kernel, [](const Procedure &each) {
           return each.built_in != nullptr ? each.built_in->need == memory
                                           : has_variable(each, &Variable::is_volatile);
         });
}

} // namespace ferry::compiler::fortran
