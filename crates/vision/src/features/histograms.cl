// Histograms of the gradients around the points of an octave.
#if defined(KERNEL_find_orientations) || defined(KERNEL_describe_points)
FUNCTION f32 turns(f32 y, f32 x) {
  const f32 tall = fabs(y), wide = fabs(x);
  const f32 t = fmin(tall, wide) / (fmax(tall, wide) + 1.17549435e-38f), s = t * t;
  const f32 high = 0.180141f + s * (-0.085133f + s * 0.0208351f);
  f32 turn = t * (0.999866f + s * (-0.3302995f + s * high)) * (1 / TAU);
  turn = tall > wide ? 0.25f - turn : turn;
  turn = x < 0 ? 0.5f - turn : turn;
  return y < 0 ? 1 - turn : turn;
}

// The inner pixels within `reach` deviations of a point.
#define WINDOW(point, reach)                                                                       \
  GLOBAL const f32 *layer = layers + (i64)((point)[2] + 0.5f) * height * width;                    \
  const f32 cy = (point)[0], cx = (point)[1];                                                      \
  const f32 deviation = lambda * sigma * exp2((point)[2] / (f32)scales), far = reach * deviation;  \
  const i64 top = (i64)fmax(ceil(cy - far), 1.0f), bottom = lesser((i64)(cy + far), height - 2);   \
  const i64 left = (i64)fmax(ceil(cx - far), 1.0f), right = lesser((i64)(cx + far), width - 2)

// A pixel's place from the point in deviations, its gradient, and its weight, which is finite.
#define SAMPLE(y, x)                                                                               \
  const f32 dy = ((f32)(y) - cy) / deviation, dx = ((f32)(x) - cx) / deviation;                    \
  GLOBAL const f32 *pixel = layer + (y) * width + (x);                                             \
  const f32 down = pixel[width] - pixel[-width], along = pixel[1] - pixel[-1];                     \
  const f32 size = sqrt(down * down + along * along);                                              \
  const f32 weight = size < 1e30f ? size * exp(-0.5f * (dy * dy + dx * dx)) : 0

#if defined(KERNEL_find_orientations)
KERNEL void find_orientations(SPANS, GLOBAL f32 *RESTRICT out, OCTAVE, INPUT(f32, points), i32 bins,
                              f32 lambda, f32 share) {
  SEEK(layers), SEEK(points);
  FOR_SPAN(at) {
    f32 sums[130], least = 0;
    for (i32 bin = 0; bin < bins + 2; bin++)
      sums[bin] = 0;
    WINDOW(points + 4 * at, 3.0f);
    for (i64 y = top; y <= bottom && points[4 * at + 3] > 0; y++)
      for (i64 x = left; x <= right; x++) {
        SAMPLE(y, x);
        if (weight > 0) {
          const f32 place = turns(down, along) * (f32)bins, upper = weight * (place - floor(place));
          sums[(i32)place] += weight - upper;
          sums[(i32)place + 1] += upper;
        }
      }
    sums[0] += sums[bins], sums[1] += sums[bins + 1];
    for (i32 pass = 0; pass < 6; pass++) {
      f32 before = sums[bins - 1];
      sums[bins] = sums[0];
      for (i32 bin = 0; bin < bins; bin++) {
        const f32 own = sums[bin];
        sums[bin] = (before + own + sums[bin + 1]) * (1.0f / 3);
        before = own;
      }
    }
    for (i32 bin = 0; bin < bins; bin++)
      least = fmax(least, share * sums[bin]);
    for (i32 bin = 0; bin < bins; bin++) {
      const f32 before = sums[(bin + bins - 1) % bins], own = sums[bin];
      const f32 after = sums[(bin + 1) % bins];
      f32 turn =
          ((f32)bin + 0.5f * (before - after) / ((before - own) + (after - own))) / (f32)bins;
      turn = turn > 0.5f ? turn - 1 : turn;
      out[at * bins + bin] =
          own > before && own >= after && own >= least ? turn * TAU + ANGLE_BIAS : 0;
    }
  }
}
#else
#if ON_CPU
#define ADD(slot, count) sums[slot] += (count)
#else
#define ADD(slot, count) ATOMIC_ADD(sums + (slot), count)
#endif

// The cell at a node of the grid, or -1. A `side` of 0 stands for rings.
FUNCTION i32 cell_at(i32 u, i32 v, i32 side) {
  if (side == 0)
    return u == 0 ? 0 : u < 3 ? 8 * u - 7 + v % 8 : -1;
  return 0 < u && u <= side && 0 < v && v <= side ? (u - 1) * side + v - 1 : -1;
}

// A group makes a descriptor. Its sums are integers, so the order of their terms does not matter,
// in a unit that a first pass finds from the greatest weight.
KERNEL void describe_points(SPANS, GLOBAL u8 *RESTRICT out, FEATURES, i32 side, i32 directions,
                            f32 lambda) {
  SHARED u32 sums[1025];
  SEEK(layers), SEEK(points), SEEK(peaks), SEEK(picks);
  const i32 count = (side ? side * side : 17) * directions;
  const f32 n = (f32)side;
  for (i64 at = SPAN_START; at < SPAN_END; at++) {
    const f32 angle = peaks[picks[at]] - ANGLE_BIAS;
    const f32 sine = sin(angle), cosine = cos(angle), own = angle / TAU;
    WINDOW(points + picks[at] / bins * 4,
           (side ? (n + 1) / n * (fabs(sine) + fabs(cosine)) : 17.0f / 12));
    const i64 across = right - left + 1, area = across * (bottom - top + 1);
    for (i32 slot = ITEM; slot <= count; slot += GROUP)
      sums[slot] = 0;
    BARRIER();
    f32 greatest = 1e-25f;
    for (i64 k = ITEM; k < area; k += GROUP) {
      SAMPLE(top + k / across, left + k % across);
      greatest = fmax(greatest, weight);
    }
    ATOMIC_MAX(sums + count, f32_bits(greatest));
    BARRIER();
    const f32 unit = 2e9f / (f32)area / bits_f32(sums[count]);
    for (i64 k = ITEM; k < area; k += GROUP) {
      SAMPLE(top + k / across, left + k % across);
      const f32 a = dy * cosine - dx * sine, b = dx * cosine + dy * sine;
      f32 u = 0.5f * (a * n + n + 1), v = 0.5f * (b * n + n + 1);
      if (side == 0) {
        const f32 radius = 12 * sqrt(a * a + b * b);
        const f32 outer = fmax((radius - 4) * (1 / 4.5f), (radius - 5) * 0.25f);
        u = fmax(fmax((radius - 3) * (1 / 5.5f), outer), 0.0f), v = 8 * turns(a, b);
      }
      if (!(weight > 0 && u >= 0 && v >= 0))
        continue;
      const f32 turn = turns(down, along) - own, place = (turn - floor(turn)) * (f32)directions;
      const f32 upper = place - floor(place), low = u - floor(u), next = v - floor(v);
      const i32 bin = (i32)place % directions;
      for (i32 corner = 0; corner < 4; corner++) {
        const i32 cell = cell_at((i32)u + corner / 2, (i32)v + corner % 2, side);
        const f32 part =
            weight * unit * (corner / 2 ? low : 1 - low) * (corner % 2 ? next : 1 - next);
        if (cell >= 0) {
          ADD(cell * directions + bin, (u32)(part * (1 - upper) + 0.5f));
          ADD(cell * directions + (bin + 1 < directions ? bin + 1 : 0), (u32)(part * upper + 0.5f));
        }
      }
    }
    BARRIER();
    f32 most = 0, norm = 1;
    for (i32 slot = 0; slot < count; slot++)
      most += (f32)sums[slot] * (f32)sums[slot];
    most = 0.2f * sqrt(most);
    for (i32 slot = 0; slot < count; slot++)
      norm += fmin((f32)sums[slot], most) * fmin((f32)sums[slot], most);
    for (i32 slot = ITEM; slot < count; slot += GROUP)
      out[at * count + slot] = (u8)fmin(fmin((f32)sums[slot], most) * (512 / sqrt(norm)), 255.0f);
    BARRIER();
  }
}
#endif
#endif
