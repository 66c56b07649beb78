// Converts pixels whose channels lie `inner` apart. The formulas are those of the host.
#define ROW(m) Real m##0, Real m##1, Real m##2, Real m##3
#define DOT(m) (m##0 * p + m##1 * q + m##2 * r + m##3)
#define GRAY 0
#define LINEAR 1
#define TO_HSV 2

FUNCTION Real at_least(Real own, Real other) { return other > own ? other : own; }
FUNCTION Real at_most(Real own, Real other) { return other < own ? other : own; }

FUNCTION Real primary(Real hue, Real saturation, Real value, Real lead) {
  const Real ahead = (hue - floor(hue)) * 6 + lead, place = ahead >= 6 ? ahead - 6 : ahead;
  return value * (1 - saturation * at_least(at_most(at_most(place, 4 - place), 1), 0));
}

KERNEL void convert_colors(SPANS, Real scale, ROW(a), ROW(b), ROW(c), u32 conversion, i64 inner,
                           INPUT(Element, given), GLOBAL Real *RESTRICT made) {
  SEEK(given);
  FOR_SPAN(at) {
    const i64 first = at + 2 * (inner == 1 ? at : at - at % inner);
    const Real p = (Real)given[first] * scale, q = (Real)given[first + inner] * scale;
    const Real r = (Real)given[first + 2 * inner] * scale;
    Real x, y, z;
    if (conversion == GRAY) {
      made[at] = DOT(a);
      continue;
    } else if (conversion == LINEAR) {
      x = DOT(a), y = DOT(b), z = DOT(c);
    } else if (conversion == TO_HSV) {
      z = q + r != q + r ? q + r : at_least(at_least(p, q), r);
      const Real range = z - at_most(at_most(p, q), r);
      const Real sector = p == z   ? 0
                          : q == z ? 2
                                   : 4,
                 rise = p == z   ? q - r
                        : q == z ? r - p
                                 : p - q;
      const Real turn = (sector + rise / range) * ((Real)1 / 6);
      x = range == 0 ? 0 : turn < 0 ? turn + 1 : turn;
      y = range == 0 ? 0 : range / z;
    } else {
      x = primary(p, q, r, 5), y = primary(p, q, r, 3), z = primary(p, q, r, 1);
    }
    made[first] = x;
    made[first + inner] = y;
    made[first + 2 * inner] = z;
  }
}
