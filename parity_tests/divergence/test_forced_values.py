"""A value of the original that is forced on the port takes the form of the port's own."""

from types import SimpleNamespace

import numpy as np
import pytest

from pyport.runs.tracing.forms import in_form_of


@pytest.mark.parametrize(
    ("held", "wanted", "expected"),
    [
        (3, 5.0, 5),
        (3.5, 3.0, 3),
        (2.0, 3.0, 3.0),
        (True, 0.0, False),
        ([1.5], np.array([[2.5, 3.5]]), [2.5, 3.5]),
        (range(2), np.array([0.0, 1.0, 2.0]), [0, 1, 2]),
        ({"edge_at": 1, "own": 2}, {"edgeAt": 4.0}, {"edge_at": 4, "own": 2}),
        (SimpleNamespace(w=0.5), {"w": 0.25}, SimpleNamespace(w=0.25)),
        ("text", 1.0, "text"),
    ],
)
def test_a_forced_value_is_held_as_the_port_holds_its_own(held, wanted, expected):
    assert repr(in_form_of(held, wanted)) == repr(expected)


def test_a_forced_array_keeps_the_ports_shape_but_not_its_precision():
    forced = in_form_of(np.zeros(2, np.float32), np.array([[0.1], [0.2]]))
    assert forced.tolist() == [0.1, 0.2]
