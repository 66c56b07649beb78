// Union-find over the pixels that are not zero. A parent only ever falls, and stays in its region,
// so each root is its region's first pixel whatever the order of the atomics.
//
// Rows are cut into pieces of up to PIECE joined pixels. Only a piece's head is ever a parent.
#define FOREST INPUT(u8, bytes), u32 width, u32 joins, GLOBAL u32 *parents, GLOBAL u32 *notes
#define PIECE 32
#define IS_SET(at) (bytes[bytes_start + (at)] != 0)
#define FOLLOWS(at, x) (joins && (x) > 0 && IS_SET((at) - 1))
#define IS_HEAD(at, x) (IS_SET(at) && !FOLLOWS(at, (x) % PIECE))
#define IS_ROOT(at) (IS_SET(at) && parents[at] == (u32)(at))
#define ROOT(at) parents[parents[at]]

// Finds a root while others change the forest, and shortens the way there.
FUNCTION u32 find_root(GLOBAL u32 *parents, u32 at) {
  for (u32 parent = ATOMIC_OR(parents + at, 0u); parent != at;) {
    const u32 next = ATOMIC_OR(parents + parent, 0u);
    if (next != parent)
      ATOMIC_MIN(parents + at, next);
    at = parent;
    parent = next;
  }
  return at;
}

FUNCTION void unite(GLOBAL u32 *parents, u32 a, u32 b) {
  for (;;) {
    a = find_root(parents, a);
    b = find_root(parents, b);
    if (a == b)
      return;
    const u32 high = a > b ? a : b;
    b = a > b ? b : a;
    // If another item gave that root a parent first, the parent is still to be joined.
    a = ATOMIC_MIN(parents + high, b);
    if (a == high)
      return;
  }
}

#if defined(KERNEL_start_regions)
KERNEL void start_regions(SPANS, FOREST) {
  FOR_SPAN(at) {
    u32 head = (u32)at;
    for (u32 x = head % width % PIECE; IS_SET(at) && FOLLOWS(head, x); x--)
      head--;
    parents[at] = head;
    notes[at] = 0;
  }
}
#elif defined(KERNEL_join_regions)
// `numbers` has the heights, last first, and then each link's distance, barred sides and shifts.
KERNEL void join_regions(SPANS, FOREST, GLOBAL const i32 *RESTRICT numbers, u32 rank, u32 links) {
  FOR_SPAN(at) {
    if (!IS_SET(at))
      continue;
    const u32 own = (u32)at, x = own % width, follows = FOLLOWS(own, x);
    u32 sides = 0;
    for (u32 axis = 0, row = own / width; axis < rank; row /= (u32)numbers[axis], axis++) {
      const u32 height = (u32)numbers[axis], y = row % height;
      sides |= ((y == 0 ? 1u : 0u) | (y + 1 == height ? 2u : 0u)) << (2 * axis);
    }
    if (follows && x % PIECE == 0)
      unite(parents, own, own - 1);
    for (u32 k = 0; k < links; k++) {
      GLOBAL const i32 *link = numbers + rank + 4 * k;
      for (i32 shift = link[2]; (sides & (u32)link[1]) == 0 && shift <= link[3]; shift++) {
        const u32 column = x + (u32)shift, other = own - (u32)link[0] + (u32)shift;
        // Where both follow a pixel, those two have made the link.
        if (column < width && IS_SET(other) &&
            !((follows || shift > link[2]) && FOLLOWS(other, column)))
          unite(parents, own, other);
      }
    }
  }
}
#elif defined(KERNEL_flatten_regions)
KERNEL void flatten_regions(SPANS, FOREST) {
  FOR_SPAN(at) {
    if (IS_HEAD(at, (u32)at % width))
      ATOMIC_MIN(parents + at, find_root(parents, (u32)at));
  }
}
#elif defined(KERNEL_number_regions)
// Notes how many roots come before each pixel.
#define NAME number_regions
#define PARAMETERS FOREST
#define HOT(each)
#define AMOUNT(at) (IS_ROOT(at) ? 1 : 0)
#define EMIT(at, before, amount) notes[at] = (u32)(before)
#define FINISH(total)
#elif defined(KERNEL_paint_regions)
KERNEL void paint_regions(SPANS, FOREST, u32 size, GLOBAL u32 *RESTRICT labels,
                          GLOBAL u32 *RESTRICT counts) {
  FOR_SPAN(at) {
    const u32 image = (u32)at / size, before = notes[image * size];
    labels[at] = IS_SET(at) ? notes[ROOT(at)] - before + 1 : 0;
    if ((u32)at + 1 == (image + 1) * size)
      counts[image] = notes[at] - before + (IS_ROOT(at) ? 1 : 0);
  }
}
#elif defined(KERNEL_mark_regions)
KERNEL void mark_regions(SPANS, FOREST) {
  SEEK(bytes);
  FOR_SPAN(at) {
    if (bytes[at] > 1)
      ATOMIC_OR(notes + ROOT(at), 1u);
  }
}
#else
KERNEL void keep_regions(SPANS, FOREST, GLOBAL b8 *RESTRICT kept) {
  FOR_SPAN(at) { kept[at] = IS_SET(at) && notes[ROOT(at)] != 0; }
}
#endif
