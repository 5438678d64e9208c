#include "core/directives/snapshot.hpp"

#include "core/descriptor.hpp"

#include <span>

namespace ferry {
namespace {

// Memory as the 8-byte words that descriptors are made of.
struct Words {
  const char *bytes;
  size_t count;

  uint64_t operator[](size_t k) const {
    uint64_t word = 0;
    memcpy(&word, bytes + k * sizeof word, sizeof word);
    return word;
  }
};

constexpr size_t word_bytes = sizeof(uint64_t);

// The length of the descriptor that begins at this word, or 0. Deallocation clears only its base.
size_t descriptor_words(Words words, size_t first) {
  if (first + Descriptor::bytes(1) / word_bytes > words.count) return 0;
  const auto [version, rank, type, attribute] =
      bits_as<Descriptor::Kinds>(words[first + offsetof(Descriptor, kinds) / word_bytes]);
  const size_t length = Descriptor::bytes(rank) / word_bytes;
  if (version != 0 || attribute != 0 || rank == 0 || rank > FERRY_MAX_RANK || type == 0 ||
      first + length > words.count)
    return 0;
  Descriptor descriptor;
  memcpy(&descriptor, words.bytes + first * word_bytes, length * word_bytes);
  uint64_t origin = descriptor.offset;
  for (const Descriptor::Dimension &each : std::span(descriptor.dim, rank))
    origin += static_cast<uint64_t>(each.stride) * static_cast<uint64_t>(each.lower);
  return origin == 0 ? length : 0;
}

bool points_at_memory(uint64_t word) {
  constexpr uint64_t lowest = 4096, beyond = uint64_t{1} << 56; // spares most numbers a system call
  return word >= lowest && word < beyond && is_mapped({word, word + 1});
}

bool describes_memory(Words words, size_t word) {
  constexpr size_t longest = sizeof(Descriptor) / word_bytes;
  for (size_t back = 0; back <= word && back < longest; back++)
    if (descriptor_words(words, word - back) > back) return true;
  return points_at_memory(words[word]);
}

} // namespace

Snapshot::Snapshot(Span whole) : whole_(whole), sent_(host_pool().take(whole.bytes())) {}

void Snapshot::after_sending(const View &section) {
  for_each_run(section, [&](const char *run, int64_t bytes) {
    memcpy(sent(bits_as<uintptr_t>(run)), run, bytes);
  });
}

void Snapshot::after_zeroing() { memset(sent_.data(), 0, whole_.bytes()); }

// The type's layout is not known here. A word keeps the host's value only if the device has not
// changed it, and it is or was an address or a part of a descriptor.
void Snapshot::restore_descriptors(Span part, char *received) const {
  const size_t skipped = -part.begin % word_bytes;
  if (skipped >= part.bytes()) return;
  const size_t count = (part.bytes() - skipped) / word_bytes;
  const Words hosts{part.data() + skipped, count}, devices{received + skipped, count},
      before{sent(part.begin + skipped), count};
  for (size_t k = 0; k < count; k++)
    if (devices[k] == before[k] && hosts[k] != before[k] &&
        (describes_memory(hosts, k) || describes_memory(before, k)))
      memcpy(received + skipped + k * word_bytes, hosts.bytes + k * word_bytes, word_bytes);
}

} // namespace ferry
