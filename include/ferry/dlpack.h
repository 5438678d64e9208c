/* DLPack: arrays of NumPy, CuPy, PyTorch and JAX as views, and views as theirs. Nothing is copied.
   The structs are those of DLPack's own <dlpack/dlpack.h>, which this header does not need. */
#ifndef FERRY_DLPACK_H
#define FERRY_DLPACK_H

#include <ferry.h>

#ifdef __cplusplus
extern "C" {
#endif

struct DLManagedTensor;          /* in a Python capsule named "dltensor" */
struct DLManagedTensorVersioned; /* in one named "dltensor_versioned" */

/* Set `*view` to a row-major view of the tensor, which stays the caller's and must outlast the
   view's use. One in a GPU's memory needs the cuda backend, on that GPU. Ferry's work follows that
   of CUDA's legacy default stream, so ask the producer for that stream. */
FERRY_API ferry_status ferry_from_dlpack(const struct DLManagedTensor *tensor, ferry_array *view);
FERRY_API ferry_status ferry_from_dlpack_versioned(const struct DLManagedTensorVersioned *tensor,
                                                   ferry_array *view);

/* Wait, and set `*tensor` to a description of `array` that its `deleter` frees. It owns no
   elements. For a resident array it names the device's copy, as ferry_device_pointer does. Elements
   must be numbers or masks of one byte, and strides multiples of their size. Only the versioned
   form can describe a read-only view. */
FERRY_API ferry_status ferry_to_dlpack(ferry_array array, struct DLManagedTensor **tensor);
FERRY_API ferry_status ferry_to_dlpack_versioned(ferry_array array,
                                                 struct DLManagedTensorVersioned **tensor);

#ifdef __cplusplus
}
#endif

#endif
