// Each item makes results from the cells of their windows. `table` has five numbers for each axis,
// then for each cell its offset and its place along each axis, and then the sets of weights.
#define LEN(axis) table[5 * (axis)]
#define STEP(axis) table[5 * (axis) + 1]
#define COUNT(axis) table[5 * (axis) + 2]
#define EXTENT(axis) table[5 * (axis) + 3]
#define LEAD(axis) table[5 * (axis) + 4]
#define CELL(cell) (table + 5 * AXES + (i64)(cell) * (1 + AXES))
#define WEIGHTS ((GLOBAL const Work *)CELL(cells) + window.set * cells)

#define PARAMETERS                                                                                 \
  SPANS, INPUT(Element, input), i64 set_size, GLOBAL const i64 *RESTRICT table, u32 cells,         \
      u32 mode, Work fill, i64 flip, i64 infinity, u32 rank, GLOBAL Result *RESTRICT result

typedef struct Window {
  // The first cell's position along each axis, and its offset within the set.
  i64 corner[AXES], offset, set;
  u32 is_inside;
} Window;

FUNCTION Window window_of(GLOBAL const i64 *table, i64 at) {
  Window window;
  window.offset = 0;
  window.is_inside = 1;
  UNROLL
  for (int axis = AXES - 1; axis >= 0; axis--) {
    const i64 count = COUNT(axis);
    // A division in 64 bits is slow on a GPU.
    const i64 rest = (at | count) >> 32 ? at / count : (i64)((u32)at / (u32)count);
    const i64 corner = at - rest * count - LEAD(axis);
    window.corner[axis] = corner;
    window.offset += corner * STEP(axis);
    window.is_inside &= corner >= 0 && corner + EXTENT(axis) <= LEN(axis);
    at = rest;
  }
  window.set = at;
  return window;
}

FUNCTION Work near_border(GLOBAL const Element *elements, GLOBAL const i64 *table, Window window,
                          u32 cell, u32 mode, Work fill) {
  i64 offset = 0;
  UNROLL
  for (int axis = 0; axis < AXES; axis++) {
    const i64 place = border_source(mode, window.corner[axis] + CELL(cell)[1 + axis], LEN(axis));
    if (place < 0)
      return fill;
    offset += place * STEP(axis);
  }
  return (Work)elements[offset];
}

#define LOCATE(at)                                                                                 \
  const Window window = window_of(table, at);                                                      \
  GLOBAL const Element *elements = input + input_start + window.set * set_size

// Runs a statement with `x` as the element of each `cell` in a range.
#define FOR_CELLS(first, end, statement)                                                           \
  if (window.is_inside) {                                                                          \
    for (u32 cell = first; cell < end; cell++) {                                                   \
      const Work x = (Work)elements[window.offset + CELL(cell)[0]];                                \
      statement;                                                                                   \
    }                                                                                              \
  } else {                                                                                         \
    for (u32 cell = first; cell < end; cell++) {                                                   \
      const Work x = near_border(elements, table, window, cell, mode, fill);                       \
      statement;                                                                                   \
    }                                                                                              \
  }

#if defined(KERNEL_window_sum)
#if IS_FLOAT
#define ADD_PRODUCT(total, a, b) total = fma(a, b, total)
#else
#define ADD_PRODUCT(total, a, b) total += (Total)(a) * (Total)(b)
#endif
// Long sums go in blocks, which keeps them accurate.
#define BLOCK 256u

KERNEL void window_sum(PARAMETERS) {
  FOR_SPAN(at) {
    LOCATE(at);
    Total total = 0;
    for (u32 first = 0; first < cells; first += BLOCK) {
      const u32 end = (u32)lesser(first + BLOCK, cells);
      Total part = 0;
      FOR_CELLS(first, end, ADD_PRODUCT(part, x, WEIGHTS[cell]))
      total += part;
    }
#if ROUNDS
    total = total > 0 ? rint(fmin(total, 255.0f)) : 0.0f;
#endif
    result[at] = (Result)total;
  }
}
#elif defined(KERNEL_window_greatest_sum)
FUNCTION Work greater(Work a, Work b) { return a > b || a != a ? a : b; }

KERNEL void window_greatest_sum(PARAMETERS) {
  FOR_SPAN(at) {
    LOCATE(at);
    Work best = (Work)bits_f32(0xff800000u);
    FOR_CELLS(0, cells, best = greater(best, x + WEIGHTS[cell]))
    result[at] = best;
  }
}
#else
// Keys are as in `keys.rs`.
#define TOP ((Work)((U64(1) << (8 * sizeof(Work) - 1)) - 1))
#define BOTTOM ((Work)~TOP)
#define KEY(x) key_of(x, (Work)flip, (Work)infinity)
#define ELEMENT(key) ordered((Work)((key) ^ (Work)flip), (Work)infinity)

FUNCTION Work ordered(Work x, Work infinity) { return infinity && x < 0 ? (Work)(x ^ TOP) : x; }

FUNCTION Work key_of(Work x, Work flip, Work infinity) {
  return infinity && (x & TOP) > infinity ? TOP : (Work)(ordered(x, infinity) ^ flip);
}

FUNCTION Work higher(Work a, Work b) { return a > b ? a : b; }
FUNCTION Work lower(Work a, Work b) { return a < b ? a : b; }

#if defined(KERNEL_window_greatest)
KERNEL void window_greatest(PARAMETERS) {
  FOR_SPAN(at) {
    LOCATE(at);
    Work best = BOTTOM;
    FOR_CELLS(0, cells, best = higher(best, KEY(x)))
    result[at] = ELEMENT(best);
  }
}
#else
// Counts a key that is at most the pivot, and keeps the nearest keys on both sides.
#define SPLIT(key)                                                                                 \
  count += key <= pivot;                                                                           \
  below = key <= pivot ? higher(below, key) : below;                                               \
  above = key > pivot ? lower(above, key) : above

// Halves a range of keys that holds the answer, and each time draws its ends in to keys of the
// window. So it needs no memory, and at most a round for each bit or cell.
KERNEL void window_rank(PARAMETERS) {
  FOR_SPAN(at) {
    LOCATE(at);
    Work low = TOP, high = BOTTOM;
    FOR_CELLS(0, cells, low = lower(low, KEY(x)); high = higher(high, KEY(x)))
    while (low < high) {
      const Work pivot = (Work)((low & high) + ((low ^ high) >> 1));
      Work below = low, above = high;
      u32 count = 0;
      FOR_CELLS(0, cells, const Work key = KEY(x); SPLIT(key))
      low = count > rank + 1 ? low : count > rank ? below : above;
      high = count > rank ? below : count == rank ? above : high;
    }
    result[at] = ELEMENT(low);
  }
}
#endif
#endif
