// A short cut for the commonest calls on the CPU: vectors of one type with nothing to convert, copy
// or refuse. It makes a small call several times cheaper. Whatever it is unsure of, it leaves
// untouched for the general path, which has all the messages.
#pragma once

#include "core/operations.hpp"

namespace ferry {

class PlainCall {
public:
  // `model` is a vector, whose type and length the others must have.
  PlainCall(ferry_op_code code, int function, const ferry_array &model, TypeSet types)
      : op_(code, function), device_(opened_for_streaming.load(std::memory_order_acquire)),
        type_(model.type), size_(model.element_size) {
    plain_ = device_ != nullptr && device_->shares_host_memory() && model.rank == 1 &&
             type_ <= FERRY_MASK64 && contains(types & number_types, type_) &&
             size_ == size_of(type_);
    count_ = plain_ ? model.extent[0] : 0;
    plain_ = count_ > 0 && count_ <= most_elements;
  }

  // A vector, or a scalar that is immediate or on the host.
  PlainCall &input(const ferry_array &array) {
    return array.rank == 0 ? scalar(array) : vector(array, ignored | FERRY_READ_ONLY);
  }
  PlainCall &input_vector(const ferry_array &array) {
    return vector(array, ignored | FERRY_READ_ONLY);
  }

  PlainCall &scalar(const ferry_array &array) {
    if ((array.flags & FERRY_IMMEDIATE) == 0) return one_element(array, ignored | FERRY_READ_ONLY);
    plain_ &= fits(array, 0, ignored | FERRY_READ_ONLY | FERRY_IMMEDIATE);
    memcpy(add(nullptr, 0).immediate, array.extent, sizeof(ferry_operand::immediate));
    return *this;
  }

  // Each of the three returns whether it made the call, and then sets `status`.
  bool map_into(const ferry_array &out, const char *name, ferry_status &status) {
    return vector(out, ignored).run(name, status);
  }

  bool move_into(const ferry_array &out, const char *name, ferry_status &status) {
    if (plain_ && !contains(complex_types, type_)) op_.operand[0].type = unsigned_type(size_);
    vector(out, ignored);
    op_.operand[1].type = op_.operand[0].type;
    return run(name, status);
  }

  bool reduce_into(const ferry_array &result, const char *name, ferry_status &status) {
    op_.reduced_rank = 1;
    plain_ &= !is_reproducible();
    return one_element(result, ignored).run(name, status);
  }

private:
  static constexpr unsigned ignored = FERRY_COLUMN_MAJOR | FERRY_ONE_BASED | FERRY_NAMED;
  static constexpr int64_t most_elements = int64_t{1} << 40;

  bool fits(const ferry_array &array, int rank, unsigned flags) const {
    return array.type == type_ && array.element_size == size_ && array.rank == rank &&
           (array.flags & ~flags) == 0 && array.reserved == 0;
  }

  ferry_operand &add(void *data, int64_t stride) {
    ferry_operand &added = op_.operand[op_.operand_count++];
    added.data = data;
    added.count = stride != 0 ? count_ : 1;
    added.type = type_;
    added.reserved = 0;
    added.stride[0] = stride;
    return added;
  }

  PlainCall &in_memory(const ferry_array &array, int64_t stride) {
    plain_ &= array.data != nullptr && (reinterpret_cast<uintptr_t>(array.data) & (size_ - 1)) == 0;
    add(array.data, stride);
    return *this;
  }

  PlainCall &one_element(const ferry_array &array, unsigned flags) {
    plain_ &= fits(array, 0, flags);
    return in_memory(array, 0);
  }

  PlainCall &vector(const ferry_array &array, unsigned flags) {
    plain_ &= fits(array, 1, flags) && array.extent[0] == count_ && array.stride[0] == size_;
    return in_memory(array, size_);
  }

  Span span(const ferry_operand &operand) const {
    const auto begin = reinterpret_cast<uintptr_t>(operand.data);
    return {begin, begin != 0 ? begin + operand.count * size_ : 0};
  }

  [[gnu::always_inline]] bool run(const char *name, ferry_status &status) {
    if (!plain_) return false;
    const int inputs = op_.operand_count - 1;
    const ferry_operand &out = op_.operand[inputs];
    Span spans[FERRY_OP_MAX_OPERANDS];
    spans[inputs] = span(out);
    for (int k = 0; k < inputs; k++) {
      spans[k] = span(op_.operand[k]);
      const bool in_place = op_.code == FERRY_OP_MAP && op_.operand[k].data == out.data &&
                            op_.operand[k].stride[0] != 0;
      if (spans[k].meets(spans[inputs]) && !in_place) return false;
    }
    if (!Residents::none() &&
        !Residents::table().admit_on_host(spans, inputs + 1, opened_home.load() == device_))
      return false;
    op_.rank = 1;
    op_.extent[0] = count_;
    status = entry(name, [&] {
      Call call(name);
      call.place_on(*device_);
      call.run(op_);
    });
    return true;
  }

  Operation op_;
  Device *device_;
  int type_;
  int64_t size_, count_;
  bool plain_;
};

} // namespace ferry
