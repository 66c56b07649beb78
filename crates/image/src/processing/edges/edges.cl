// Sobel's gradients and their ridges, with the host's arithmetic. There are under 2^31 pixels.
#define IMAGES INPUT(Real, pixels), u32 height, u32 width

typedef struct Gradient {
  Real down, across;
} Gradient;

FUNCTION Gradient gradient_at(GLOBAL const Real *own, u32 y, u32 x, u32 height, u32 width) {
  GLOBAL const Real *above = y > 0 ? own - width : own, *below = y + 1 < height ? own + width : own;
  const i32 left = x > 0 ? -1 : 0, right = x + 1 < width ? 1 : 0;
  const Real falling = below[right] - above[left], rising = above[right] - below[left];
  const Gradient gradient = {(falling - rising) + 2 * (below[0] - above[0]),
                             (falling + rising) + 2 * (own[right] - own[left])};
  return gradient;
}

#ifdef KERNEL_gradient_sizes
KERNEL void gradient_sizes(SPANS, IMAGES, u32 is_l1, GLOBAL Real *RESTRICT sizes) {
  SEEK(pixels);
  FOR_SPAN(at) {
    const Gradient g =
        gradient_at(pixels + at, (u32)at / width % height, (u32)at % width, height, width);
    sizes[at] = is_l1 ? fabs(g.down) + fabs(g.across) : sqrt(g.down * g.down + g.across * g.across);
  }
}
#else
KERNEL void find_ridges(SPANS, IMAGES, INPUT(Real, sizes), INPUT(Real, thresholds),
                        GLOBAL u8 *RESTRICT levels) {
  SEEK(pixels);
  SEEK(sizes);
  SEEK(thresholds);
  FOR_SPAN(at) {
    const u32 row = (u32)at / width, image = row / height, y = row % height, x = (u32)at % width;
    const Real size = sizes[at];
    u32 is_ridge = y > 0 && x > 0 && y + 1 < height && x + 1 < width && size > 0 &&
                   size >= thresholds[2 * image];
    if (is_ridge) {
      const Gradient g = gradient_at(pixels + at, y, x, height, width);
      const i64 down = g.down < 0 ? -(i64)width : (i64)width, across = g.across < 0 ? -1 : 1;
      const Real i = fabs(g.down), j = fabs(g.across), less = i > j ? j : i, more = i > j ? i : j;
      for (i64 side = -1; side <= 1; side += 2) {
        const Real diagonal = sizes[at + side * (down + across)];
        const Real straight = sizes[at + side * (i > j ? down : across)];
        is_ridge &= less * (diagonal - size) + (more - less) * (straight - size) <= 0;
      }
    }
    levels[at] = (u8)(is_ridge + (is_ridge && size >= thresholds[2 * image + 1]));
  }
}
#endif
