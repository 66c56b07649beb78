"""Stitches two overlapping photographs into one, in the plane of the first.

python examples/stitch.py FIRST SECOND [--output FILE] [--features sift|gloh|orb] [--device DEVICE]
"""

import argparse
import math
import sys

import ndweave as nw

# Any four matches agree with some map, and a few more may by chance.
LEAST_INLIERS = 12
# The most that the panorama may cover, in areas of the two photographs.
MOST_GROWTH = 10


def read(path: str) -> nw.Array:
    """A photograph as RGB from 0 to 1."""
    image = nw.load(path)
    if not isinstance(image, nw.Array) or image.ndim not in (2, 3):
        raise ValueError(f"{path} is not a photograph")
    white = nw.iinfo(image.dtype).max if nw.isdtype(image.dtype, "integral") else 1
    image = nw.atleast_3d(image.astype(nw.float32) / white)
    return image[..., :3] if image.shape[2] >= 3 else nw.repeat(image[..., :1], 3, axis=2)


def align(first: nw.Array, second: nw.Array, features: str) -> nw.Array:
    """The matrix that takes (x, y) in the first photograph to (x, y) in the second."""
    detect = getattr(nw.vision, features)
    a, b = (detect(nw.image.rgb2gray(image)) for image in (first, second))
    pairs = nw.vision.match_descriptors(a.descriptors, b.descriptors, max_ratio=0.8)
    print(f"{len(a.keypoints)} and {len(b.keypoints)} features, {len(pairs)} matches")
    if len(pairs) >= LEAST_INLIERS:
        src, dst = a.keypoints[pairs[:, 0], ::-1], b.keypoints[pairs[:, 1], ::-1]
        matrix, inliers = nw.vision.find_homography(src, dst)
        print(f"{int(inliers.sum())} of them agree")
        if inliers.sum() >= LEAST_INLIERS:
            return matrix
    raise ValueError("the photographs do not seem to overlap")


def bounds(first: nw.Array, second: nw.Array, matrix: nw.Array) -> tuple[int, int, int, int]:
    """The left, top, width and height of what both cover, in the first one's pixels."""
    right, bottom = second.shape[1] - 1, second.shape[0] - 1
    corners = nw.asarray(
        [[0, right, 0, right], [0, 0, bottom, bottom], [1] * 4], dtype=matrix.dtype
    )
    x, y, w = nw.linalg.solve(matrix, corners)
    if w.min() * w.max() > 0:
        xs, ys = (
            [0, first.shape[1] - 1, *(x / w).tolist()],
            [0, first.shape[0] - 1, *(y / w).tolist()],
        )
        left, top = round(min(xs)), round(min(ys))
        width, height = round(max(xs)) - left + 1, round(max(ys)) - top + 1
        if width * height <= MOST_GROWTH * sum(
            math.prod(each.shape[:2]) for each in (first, second)
        ):
            return left, top, width, height
    raise ValueError("the views are too far apart to share a plane")


def weighted(image: nw.Array) -> nw.Array:
    """The colours times a weight that fades towards the edges, and that weight as a fourth."""
    down, across = (nw.arange(len, dtype=nw.float32) for len in image.shape[:2])
    down, across = (nw.minimum(ramp, ramp[::-1]) + 0.5 for ramp in (down, across))
    weight = (down[:, None] * across)[..., None]
    return nw.concat([image * weight, weight], axis=2)


def stitch(first: nw.Array, second: nw.Array, features: str = "sift") -> nw.Array:
    matrix = align(first, second, features)
    left, top, width, height = bounds(first, second, matrix)
    shift = nw.asarray([[1, 0, left], [0, 1, top], [0, 0, 1]], dtype=matrix.dtype)
    total = nw.image.warp(weighted(first), shift, None, (height, width), clip=False)
    total += nw.image.warp(weighted(second), matrix @ shift, None, (height, width), clip=False)
    return nw.clip(total[..., :3] / nw.maximum(total[..., 3:], 1e-6), 0, 1)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("--output", default="panorama.png", help="by default panorama.png")
    parser.add_argument("--features", choices=["sift", "gloh", "orb"], default="sift")
    parser.add_argument("--device", help="cpu, cuda:N, opencl:N or best")
    options = parser.parse_args()
    try:
        with nw.using_device(options.device):
            panorama = stitch(read(options.first), read(options.second), options.features)
            nw.save(options.output, panorama)
    except (OSError, ValueError, MemoryError) as error:
        sys.exit(f"Error: {error}")
    print(f"wrote {options.output}, {panorama.shape[1]} by {panorama.shape[0]} pixels")
