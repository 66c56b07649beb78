// Filters lines of `samples` samples, which lie `inner` apart.
#define LINES                                                                                      \
  INPUT(Number, x), INPUT(Number, b), INPUT(Number, a), INPUT(Number, first), u32 has_first,       \
      i64 samples, i64 inner, i64 order, i64 set_step, GLOBAL Number *RESTRICT y,                  \
      GLOBAL Number *RESTRICT last
#define FIRST_STATE(k) (has_first ? first[first_start + line * order + (k)] : zero())

#if defined(KERNEL_feed_forward)
// An item has one place of a line's full convolution. Those past its end are its last state.
KERNEL void feed_forward(SPANS, LINES) {
  FOR_SPAN(at) {
    const i64 line = at / (samples + order), time = at - line * (samples + order);
    GLOBAL const Number *own = b + b_start + line * set_step, *now = x + x_start + line * samples;
    Number sum = time < order ? FIRST_STATE(time) : zero();
    for (i64 k = lesser(order, time); k >= 0 && time - k < samples; k--)
      sum = plus(sum, times(own[k], now[time - k]));
    if (time < samples)
      y[line * samples + time] = sum;
    else
      last[line * order + time - samples] = sum;
  }
}
#else
#if ORDER
#define EACH(k, from)                                                                              \
  UNROLL                                                                                           \
  for (i32 k = from; k < ORDER; k++)
#define LENGTH ORDER
#else
#define EACH(k, from) for (i64 k = from; k < order; k++)
#define LENGTH order
#endif

// An item has a line, and takes the steps of the transposed direct form II.
KERNEL void feed_back(SPANS, LINES) {
  FOR_SPAN(line) {
    GLOBAL const Number *own_b = b + b_start + line * set_step;
    GLOBAL const Number *own_a = a + a_start + line * set_step;
#if ORDER
    Number state[ORDER];
#else
    GLOBAL Number *state = last + line * order;
#endif
    EACH(k, 0) { state[k] = FIRST_STATE(k); }
    i64 at = line / inner * samples * inner + line % inner;
    for (i64 time = 0; time < samples; time++, at += inner) {
      const Number given = x[x_start + at], made = plus(state[0], times(own_b[0], given));
      EACH(k, 1) {
        state[k - 1] = minus(plus(state[k], times(own_b[k], given)), times(own_a[k], made));
      }
      state[LENGTH - 1] = minus(times(own_b[LENGTH], given), times(own_a[LENGTH], made));
      y[at] = made;
    }
#if ORDER
    EACH(k, 0) { last[line * order + k] = state[k]; }
#endif
  }
}
#endif
