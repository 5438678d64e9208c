// One call of the API on its way to a device: where it runs, and how its operands get there and
// back.
//
// A built-in checks its views, calls place(), passes each input to read() and then each output to
// write() or update(), runs operations on them, and calls finish(). Those three turn a view of the
// user's memory into one that a backend can use. Until finish(), only an operation changes the
// user's arrays.
#pragma once

#include "core/cpu_service.hpp"
#include "core/residents.hpp"
#include "core/selection.hpp"

#include <array>

namespace ferry {

// What an operation needs of an operand, besides alignment.
enum class Layout {
  broadcast, // any strides, or an immediate
  strided,
  linear, // one stride walks it in element order
  dense
};

// Whether an output may be the very same elements as an input.
enum class InPlace { no, yes };

// Up to N objects in the caller's frame. Costs nothing until one is added.
template <class T, size_t N> class Few {
public:
  Few() {} // NOLINT(modernize-use-equals-default): the union makes it necessary
  Few(const Few &) = delete;
  Few &operator=(const Few &) = delete;
  ~Few() { shorten_to(0); }
  void shorten_to(size_t count) {
    while (count_ > count) items_[--count_].~T();
  }
  T &add(T item) {
    if (count_ == N)
      fail(FERRY_INTERNAL_ERROR, "a call has more than {} operands or temporaries", N);
    return *new (&items_[count_++]) T(std::move(item));
  }
  T *begin() { return items_; }
  T *end() { return items_ + count_; }
  size_t size() const { return count_; }
  bool empty() const { return count_ == 0; }

private:
  size_t count_ = 0;
  union {
    T items_[N];
  };
};

class Call {
public:
  explicit Call(const char *name) : name_(name) {}

  // Finds which of the views are resident, and chooses the device. Null entries are passed over.
  void place(std::initializer_list<View *> views, Cost cost = {});
  void place_on(Device &device) { device_ = &device; }
  Device &device() const { return *device_; }

  // The view must outlast the call's last write().
  void read(View &view, Layout layout, Reach reach = Reach::all) {
    if (!is_ready(view, layout)) prepare_input(view, layout, reach);
    if (view.data != nullptr) inputs_.add(&view);
  }
  void write(View &view, Layout layout, InPlace in_place = InPlace::no) {
    if (!is_ready(view, layout) || meets_input(view, in_place))
      prepare_output(view, layout, in_place, std::nullopt);
    else if (view.resident != nullptr)
      view.resident->mark_written();
  }
  void update(View &view, Layout layout, InPlace in_place = InPlace::no, Reach reach = Reach::all) {
    if (!is_ready(view, layout) || meets_input(view, in_place))
      prepare_output(view, layout, in_place, reach);
    else if (view.resident != nullptr)
      view.resident->mark_written();
  }
  void finish() {
    if (!outputs_.empty()) deliver_outputs();
  }

  // Device memory that lasts as long as the call.
  View temporary(int type, int64_t count);
  // With the shape of `model`, and its order in memory unless `element_order`.
  View temporary_like(const View &model, int type, bool element_order = false);
  // For an operation to write, and the host to read after device().wait().
  View mapped(int type, int64_t count);
  char *scratch(size_t bytes);
  // Gives back all of these that step() takes: a call has room for only so many.
  template <class Step> auto with_own_temporaries(Step step) {
    const size_t before = blocks_.size();
    const auto result = step();
    blocks_.shorten_to(before);
    return result;
  }

  void run(ferry_operation &operation) {
    operation.size = sizeof operation;
    operation.scratch = &lend_scratch;
    operation.scratch_owner = this;
    operation.run_on_cpu = &run_operation_on_cpu;
    device_->run(operation, name_);
  }

  void launch(ferry_launch &launch) {
    launch.scratch = &lend_scratch;
    launch.scratch_owner = this;
    launch.fixed_order = launch.reduction_count > 0 && is_reproducible() ? 1 : 0;
    launch.run_on_cpu = &run_launch_on_cpu;
    device_->launch(launch, name_);
  }

  // As ferry_push and ferry_fetch, for a section whose `resident` is set.
  void push(const View &section);
  void fetch(const View &section);
  // Between a view of the host's memory and one of the same shape on the device.
  void upload(const View &from, const View &to);
  void download(const View &from, const View &to);

private:
  // An output whose values don't go straight to where the user will look for them.
  struct Output {
    View user;    // in the host's memory, or flagged as on the device
    View placed;  // the device's copy of that
    View working; // what operations write; `placed` unless that has the wrong layout, or overlaps
    enum { stays, travels, mapped } journey;
  };

  static bool has_layout(const View &view, Layout layout) {
    if (!is_aligned(view)) return false;
    if (layout <= Layout::strided) return true;
    const std::optional<int64_t> stride = linear_stride(view);
    return layout == Layout::linear ? stride.has_value() : stride == view.size;
  }

  bool is_ready(const View &view, Layout layout) const {
    if (view.has(FERRY_IMMEDIATE)) return layout == Layout::broadcast;
    return device_->shares_host_memory() && has_layout(view, layout);
  }

  bool meets_input(const View &view, InPlace in_place) {
    const Span span = span_of(view);
    for (const View *input : inputs_)
      if (span.meets(span_of(*input)) && may_overlap(view, *input) &&
          !(in_place == InPlace::yes && same_elements(view, *input)))
        return true;
    return false;
  }

  static void *lend_scratch(void *call, size_t bytes) noexcept;
  View backed(const View &packed, bool in_mapped_memory = false);
  bool travels(const View &view) const;
  View on_device(const View &view);
  void prepare_input(View &view, Layout layout, Reach reach);
  void prepare_output(View &view, Layout layout, InPlace in_place, std::optional<Reach> old_values);
  void deliver_outputs();

  const char *name_;
  Device *device_ = nullptr;
  Few<const View *, 8> inputs_;
  Few<Output, 3> outputs_;
  Few<Block, 40> blocks_;
};

// Runs a built-in as an entry point of the API.
template <class Body> ferry_status builtin(const char *name, Body &&body) noexcept {
  return entry(name, [&] {
    Call call(name);
    body(call);
    call.finish();
  });
}

} // namespace ferry
