"""What `freqz` draws when it has no outputs."""

from __future__ import annotations

import numpy as np

from .classes import Value
from .plot_figures import subplot
from .plot_frame import grid
from .plot_lines import plot
from .plot_tex import tex
from .signal_design import freqz


def plot_response(*arguments: Value) -> None:
    response, frequencies = map(np.ravel, freqz(*arguments, nargout=2))
    has_rate = sum(not isinstance(each, str) for each in arguments) > 3
    unit = "Frequency (Hz)" if has_rate else r"Normalized Frequency (\times\pi rad/sample)"
    with np.errstate(divide="ignore"):
        curves = {
            "Magnitude (dB)": 20 * np.log10(np.abs(response)),
            "Phase (degrees)": np.degrees(np.unwrap(np.angle(response))),
        }
    for row, (label, curve) in enumerate(curves.items(), 1):
        axes = subplot(2, 1, row)
        plot(frequencies / (1 if has_rate else np.pi), curve)
        grid("on")
        axes.set(xlabel=tex(unit), ylabel=label)
