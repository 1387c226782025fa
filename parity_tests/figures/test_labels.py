"""A label in MATLAB's TeX against one in mathtext or Unicode."""

import pytest

from pyport.compare.figures.labels import same_text


@pytest.mark.parametrize(
    ("tex", "mathtext", "same"),
    [
        (r"\sigma_{max} = 2\pi", r"$\sigma_{\mathrm{max}} = 2\pi$", True),
        (r"{\bf A}^{-1}", "A⁻¹", True),
        (r"batch\_size", "batch_size", True),
        (r"T (^{\circ}C)", "T (°C)", True),
        (r"\Deltat", r"$\Delta t$", True),
        (r"\delta", r"$\Delta$", False),
        ("x_1", "x1", False),
        ("10^{23}", "$10^23$", False),
        ("x^2", "$x_2$", False),
        ("Loss curve", "Losscurve", False),
        ("损失", "损耗", False),
    ],
)
def test_labels_are_compared_as_they_read(tex, mathtext, same):
    assert same_text(tex, mathtext) == same
