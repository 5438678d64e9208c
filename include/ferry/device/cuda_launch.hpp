// What the launcher and the CPU version of a CUDA C kernel are made from. In both, `kernel` is the
// kernel's function, which takes threadIdx, blockIdx, blockDim, gridDim and a Row before its
// own parameters.
#pragma once

namespace ferry {
namespace {

using FERRY_TOP::dim3;
using FERRY_TOP::ferry_uint3;
using FERRY_TOP::uint3;

template <int number, class First, class... Rest> struct Nth : Nth<number - 1, Rest...> {};
template <class First, class... Rest> struct Nth<0, First, Rest...> { using Type = First; };

template <int number, class... Parameters>
Nth<number, Parameters...> nth_parameter(void (*)(uint3, uint3, dim3, dim3, Row &, Parameters...));

template <auto kernel, int number>
using ParameterOf = typename decltype(nth_parameter<number>(kernel))::Type;

// C passes a struct as its bytes, and C++ does so only for such types.
template <class T>
constexpr bool is_plain = __is_trivially_constructible(T, const T &) && __has_trivial_destructor(T);

// ---- Running ----

// A copy of an argument, whose type may have no default constructor.
template <class T> struct Argument {
  FERRY_UNCHECKED Argument(const ferry_work &work, int number) {
    __builtin_memcpy(static_cast<void *>(&value), work.arguments[number], sizeof value);
  }
  union {
    T value;
  };
};

enum class Threads { independent, placed, phased, waiting };

template <auto kernel, Threads threads, Shape shape, class... Parameters>
void run_with(const ferry_work &work, Parameters... arguments) {
  const auto in_row = [arguments...](const Place &place, Index index, Row &row) {
    kernel(ferry_uint3(index), ferry_uint3(place.block), ferry_uint3(place.threads),
           ferry_uint3(place.blocks), row, arguments...);
  };
  const auto alone = [in_row](const Place &place, Index index) {
    Row row;
    in_row(place, index, row);
  };
  if constexpr (threads == Threads::phased && runs_in_phases)
    run_in_phases(work, alone);
  else if constexpr (threads == Threads::phased || threads == Threads::waiting)
    run_in_fibers(work, alone);
  else if constexpr (threads == Threads::placed || is_checked)
    run_singly(work, alone);
  else if (work.grid.blocks[0] * work.grid.threads[0] > widest_rows)
    run_singly(work, alone);
  else if constexpr (shape.is_strided && !runs_in_phases) // the loop is then as it was written
    run_in_rows<Shape{shape.joins_blocks, false, false}>(work, in_row);
  else
    run_in_rows<shape>(work, in_row);
}

// ---- Launching ----

// The kernel's entry in the runtime's terms. Where pointers lie in structs is found from the first
// launch's arguments, through the ferry_members that the translator gives each struct.
class Description {
public:
  template <class... Parameters>
  ferry_status launch(const ferry_kernel &outline, const char *const *names, ferry_grid grid,
                      const Parameters &...values) {
    if (__atomic_load_n(&stage_, __ATOMIC_ACQUIRE) != described) {
      if (!__atomic_exchange_n(&claimed_, true, __ATOMIC_RELAXED)) {
        kernel_ = outline;
        kernel_.size = sizeof kernel_;
        kernel_.parameters = parameters_;
        (describe(*names++, values), ...);
        __atomic_store_n(&stage_, described, __ATOMIC_RELEASE);
      }
      while (__atomic_load_n(&stage_, __ATOMIC_ACQUIRE) != described) continue;
    }
    ferry_argument arguments[FERRY_MAX_PARAMETERS + 1];
    int number = 0;
    ((arguments[slot(number++)] = argument(values)), ...);
    for (int at = 0; at < kernel_.parameter_count && at < FERRY_MAX_PARAMETERS; at++)
      if (parameters_[at].kind == FERRY_PARAMETER_MEMBER_POINTER) arguments[at] = {};
    return ferry_launch_grid(&kernel_, grid, arguments);
  }

  template <class T> void member(const char *name, const T &value) {
    find_pointers_in_part(value, ".%s", name);
  }

  template <class Base, class T> void base(const T &value) { find_pointers((const Base &)value); }

private:
  static constexpr int described = 1;

  template <class T> static constexpr bool is_pointer = requires(T value) {
    requires !__is_class(T) && !__is_union(T);
    static_cast<const volatile void *>(value);
    value - value;
  }
  || __is_same(T, void *) || __is_same(T, const void *);

  template <class T> static constexpr bool is_read_only(T *) { return __is_same(T, const T); }

  template <class T> static ferry_argument argument(const T &value) {
    if constexpr (is_pointer<T>)
      return {(const void *)value, 0};
    else
      return {&value, sizeof value};
  }

  template <class T> void describe(const char *name, const T &value) {
    slots_[declared_ < FERRY_MAX_PARAMETERS ? declared_++ : declared_] = kernel_.parameter_count;
    if constexpr (is_pointer<T>) {
      add({name, FERRY_PARAMETER_POINTER, is_read_only(value)});
    } else {
      add({name, FERRY_PARAMETER_VALUE});
      value_ = reinterpret_cast<const char *>(&value);
      path_length_ = snprintf(path_, sizeof path_, "%.60s", name);
      find_pointers(value);
    }
  }

  template <class T, class Label>
  void find_pointers_in_part(const T &value, const char *format, Label label) {
    const size_t outer = path_length_;
    path_length_ += snprintf(path_ + outer, sizeof path_ - outer, format, label);
    if (path_length_ >= sizeof path_) path_length_ = sizeof path_ - 1;
    find_pointers(value);
    path_[path_length_ = outer] = 0;
  }

  template <class T, size_t count> void find_pointers(const T (&values)[count]) {
    for (size_t at = 0; at < count; at++) find_pointers_in_part(values[at], "[%zu]", at);
  }
  template <class T> void find_pointers(T *const &pointer) {
    if constexpr (requires { static_cast<const volatile void *>(pointer); }) {
      const size_t at = names_length_;
      const bool fits = path_length_ < sizeof names_ - at;
      if (fits) names_length_ += snprintf(names_ + at, sizeof names_ - at, "%s", path_) + 1;
      add({fits ? names_ + at : "a struct's member", FERRY_PARAMETER_MEMBER_POINTER,
           is_read_only(pointer), 0, 0, reinterpret_cast<const char *>(&pointer) - value_});
    }
  }
  template <class T> void find_pointers(T *__restrict__ const &pointer) {
    find_pointers((T *const &)pointer);
  }
  template <class T> void find_pointers(const T &value) {
    if constexpr (requires { value.ferry_members(*this); }) value.ferry_members(*this);
  }

  // Too many are still counted, for the runtime to refuse.
  void add(ferry_parameter parameter) {
    parameters_[capped(kernel_.parameter_count++)] = parameter;
  }
  static int capped(int at) { return at < FERRY_MAX_PARAMETERS ? at : FERRY_MAX_PARAMETERS; }
  int slot(int number) const { return capped(slots_[capped(number)]); }

  int stage_;
  bool claimed_;
  ferry_kernel kernel_;
  ferry_parameter parameters_[FERRY_MAX_PARAMETERS + 1];
  int slots_[FERRY_MAX_PARAMETERS + 1], declared_;
  const char *value_;
  char path_[128], names_[1024];
  size_t path_length_, names_length_;
};

template <auto kernel, Threads threads, Shape shape, int... number>
void run(const ferry_work *share) {
  const ferry_work &work = begin_share(share);
  Block::forget();
  run_with<kernel, threads, shape>(work,
                                   Argument<ParameterOf<kernel, number>>(work, number).value...);
  Block::forget();
  current_work = nullptr;
}

} // namespace
} // namespace ferry
