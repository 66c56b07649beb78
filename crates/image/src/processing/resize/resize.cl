// Blends rows and then columns, with the host's arithmetic. A source of `from` is the constant.
#define TABLE(x)                                                                                   \
  u32 x##_taps, i64 x##_from, i64 x##_to, GLOBAL const u32 *RESTRICT x##_sources,                  \
      GLOBAL const Real *RESTRICT x##_weights

// Takes the sample `x` of number `tap` into `sum`.
FUNCTION Real blended(u32 taps, u32 tap, Real sum, Real x, Real weight) {
  if (taps != 2)
    return tap == 0 ? weight * x : sum + weight * x;
  if (tap == 0 || IS_BYTE)
    return tap == 0 ? x : sum + weight * (x - sum);
  const Real value = (1 - weight) * sum + weight * x;
  const Real low = sum < x ? sum : x, high = sum > x ? sum : x;
  return low > value ? low : high < value ? high : value;
}

KERNEL void resize_images(SPANS, TABLE(rows), TABLE(columns), Real fill, INPUT(Pixel, images),
                          i64 channels, GLOBAL Pixel *RESTRICT out) {
  SEEK(images);
  FOR_SPAN(at) {
    const i64 pixel = channels == 1 ? at : at / channels, line = pixel / columns_to;
    const i64 image = line / rows_to, x = pixel - line * columns_to, y = line - image * rows_to;
    Real value = 0;
    for (u32 across = 0; across < columns_taps; across++) {
      const i64 column = columns_sources[across * columns_to + x];
      Real sum = fill;
      for (u32 down = 0; column < columns_from && down < rows_taps; down++) {
        const i64 row = rows_sources[down * rows_to + y];
        const i64 source =
            ((image * rows_from + row) * columns_from + column - pixel) * channels + at;
        const Real sample = row < rows_from ? (Real)images[source] : fill;
        sum = blended(rows_taps, down, sum, sample, rows_weights[down * rows_to + y]);
      }
      value = blended(columns_taps, across, value, sum, columns_weights[across * columns_to + x]);
    }
    out[at] = (Pixel)(IS_BYTE ? value + 0.5f : value);
  }
}
