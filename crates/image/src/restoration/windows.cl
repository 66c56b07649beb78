// Filters over padded planes. An item has a pixel, and writes its channels side by side.
#define PLANES                                                                                     \
  INPUT(Real, planes), i64 height, i64 width, i32 radius, i64 stride, i64 area,                    \
      GLOBAL Real *RESTRICT made
#define EACH(k)                                                                                    \
  UNROLL                                                                                           \
  for (i32 k = 0; k < CHANNELS; k++)

FUNCTION i64 place_of(i64 pixel, i64 height, i64 width, i32 radius, i64 stride, i64 area) {
  const i64 row = pixel / width, image = row / height;
  return image * CHANNELS * area + (row - image * height + radius) * stride + pixel - row * width +
         radius;
}

#define CENTRE(pixel) (planes + planes_start + place_of(pixel, height, width, radius, stride, area))

#if defined(KERNEL_bilateral)
// A weight is 2 to the sum of the squared distances, each times its negative rate.
KERNEL void bilateral(SPANS, PLANES, Real space_rate, INPUT(Real, color_rates)) {
  FOR_SPAN(at) {
    GLOBAL const Real *centre = CENTRE(at);
    const Real color_rate = color_rates[color_rates_start + at / (height * width)];
    Real own[CHANNELS], sums[CHANNELS], total = 0;
    EACH(k) { own[k] = centre[k * area], sums[k] = 0; }
    for (i32 y = -radius; y <= radius; y++)
      for (i32 x = -radius; x <= radius; x++) {
        Real gaps[CHANNELS], distance = 0;
        EACH(k) {
          gaps[k] = centre[k * area + y * stride + x] - own[k];
          distance += gaps[k] * gaps[k];
        }
        const Real weight = exp2(distance * color_rate + ((Real)y * y + (Real)x * x) * space_rate);
        total += weight;
        EACH(k) { sums[k] += weight * gaps[k]; }
      }
    EACH(k) { made[at * CHANNELS + k] = own[k] + sums[k] / total; }
  }
}
#else
// The mean of offsets that were counted from the window's corner, as a step from its centre.
#define STEP(sum) ((2 * (sum) + count) / (2 * count) - radius)

// The padding is NaN, which is near no colour.
KERNEL void mean_shift(SPANS, PLANES, Real reach, Real tolerance, i64 max_iter) {
  FOR_SPAN(at) {
    GLOBAL const Real *centre = CENTRE(at);
    Real own[CHANNELS];
    EACH(k) { own[k] = centre[k * area]; }
    for (i64 iteration = 0; iteration < max_iter; iteration++) {
      Real sums[CHANNELS], change = 0;
      i32 count = 0, down = 0, across = 0;
      EACH(k) { sums[k] = 0; }
      for (i32 y = -radius; y <= radius; y++)
        for (i32 x = -radius; x <= radius; x++) {
          Real values[CHANNELS], distance = 0;
          EACH(k) {
            values[k] = centre[k * area + y * stride + x];
            distance += (values[k] - own[k]) * (values[k] - own[k]);
          }
          if (distance <= reach) {
            count++, down += y + radius, across += x + radius;
            EACH(k) { sums[k] += values[k]; }
          }
        }
      if (count == 0)
        break;
      EACH(k) {
        const Real mean = sums[k] / (Real)count;
        change += (mean - own[k]) * (mean - own[k]);
        own[k] = mean;
      }
      const i64 step = STEP(down) * stride + STEP(across);
      if (step == 0 && change <= tolerance)
        break;
      centre += step;
    }
    EACH(k) { made[at * CHANNELS + k] = own[k]; }
  }
}
#endif
