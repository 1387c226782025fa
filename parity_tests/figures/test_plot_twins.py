"""The plotting functions of `compat`, called directly."""

import numpy as np
import pytest

from pyport import compat
from pyport.compat.colormaps import TABLES
from pyport.runs.figures import watch_figures
from pyport.runs.octave import evaluate


@pytest.mark.octave
def test_colormaps_are_those_of_the_original():
    sizes = (5, 8, 13, 64, 256)
    calls = {f"{name}_{size}": (name, size) for name in TABLES for size in sizes}
    tables = evaluate(
        "".join(f"{key} = {name}({size});" for key, (name, size) in calls.items()), {}
    )
    wrong = [
        key
        for key, call in calls.items()
        if not np.allclose(compat.colormap_table(*call), tables[key], rtol=0, atol=1e-12)
    ]
    assert not wrong


def test_flat_plots_can_still_be_rendered_once_the_axes_turn_solid():
    with watch_figures() as watched:
        compat.hold("on")
        compat.plot([1, 2], [3, 4])
        compat.scatter([1, 2], [4, 3])
        compat.fill([0, 1, 1], [0, 0, 1], "r")
        compat.text(1, 1, "x^2")
        compat.plot3([1, 2], [3, 4], [5, 6])
    (figure,) = watched.figures
    figure.drawn.canvas.draw()
    assert [s.kind for s in figure.axes[0].series] == ["line", "scatter", "patch", "text", "line"]
