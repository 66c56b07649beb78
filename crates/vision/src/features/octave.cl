// The steps of SIFT within one octave. The host's routines explain each.
#define OCTAVE INPUT(f32, layers), i64 height, i64 width, i32 scales, f32 sigma
#define FEATURES OCTAVE, INPUT(f32, points), INPUT(f32, peaks), INPUT(i64, picks), i64 bins
#define ANGLE_BIAS 4
#define D(at) (layers[(at) + plane] - layers[at])
#define BORDER 5
#define IS_INSIDE(y, x) (BORDER <= y && y < height - BORDER && BORDER <= x && x < width - BORDER)
#define TAU 6.28318531f

#if defined(KERNEL_mark_extrema)
KERNEL void mark_extrema(SPANS, GLOBAL b8 *RESTRICT out, OCTAVE, f32 least) {
  SEEK(layers);
  const i64 plane = height * width;
  FOR_SPAN(at) {
    const f32 value = D(at + plane), size = fabs(value);
    u32 is_marked = size > least && IS_INSIDE(at / width % height, at % width);
    for (i32 k = 0; k < 27 && is_marked; k++) {
      const f32 near = D(at + k / 9 * plane + (k / 3 % 3 - 1) * width + k % 3 - 1);
      const f32 other = value < 0 ? -near : near;
      is_marked = size > other || (size == other && k >= 13);
    }
    out[at] = is_marked;
  }
}
#elif defined(KERNEL_refine_extrema)
#define SLOPE(a) (0.5f * (D(p + a) - D(p - a)))
#define BEND(a) (D(p + a) + D(p - a) - 2 * D(p))
#define MIXED(a, b) (0.25f * (D(p + a + b) - D(p + a - b) - D(p - a + b) + D(p - a - b)))
#define MOVE(by) ((i32)(by >= 0.6f) - (i32)(by <= -0.6f))

KERNEL void refine_extrema(SPANS, GLOBAL f32 *RESTRICT out, OCTAVE, INPUT(i64, picks),
                           INPUT(b8, marks), f32 contrast, f32 edge) {
  SEEK(layers), SEEK(picks), SEEK(marks);
  const i64 plane = height * width;
  FOR_SPAN(at) {
    GLOBAL f32 *point = out + 4 * at;
    point[0] = point[1] = point[2] = point[3] = 0;
    i64 y = picks[at] % plane / width, x = picks[at] % width, s = picks[at] / plane + 1;
    for (i32 visit = 0; visit < 5 && IS_INSIDE(y, x) && 1 <= s && s <= scales; visit++) {
      const i64 p = s * plane + y * width + x;
      if (visit > 0 && marks[p - plane])
        break;
      const f32 gy = SLOPE(width), gx = SLOPE(1), gs = SLOPE(plane);
      const f32 yy = BEND(width), xx = BEND(1), ss = BEND(plane);
      const f32 yx = MIXED(width, 1), ys = MIXED(width, plane), xs = MIXED(1, plane);
      const f32 ayy = xx * ss - xs * xs, axx = yy * ss - ys * ys, ass = yy * xx - yx * yx;
      const f32 ayx = ys * xs - yx * ss, ays = yx * xs - ys * xx, axs = yx * ys - yy * xs;
      const f32 scale = -1.0f / (yy * ayy + yx * ayx + ys * ays);
      const f32 dy = scale * (ayy * gy + ayx * gx + ays * gs);
      const f32 dx = scale * (ayx * gy + axx * gx + axs * gs);
      const f32 ds = scale * (ays * gy + axs * gx + ass * gs);
      if (fabs(dy) < 0.6f && fabs(dx) < 0.6f && fabs(ds) < 0.6f) {
        const f32 size = fabs(D(p) + 0.5f * (gy * dy + gx * dx + gs * ds));
        if (size > contrast && (yy + xx) * (yy + xx) < edge * ass)
          point[0] = (f32)y + dy, point[1] = (f32)x + dx, point[2] = (f32)s + ds, point[3] = size;
        break;
      }
      y += MOVE(dy), x += MOVE(dx), s += MOVE(ds);
    }
  }
}
#elif defined(KERNEL_list_features)
KERNEL void list_features(SPANS, GLOBAL f32 *RESTRICT out, FEATURES, f32 pixel, f32 origin) {
  SEEK(points), SEEK(peaks), SEEK(picks);
  FOR_SPAN(at) {
    GLOBAL const f32 *point = points + picks[at] / bins * 4;
    GLOBAL f32 *row = out + 5 * at;
    row[0] = point[0] * pixel + origin, row[1] = point[1] * pixel + origin;
    row[2] = sigma * exp2(point[2] / (f32)scales) * pixel;
    row[3] = peaks[picks[at]] - ANGLE_BIAS, row[4] = point[3];
  }
}
#endif
