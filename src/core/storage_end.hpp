// An array leaves the device when its storage ends, since the next often gets its address.
#pragma once

#include "core/geometry.hpp"

namespace ferry {

// From now on `observer` hears of all storage that ends, resident or not, before its residents
// leave. Every free of the program calls it, on any thread. It may throw.
void on_storage_end(void (*observer)(Span));

} // namespace ferry
