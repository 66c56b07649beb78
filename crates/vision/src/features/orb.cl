// `picks` are row-major positions at least RADIUS from the image's edge.
#define RADIUS 15

#if defined(KERNEL_locate_corners)
// Writes each corner's row of the table, for pixels of `tall` by `wide`.
KERNEL void locate_corners(SPANS, GLOBAL f32 *RESTRICT out, INPUT(f32, image), i64 width,
                           INPUT(i64, picks), INPUT(f32, response), f32 tall, f32 wide) {
  SEEK(image), SEEK(picks), SEEK(response);
  FOR_SPAN(at) {
    f32 down = 0, right = 0;
    for (i32 y = -RADIUS; y <= RADIUS; y++)
      for (i32 x = -RADIUS; x <= RADIUS; x++)
        if (y * y + x * x <= RADIUS * (RADIUS + 1)) {
          const f32 value = image[picks[at] + y * width + x] - image[picks[at]];
          down += (f32)y * value;
          right += (f32)x * value;
        }
    const f32 angle = atan2(down, right);
    GLOBAL f32 *row = out + 5 * at;
    row[2] = sqrt(tall * wide), row[3] = angle == angle ? angle : 0, row[4] = response[picks[at]];
    GLOBAL const f32 *near = response + picks[at] - width - 1;
    f32 least = near[0], total = 0, dy = 0, dx = 0;
    for (i32 k = 1; k < 9; k++)
      least = fmin(least, near[k / 3 * width + k % 3]);
    for (i32 k = 0; k < 9; k++) {
      const f32 rise = near[k / 3 * width + k % 3] - least, weight = rise * rise;
      total += weight, dy += weight * (f32)(k / 3 - 1), dx += weight * (f32)(k % 3 - 1);
    }
    const u32 is_moved = total > 0 && isfinite(total);
    row[0] = ((f32)(picks[at] / width) + (is_moved ? dy / total : 0) + 0.5f) * tall - 0.5f;
    row[1] = ((f32)(picks[at] % width) + (is_moved ? dx / total : 0) + 0.5f) * wide - 0.5f;
  }
}
#else
// The step to a point of the pattern, once that is turned.
FUNCTION i64 turned(f32 y, f32 x, f32 sine, f32 cosine, i64 width) {
  return (i32)rint(x * sine + y * cosine) * width + (i32)rint(x * cosine - y * sine);
}

// An item makes one of a keypoint's 256 comparisons.
KERNEL void compare_pairs(SPANS, GLOBAL b8 *RESTRICT out, INPUT(f32, image), i64 width,
                          INPUT(i64, picks), INPUT(f32, located), INPUT(f32, pattern)) {
  SEEK(image), SEEK(picks), SEEK(located), SEEK(pattern);
  FOR_SPAN(at) {
    const i64 centre = picks[at / 256], k = at % 256;
    const f32 angle = located[at / 256 * 5 + 3], sine = sin(angle), cosine = cos(angle);
    out[at] = image[centre + turned(pattern[k], pattern[512 + k], sine, cosine, width)] <
              image[centre + turned(pattern[256 + k], pattern[768 + k], sine, cosine, width)];
  }
}
#endif
