#include "core/directives/snapshot.hpp"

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

// Where gfortran's array descriptor has what. A stride and two bounds follow for each dimension.
constexpr size_t offset_word = 1, type_word = 3, head_words = 5, words_a_dimension = 3;

// The length of the descriptor that begins at this word, or 0. Deallocation clears only its base.
size_t descriptor_words(Words words, size_t first) {
  if (first + head_words > words.count) return 0;
  struct Type {
    int32_t version;
    uint8_t rank, type;
    int16_t attribute;
  };
  const auto [version, rank, type, attribute] = bits_as<Type>(words[first + type_word]);
  const size_t length = head_words + words_a_dimension * rank;
  if (version != 0 || attribute != 0 || rank == 0 || rank > FERRY_MAX_RANK || type == 0 ||
      first + length > words.count)
    return 0;
  uint64_t origin = words[first + offset_word];
  for (size_t k = first + head_words; k < first + length; k += words_a_dimension)
    origin += words[k] * words[k + 1];
  return origin == 0 ? length : 0;
}

bool points_at_memory(uint64_t word) {
  constexpr uint64_t lowest = 4096, beyond = uint64_t{1} << 56; // spares most numbers a system call
  return word >= lowest && word < beyond && is_mapped({word, word + 1});
}

bool describes_memory(Words words, size_t word) {
  constexpr size_t longest = head_words + words_a_dimension * FERRY_MAX_RANK;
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
  constexpr size_t word_bytes = sizeof(uint64_t);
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
