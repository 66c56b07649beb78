// Arithmetic on `Number`, which is complex if `IS_COMPLEX`.
#if IS_COMPLEX
FUNCTION Number zero(void) {
  Number z = {0, 0};
  return z;
}

FUNCTION Number plus(Number a, Number b) {
  Number z = {a.re + b.re, a.im + b.im};
  return z;
}

FUNCTION Number minus(Number a, Number b) {
  Number z = {a.re - b.re, a.im - b.im};
  return z;
}

FUNCTION Number times(Number a, Number b) {
  Number z = {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
  return z;
}
#else
FUNCTION Number zero(void) { return 0; }
FUNCTION Number plus(Number a, Number b) { return a + b; }
FUNCTION Number minus(Number a, Number b) { return a - b; }
FUNCTION Number times(Number a, Number b) { return a * b; }
#endif
