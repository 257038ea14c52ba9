"""A state as the `#…` of an address. Readers keep these, so version 1 never changes.

    #v=1&data=moons&points=0-16;p1.25,-0.5;18-99&cost=10&gamma=1&fit=radial

`points` lists rows of the preset `data`, and other points as `p` (class +1) or `n`
(class −1) with their coordinates; without it the points are the preset's. `view` is
left, bottom and side. `fit` comes last, so that a link cut short never looks whole.
"""

import re
from urllib.parse import unquote

import numpy as np
from numpy.typing import ArrayLike

from svmbook.arrays import Matrix
from svmbook.playground.presets import PRESETS, preset
from svmbook.playground.state import (
    FARTHEST,
    KERNELS,
    MOST_POINTS,
    RANGES,
    Settings,
    State,
    TooLarge,
    View,
    check_points,
    check_settings,
)

LONGEST = 60 * MOST_POINTS  # A point takes at most 51 characters.


def address(X: ArrayLike, y: ArrayLike, **given: float | str) -> str:
    """The `#…` that opens the playground on these points and this fit.

    Give no settings for the maximal margin, `budget` for the support vector
    classifier, or `cost` and `kernel` with its `degree` or `gamma` for the machine.
    """
    kernel = given.pop("kernel", None)
    if kernel is not None and kernel not in KERNELS:
        raise ValueError(f"The kernel must be one of {KERNELS}: {kernel!r}.")
    plain = "linear" if "cost" in given else "budget" if given else "margin"
    settings = Settings(str(kernel or plain))
    if set(given) != set(settings.knobs):
        raise ValueError(f"A {settings.fit} fit takes {settings.knobs}: got {given}.")
    settings = with_knobs(settings, given)

    points = np.column_stack([X, y]).astype(float)
    if points.shape[1] != 3:
        raise ValueError("The playground shows points with two features.")
    check_points(points)
    shared = {name: sum(i is not None for i in rows(points, name)) for name in PRESETS}
    nearest = max(shared, key=lambda name: shared[name])
    data = nearest if 2 * shared[nearest] > len(points) else None
    return write(State(points, settings, usual_view(points, data), data))


def write(state: State) -> str:
    """The link to a state, without what a reader of it can work out."""
    fields, settings = {"v": "1"}, state.settings
    if state.data:
        fields["data"] = state.data
    if not (state.data and np.array_equal(state.points, preset(state.data))):
        fields["points"] = write_points(state.points, state.data)
    if state.view != usual_view(state.points, state.data):
        fields["view"] = ",".join(map(exactly, state.view))
    for knob, usual in Settings._field_defaults.items():
        if knob in settings.knobs or getattr(settings, knob) != usual:
            fields[knob] = exactly(getattr(settings, knob))
    fields["fit"] = settings.fit
    return "#" + "&".join(f"{name}={value}" for name, value in fields.items())


def read(link: str) -> State:
    """The state in a link. A damaged one raises ValueError, a huge one TooLarge."""
    if len(link) > LONGEST:
        raise TooLarge(f"A link has at most {LONGEST} characters, not {len(link)}.")
    pairs = [field.partition("=")[::2] for field in as_sent(link[1:]).split("&")]
    fields = dict(pairs)
    if len(fields) < len(pairs) or fields.pop("v", None) != "1":
        raise ValueError("This is no link of version 1.")
    data, listed, corner = (fields.pop(key, None) for key in ("data", "points", "view"))
    if data not in PRESETS and (data is not None or listed is None):
        raise ValueError(f"There is no data set called {data!r}.")
    settings = with_knobs(Settings(fields.pop("fit", "")), dict(fields))

    source = preset(data) if data else np.empty((0, 3))
    points = source if listed is None else read_points(listed, source)
    check_points(points)
    view = usual_view(points, data) if corner is None else read_view(corner, points)
    return State(points, settings, view, data)


def as_sent(text: str) -> str:
    """A link without what mail and chat add: escapes, line breaks, tracking fields,
    and the punctuation or Korean particle that followed it in a sentence."""
    text = "".join(unquote(text).split()).replace("&amp;", "&")
    text = re.sub(r"[?&]utm_\w+=[^&]*", "", text)
    return re.sub(r"(&fit=[a-z]+)[^a-z=]*$", r"\1", text)


def with_knobs(settings: Settings, values: dict[str, float | str]) -> Settings:
    """The settings with these knobs turned, if the controls can show them."""
    if unknown := values.keys() - RANGES.keys():
        raise ValueError(f"The playground has no knob called {unknown.pop()!r}.")
    turned = settings._asdict()
    turned.update((knob, float(value)) for knob, value in values.items())
    check_settings(Settings(**turned))
    return Settings(**turned)._replace(degree=int(turned["degree"]))


def usual_view(points: Matrix, data: str | None) -> View:
    """The preset's view if the points are all in it, or else one around them."""
    view = View.around(preset(data) if data else points)
    return view if view.holds(points) else View.around(points)


def read_view(text: str, points: Matrix) -> View:
    left, bottom, side = map(float, text.split(","))
    view = View(left, bottom, side)
    reach = np.abs(view).max()
    if not (reach <= 3 * FARTHEST and side >= max(1e-10 * reach, 1 / FARTHEST)):
        raise ValueError(f"The picture cannot show {view}.")
    if not view.holds(points):
        raise ValueError(f"Some points lie outside {view}.")
    return view


def rows(points: Matrix, data: str | None) -> list[int | None]:
    """For each point, the row of the preset that it is, if any."""
    source = preset(data).tolist() if data else []
    row_of = {tuple(point): row for row, point in enumerate(source)}
    return [row_of.get(tuple(point)) for point in points.tolist()]


def write_points(points: Matrix, data: str | None) -> str:
    items: list[str] = []
    first = last = -2
    for (x1, x2, y), row in zip(points.tolist(), rows(points, data), strict=True):
        if row is None:
            items.append(f"{'p' if y > 0 else 'n'}{exactly(x1)},{exactly(x2)}")
            last = -2
        elif row == last + 1:
            items[-1], last = f"{first}-{row}", row
        else:
            items.append(str(row))
            first = last = row
    return ";".join(items)


def read_points(text: str, source: Matrix) -> Matrix:
    points: list[ArrayLike] = []
    for item in text.split(";") if text else []:
        if point := re.fullmatch(r"([pn])([^,]+),([^,]+)", item):
            label = 1 if point[1] == "p" else -1
            points.append((float(point[2]), float(point[3]), label))
        elif run := re.fullmatch(r"([0-9]+)(?:-([0-9]+))?", item):
            first, last = int(run[1]), int(run[2] or run[1])
            if not first <= last < len(source):
                raise ValueError(f"The data set has no rows {item}.")
            points.extend(source[first : last + 1])
        else:
            raise ValueError(f"{item!r} is neither a point nor a run of rows.")
        if len(points) > MOST_POINTS:
            raise TooLarge(f"The playground holds {MOST_POINTS} points.")
    return np.array(points, dtype=float).reshape(-1, 3)


def exactly(value: float) -> str:
    """The shortest text that reads back as this very number."""
    return repr(float(value)).removesuffix(".0").replace("+", "")
