"""The Python sessions in the documentation give what they show."""

import doctest
from pathlib import Path

import pytest

import ndweave as nw

ROOT = Path(__file__).parents[2]
names_the_cpu = pytest.mark.host_only("the page prints the name of the default device")


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        "docs/exchange.md",
        pytest.param("docs/guide.md", marks=names_the_cpu),
        "docs/random.md",
        "docs/sparse.md",
        "docs/solvers.md",
        "docs/stats.md",
        "docs/signal.md",
        "docs/image.md",
        "docs/vision.md",
        pytest.param("docs/migrating.md", marks=names_the_cpu),
    ],
)
def test_a_page(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("\n```\n", "\n\n")
    session = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert attempted > 0 and failed == 0


@pytest.mark.subset
def test_the_package_docstring():
    failed, attempted = doctest.testmod(nw)
    assert attempted > 0 and failed == 0
