#include "compiler/fortran/traffic.hpp"

#include <ferry/loops.h>

#include <algorithm>

namespace ferry::compiler::fortran {
namespace {

bool moves_with(const Interval &step, const ParallelIndex &index) {
  return step.low.atoms().contains(index.atom);
}

// Its iterations are those of the launch and no procedure can see an array by another name.
bool is_plain_sweep(const Plan &plan) {
  const auto is_totalled = [](const Capture &each) {
    return each.role == Capture::reduction || each.outcome == Capture::latest;
  };
  return plan.procedure == nullptr && !plan.site.runs_once && plan.serial.empty() &&
         plan.parallel.size() <= 3 && plan.prints.empty() &&
         std::ranges::all_of(plan.indices, &ParallelIndex::has_unit_step) &&
         std::ranges::none_of(plan.captures, is_totalled) &&
         std::ranges::all_of(reached_by(*plan.body), &Procedure::has_body);
}

std::optional<std::array<int, 2>> swept_dimensions(const Plan &plan, const Capture &capture) {
  const std::vector<Access> &accesses = plan.iteration.accesses.at(capture.variable);
  if (accesses.empty()) return std::nullopt;
  const Box &box = accesses[0].box;
  if (std::ranges::any_of(accesses, [](const Access &a) { return a.is_reshaped || a.is_atomic; }) ||
      std::ranges::any_of(box, [](const Interval &step) { return step.low != step.high; }))
    return std::nullopt;
  std::array<int, 3> dimensions = {-1, -1, -1};
  for (size_t k = 0; k < plan.parallel.size(); k++) {
    const int atom = plan.indices[plan.parallel[k]].atom;
    const auto step = std::ranges::find_if(
        box, [&](const Interval &each) { return each.low.coefficient(atom) == Polynomial(1); });
    if (step == box.end()) return std::nullopt;
    dimensions[3 - plan.parallel.size() + k] = static_cast<int>(step - box.begin());
  }
  return dimensions[2] == 0 ? std::optional(std::array{dimensions[0], dimensions[1]})
                            : std::nullopt;
}

} // namespace

std::optional<std::array<int, 2>> streamed_dimensions(const Plan &plan, const Capture &capture) {
  return capture.is_overwritten && is_plain_sweep(plan) ? swept_dimensions(plan, capture)
                                                        : std::nullopt;
}

std::optional<std::array<int, 2>> fetched_dimensions(const Plan &plan, const Capture &capture) {
  const auto is_streamed = [&](const Capture &each) {
    return streamed_dimensions(plan, each).has_value();
  };
  return capture.role == Capture::shared && !capture.is_written &&
                 capture.variable->type.record == nullptr &&
                 std::ranges::any_of(plan.captures, is_streamed)
             ? swept_dimensions(plan, capture)
             : std::nullopt;
}

int crossing_flag(const Plan &plan) {
  const size_t rank = plan.parallel.size();
  if (rank != 2 && rank != 3) return 0;
  const ParallelIndex &innermost = plan.indices[plan.parallel.back()];
  for (const auto &[root, accesses] : plan.iteration.accesses)
    for (const Access &access : accesses) {
      const auto steps =
          std::span(access.box).subspan(std::min(access.first_near_step, access.box.size()));
      const auto leaps = [&](const Interval &step) { return moves_with(step, innermost); };
      if (steps.empty() || leaps(steps[0]) || std::ranges::none_of(steps, leaps)) continue;
      for (size_t k = 0; k + 1 < rank; k++)
        if (moves_with(steps[0], plan.indices[plan.parallel[k]]))
          return k == 0 ? FERRY_RUN_CROSSES_OUTERMOST : FERRY_RUN_CROSSES_MIDDLE;
    }
  return 0;
}

} // namespace ferry::compiler::fortran
