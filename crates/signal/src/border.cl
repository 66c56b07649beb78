// The position that stands for `at` on an axis of `len` elements, or -1 for the constant.
FUNCTION i64 border_source(u32 mode, i64 at, i64 len) {
  if (0 <= at && at < len)
    return at;
  if (mode == 0)
    return -1;
  if (mode == 1 || len == 1)
    return at < 0 ? 0 : len - 1;
  const i64 period = mode == 2 ? 2 * len : mode == 3 ? 2 * len - 2 : len;
  i64 place = at % period;
  place += place < 0 ? period : 0;
  return place < len ? place : period - place - (mode == 2);
}
