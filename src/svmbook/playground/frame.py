"""All that the page shows of a state."""

from typing import Any

from svmbook.errors import NoAnswer
from svmbook.playground import drawing, link, readout
from svmbook.playground.fitting import Fit, fitted
from svmbook.playground.readout import Trouble, Words
from svmbook.playground.script import script
from svmbook.playground.state import State
from svmbook.refit import Refitter

NUMBERS = "margin", "spent", "cost", "support", "errors"
SENTENCES = "point", "alpha", "slack", "role", "headline", "why", "remedy"


def frame(
    state: State, refitter: Refitter, words: Words, dragging: bool = False
) -> dict[str, Any]:
    """Paths, ringed points and texts. A drag leaves out what can wait for its end."""
    smaller_class = int(min((state.y > 0).sum(), (state.y < 0).sum()))
    fit: Fit | None = None
    trouble = None if smaller_class else Trouble("one class")
    try:
        fit = None if trouble else fitted(state, refitter)
    except NoAnswer as refusal:
        trouble = readout.trouble_with(refusal)

    paths, texts = drawing.BLANK, dict.fromkeys(NUMBERS + SENTENCES, "")
    if fit:
        values = drawing.surface(fit, state, dragging)
        paths = drawing.paths(values)
        texts |= readout.summary(fit, state, words)
        if drawing.is_flat(values):
            texts["margin"] = "∞"
            trouble = Trouble(
                "flat", None if state.settings.fit == "radial" else readout.CURVE
            )
    texts |= readout.chosen_point(fit, state, words)
    if trouble:
        texts |= trouble.texts(words)

    shown = {
        "paths": paths,
        "support": fit.support.tolist() if fit else [],
        "texts": texts,
        "remedy": trouble and trouble.remedy,
        "largest_budget": max(2 * smaller_class, 2),
    }
    if dragging:
        return shown
    texts["script"] = script(fit, state) if fit else ""
    texts["fresh"] = readout.fresh_error(fit, state.data) if fit and state.data else ""
    lines, ticks = drawing.axes(state.view)
    paths = paths | {"grid": lines}
    return shown | {"paths": paths, "ticks": ticks, "link": link.write(state)}
