// Images are (planes, images, y_extent, x_extent), and columns are
// (planes, y_taps, x_taps, images, y_stops, x_stops). A position before an axis wraps to one past
// it.
#define SWEEP(a)                                                                                   \
  u32 a##_extent, u32 a##_taps, u32 a##_stride, u32 a##_padding, u32 a##_dilation, u32 a##_stops
#define PATCHES SWEEP(y), SWEEP(x), i64 images, INPUT(Number, given), GLOBAL Number *RESTRICT made

// Takes the position along the last axis off a place.
FUNCTION Place peel(Place *place, Place extent) {
  const Place rest = *place / extent, position = *place - rest * extent;
  *place = rest;
  return position;
}

#if defined(KERNEL_unfold_patches)
KERNEL void unfold_patches(SPANS, PATCHES) {
  FOR_SPAN(at) {
    Place plane = (Place)at;
    u32 x = (u32)peel(&plane, x_stops) * x_stride - x_padding;
    u32 y = (u32)peel(&plane, y_stops) * y_stride - y_padding;
    const Place image = peel(&plane, (Place)images);
    x += (u32)peel(&plane, x_taps) * x_dilation;
    y += (u32)peel(&plane, y_taps) * y_dilation;
    const Place from = ((plane * (Place)images + image) * y_extent + y) * x_extent + x;
    made[at] = y < y_extent && x < x_extent ? given[given_start + from] : zero();
  }
}
#else
// The stop at which a tap lies on a position, or `stops` if there is none.
FUNCTION u32 stop_at(u32 position, u32 offset, u32 stride, u32 stops) {
  const u32 distance = position - offset, stop = stride == 1 ? distance : distance / stride;
  return position >= offset && stop * stride == distance && stop < stops ? stop : stops;
}

KERNEL void fold_patches(SPANS, PATCHES) {
  FOR_SPAN(at) {
    Place plane = (Place)at;
    const u32 x = (u32)peel(&plane, x_extent) + x_padding;
    const u32 y = (u32)peel(&plane, y_extent) + y_padding;
    const Place image = peel(&plane, (Place)images);
    Number sum = zero();
    for (u32 down = 0; down < y_taps; down++) {
      const u32 row = stop_at(y, down * y_dilation, y_stride, y_stops);
      for (u32 across = 0; across < x_taps && row < y_stops; across++) {
        const u32 column = stop_at(x, across * x_dilation, x_stride, x_stops);
        const Place line = ((plane * y_taps + down) * x_taps + across) * (Place)images + image;
        if (column < x_stops)
          sum = plus(sum, given[given_start + (line * y_stops + row) * x_stops + column]);
      }
    }
    made[at] = sum;
  }
}
#endif
