// Handing on only the bytes that a loop changed, so that no other writer is undone.
#pragma once

#include "core/call.hpp"

namespace ferry {

// Stores into `target` each byte of `after` that differs from `before`, and touches no other.
void store_changes(const char *before, const char *after, char *target, size_t bytes);

// The same for three views of bytes on the device.
void store_changes(Call &call, const View &before, const View &after, const View &target);

// The same for bytes in the host's memory, whose target is a part of a resident array.
void send_changes(Call &call, const char *before, const char *after, Resident &resident,
                  const View &target);

// Views of bytes on the device, moved in words as wide as their addresses allow.
void copy_bytes(Call &call, const View &from, const View &to);

} // namespace ferry
