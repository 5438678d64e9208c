// Loops that stay on the host, and borrow the device's values of resident arrays.
#pragma once

#include "core/host_copies.hpp"
#include "core/residents.hpp"

namespace ferry {

bool in_host_loop();
// To this thread: its host copy stands for the device's.
bool is_lent(const Resident &resident);

// Takes it out of the table, and out of this thread's loans. The caller holds HostCopies.
void end_residency(Resident &resident);

} // namespace ferry
