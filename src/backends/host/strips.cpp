#include "backends/host/strips.hpp"

namespace ferry::host {
namespace {

constexpr int64_t in_group = 32, most_strips = 2048;

} // namespace

Strips::Strips(const ferry_launch &launch)
    : amount_(amount_of_work(launch)), width_(launch.loop.count[2]),
      in_row_(divide_up(width_, in_group)), groups_(amount_ / width_ * in_row_),
      in_strip_(divide_up(groups_ + 1, most_strips)) {}

void Strips::run(Worker &worker, ferry_host_kernel kernel, int64_t strip, char *partials,
                 char *spare) const {
  const int64_t first = strip * in_strip_, last = lesser(first + in_strip_, groups_ + 1);
  for (int64_t group = first; group < last && !worker.outcome.failed(); group++) {
    const int64_t row = group / in_row_ * width_, begin = row + group % in_row_ * in_group;
    char *results = group == first ? partials : spare;
    if (group == groups_)
      worker.run(kernel, amount_ - 1, amount_, results);
    else
      worker.run(kernel, begin, lesser(lesser(begin + in_group, row + width_), amount_ - 1),
                 results);
    if (group != first) combine_partials(worker.launch, partials, spare);
  }
}

} // namespace ferry::host
