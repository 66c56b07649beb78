// One step of diffusion, by the scheme of the host. An item has a pixel.

// The flow through a face, from the differences across it and, four times over, along it.
FUNCTION Real flow(Real across, Real along, Real rate, u32 is_quadratic, u32 by_curvature) {
  const Real size = across * across + (along / 4) * (along / 4);
  const Real conduction = is_quadratic ? 1 / (1 + size * rate) : exp(-size * rate);
  return conduction * (by_curvature && size > 0 ? across / sqrt(size) : across);
}

// The square of the slope to a neighbour, if the pixel moves towards its value.
FUNCTION Real upwind(Real rise, Real speed) {
  return (speed > 0 ? rise : -rise) < 0 ? 0 : rise * rise;
}

#define FLOW(across, along) flow(across, along, rate, is_quadratic, by_curvature)

KERNEL void diffuse(SPANS, INPUT(Real, given), INPUT(Real, rates), i64 height, i64 width, Real time,
                    u32 is_quadratic, u32 by_curvature, GLOBAL Real *RESTRICT made) {
  FOR_SPAN(at) {
    const i64 row = at / width, image = row / height, x = at - row * width,
              y = row - image * height;
    const i64 left = x > 0 ? -1 : 0, right = x + 1 < width ? 1 : 0;
    const i64 up = y > 0 ? -width : 0, down = y + 1 < height ? width : 0;
    GLOBAL const Real *u = given + given_start + at;
    const Real rate = rates[rates_start + image], own = u[0];
    const Real n = u[up], s = u[down], w = u[left], e = u[right];
    const Real nw = u[up + left], ne = u[up + right], sw = u[down + left], se = u[down + right];
    Real speed = (FLOW(e - own, (s - n) + (se - ne)) - FLOW(own - w, (sw - nw) + (s - n))) +
                 (FLOW(s - own, (e - w) + (se - sw)) - FLOW(own - n, (ne - nw) + (e - w)));
    if (by_curvature)
      speed *= sqrt(upwind(w - own, speed) + upwind(e - own, speed) + upwind(n - own, speed) +
                    upwind(s - own, speed));
    made[at] = own + time * speed;
  }
}
