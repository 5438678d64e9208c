// What a translated loop needs around its body: in its kernel, and in the launcher that the host's
// Fortran calls.

#ifndef FERRY_ON_GPU
#include <ferry/loops.h>
#endif

namespace ferry::fortran {

// A body's first two arguments say whether a first stride may be other than one element, and
// whether this is the last iteration. As constants, they cost nothing.
template <bool IsStrided, bool IsLast, class Body> struct Variant {
  Body body;

  template <class... Arguments> FERRY_INLINE void operator()(Arguments... arguments) const {
    body(IsStrided, IsLast, arguments...);
  }
};

// A large body is compiled for the CPU only once.
template <int Rank, class Index, bool MayBeStrided, bool HasLast, bool IsLarge, class Body,
          class... R>
FERRY_INLINE void run(const ferry_loop &loop, [[maybe_unused]] bool is_strided, const Body &body,
                      R... reductions) {
#if defined FERRY_STRIDED || defined FERRY_CHECKED
  constexpr bool any_stride = true;
#elif defined FERRY_ON_GPU
  constexpr bool any_stride = false;
#else
  constexpr bool any_stride = IsLarge && MayBeStrided;
  if constexpr (IsLarge || MayBeStrided)
    if (IsLarge || is_strided)
      return run_plain_loop<Rank>(loop, Variant<MayBeStrided, false, Body>{body},
                                  Variant<MayBeStrided, HasLast, Body>{body}, reductions...);
  if constexpr (IsLarge)
    return;
  else
#endif
  if constexpr (HasLast)
    run_loop_with_last<Rank, Index>(loop, Variant<any_stride, false, Body>{body},
                                    Variant<any_stride, true, Body>{body}, reductions...);
  else
    run_loop<Rank, Index>(loop, Variant<any_stride, false, Body>{body}, reductions...);
}

// A value takes a reduction for each 8 bytes.
template <class T> FERRY_INLINE long word_of(const T &value, int word) {
  long bits = 0;
  FERRY_LIBM(memcpy)(&bits, (const char *)&value + 8 * word, sizeof value < 8 ? sizeof value : 8);
  return bits;
}

FERRY_INLINE void keep_latest(Latest *total, long position, long bits) {
  if (position > total->position) *total = {position, bits};
}

#if !defined FERRY_ON_GPU && !defined FERRY_CHECKED

// All the values that a subscript can have, and perhaps more.
struct Span {
  long low, high;

  FERRY_INLINE Span(long only) : low(only), high(only) {}
  FERRY_INLINE Span(long from, long to) : low(from), high(to) {}
  FERRY_INLINE static Span all() { return {-(1L << 62), 1L << 62}; }
  FERRY_INLINE bool is_empty() const { return low > high; }

  FERRY_INLINE Span operator+(Span other) const { return {low + other.low, high + other.high}; }
  FERRY_INLINE Span operator*(Span other) const {
    const long a = low * other.low, b = low * other.high, c = high * other.low,
               d = high * other.high;
    return {min_(min_(a, b), min_(c, d)), max_(max_(a, b), max_(c, d))};
  }
};

// The least box of subscripts that holds all that were added.
template <int Rank> struct Hull {
  long low[Rank] = {}, high[Rank] = {};
  bool is_empty = true;

  template <class... Spans> FERRY_INLINE void add(Spans... spans) {
    const Span all[] = {spans...};
    if ((spans.is_empty() || ...)) return;
    for (int d = 0; d < Rank; d++) {
      low[d] = is_empty ? all[d].low : min_(low[d], all[d].low);
      high[d] = is_empty ? all[d].high : max_(high[d], all[d].high);
    }
    is_empty = false;
  }

  FERRY_INLINE bool goes_past(const Hull &other) const {
    return !is_empty && (other.is_empty || high[Rank - 1] > other.high[Rank - 1]);
  }
};

// The slots hold: whether it exists, its address, its lower and its upper bounds, and unless it is
// contiguous, the address of the next element along each dimension.
template <class T, int Rank>
FERRY_INLINE Array<T, Rank> from_slots(const long *slots, bool is_contiguous) {
  Layout<Rank> layout = {};
  layout.exists = slots[0] != 0;
  for (int d = 0; d < Rank && layout.exists; d++) {
    layout.lower[d] = slots[2 + d];
    layout.extent[d] = max_(slots[2 + Rank + d] - slots[2 + d] + 1, 0L);
  }
  Array<T, Rank> array = dense(reinterpret_cast<T *>(slots[1]), layout);
  for (int d = 0; d < Rank && !is_contiguous; d++)
    if (const long next = slots[2 + 2 * Rank + d]) array.stride[d] = next - slots[1];
  return array;
}

template <class T> FERRY_INLINE T value_at(const T *address) {
  T value = {};
  if (address != nullptr) ferry_read_value(address, &value, sizeof value);
  return value;
}

template <class T> FERRY_INLINE T hosts_value_at(const T *address) {
  return address != nullptr ? *address : T{};
}

FERRY_INLINE void use_scalar(ferry_use &use, const char *name, void *address, long bytes,
                             int access, const ferry_component *components = nullptr) {
  use.name = name;
  use.origin = use.touched.data = address;
  use.touched.element_size = bytes > 0 ? bytes : 1;
  use.touched.type = FERRY_OPAQUE;
  use.touched.rank = address == nullptr || bytes == 0 ? 1 : 0;
  use.touched.flags = FERRY_COLUMN_MAJOR;
  use.touched.reserved = 0;
  use.touched.extent[0] = use.touched.stride[0] = 0;
  use.access = access;
  use.reduction = use.has_no_end = use.reserved = 0;
  use.components = components;
}

template <class T>
FERRY_INLINE void use_reduction(ferry_use &use, const char *name, T *total, int type,
                                int operation) {
  use_scalar(use, name, total, sizeof *total, FERRY_ACCESS_REDUCE);
  use.touched.type = type;
  use.reduction = operation;
}

template <class T, int Rank>
FERRY_INLINE void use_array(ferry_use &use, const char *name, const Array<T, Rank> &array,
                            long bytes, const Hull<Rank> &hull, bool has_no_end, int access,
                            const ferry_component *components) {
  use_scalar(use, name, array.data, bytes, access, components);
  use.has_no_end = has_no_end && array.data != nullptr;
  if (use.has_no_end) return;
  use.touched.rank = Rank;
  for (int d = 0; d < Rank; d++) {
    const long first = max_(hull.low[d], array.lower[d]);
    const long last =
        array.is_open && d == Rank - 1 ? hull.high[d] : min_(hull.high[d], array.upper(d));
    const long count =
        hull.is_empty || array.data == nullptr || bytes == 0 ? 0 : max_(last - first + 1, 0L);
    use.touched.extent[d] = count;
    use.touched.stride[d] = array.stride[d];
    if (count > 0)
      use.touched.data =
          static_cast<char *>(use.touched.data) + (first - array.lower[d]) * array.stride[d];
  }
}

// By the first and the last byte that each touches.
FERRY_INLINE bool may_meet(const ferry_use &a, const ferry_use &b) {
  long begin[2], end[2];
  for (int k = 0; k < 2; k++) {
    const ferry_array &part = (k == 0 ? a : b).touched;
    begin[k] = (long)part.data;
    end[k] = begin[k] + part.element_size;
    for (int d = 0; d < part.rank; d++) {
      if (part.extent[d] == 0) return false;
      (part.stride[d] < 0 ? begin : end)[k] += (part.extent[d] - 1) * part.stride[d];
    }
  }
  return begin[0] < end[1] && begin[1] < end[0];
}

// `dimensions` are those that the outer and the middle loop walk, or -1. `bounds` are the launch's.
template <int Rank>
FERRY_INLINE Output output_of(const ferry_use &use, const int64_t (&bounds)[2 * Rank],
                              const int (&dimensions)[2]) {
  const ferry_array &part = use.touched;
  Output output = {static_cast<char *>(part.data) - static_cast<char *>(use.origin), {}, true};
  output.origin -= bounds[2 * Rank - 2] * part.element_size;
  for (int loop = 3 - Rank; loop < 2; loop++) {
    output.stride[loop] = part.stride[dimensions[loop]];
    output.origin -= bounds[2 * (loop - 3 + Rank)] * output.stride[loop];
  }
  return output;
}

template <int Rank>
FERRY_INLINE Input input_of(const ferry_use &use, const int64_t (&bounds)[2 * Rank],
                            const int (&dimensions)[2]) {
  const ferry_array &part = use.touched;
  Input input = {static_cast<char *>(part.data) - static_cast<char *>(use.origin), {}};
  for (int loop = 3 - Rank; loop < 3 && use.origin != nullptr; loop++) {
    const int d = loop < 2 ? dimensions[loop] : 0;
    input.stride[loop] = loop < 2 ? part.stride[d] : part.element_size;
    input.origin += (part.extent[d] - bounds[2 * (loop - 3 + Rank) + 1]) * input.stride[loop];
  }
  return input;
}

// As ferry_note_address, for a class(*) dummy. That can't be bind(C), so flags decide its name.
#define FERRY_NOTE_OBJECT(name)                                                     \
  extern "C" [[gnu::weak, gnu::visibility("hidden")]] void name(const long *object, \
                                                                long *address) {    \
    *address = *object;                                                             \
  }
FERRY_NOTE_OBJECT(ferry_note_object)
FERRY_NOTE_OBJECT(ferry_note_object_)
FERRY_NOTE_OBJECT(ferry_note_object__)

// What the launcher answers when the host must run the loop itself.
[[gnu::cold]] static inline long leave_to_host(ferry_kernel &kernel, const char *reason) {
  if (reason != nullptr) ferry_explain_host_loop(&kernel, reason);
  ferry_begin_host_loop();
  ferry_lend_all();
  return 0;
}

template <class T, int Words>
FERRY_INLINE void store_latest(const Latest (&words)[Words], T *address) {
  long bits[Words];
  for (int k = 0; k < Words; k++) bits[k] = words[k].bits;
  if (address != nullptr && words[0].position > 0)
    ferry_write_value(bits, address, sizeof *address);
}

#endif

} // namespace ferry::fortran
