// Stores that bypass the CPU's caches, for loops that overwrite arrays far larger than those. A
// plain store first reads the line that it replaces. No compiler makes such stores by itself, so
// the body writes to a small buffer, through a shifted address, and that is then streamed out.

namespace ferry {

// An array of which each iteration sets one element, with the innermost loop along its memory.
struct Output {
  long origin;    // bytes from the array's address to the element where all indices are 0
  long stride[2]; // of the outer and the middle loop
  bool streams;

  FERRY_INLINE Output at(const void *array) const {
    return {origin + reinterpret_cast<long>(array), {stride[0], stride[1]}, streams};
  }
};

// An array that such a loop reads in the same order. It is fetched a page ahead, since the
// processor's own prefetching starts anew on each page.
struct Input {
  long origin;    // as above, for the furthest element that an iteration may read
  long stride[3]; // of each loop

  FERRY_INLINE Input at(const void *array) const {
    return {origin + reinterpret_cast<long>(array), {stride[0], stride[1], stride[2]}};
  }
};

template <int Count> struct Inputs { Input each[Count > 0 ? Count : 1]; };

#if defined FERRY_ON_GPU || defined FERRY_CHECKED || !defined __x86_64__

template <class T> FERRY_INLINE T *shifted(T *data, long) { return data; }

template <class Body> struct Streaming {
  Body body;

  template <class... Arguments> FERRY_INLINE void operator()(Arguments... arguments) const {
    const long none[4] = {};
    body(arguments..., none);
  }
};

template <long Bytes, class Body, class... Arrays>
FERRY_INLINE Streaming<Body> streaming(Body body, Arrays...) {
  return {body};
}

#else

template <class T> FERRY_INLINE T *shifted(T *data, long bytes) {
  return reinterpret_cast<T *>(reinterpret_cast<long>(data) + bytes);
}

template <class Body, int Read, int Count, long Bytes> struct Streaming {
  static constexpr long line = 64, in_line = line / Bytes, in_buffer = 4 * in_line;

  Body body;
  Inputs<Read> inputs;
  Output outputs[Count];
  long shifts[Count] = {};

  template <class... Arguments> FERRY_INLINE void operator()(Arguments... arguments) const {
    body(arguments..., shifts);
  }

  // Calls run(first, count) for stretches that make up a row. `run` calls this object.
  template <class Run>
  FERRY_INLINE void cut_row(long outer, long middle, long first, long count, Run run) {
    alignas(line) char buffers[Count][in_buffer * Bytes];
    long places[Count];
    for (int k = 0; k < Count; k++)
      places[k] = outputs[k].origin + outer * outputs[k].stride[0] + middle * outputs[k].stride[1];
    const long end = first + count;
    const bool streams = outputs[0].streams && count >= 4 * in_buffer;
    for (long length; first < end; first += length) {
      const long past_line = (places[0] + first * Bytes) & (line - 1), left = end - first;
      const bool is_whole = streams && past_line == 0 && left >= in_line;
      length = is_whole ? (left < in_buffer ? left / in_line * in_line : in_buffer)
               : streams && left >= in_line ? (line - past_line + Bytes - 1) / Bytes
                                            : left;
      for (int k = 0; k < Count; k++) {
        const long to = places[k] + first * Bytes;
        shifts[k] = is_whole && to % line == 0 ? reinterpret_cast<long>(buffers[k]) - to : 0;
      }
      if (is_whole) fetch_ahead(outer, middle, first, length);
      __asm__("" : : "r"(buffers) : "memory");
      run(first, length);
      __asm__("" : : "r"(buffers) : "memory");
      for (int k = 0; k < Count; k++)
        for (long at = 0; shifts[k] != 0 && at < length * Bytes; at += line)
          stream_line(buffers[k] + at, reinterpret_cast<char *>(places[k] + first * Bytes + at));
    }
  }

  // Other threads may not see such stores before this.
  FERRY_INLINE void end_share() const {
    if (outputs[0].streams) __builtin_ia32_sfence();
  }

private:
  FERRY_INLINE void fetch_ahead(long outer, long middle, long first, long count) const {
    constexpr long ahead = 4096;
    for (int k = 0; k < Read; k++) {
      const Input &input = inputs.each[k];
      const long from = input.origin + outer * input.stride[0] + middle * input.stride[1] +
                        first * input.stride[2] + ahead;
      for (long at = 0; at < count * input.stride[2]; at += line)
        __builtin_prefetch(reinterpret_cast<const char *>(from + at));
    }
  }

  FERRY_INLINE static void stream_line(const char *from, char *to) {
    using Part [[gnu::vector_size(16)]] = long long;
    for (long at = 0; at < line; at += sizeof(Part))
#ifdef __clang__
      __builtin_nontemporal_store(Loaded<Part>::from(from + at), reinterpret_cast<Part *>(to + at));
#else
      __builtin_ia32_movntdq(reinterpret_cast<Part *>(to + at), Loaded<Part>::from(from + at));
#endif
  }
};

// The elements of all the outputs have that many bytes.
template <long Bytes, class Body, int Read, class... Outputs>
FERRY_INLINE Streaming<Body, Read, sizeof...(Outputs), Bytes>
streaming(Body body, Inputs<Read> inputs, Outputs... outputs) {
  return {body, inputs, {outputs...}};
}

#endif

} // namespace ferry
