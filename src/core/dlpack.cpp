// Between views and DLPack's tensors.
#include "core/memory.hpp"

#include <ferry/dlpack.h>

#include <algorithm>

namespace ferry::dlpack {

// The layouts of DLPack 1. They are spelled out since Debian's header is older than that.
struct Tensor {
  void *data;
  int32_t device_type, device_id, rank;
  uint8_t code, bits;
  uint16_t lanes;
  int64_t *shape, *strides; // strides count elements; null stands for dense and row-major
  uint64_t byte_offset;
};

} // namespace ferry::dlpack

struct DLManagedTensor {
  ferry::dlpack::Tensor tensor;
  void *context;
  void (*deleter)(DLManagedTensor *);
};

struct DLManagedTensorVersioned {
  uint32_t major, minor;
  void *context;
  void (*deleter)(DLManagedTensorVersioned *);
  uint64_t flags;
  ferry::dlpack::Tensor tensor;
};

namespace ferry::dlpack {
namespace {

enum DeviceType { cpu = 1, cuda = 2, cuda_host = 3, cuda_managed = 13 };
constexpr uint64_t read_only = 1;

// -1 for a type that DLPack lacks.
int code_of(int type) {
  return contains(signed_types, type)     ? 0
         : contains(unsigned_types, type) ? 1
         : contains(real_types, type)     ? 2
         : contains(complex_types, type)  ? 5
         : type == FERRY_MASK8            ? 6
                                          : -1;
}

int type_of(const Tensor &tensor) {
  for (int type = FERRY_INT8; type <= FERRY_MASK8; type++)
    if (code_of(type) == tensor.code && 8 * size_of(type) == tensor.bits && tensor.lanes == 1)
      return type;
  fail(FERRY_UNSUPPORTED,
       "'tensor' has a type that Ferry lacks (code {}, {} bits, {} lanes); convert it first",
       tensor.code, tensor.bits, tensor.lanes);
}

bool is_on_gpu(const Tensor &tensor) {
  const int type = tensor.device_type;
  if (type == cpu || type == cuda_host || type == cuda_managed) return false;
  if (type != cuda || home_plugin().name != "cuda" || tensor.device_id != home_index())
    fail(FERRY_UNSUPPORTED,
         "'tensor' is on device {} of DLPack's type {}, but Ferry is on device {} of the {} "
         "backend; move it there, or to the host",
         tensor.device_id, type, home_index(), home_plugin().name);
  return true;
}

void take(const Tensor &tensor, unsigned flags, ferry_array *view) {
  if (view == nullptr) refuse("'view' is null");
  if (tensor.rank < 0 || tensor.rank > FERRY_MAX_RANK ||
      (tensor.rank > 0 && tensor.shape == nullptr))
    refuse("'tensor' has no shape, or rank {}, which must be from 0 to {}", tensor.rank,
           FERRY_MAX_RANK);
  const int type = type_of(tensor);
  const int64_t size = size_of(type);
  ferry_array made = ferry_make_array(
      bits_as<void *>(bits_as<uintptr_t>(tensor.data) + tensor.byte_offset),
      static_cast<ferry_type>(type), size, size, flags | (is_on_gpu(tensor) ? FERRY_ON_DEVICE : 0),
      nullptr, tensor.rank, tensor.shape);
  for (int d = 0; d < tensor.rank && tensor.strides != nullptr; d++)
    if (__builtin_mul_overflow(tensor.strides[d], size, &made.stride[d]))
      refuse("a stride of 'tensor' overflows");
  const View checked(made, "tensor");
  *view = made;
}

template <class Managed> struct Exported : Managed {
  int64_t shape[FERRY_MAX_RANK], strides[FERRY_MAX_RANK];
};

template <class Managed> Managed *give(const ferry_array &array, Managed **tensor) {
  View view(array, "array");
  if (tensor == nullptr) refuse("'tensor' is null");
  if (code_of(view.type) < 0 || view.has(FERRY_IMMEDIATE))
    refuse("{} is a FERRY_VALUE or has type {}, which DLPack can't describe", view.label(),
           type_name(view.type));
  auto made = std::make_unique<Exported<Managed>>();
  for (int d = 0; d < view.rank; d++) {
    if (array.stride[d] % view.size != 0)
      refuse("{} has a stride that is no multiple of its elements' size; copy it first",
             view.label());
    made->shape[d] = array.extent[d];
    made->strides[d] = array.stride[d] / view.size;
  }
  Residents::table().locate({&view});
  const bool is_at_home = view.resident != nullptr || view.has(FERRY_ON_DEVICE);
  const bool is_far = is_at_home && !is_on_cpu(home_plugin());
  if (is_far && home_plugin().name != "cuda")
    fail(FERRY_UNSUPPORTED, "DLPack has no name for the memory of the {} backend, where {} is",
         home_plugin().name, view.label());
  if (is_at_home) home_device().wait();
  made->tensor = {view.resident != nullptr ? expose(view) : view.data,
                  is_far ? cuda : cpu,
                  is_far ? home_index() : 0,
                  view.rank,
                  static_cast<uint8_t>(code_of(view.type)),
                  static_cast<uint8_t>(8 * view.size),
                  1,
                  made->shape,
                  made->strides,
                  0};
  made->deleter = [](Managed *own) { delete static_cast<Exported<Managed> *>(own); };
  return *tensor = made.release();
}

} // namespace
} // namespace ferry::dlpack

using namespace ferry;

ferry_status ferry_from_dlpack(const DLManagedTensor *tensor, ferry_array *view) {
  return entry(__func__, [&] {
    if (tensor == nullptr) refuse("'tensor' is null");
    dlpack::take(tensor->tensor, 0, view);
  });
}

ferry_status ferry_from_dlpack_versioned(const DLManagedTensorVersioned *tensor,
                                         ferry_array *view) {
  return entry(__func__, [&] {
    if (tensor == nullptr) refuse("'tensor' is null");
    if (tensor->major != 1)
      fail(FERRY_UNSUPPORTED, "'tensor' is of DLPack {}; ask its producer for version 1",
           tensor->major);
    dlpack::take(tensor->tensor, (tensor->flags & dlpack::read_only) != 0 ? FERRY_READ_ONLY : 0,
                 view);
  });
}

ferry_status ferry_to_dlpack(ferry_array array, DLManagedTensor **tensor) {
  return entry(__func__, [&] {
    if ((array.flags & (FERRY_READ_ONLY | FERRY_IMMEDIATE)) == FERRY_READ_ONLY)
      refuse("'array' is read-only, which only ferry_to_dlpack_versioned can say");
    dlpack::give(array, tensor);
  });
}

ferry_status ferry_to_dlpack_versioned(ferry_array array, DLManagedTensorVersioned **tensor) {
  return entry(__func__, [&] {
    DLManagedTensorVersioned *made = dlpack::give(array, tensor);
    made->major = 1;
    made->flags = (array.flags & FERRY_READ_ONLY) != 0 ? dlpack::read_only : 0;
  });
}
