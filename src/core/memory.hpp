// Making an array resident.
#pragma once

#include "core/call.hpp"

namespace ferry {

enum class HostCopy {
  mirrors,       // as after ferry_keep: a checking backend looks for forgotten copies
  is_independent // as for directives, and for device data that has none
};

// For a contiguous view that is not empty. Places the call. Throws if any of it is resident.
Resident &make_resident(Call &call, const View &array, bool copy_in, HostCopy host_copy);

// From now on, others may write it through its device address.
void expose(Resident &resident);
// The device's address of a section whose `resident` is set, for others to write through.
char *expose(const View &section);

} // namespace ferry
