// `picks` are row-major positions at least RADIUS from the image's edge.
#define RADIUS 15
// Each step towards the top of the response reaches 2 pixels farther.
#define CLIMBS 5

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
    f32 shift_y = 0, shift_x = 0;
    for (i32 climb = 0; climb < CLIMBS; climb++) {
      const i32 top = (i32)floor(shift_y) - 1, left = (i32)floor(shift_x) - 1;
      f32 total = 0;
      down = 0, right = 0;
      for (i32 y = top; y < top + 4; y++)
        for (i32 x = left; x < left + 4; x++) {
          const f32 dy = (f32)y - shift_y, dx = (f32)x - shift_x;
          const f32 window = (1 - 0.25f * dy * dy) * (1 - 0.25f * dx * dx);
          const f32 weight = fmax(response[picks[at] + y * width + x], 0.0f) * window * window;
          total += weight, down += weight * dy, right += weight * dx;
        }
      if (fabs(down / total) < 2 && fabs(right / total) < 2)
        shift_y += down / total, shift_x += right / total;
    }
    row[0] = ((f32)(picks[at] / width) + shift_y + 0.5f) * tall - 0.5f;
    row[1] = ((f32)(picks[at] % width) + shift_x + 0.5f) * wide - 0.5f;
  }
}
#elif defined(KERNEL_count_rivals)
// Writes minus the number of earlier picks, among the first `most`, that lie within `reach`.
KERNEL void count_rivals(SPANS, GLOBAL f32 *RESTRICT out, INPUT(i64, picks), i64 width, i32 reach,
                         i64 most) {
  SEEK(picks);
  FOR_SPAN(at) {
    const i64 x = picks[at] % width, row = picks[at] - x;
    const i64 first = row - reach * width, end = row + (reach + 1) * width;
    i32 count = 0;
    for (i64 k = 0; k < at && k < most; k++)
      if (picks[k] >= first && picks[k] < end) {
        const i64 gap = picks[k] % width - x;
        count += gap >= -reach && gap <= reach;
      }
    out[at] = -(f32)count;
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
