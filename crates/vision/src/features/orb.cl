// `picks` are row-major positions at least RADIUS from the image's edge.
#define RADIUS 15

#if defined(KERNEL_centroid_angles)
KERNEL void centroid_angles(SPANS, GLOBAL f32 *RESTRICT out, INPUT(f32, image), i64 width,
                            INPUT(i64, picks)) {
  SEEK(image), SEEK(picks);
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
    out[at] = angle == angle ? angle : 0;
  }
}
#else
// The step to a point of the pattern, once that is turned.
FUNCTION i64 turned(f32 y, f32 x, f32 sine, f32 cosine, i64 width) {
  return (i32)rint(x * sine + y * cosine) * width + (i32)rint(x * cosine - y * sine);
}

// An item makes one of a keypoint's 256 comparisons.
KERNEL void compare_pairs(SPANS, GLOBAL b8 *RESTRICT out, INPUT(f32, image), i64 width,
                          INPUT(i64, picks), INPUT(f32, angles), INPUT(f32, pattern)) {
  SEEK(image), SEEK(picks), SEEK(angles), SEEK(pattern);
  FOR_SPAN(at) {
    const i64 centre = picks[at / 256], k = at % 256;
    const f32 sine = sin(angles[at / 256]), cosine = cos(angles[at / 256]);
    out[at] = image[centre + turned(pattern[k], pattern[512 + k], sine, cosine, width)] <
              image[centre + turned(pattern[256 + k], pattern[768 + k], sine, cosine, width)];
  }
}
#endif
