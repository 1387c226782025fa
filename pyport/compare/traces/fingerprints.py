"""What the values that two sites first took say about their being a pair."""

from __future__ import annotations

import itertools
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pyport.compare.traces.likeness import as_array, as_listed, is_whole, magnitude, size_of
from pyport.compare.traces.names import is_computed, is_uninitialised
from pyport.compare.traces.timeline import Event, Timeline
from pyport.runs.tracing.sites import Role, Site
from pyport.runs.tracing.snapshots import Sketch
from pyport.runs.tracing.trace import OPENINGS
from pyport.runs.values import Array

_RTOL = 1e-9
_TELLING = 0.65
_NEARLY = 2e-3
_IN_SINGLE = 1e-6
_MOST_STACKED = 500


@dataclass(frozen=True)
class ValueEvidence:
    """Each array has a row for each site of the original, and a column for each of the port."""

    agreement: Array
    """From 0 to 1: they took the same value, and one that is unlikely to come up by chance."""
    explained: Array
    """From 0 to 1: they have telling twins elsewhere, the original's counting for more."""
    resemblance: Array
    """Points for values that are nearly equal or of equal size, and against for unequal sizes."""

    @classmethod
    def of(
        cls, original: Timeline, ours: Sequence[Site], port: Timeline, theirs: Sequence[Site]
    ) -> ValueEvidence:
        left = _Prints([_sampled(original.by_site.get(site, [])) for site in ours])
        right = _Prints([_sampled(port.by_site.get(site, [])) for site in theirs])
        parts = _Prints([_parts(port.by_site.get(site, [])) for site in theirs])
        agreement = np.maximum(left.against(right), 0.7 * left.against(right, shift=1))
        # What merely picks one of its operands has that operand's twin, which says little.
        picks = [bool(site.tokens) and not is_computed(site) for site in ours]
        novelty = np.where(picks, 0.4, 1.0).reshape(-1, 1)
        agreement = agreement * novelty
        firsts = (original.by_site.get(site, [])[:1] for site in ours)
        is_sum = np.array([any(map(adds_to_zero, first)) for first in firsts], bool)
        agreement[np.ix_(is_sum, _increments(port, theirs))] *= 0.3
        novelty[is_sum] = 0.4
        # A loop variable takes the values of the data, and so explains nothing.
        computed = agreement * np.array([site.role is not Role.ITERATION for site in theirs], bool)
        rows = np.maximum(computed, novelty * left.against(parts)).max(axis=1, initial=0) > _TELLING
        columns = _first_of_their_form(agreement > _TELLING, theirs).any(axis=0)
        explained = np.maximum(rows[:, None], 0.6 * columns)
        nearness = (agreement == 0) * sum(
            left.against(right, rtol=rtol) > _TELLING for rtol in (_NEARLY, _IN_SINGLE)
        )
        return cls(agreement, explained, _shapes(left, right) + 1.2 * nearness)


def adds_to_zero(event: Event) -> bool:
    """Whether it updates a variable that was zero, and so may equal its own increment."""
    before = (source for path, source in event.sources if path == event.site.target)
    return any(magnitude(source.whole) == 0 for source in before)


def _increments(port: Timeline, theirs: Sequence[Site]) -> Array:
    """Which sites work out something with which another variable is then updated."""
    updates = (events[0] for site, events in port.by_site.items() if site.target in site.reads)
    terms = {source.site for update in updates for _, source in update.sources}
    return np.array([site in terms and site.target not in site.reads for site in theirs], bool)


def _first_of_their_form(agrees: Array, theirs: Sequence[Site]) -> Array:
    """Of like statements with one value, the later may have been copied and not changed."""
    for row in np.flatnonzero(agrees.sum(axis=1) > 1):
        seen: set[frozenset[str]] = set()
        for column in np.flatnonzero(agrees[row]).tolist():
            agrees[row, column] = not (tokens := theirs[column].tokens) or tokens not in seen
            seen.add(tokens)
    return agrees


def _shapes(left: _Prints, right: _Prints) -> Array:
    both_ran = np.outer(left.first_sizes >= 0, right.first_sizes >= 0)
    start_alike = left.first_sizes[:, None] == right.first_sizes
    end_alike = (left.last_sizes[:, None] == right.last_sizes) & (right.last_sizes > 1)
    is_one_scalar = (left.last_sizes == 1)[:, None] != (right.last_sizes == 1)
    choices = [end_alike, start_alike & (right.first_sizes > 1), start_alike, is_one_scalar]
    shapes: Array = both_ran * np.select(choices, [0.4, 0.4, 0.15, -0.9], -0.4)
    return shapes


def _sampled(events: Sequence[Event]) -> list[Any]:
    """The first few values, and the last: that is what a vectorised loop has in common."""
    if not events or events[0].site.role is Role.EFFECT:
        return [event.value for event in events[:1]]
    if is_uninitialised(events[0].site):
        return [np.zeros(getattr(events[0].value, "shape", 0))]
    firsts = (event.value for event in events[:OPENINGS])
    values = [*firsts, *_stacked(events), events[-1].value, events[-1].whole]
    return list({id(value): value for value in values}.values())


def _stacked(events: Sequence[Event]) -> list[Array]:
    """All its values in the first run of its loop, as rows and as columns of one array."""
    run = events[0].run_under_way
    if run is None or events[0].site.role is not Role.ASSIGN or len(run.iterations) > _MOST_STACKED:
        return []
    within = itertools.takewhile(lambda event: event.run_under_way is run, events)
    array = as_array([event.value for event in within])
    return [] if array is None or len(array) < 2 else [array.squeeze(), array.squeeze().T]


def _parts(events: Sequence[Event]) -> list[Any]:
    if not events or not events[0].record.parts or is_uninitialised(events[0].site):
        return []
    fragments = events[0].site.fragments
    return [value for k, value in events[0].record.parts.items() if not fragments[k].operand]


class _Prints:
    """A few numbers for each value, which do not depend on its shape."""

    def __init__(self, samples: Sequence[Iterable[Any]]) -> None:
        rows = [
            (owner, rank, *numbers)
            for owner, values in enumerate(samples)
            for rank, value in enumerate(values)
            if (numbers := _fingerprint(value)) is not None
        ]
        table = np.array(rows, float).reshape(-1, 7)
        self.owners = table[:, 0].astype(int)
        self.ranks, self.sizes, self.sums, self.scales, self.ordered, self.weights = table[:, 1:].T
        self.first_sizes, self.last_sizes = np.full((2, len(samples)), -1.0)
        self.first_sizes[self.owners[::-1]] = self.sizes[::-1]
        self.last_sizes[self.owners] = self.sizes

    def against(self, other: _Prints, shift: int = 0, rtol: float = _RTOL) -> Array:
        """For each pair of sites the weight of its best match, our entries less `shift`."""
        found = np.zeros((len(self.first_sizes), len(other.first_sizes)), np.float32)
        order = np.argsort(other.scales)
        sums, scales = self.sums - shift * self.sizes, self.scales - shift * self.sizes
        slack = rtol * np.abs(scales)
        lows = np.searchsorted(other.scales[order], scales - slack)
        highs = np.searchsorted(other.scales[order], scales + slack, "right")
        for k in np.flatnonzero(highs > lows):
            near = order[lows[k] : highs[k]]
            near = near[other.sizes[near] == self.sizes[k]]
            near = near[abs(other.sums[near] - sums[k]) <= slack[k]]
            # The same entries in another order, or in another run of the site, say a little less.
            in_order = abs(other.ordered[near] - self.ordered[k]) <= 2 * slack[k]
            weights = np.where(in_order, 1, 0.6) * np.where(
                other.ranks[near] == self.ranks[k], 1, 0.85
            )
            np.maximum.at(found[self.owners[k]], other.owners[near], self.weights[k] * weights)
        return found


def _fingerprint(value: Any) -> tuple[float, ...] | None:
    """Size, sum, sum of sizes, a sum that depends on order, and how unlikely a chance match is."""
    if isinstance(value, str):
        code = float(zlib.crc32(value.encode(errors="replace")))
        return -2.0, code, code, 0.0, 0.8 if value else 0.1
    if isinstance(value, Sketch):
        return size_of(value), value.sums.sum(), value.scales.sum(), 0.0, 1.0
    array = as_array(value)
    if array is None:
        items = value.values() if isinstance(value, dict) else value
        parts = map(_fingerprint, items) if isinstance(value, dict | list) else ()
        table = np.array([part for part in parts if part is not None]).reshape(-1, 5)
        return (*table[:, :4].sum(axis=0), table[:, 4].max()) if table.size else None
    with np.errstate(all="ignore"):
        flat = as_listed(array).ravel("F") * 1.0
        flat = np.nan_to_num(flat, posinf=np.pi, neginf=-np.pi, nan=np.e)
        flat = flat.astype(np.result_type(flat, float))
        tilt = float(np.linspace(-1, 1, flat.size) @ flat.real) if flat.size > 1 else 0.0
        return flat.size, flat.real.sum(), np.abs(flat).sum(), tilt, _rarity(flat)


def _rarity(flat: Array) -> float:
    if flat.size == 0 or (np.isin(flat[0], (0, 1, np.pi, np.e)) and (flat == flat[0]).all()):
        return 0.1 if flat.size < 2 else 0.3
    if flat.size == 1 and is_whole(flat.real) and abs(flat[0]) < 100:
        return 0.3
    return 1.0
