// An item makes one pixel. Images of `height` by `width` follow one another.
#define PLANES i64 height, i64 width
#define PLACE(at) const i64 x = (at) % width, y = (at) / width % height
#define IS_INSIDE(border) (border <= y && y < height - border && border <= x && x < width - border)

#if defined(KERNEL_fast_response)
// Whether `n` neighbours on a circle of 16 bits are all set.
FUNCTION u32 has_arc(u32 bits, u32 n) {
  bits |= bits << 16;
  for (u32 have = 1; have < n; have *= 2)
    bits &= bits >> (have < n - have ? have : n - have);
  return bits != 0;
}

KERNEL void fast_response(SPANS, GLOBAL Real *RESTRICT out, INPUT(Real, image), PLANES, u32 n,
                          Real threshold) {
  SEEK(image);
  FOR_SPAN(at) {
    PLACE(at);
    Real sum = 0;
    u32 bright = 0, dark = 0;
    if (IS_INSIDE(3)) {
      const Real centre = image[at];
      UNROLL
      for (i32 k = 0; k < 16; k++) {
        // The first quarter of the circle, turned.
        const i32 along = k & 3, out_by = along < 2 ? 3 : 4 - along;
        const i64 step = k & 4 ? out_by * width - along : along * width + out_by;
        const Real value = image[k & 8 ? at - step : at + step];
        bright |= (u32)(value > centre + threshold) << k;
        dark |= (u32)(value < centre - threshold) << k;
        sum += fabs(value - centre);
      }
    }
    out[at] = has_arc(bright, n) | has_arc(dark, n) ? sum : 0;
  }
}
#elif defined(KERNEL_gradient_products)
#define PIXEL(dy, dx)                                                                              \
  (0 <= y + dy && y + dy < height && 0 <= x + dx && x + dx < width ? image[at + dy * width + dx]   \
                                                                   : 0)

// Writes the three products of Sobel's derivatives, `len` apart.
KERNEL void gradient_products(SPANS, GLOBAL Real *RESTRICT out, INPUT(Real, image), PLANES) {
  SEEK(image);
  FOR_SPAN(at) {
    PLACE(at);
    const Real falling = PIXEL(1, 1) - PIXEL(-1, -1), rising = PIXEL(1, -1) - PIXEL(-1, 1);
    const Real down = falling + rising + 2 * (PIXEL(1, 0) - PIXEL(-1, 0));
    const Real across = falling - rising + 2 * (PIXEL(0, 1) - PIXEL(0, -1));
    out[at] = down * down;
    out[len + at] = down * across;
    out[2 * len + at] = across * across;
  }
}
#elif defined(KERNEL_mark_maxima)
// Of equal neighbours the first counts. A `reach` of 0 looks at no neighbours.
KERNEL void mark_maxima(SPANS, GLOBAL b8 *RESTRICT out, INPUT(Real, image), PLANES, i64 border,
                        i32 reach, Real least) {
  SEEK(image);
  FOR_SPAN(at) {
    PLACE(at);
    const Real value = image[at];
    u32 is_marked = IS_INSIDE(border) && value > least;
    if (is_marked && reach)
      for (i32 k = 0; k < 4; k++) {
        const i64 step = k == 3 ? 1 : width - 1 + k;
        is_marked &= value > image[at - step] && value >= image[at + step];
      }
    out[at] = is_marked;
  }
}
#else
// The weighted sum around `at`, which is at `place` on an axis of `extent`, with zeros beyond.
FUNCTION Real smoothed(GLOBAL const Real *at, i64 step, i64 place, i64 extent,
                       GLOBAL const Real *weights, i64 radius) {
  Real sum = 0;
  for (i64 k = -lesser(radius, place); k <= lesser(radius, extent - 1 - place); k++)
    sum += weights[radius + k] * at[k * step];
  return sum;
}

#if defined(KERNEL_smooth_rows)
KERNEL void smooth_rows(SPANS, GLOBAL Real *RESTRICT out, INPUT(Real, image), PLANES,
                        INPUT(Real, weights), i64 radius) {
  SEEK(image), SEEK(weights);
  FOR_SPAN(at) { out[at] = smoothed(image + at, 1, at % width, width, weights, radius); }
}
#else
KERNEL void harris_response(SPANS, GLOBAL Real *RESTRICT out, INPUT(Real, image), PLANES,
                            INPUT(Real, weights), i64 radius, u32 is_noble, Real term) {
  SEEK(image), SEEK(weights);
  FOR_SPAN(at) {
    const i64 y = at / width % height;
    const Real a = smoothed(image + at, width, y, height, weights, radius);
    const Real b = smoothed(image + len + at, width, y, height, weights, radius);
    const Real c = smoothed(image + 2 * len + at, width, y, height, weights, radius);
    const Real det = a * c - b * b, trace = a + c;
    out[at] = is_noble ? 2 * det / (trace + term) : det - term * (trace * trace);
  }
}
#endif
#endif
