// A loop's reductions in the fixed order that ferry_launch::fixed_order describes. The GPU's half
// is in ferry/device/loop.hpp.
#pragma once

#include "backends/host/shares.hpp"

namespace ferry::host {

class Strips {
public:
  explicit Strips(const ferry_launch &launch);

  int64_t count() const { return divide_up(groups_ + 1, in_strip_); }

  // Leaves the strip's results at `partials`. `spare` is room for as many more.
  void run(Worker &worker, ferry_host_kernel kernel, int64_t strip, char *partials,
           char *spare) const;

private:
  int64_t amount_, width_, in_row_, groups_, in_strip_;
};

} // namespace ferry::host
