// Samples grids of RANK axes, with TAPS samples along each. The host's routine says more.
#define LOST ((Place)bits_f32(0x7fc00000u))

// The place that stands for `x`. Modes are those of `border_source`, then "constant" and "wrap".
FUNCTION Place folded(u32 mode, Place x, Place len) {
  if (0 <= x && x <= len - 1)
    return x;
  if (mode == 5 || x != x)
    return LOST;
  if (mode <= 1) {
    const Place near = x < -3 ? -3 : x > len + 2 ? len + 2 : x;
    return mode == 0 && near != x ? LOST : near;
  }
  if (len == 1)
    return x * 0;
  const Place period = mode == 2 ? 2 * len : mode == 3 ? 2 * len - 2 : mode == 4 ? len : len - 1;
  if (mode >= 4)
    return fmod(x, period) + (x < 0 ? period : 0);
  const Place end = mode == 2 ? 1 : 0, place = fmod(x < 0 ? -x - end : x, period);
  return place < len ? place : period - end - place;
}

// `rows` is those of a matrix, or 0 for listed places. `extents` has the grid's and then the new
// grid's, and `numbers` the constant, the shift and the weights' polynomials.
KERNEL void sample_grids(SPANS, INPUT(Real, grids), i64 grid_step, INPUT(Place, places),
                         i64 place_step, u32 rows, i64 axis_step, i64 points, i64 lanes,
                         i64 channels, u32 mode, u32 ends, u32 is_eased,
                         GLOBAL const i64 *RESTRICT extents, GLOBAL const Real *RESTRICT numbers,
                         GLOBAL Real *RESTRICT out) {
  SEEK(grids);
  SEEK(places);
  FOR_SPAN(at) {
    const i64 place = channels == 1 ? at : at / channels, item = place / points;
    const i64 point = place - item * points;
    GLOBAL const Place *own = places + item * place_step;
    Place x[RANK + 1];
    if (rows == 0) {
      for (u32 axis = 0; axis < RANK; axis++)
        x[axis] = own[(RANK - 1 - axis) * axis_step + point];
    } else {
      i64 index[RANK], rest = point;
      for (u32 axis = 0; axis + 1 < RANK; axis++) {
        index[axis] = rest % extents[2 * RANK - 1 - axis];
        rest /= extents[2 * RANK - 1 - axis];
      }
      index[RANK - 1] = rest;
      for (u32 row = 0; row <= RANK; row++) {
        x[row] = row < rows ? own[row * (RANK + 1) + RANK] : 1;
        for (u32 axis = RANK; row < rows && axis-- > 0;)
          x[row] += own[row * (RANK + 1) + axis] * (Place)index[axis];
      }
      for (u32 axis = 0; rows > RANK && axis < RANK; axis++)
        x[axis] /= x[RANK];
    }

    i64 offsets[RANK][TAPS], stride = lanes * channels;
    Real weights[RANK][TAPS];
    u32 is_lost = 0, lines = 1;
    for (u32 axis = 0; axis < RANK; axis++) {
      const i64 extent = extents[RANK - 1 - axis];
      Place near = folded(mode, x[axis], (Place)extent);
      is_lost |= near != near;
      near = near != near ? 0 : near + numbers[1];
      const Place whole = floor(near);
      Real t = (Real)(near - whole);
      if (TAPS == 2 && is_eased)
        t = (1 - cos(t * acos((Real)-1))) / 2;
      for (i32 tap = 0; tap < TAPS; tap++) {
        const i64 source = border_source(ends, (i64)whole - (TAPS - 1) / 2 + tap, extent);
        Real weight = 0;
        for (u32 power = TAPS; power-- > 0;)
          weight = weight * t + numbers[2 + tap * TAPS + power];
        offsets[axis][tap] = source < 0 ? -(i64)(U64(1) << 59) : source * stride;
        weights[axis][tap] = weight;
      }
      stride *= extent;
      lines *= axis > 0 ? TAPS : 1;
    }

    const i64 base = item * grid_step + (lanes == 1 ? at - place * channels : point % lanes);
    Real sum = 0;
    for (u32 line = 0; line < lines; line++) {
      i64 start = base;
      Real share = 1;
      for (u32 axis = 1, rest = line; axis < RANK; axis++, rest /= TAPS) {
        start += offsets[axis][rest % TAPS];
        share *= weights[axis][rest % TAPS];
      }
      for (u32 tap = 0; tap < TAPS; tap++) {
        const i64 offset = start + offsets[0][tap];
        const Real weight = share * weights[0][tap];
        sum += weight == 0 ? 0 : weight * (offset < 0 ? numbers[0] : grids[offset]);
      }
    }
    out[at] = is_lost ? numbers[0] : sum;
  }
}
