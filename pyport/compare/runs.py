"""Two Runs to a Verdict."""

from __future__ import annotations

import re

from pyport.compare.comparison import Comparison
from pyport.compare.figures import compare_figures
from pyport.compare.files import compare_files
from pyport.compare.outputs import compare_globals, compare_outputs
from pyport.compare.rules import Rules
from pyport.compare.text import compare_text
from pyport.compare.verdict import Agreement, Finding, Verdict
from pyport.runs.python.numpy_draws import COMPAT_CALL_FOR
from pyport.runs.run import BROKEN_PORT, Raised, Run

PRINTED_TEXT = "printed text"


def compare_runs(original: Run, port: Run, rules: Rules | None = None, case: str = "") -> Verdict:
    """Judge `port` by `original`."""
    comparison = Comparison(rules or Rules(), original.noise, is_script=original.is_script)
    if original.error or port.error or comparison.rules.raises:
        _compare_errors(original.error, port, comparison)
        if not comparison.findings:
            _compare_effects(original, port, comparison)
    else:
        comparison.rules.require_known(_names(original, port))
        compare_results(original, port, comparison)
        _compare_draws(original, port, comparison)
        _require_evidence(comparison)
        if original.has_more_outputs:
            comparison.note("The original can return more outputs; `nargout` asks for them.")
    for name in port.changed_arguments:
        message = "the port changes this argument, which MATLAB cannot do: work on a copy"
        comparison.add(Finding("arguments", name, message))
    return Verdict(
        tuple(comparison.findings),
        tuple(comparison.agreements),
        (*comparison.notes, *original.remarks, *port.remarks),
        comparison.rules.loosened(),
        case=case,
        original=original,
        port=port,
    )


def _names(original: Run, port: Run) -> dict[str, None]:
    """What a rule may name."""
    returned = () if original.is_script else port.outputs
    return dict.fromkeys((*original.outputs, *original.globals, *returned))


def compare_results(original: Run, port: Run, comparison: Comparison) -> None:
    """Outputs, globals, printed text, figures and files."""
    compare_outputs(original, port, comparison)
    compare_globals(original, port, comparison)
    _compare_effects(original, port, comparison)


def _compare_effects(original: Run, port: Run, comparison: Comparison) -> None:
    skip = comparison.rules.skip
    if "text" not in skip:
        echoes = {"echoes": original.echoes, "port_echoes": port.echoes}
        compare_text(PRINTED_TEXT, original.text, port.text, comparison, aspect="text", **echoes)
    if "figures" not in skip and (original.figures or port.figures):
        compare_figures(original.figures, port.figures, comparison)
    if "files" not in skip and (original.files or port.files):
        compare_files(original.files, port.files, comparison)


def _compare_errors(original: Raised | None, port: Run, comparison: Comparison) -> None:
    expected = comparison.rules.raises
    handed = f" It was handed {'; '.join(port.handed)}." if port.handed else ""
    if original and original.may_be_octaves:
        message = f"Octave could not run it: {original}"
        comparison.add(Finding("error", "original", message, "error"))
    elif original and port.error:
        _compare_messages(original, port.error, comparison)
    elif original:
        message = f"it returns, where the original raises: {original}"
        comparison.add(Finding("error", "port", message))
    elif port.error:
        message = f"it raises, where the original does not: {port.error}.{handed}"
        comparison.add(Finding("error", "port", message))
    elif expected:
        message = "an error was expected, and neither side raises one"
        comparison.add(Finding("error", "both sides", message, "error"))


def _compare_messages(original: Raised, port: Raised, comparison: Comparison) -> None:
    expected = comparison.rules.raises
    if not expected:
        message = (
            f"both raise, so there is nothing to compare. The original: {original}. "
            f"The port: {port}. If that is meant, say so with `raises`."
        )
        comparison.add(Finding("error", "both sides", message, "error"))
    elif isinstance(expected, str) and not re.search(expected, original.message):
        message = f"its error does not match {expected!r}: {original}"
        comparison.add(Finding("error", "original", message, "error"))
    elif isinstance(expected, str) and not re.search(expected, port.message):
        message = f"its error does not match {expected!r}, as the original's does: {port}"
        comparison.add(Finding("error", "port", message))
    elif port.identifier == BROKEN_PORT:
        comparison.add(Finding("error", "port", f"this is not the expected error: {port}"))
    else:
        comparison.add(Agreement("error", "the expected error"))


def _compare_draws(original: Run, port: Run, comparison: Comparison) -> None:
    if "draws" in comparison.rules.skip:
        return
    subject = "random draws"
    if port.numpy_draws and (original.draws != 0 or comparison.findings or port.draws):
        comparison.add(Finding("draws", subject, _foreign_draws(port), hint=_compat_advice(port)))
    elif original.draws is None:
        comparison.note("The recording does not say how many random numbers the original drew.")
    elif original.draws != port.draws:
        message = f"the original draws {original.draws} numbers, the port {port.draws}"
        comparison.add(Finding("draws", subject, message))
    elif port.numpy_draws:
        comparison.add(
            Finding("draws", subject, f"{_foreign_draws(port)}; the original draws none")
        )
    elif original.draws:
        comparison.add(Agreement("draws", subject, original.draws))


def _foreign_draws(port: Run) -> str:
    return f"the port draws from {', '.join(port.numpy_draws)}, which is not MATLAB's stream"


def _compat_advice(port: Run) -> str:
    calls = dict.fromkeys(
        COMPAT_CALL_FOR[name] for name in port.numpy_draws if name in COMPAT_CALL_FOR
    )
    use = ", ".join(calls) or "rand, randn, randi or randperm"
    return f"Use {use} from pyport.compat; or feed np.random the same draws, with --feed-numpy."


def _require_evidence(comparison: Comparison) -> None:
    """Agreement on nothing, on NaN alone or on noise alone is no match."""
    results = [item for item in comparison.agreements if item.aspect != "draws"]
    for item in results:
        if item.vacuous and item.aspect == "value":
            kind = "nothing but rounding noise" if item.excused else "all NaN"
            comparison.note(f"{item.subject} is {kind} on both sides, and proves nothing.")
    if comparison.findings:
        return
    returned = [item for item in results if item.aspect == "value"]
    if not results:
        message = "there is nothing to compare: no output, printed text, figure or file"
        comparison.add(Finding("run", "results", message, "error"))
    elif all(item.vacuous or not item.entries for item in returned or results) and (
        any(item.vacuous and not item.excused for item in returned)
        or all(item.vacuous for item in results)
    ):
        message = "they are all NaN or rounding noise, so their agreeing proves nothing"
        comparison.add(Finding("run", "results", message, "error"))
