// Which GPUs a build can run on. An architecture is ten times the major version, and the minor.
#pragma once

#include <algorithm>
#include <initializer_list>

namespace ferry::cuda {

// Machine code serves later GPUs of its own major version. The newest architecture has PTX too,
// which serves all later ones, but only under a driver that is as new as the toolkit.
constexpr bool has_code_for(int gpu, std::initializer_list<int> built, bool driver_reads_ptx) {
  return std::ranges::any_of(built,
                             [&](int each) { return each <= gpu && each / 10 == gpu / 10; }) ||
         (driver_reads_ptx && gpu >= std::max(built));
}

static_assert(has_code_for(86, {80, 90}, false) && has_code_for(120, {80, 90}, true));
static_assert(!has_code_for(75, {80, 90}, true) && !has_code_for(120, {80, 90}, false));
static_assert(!has_code_for(80, {75, 90}, true) && !has_code_for(80, {86}, true));

} // namespace ferry::cuda
