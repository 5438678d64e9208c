/* The C functions that module ferry_directives binds to. */
#include "items.h"

#include <string.h>

static void describe_elements(ferry_item *item, void *first, size_t element_bytes, int rank) {
  item->array.data = first;
  item->array.element_size = (uint32_t)element_bytes;
  item->array.type = FERRY_OPAQUE;
  item->array.rank = (uint8_t)rank;
  item->array.flags = FERRY_COLUMN_MAJOR | FERRY_ONE_BASED;
  item->array.reserved = 0;
  item->has_no_end = item->is_derived = 0;
}

/* a(*) has -1 as its last extent. */
static void note_assumed_size(ferry_item *item) {
  ferry_array *array = &item->array;
  if (array->rank == 0 || array->extent[array->rank - 1] != -1) return;
  int64_t stride = array->element_size;
  for (int d = 0; d < array->rank; stride *= array->extent[d++])
    if (array->stride[d] != stride || stride <= 0) return;
  item->has_no_end = 1;
  array->rank = 0;
}

void describe_variable(ferry_item *item, descriptor variable) {
  if (!variable || !variable->base_addr) {
    describe_elements(item, NULL, 0, 0);
    return;
  }
  describe_elements(item, variable->base_addr, variable->elem_len, variable->rank);
  for (int d = 0; d < variable->rank; d++) {
    item->array.extent[d] = variable->dim[d].extent;
    item->array.stride[d] = variable->dim[d].sm;
  }
  item->is_derived = variable->type == CFI_type_struct || variable->type == CFI_type_other;
  /* A number's bits are all that matter. Only a derived type stays opaque, if it can be helped. */
  if (!item->is_derived && variable->elem_len == 8) item->array.type = FERRY_UINT64;
  if (!item->is_derived && variable->elem_len == 4) item->array.type = FERRY_UINT32;
  note_assumed_size(item);
}

void describe_bytes(ferry_item *item, const void *first, int64_t bytes) {
  describe_elements(item, (void *)first, 1, 1);
  item->array.extent[0] = bytes;
  item->array.stride[0] = 1;
}

void name_after_call(ferry_item *item, const char *call) {
  item->name = "data_arg";
  item->name_length = strlen(item->name);
  item->place = call;
  item->place_length = strlen(call);
}

/* class(*), dimension(..), as gfortran has passed it since version 8. Its C descriptor of such an
   argument has the wrong sizes, and the element length here is that of the declared type. */
typedef struct polymorphic {
  void *base;
  int64_t offset, element_bytes;
  int32_t version;
  int8_t rank, type;
  int16_t attribute;
  int64_t span;
  struct {
    int64_t stride, lower, upper;
  } dim[FERRY_MAX_RANK];
  const struct {
    int32_t hash;
    int64_t bytes;
  } * dynamic_type;
  int64_t length; /* of characters, or 0 */
} polymorphic;

static void describe_object(ferry_item *item, const polymorphic *object) {
  if (!object->base || !object->dynamic_type) {
    describe_elements(item, NULL, 0, 0);
    return;
  }
  const int64_t bytes = object->dynamic_type->bytes * (object->length > 0 ? object->length : 1);
  describe_elements(item, object->base, (size_t)bytes, object->rank);
  for (int d = 0; d < object->rank; d++) {
    item->array.extent[d] = object->dim[d].upper - object->dim[d].lower + 1;
    item->array.stride[d] = object->dim[d].stride * bytes;
  }
  item->is_derived = 1;
  note_assumed_size(item);
}

static void set_names(ferry_item *item, const char *name, size_t name_length, const char *place,
                      size_t place_length) {
  item->name = name;
  item->name_length = name_length;
  item->place = place;
  item->place_length = place_length;
  /* The empty section a(k + 2:k) looks like a(*), which has no subscripts. */
  if (item->has_no_end && name_length > 0 && name[name_length - 1] == ')') item->array.data = NULL;
}

static void end_storage(const ferry_item *item) {
  const ferry_array *array = &item->array;
  if (!array->data || array->element_size == 0) return;
  const char *first = array->data, *last = first + array->element_size - 1;
  for (int d = 0; d < array->rank; d++) {
    if (array->extent[d] <= 0) return;
    *(array->stride[d] < 0 ? &first : &last) += (array->extent[d] - 1) * array->stride[d];
  }
  ferry_forget(first, last);
}

FERRY_API void ferry_f_map(descriptor variable, int action, descriptor name, descriptor place) {
  ferry_item item;
  describe_variable(&item, variable);
  set_names(&item, name->base_addr, name->elem_len, place->base_addr, place->elem_len);
  ferry_map_item_(&item, action);
}

FERRY_API void ferry_f_end_storage(descriptor variable) {
  ferry_item item;
  describe_variable(&item, variable);
  end_storage(&item);
}

/* These two are called by gfortran's own convention, from this library alone. */
void ferry_f_map_object_(const polymorphic *object, int action, const char *name, const char *place,
                         size_t name_length, size_t place_length) {
  ferry_item item;
  describe_object(&item, object);
  set_names(&item, name, name_length, place, place_length);
  ferry_map_item_(&item, action);
}

void ferry_f_end_object_(const polymorphic *object) {
  ferry_item item;
  describe_object(&item, object);
  end_storage(&item);
}

FERRY_API void *ferry_f_device_address(descriptor variable, int flags, descriptor name,
                                       descriptor place) {
  ferry_item item;
  describe_variable(&item, variable);
  set_names(&item, name->base_addr, name->elem_len, place->base_addr, place->elem_len);
  return flags < 0 ? item.array.data : ferry_use_device_(&item, flags);
}

FERRY_API int64_t ferry_f_integer_at(descriptor variable, int64_t bytes) {
  union {
    int8_t one;
    int16_t two;
    int32_t four;
    int64_t eight[2];
  } value = {.eight = {0, 0}};
  if (bytes <= (int64_t)sizeof value) ferry_read_value(variable->base_addr, &value, (size_t)bytes);
  return bytes == 1 ? value.one : bytes == 2 ? value.two : bytes == 4 ? value.four : value.eight[0];
}

FERRY_API void ferry_f_read_value(descriptor variable, descriptor to, int64_t bytes) {
  if (variable && variable->base_addr)
    ferry_read_value(variable->base_addr, to->base_addr, (size_t)bytes);
}

FERRY_API void ferry_f_write_value(descriptor from, descriptor variable, int64_t bytes) {
  if (variable && variable->base_addr)
    ferry_write_value(from->base_addr, variable->base_addr, (size_t)bytes);
}
