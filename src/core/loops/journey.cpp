#include "core/loops/journey.hpp"

#include "core/loops/changes.hpp"
#include "core/operations.hpp"

namespace ferry {
namespace {

constexpr const char *staging_in_profile = "staging a loop's arrays";

} // namespace

Journey::Journey(const View &source, int access, uintptr_t shift)
    : source_(in_memory_order(source)), access_(access), shift_(shift) {}

View Journey::staged() const {
  View copy = source_;
  copy.data = bits_as<char *>(bits_as<uintptr_t>(source_.data) + shift_);
  return copy;
}

View Journey::packed_in(const Block &buffer) const {
  return lying_at(buffer.data(), packed_like(source_, source_.size, false));
}

// The whole descriptor is the host's, since it may have been allocated after its parent was kept.
void Journey::redirect(const Link &link, std::span<const Piece> pieces) {
  const Span whole = span_of(source_);
  const auto overwrite = [&](Span place, const void *bytes) {
    if (!place.meets(whole)) return;
    const Span part = place.shared_with(whole);
    memcpy(sent_.data() + (part.begin - whole.begin),
           static_cast<const char *>(bytes) + (part.begin - place.begin), part.bytes());
  };
  overwrite(link.span, link.span.data());
  if (link.piece == Link::nowhere) return;
  const Piece &target = pieces[link.piece];
  const char *base = target.moved(target.view.data);
  overwrite(span_at(link.span.data(), sizeof base), static_cast<const void *>(&base));
}

void Journey::go(Device &device, std::span<const Link> links, std::span<const Piece> pieces) {
  if (access_ == FERRY_ACCESS_OVERWRITE) return;
  Call call(staging_in_profile);
  call.place_on(device);
  const Resident *resident = source_.resident;
  const bool is_written = access_ != FERRY_ACCESS_READ;
  const Span span = span_of(source_);
  links = links_meeting(links, span);
  const View staged_bytes = span_at(staged().data, span.bytes()).view();
  if (links.empty() && resident != nullptr) {
    copy_bytes(call, resident->on_device(span), staged_bytes);
  } else if (links.empty() && !is_written) {
    call.upload(source_, staged());
  } else {
    sent_ = host_pool().take(source_.bytes());
    if (resident != nullptr)
      device.copy(FERRY_TO_HOST, sent_.data(), resident->on_device(span).data, span.bytes(),
                  source_.argument);
    else
      pack(source_, sent_.data());
    for (const Link &link : links) redirect(link, pieces);
    call.upload(packed_in(sent_), staged());
  }
  if (resident == nullptr || !is_written) return;
  before_ = device.allocate(span.bytes());
  copy_bytes(call, staged_bytes, span_at(before_.data(), span.bytes()).view());
}

void Journey::come_back(Device &device) {
  if (access_ == FERRY_ACCESS_READ) return;
  Call call(staging_in_profile);
  call.place_on(device);
  if (access_ == FERRY_ACCESS_OVERWRITE) return call.download(staged(), source_);
  if (Resident *resident = source_.resident) {
    const Span span = span_of(source_);
    resident->mark_written();
    return store_changes(call, span_at(before_.data(), span.bytes()).view(),
                         span_at(staged().data, span.bytes()).view(), resident->on_device(span));
  }
  const Block received = host_pool().take(source_.bytes());
  call.download(staged(), packed_in(received));
  size_t done = 0;
  for_each_run(source_, [&](char *run, int64_t bytes) {
    store_changes(sent_.data() + done, received.data() + done, run, bytes);
    done += bytes;
  });
}

} // namespace ferry
