"""ORB, SIFT, GLOH and homographies: against their formulas, other libraries and known maps."""

import numpy as np
import pytest

import ndweave as nw
from ndweave import vision
from references import cv2, scipy, skimage
from support import assert_same, threads
from vision_support import blobs, crop, mapped, photograph

DETECTORS = ["orb", "sift", "gloh"]


def features(name, image, **options):
    found = getattr(vision, name)(image, **options)
    return type(found)(*map(np.asarray, found))


def recover(name, photo, degrees, scale):
    """For each method, the worst error of the map fitted to a moved photograph, and the inliers."""
    image = photograph(photo)[:399, 60:481]
    height, width = image.shape
    known = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, scale)
    moved = cv2.warpAffine(image, known, (width, height), flags=cv2.INTER_CUBIC)
    first, second = (getattr(vision, name)(each) for each in (image, moved))
    pairs = vision.match_descriptors(first.descriptors, second.descriptors, max_ratio=0.8)
    src, dst = first.keypoints[pairs[:, 0], ::-1], second.keypoints[pairs[:, 1], ::-1]
    # Every tenth pixel that both pictures show.
    points = np.mgrid[:width:10, :height:10].reshape(2, -1).T
    want = mapped([*known, [0, 0, 1]], points)
    is_shown = ((want >= 0) & (want < (width, height))).all(1)
    for method in ("ransac", "lmeds"):
        matrix, inliers = vision.find_homography(src, dst, method)
        errors = np.linalg.norm(mapped(matrix, points) - want, axis=1)
        yield errors[is_shown].max(), np.asarray(inliers)


@pytest.mark.subset(photo="camera")
@pytest.mark.falls_back
@pytest.mark.parametrize(
    ("photo", "degrees", "scale"), [("camera", 30, 0.8), ("astronaut", -115, 1.3), ("coffee", 7, 1)]
)
@pytest.mark.parametrize("name", DETECTORS)
def test_a_rotation_and_scale_are_recovered_within_a_pixel(name, photo, degrees, scale):
    for error, inliers in recover(name, photo, degrees, scale):
        assert error < 1 and inliers.sum() > max(50, 0.7 * len(inliers))


@pytest.mark.falls_back
@pytest.mark.parametrize("photo", ["camera", "astronaut", "coffee", "chelsea", "coins"])
def test_orb_holds_within_a_pixel_over_angles_and_scales(photo):
    moves = [(-160, 0.7), (45, 0.75), (100, 0.9), (-20, 1.1), (135, 1.25), (-70, 1.4)]
    errors = [error for move in moves for error, _ in recover("orb", photo, *move)]
    assert max(errors) < 1 and np.median(errors) < 0.5


def test_sift_finds_what_scikit_image_and_opencv_find():
    image = photograph("astronaut")[100:301, 100:333]
    ours = features("sift", image)

    def is_at(places, scales, within):
        # Both put the first pixel of the enlarged image at 0, and not a quarter before that.
        gaps = np.linalg.norm(ours.keypoints[:, None] - (np.array(places) - 0.25), axis=2)
        return (gaps < within) & (np.abs(np.log(ours.scales[:, None] / scales)) < within)

    theirs = skimage.feature.SIFT()
    theirs.detect(image)
    is_same = is_at(theirs.positions, theirs.sigmas, 0.05)
    assert is_same.any(1).mean() > 0.9 and is_same.any(0).mean() > 0.9
    theirs = cv2.SIFT_create().detect(image)
    is_same = is_at([each.pt[::-1] for each in theirs], [each.size / 2 for each in theirs], 0.05)
    turns = ours.orientations[:, None] - np.radians([each.angle for each in theirs])
    assert (is_same & (np.cos(turns) > np.cos(0.2))).any(0).mean() > 0.8


def test_sift_finds_a_spots_centre_and_size():
    y, x = np.mgrid[:91, :101]
    spot = np.exp(-((y - 44.3) ** 2 + (x - 52.6) ** 2) / (2 * 5.0**2))
    for upsampling in (1, 2, 4):
        found = features("sift", spot, upsampling=upsampling, max_keypoints=1)
        np.testing.assert_allclose(found.keypoints, [[44.3, 52.6]], atol=0.1)
        # A difference of two blurs stands for the geometric mean of them.
        np.testing.assert_allclose(found.scales * 2 ** (1 / 6), 5, rtol=0.03)


def tent(distance, period=None):
    if period:
        distance = (distance + period / 2) % period - period / 2
    return np.maximum(1 - np.abs(distance), 0)


def slow_descriptor(layer, place, scale, angle, name):
    """Each gradient adds to each cell and direction by its distance from them."""
    down, right = (slope[1:-1, 1:-1].ravel() for slope in np.gradient(layer))
    y, x = np.mgrid[1 : layer.shape[0] - 1, 1 : layer.shape[1] - 1].reshape(2, -1)
    z = ((x - place[1]) + 1j * (y - place[0])) * np.exp(-1j * angle) / (6 * scale)
    if name == "sift":
        centres, count = np.arange(4) - 1.5, 8
        cells = [tent(2 * z.imag - u) * tent(2 * z.real - v) for u in centres for v in centres]
    else:
        ring, count = np.interp(12 * abs(z), [3, 8.5, 13, 17], [0, 1, 2, 3]), 16
        sectors = [tent(np.angle(z) * 4 / np.pi - v, 8) for v in range(8)]
        cells = [tent(ring)] + [tent(ring - u) * sector for u in (1, 2) for sector in sectors]
    turn = (np.arctan2(down, right) - angle) / (2 * np.pi) * count
    weights = np.hypot(down, right) * np.exp(-(abs(z) ** 2) / 2)
    sums = ((cells * weights) @ tent(turn[:, None] - np.arange(count), count)).ravel()
    sums = np.minimum(sums, 0.2 * np.linalg.norm(sums))
    return np.minimum(512 * sums / np.linalg.norm(sums), 255)


@pytest.mark.subset
@pytest.mark.parametrize("name", ["sift", "gloh"])
def test_descriptors_follow_their_formula(name):
    image = crop(75, 81)
    found = features(name, image, upsampling=1, n_octaves=1)
    blurs, layers = [0.5, *1.6 * 2 ** (np.arange(5) / 3)], [image / 255]
    for step in np.sqrt(np.diff(np.square(blurs))):
        layers.append(scipy.ndimage.gaussian_filter(layers[-1], step, mode="mirror"))
    assert len(found.scales) > 10
    for place, scale, angle, _, descriptor in zip(*found, strict=True):
        layer = layers[1 + round(3 * np.log2(scale / 1.6))]
        want = slow_descriptor(layer, place, scale, angle, name)
        np.testing.assert_allclose(descriptor + 0.5, want, atol=0.55)


def slow_summit(response, place):
    """Five steps of mean shift in a biweight window of radius 2."""
    pixels = np.indices(response.shape).reshape(2, -1).T
    for _ in range(5):
        window = np.maximum(1 - (pixels - place) ** 2 / 4, 0).prod(1) ** 2
        weights = window * np.maximum(response, 0).ravel()
        place = weights @ pixels / weights.sum() if weights.any() else place
    return place


def test_orb_has_the_responses_and_directions_of_scikit_image():
    image = crop(141, 133)
    found = features("orb", image, n_scales=1, n_keypoints=60)
    corners = np.asarray(vision.detect_fast(image / 255, border=16).keypoints)
    harris = skimage.feature.corner_harris(image, k=0.04)
    responses = harris[tuple(corners.T)]
    ranked = np.argsort(-responses)
    is_near = np.abs(corners[ranked, None] - corners[ranked]).max(2) <= 24
    order = ranked[np.sort(np.argsort(np.tril(is_near).sum(1), kind="stable")[:60])]
    places = corners[order]
    np.testing.assert_allclose(found.responses, responses[order], rtol=1e-3)
    np.testing.assert_allclose(
        found.keypoints, [slow_summit(harris, at) for at in places], atol=1e-3
    )
    y, x = np.mgrid[-15:16, -15:16]
    want = skimage.feature.corner_orientations(image, places, y * y + x * x <= 240)
    np.testing.assert_allclose(np.exp(1j * found.orientations), np.exp(1j * want), atol=1e-4)
    packed = features("orb", image, n_scales=1, n_keypoints=60, packed=True).descriptors
    assert_same(packed, np.packbits(found.descriptors, 1, "little").view("<u4"))


def test_orb_descriptors_turn_with_the_image_and_differ_between_corners():
    image = photograph("astronaut")[:256, :256]
    first, second = (features("orb", each, n_scales=1) for each in (image, np.rot90(image)))
    turned = np.c_[255 - first.keypoints[:, 1], first.keypoints[:, 0]]
    is_same = np.abs(turned[:, None] - second.keypoints).max(2) < 0.01
    differing = (first.descriptors[:, None] != second.descriptors).mean(2)
    assert is_same.sum() > 100 and differing[is_same].mean() < 0.002
    assert differing[~is_same].mean() > 0.3


@pytest.mark.parametrize("name", DETECTORS)
def test_a_batch_gives_each_images_features_whatever_the_threads(name):
    images = np.stack([crop(90, 111), np.zeros((90, 111), np.uint8), crop(90, 111)[::-1]])
    with threads(3):
        together = features(name, images)
    for at, image in enumerate(images):
        with threads(1):
            alone = features(name, image)
        own = together.keypoints[:, 0] == at
        assert_same(together.keypoints[own, 1:], alone.keypoints)
        assert_same(together.descriptors[own], alone.descriptors)
        assert own.any() == (at != 1) and (np.diff(alone.responses) <= 0).all()


@pytest.mark.parametrize(("name", "length"), [("orb", 256), ("sift", 128), ("gloh", 272)])
def test_tiny_images_have_no_features_and_nan_spoils_only_its_surroundings(name, length):
    for shape in [(0, 0), (1, 1), (3, 200), (0, 50, 50)]:
        assert features(name, np.ones(shape)).descriptors.shape == (0, length)
    image = crop(120, 120) / 255
    image[60, 60], image[30, 90] = np.nan, np.inf
    found = features(name, image)
    assert (
        len(found.scales) > 5 and np.isfinite(found.keypoints + found.orientations[:, None]).all()
    )


@pytest.mark.subset
@pytest.mark.checked
@pytest.mark.parametrize("name", DETECTORS)
def test_the_kernels_give_what_the_cpu_gives(name):
    image = blobs(36 if name == "orb" else 24)
    options = {"n_scales": 1} if name == "orb" else {"upsampling": 1, "n_octaves": 1}
    with nw.using_device("cpu"):
        want = features(name, image, **options)
    got = features(name, image, **options)
    assert len(want.scales) > 0
    for own, theirs in zip(got[:4], want[:4], strict=True):
        np.testing.assert_allclose(own, theirs, rtol=1e-3, atol=1e-3)
    assert np.abs(got.descriptors.astype(int) - want.descriptors).max() <= (name != "orb")


@pytest.mark.subset
@pytest.mark.checked
def test_orb_prefers_a_lone_corner_to_a_stronger_one_in_a_cluster():
    image = np.zeros((35, 68), np.float32)
    image[17, [17, 25, 50]] = 1, 0.9, 0.5
    found = features("orb", image, n_scales=1, n_keypoints=2)
    np.testing.assert_allclose(found.keypoints, [[17, 17], [17, 50]], atol=0.01)


def noisy_pairs(seed, count, wrong, noise):
    rng = np.random.default_rng(seed)
    matrix = np.eye(3) + rng.normal(size=(3, 3)) * [[0.2, 0.2, 30], [0.2, 0.2, 30], [2e-4, 2e-4, 0]]
    src = rng.uniform(0, 600, (count, 2))
    dst = mapped(matrix, src) + rng.normal(0, noise, src.shape)
    dst[:wrong] += rng.uniform(20, 200, (wrong, 2)) * rng.choice([-1, 1], (wrong, 2))
    return src, dst, matrix


@pytest.mark.falls_back
@pytest.mark.parametrize(("method", "wrong"), [("ransac", 140), ("lmeds", 80)])
def test_a_homography_is_the_least_squares_fit_to_the_right_pairs(method, wrong):
    for seed in range(8):
        src, dst, _ = noisy_pairs(seed, 200, wrong, 0.4)
        src[0], dst[1] = np.nan, np.inf
        matrix, inliers = vision.find_homography(src, dst, method, seed=seed)
        assert_same(inliers, np.arange(200) >= wrong)
        want = cv2.findHomography(src[wrong:], dst[wrong:])[0]
        np.testing.assert_allclose(
            mapped(matrix, src[wrong:]), mapped(want, src[wrong:]), atol=2e-3
        )
        assert_same(vision.find_homography(src, dst, method, seed=seed).matrix, np.asarray(matrix))


@pytest.mark.falls_back
def test_rough_inliers_count_less_than_fine_ones():
    for seed in range(8):
        src, dst, want = noisy_pairs(seed, 200, 0, 0.05)
        dst[:60] += np.random.default_rng(seed).uniform(-1.8, 1.8, (60, 2))
        matrix, inliers = vision.find_homography(src, dst)
        assert np.asarray(inliers).all()
        assert np.abs(mapped(matrix, src) - mapped(want, src)).max() < 0.1


@pytest.mark.subset
@pytest.mark.falls_back
@pytest.mark.parametrize("method", ["ransac", "lmeds"])
def test_exact_pairs_give_the_exact_map(method):
    for count in (4, 5, 50):
        src, dst, want = noisy_pairs(count, count, 0, 0)
        for flip in (1, -1):
            matrix, inliers = vision.find_homography(src, dst * [flip, 1], method)
            np.testing.assert_allclose(np.asarray(matrix), want * [[flip], [1], [1]], rtol=1e-6)
            assert np.asarray(inliers).all()


@pytest.mark.falls_back
@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: vision.find_homography(x[:3, :2], x[:3, :2]), "at least 4"),
        (lambda x: vision.find_homography(x[:, :2], x[:, :2]), "on a line"),
        (lambda x: vision.find_homography(x[:, :2], x[:, :2], threshold=-1), "positive"),
        (lambda x: vision.orb(x, downscale=1), "downscale"),
        (lambda x: vision.orb(x[0]), "two axes"),
        (lambda x: vision.sift(x, sigma_min=np.nan), "sigma_min"),
        (lambda x: vision.sift(x, n_hist=10**6), "n_hist"),
        (lambda x: vision.gloh(x * 1j), "real"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call(np.arange(81.0).reshape(9, 9))
