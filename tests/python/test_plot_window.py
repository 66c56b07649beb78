"""Windows on a real X server, whose screen is read back."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import screens
from ndweave import plot
from plot_support import pixels
from screens import eventually


@pytest.fixture
def screen(monkeypatch):
    with screens.own() as screen:
        monkeypatch.setenv("DISPLAY", screen.name)
        yield screen


def figure(seed):
    return plot.imshow(np.random.default_rng(seed).random((5, 7)), title=f"frame {seed}")


def shows(screen, figure, width=400, height=300, left=0, top=0):
    seen = screen.pixels()[top : top + height, left : left + width]
    return np.array_equal(seen, pixels(figure, width, height))


@pytest.mark.subset
def test_a_window_shows_each_figure_until_it_is_closed(screen):
    window = plot.window(800, 600, "live")
    assert screen.find("live")
    for seed in range(3):
        assert window.draw(figure(seed)) == (False, 800, 600)
        assert shows(screen, figure(seed), 800, 600)
    window.close_window()
    assert window.poll().closed and window.draw(figure(0)).closed and not screen.pixels().any()


def test_position_size_title_and_visibility(screen):
    window = plot.window(400, 300, visible=False)
    window.draw(figure(1))
    assert not screen.pixels().any()
    window.configure("other", 30, 40, 500, 200, True)
    assert shows(screen, figure(1), 500, 200, 30, 40)
    screen.run("xdotool", "windowsize", screen.find("other"), "320", "240")
    eventually(lambda: window.poll() == (False, 320, 240))
    assert shows(screen, figure(1), 320, 240, 30, 40)
    window = None
    eventually(lambda: not screen.pixels().any())


def test_an_uncovered_window_is_repainted(screen):
    window = plot.window(400, 300)
    window.draw(figure(1))
    plot.window(100, 100).close_window()
    assert not shows(screen, figure(1))
    eventually(lambda: window.poll() and shows(screen, figure(1)))


@pytest.mark.parametrize("way", ["escape", "windowclose", "windowkill", "server"])
def test_each_way_of_closing_is_noticed(screen, way):
    window = plot.window(400, 300, "live")
    if way == "escape":
        screen.press_escape()
    elif way == "server":
        screen.close()
    else:
        screen.run("xdotool", way, screen.find("live"))
    assert eventually(lambda: window.draw(figure(0)).closed)


def test_show_waits_for_the_user_while_other_threads_run(screen):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(figure(4).show, 400, 300, 200)
        eventually(lambda: shows(screen, figure(4)))
        assert screen.find("frame 4") and not waiting.done()
        screen.press_escape()
        waiting.result(100)
    eventually(lambda: not screen.pixels().any())


def test_threads_share_a_window(screen):
    window, figures = plot.window(400, 300), [figure(seed) for seed in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(window.draw, figures)) == {(False, 400, 300)}
    assert any(shows(screen, each) for each in figures)


def test_no_display_is_an_error(monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    with pytest.raises(OSError, match="DISPLAY is not set"):
        figure(0).show()
    with pytest.raises(OSError, match='display "nonsense"'):
        plot.window(display="nonsense")
    with screens.own(16) as shallow, pytest.raises(OSError, match="16 bits"):
        plot.window(display=shallow.name)
