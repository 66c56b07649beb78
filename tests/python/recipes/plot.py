"""Plots and windows."""

import ndweave as nw
import screens

SIZE = 120, 90


def figure(m):
    return nw.plot.imshow(m.array((4, 5)))


def vector(m):
    return m.array((6,))


def window():
    return nw.plot.window(*SIZE, display=screens.shared().name)


PLOTS = {
    **dict.fromkeys(["spy", "imshow", "hist", "surface"], lambda m: (m.array(),)),
    # A sparse array gets another kind of plot by design.
    "picture": lambda m: (m.array().tostype("dense"),),
    "line": lambda m: (vector(m), vector(m)),
    "scatter": lambda m: (vector(m), vector(m), vector(m)),
    "quiver": lambda m: (m.array((6, 2)), m.array((6, 2))),
    "bars": lambda m: (vector(m),),
    "labels": lambda m: (figure(m), "title", "x"),
    "axis": lambda m: (figure(m), "x", 1, 3),
    "view": lambda m: (nw.plot.surface(m.array((4, 5))), 20, 50),
    "overlay": lambda m: (figure(m), figure(m)),
    "cells": lambda m: (1, 2, "title"),
    "place": lambda m: (nw.plot.cells(1, 2), figure(m), 0, 1),
    "save": lambda m: (figure(m), m.folder / "x.svg", *SIZE),
    "encode": lambda m: (figure(m), "png", *SIZE),
    "render": lambda m: (figure(m), *SIZE),
    "window": lambda m: (*SIZE, "title", True, screens.shared().name),
    "draw": lambda m: (window(), figure(m)),
    "configure": lambda m: (window(), "title", 3, 4),
    **dict.fromkeys(["poll", "close_window"], lambda m: (window(),)),
    "show": lambda m: (figure(m), *SIZE, 0, screens.shared().name),
}
RECIPES = {f"plot.{name}": [recipe] for name, recipe in PLOTS.items()}
