#include "core/loops/changes.hpp"

#include "core/operations.hpp"

namespace ferry {
namespace {

#ifdef __x86_64__
// The compiler makes masked stores of this.
[[gnu::target("avx512bw")]] void store_masked(const char *__restrict before,
                                              const char *__restrict after, char *__restrict target,
                                              size_t bytes) {
  for (size_t k = 0; k < bytes; k++)
    if (after[k] != before[k]) target[k] = after[k];
}
#endif

} // namespace

void store_changes(const char *before, const char *after, char *target, size_t bytes) {
#ifdef __x86_64__
  if (bytes >= 64 && __builtin_cpu_supports("avx512bw"))
    return store_masked(before, after, target, bytes);
#endif
  constexpr size_t chunk = 256;
  for (size_t first = 0; first < bytes; first += chunk) {
    const size_t end = lesser(first + chunk, bytes);
    if (memcmp(before + first, after + first, end - first) == 0) continue;
    // Which bytes of a number change is random, so a branch would be mispredicted.
    char unused[chunk];
    char *const places[2] = {unused, target + first};
    for (size_t k = first; k < end; k++)
      places[after[k] != before[k] ? 1 : 0][k - first] = after[k];
  }
}

void copy_bytes(Call &call, const View &from, const View &to) {
  const auto bits = bits_as<uintptr_t>(from.data) | bits_as<uintptr_t>(to.data) | from.count;
  const int64_t width = int64_t{1} << std::countr_zero(bits | 8);
  copy_elements(call, View(from.data, unsigned_type(width), from.count / width),
                View(to.data, unsigned_type(width), from.count / width));
}

void store_changes(Call &call, const View &before, const View &after, const View &target) {
  const View changed = call.temporary(FERRY_UINT8, target.count);
  map(call, FERRY_MAP_NOT_EQUAL, {&before, &after, &changed});
  merge_elements(call, after, target, changed, target);
}

void send_changes(Call &call, const char *before, const char *after, Resident &resident,
                  const View &target) {
  const auto uploaded = [&](const char *bytes) {
    const View copy = call.temporary(FERRY_UINT8, target.count);
    call.device().copy(FERRY_TO_DEVICE, copy.data, bytes, target.count, resident.name().c_str());
    return copy;
  };
  resident.mark_written();
  store_changes(call, uploaded(before), uploaded(after), target);
}

} // namespace ferry
