// The numbers of `Term`.
#define ABSOLUTE 0
#define SQUARE 1
#define GREATEST 2
#define POWER 3
#define UNEQUAL 4
#define PRODUCT 5

// Adds what a pair of elements gives.
FUNCTION Real with_term(Real sum, u32 term, Real a, Real b, Real power) {
#if IS_FLOAT
  const Real gap = fabs(a - b);
  if (term == SQUARE)
    return sum + gap * gap;
  if (term == ABSOLUTE)
    return sum + gap;
  if (term == GREATEST)
    return gap > sum || gap != gap ? gap : sum;
  if (term == UNEQUAL)
    return sum + (Real)(a != b);
#if defined(KERNEL_all_distances)
  return sum + pow(gap, power);
#else
  return sum + a * b;
#endif
#else
  const u64 bits = a ^ b;
  return sum + count_ones_u32((u32)bits) + count_ones_u32((u32)(bits >> 32));
#endif
}

#if defined(KERNEL_pack_words)
// Packs rows of `count` bytes into rows of `words`, with the low `bits` of each.
KERNEL void pack_words(SPANS, GLOBAL u32 *RESTRICT out, INPUT(u8, bytes), i64 count, i64 words,
                       u32 bits) {
  SEEK(bytes);
  FOR_SPAN(at) {
    const i64 first = at % words * (32 / bits);
    u32 word = 0;
    for (u32 k = 0; k < 32 / bits && first + k < count; k++)
      word |= (u32)bytes[at / words * count + first + k] << (k * bits);
    out[at] = word;
  }
}
#elif defined(KERNEL_all_distances)
// An item compares one of the `others`, which lie side by side in panels of 32, with four queries.
KERNEL void all_distances(SPANS, GLOBAL Real *RESTRICT out, INPUT(Real, query), INPUT(Real, panels),
                          i64 queries, i64 others, i64 depth, u32 term, Real power) {
  SEEK(query), SEEK(panels);
  FOR_SPAN(at) {
    const i64 other = at % others, first = at / others * 4, last = queries - 1;
    const i64 start = other / 32 * 32 * depth + other % 32;
    Real sums[4] = {0, 0, 0, 0};
    for (i64 d = 0; d < depth; d++) {
      const Real value = panels[start + 32 * d];
      UNROLL
      for (i32 k = 0; k < 4; k++)
        sums[k] =
            with_term(sums[k], term, query[lesser(first + k, last) * depth + d], value, power);
    }
    UNROLL
    for (i32 k = 0; k < 4; k++)
      if (first + k <= last)
        out[(first + k) * others + other] = sums[k];
  }
}
#else
// An item compares one window with the pattern. All have three axes, and images follow one another.
// `fit` is 1 if `fits` holds each window's offset, and 2 if it holds the pattern's gain there.
KERNEL void compare_windows(SPANS, GLOBAL Real *RESTRICT out, INPUT(Real, image),
                            INPUT(Real, pattern), INPUT(Real, fits), i64 depth, i64 height,
                            i64 width, i64 layers, i64 rows, i64 columns, u32 term, u32 fit) {
  SEEK(image), SEEK(pattern), SEEK(fits);
  const i64 deep = depth - layers + 1, down = height - rows + 1, across = width - columns + 1;
  FOR_SPAN(at) {
    const i64 line = at / across, sheet = line / down;
    const i64 z = sheet / deep * depth + sheet % deep;
    const i64 start = (z * height + line % down) * width + at % across;
    const Real offset = fit == 1 ? fits[at] : 0, gain = fit == 2 ? fits[at] : 1;
    Real total = 0;
    for (i64 layer = 0, tap = 0; layer < layers; layer++)
      for (i64 row = 0; row < rows; row++) {
        const i64 from = start + (layer * height + row) * width;
        Real sum = 0;
        for (i64 x = 0; x < columns; x++, tap++)
          sum = with_term(sum, term, image[from + x] - offset, pattern[tap] * gain, 0);
        total += sum;
      }
    out[at] = total;
  }
}
#endif
