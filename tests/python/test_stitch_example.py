"""The example that stitches two photographs."""

import sys
from pathlib import Path

import numpy as np
import pytest

from references import Image, cv2, skimage
from support import run_command

SCRIPT = Path(__file__).parents[2] / "examples" / "stitch.py"


def stitch(folder, device, first, second, status=0):
    for name, image in [("first.png", first), ("second.png", second)]:
        Image.fromarray(image).save(folder / name)
    files = [folder / "first.png", folder / "second.png", "--output", folder / "both.png"]
    command = [sys.executable, SCRIPT, *files, "--device", device]
    return run_command(command, status, NDWEAVE_DEVICE=None)


def test_two_views_give_the_whole_photograph(tmp_path, device):
    whole = skimage.data.coffee()
    # The second view is turned and enlarged, and lies within the rows of the first.
    view = cv2.getRotationMatrix2D((400, 200), 6, 1.1) - [[0, 0, 220], [0, 0, 40]]
    stitch(tmp_path, device, whole[:, :380], cv2.warpAffine(whole, view, (360, 320)))
    got = np.asarray(Image.open(tmp_path / "both.png")).astype(int)
    assert got.shape[0] == 400 and 570 < got.shape[1] < 585
    assert (got[:, :200] == whole[:, :200]).all()
    assert np.abs(got[90:320, 200:540] - whole[90:320, 200:540]).mean() < 2.5


@pytest.mark.subset
def test_unrelated_photographs_are_refused(tmp_path, device):
    done = stitch(tmp_path, device, skimage.data.coins(), skimage.data.chelsea(), status=1)
    assert done.stderr == "Error: the photographs do not seem to overlap\n"
