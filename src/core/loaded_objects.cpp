#include "core/loaded_objects.hpp"

#include <link.h>

#include <span>

namespace ferry {
namespace {

// Calls visit(object, segment, span) for each segment. Objects count from 0, the main program.
template <class Visit> void for_each_segment(Visit visit) {
  auto visit_object = [&, number = 0](const dl_phdr_info &object) mutable {
    for (const auto &segment : std::span(object.dlpi_phdr, object.dlpi_phnum)) {
      const uintptr_t begin = object.dlpi_addr + segment.p_vaddr;
      visit(number, segment, Span{begin, begin + segment.p_memsz});
    }
    number++;
  };
  dl_iterate_phdr(
      [](dl_phdr_info *object, size_t, void *data) {
        (*static_cast<decltype(visit_object) *>(data))(*object);
        return 0;
      },
      &visit_object);
}

} // namespace

bool is_read_only(Span span) {
  bool found = false;
  for_each_segment([&](int, const auto &segment, Span memory) {
    found |= memory.covers(span) && (segment.p_type == PT_GNU_RELRO ||
                                     (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) == 0));
  });
  return found;
}

Span library_around(const void *address) {
  Span found = {}, so_far = {};
  int current = 0;
  // An object's loaded segments are listed by rising address.
  for_each_segment([&](int object, const auto &segment, Span memory) {
    if (object == 0 || segment.p_type != PT_LOAD) return;
    so_far = {object == current ? so_far.begin : memory.begin, memory.end};
    current = object;
    if (so_far.covers(span_at(address, 1))) found = so_far;
  });
  return found;
}

} // namespace ferry
