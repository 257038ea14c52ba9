"""What the playground's Python says. The page hands these back in its own language."""

import math

WORDS = {
    "count": "{count} of {total}",
    "point": "Point {number}: ({x1}, {x2})",
    "unchosen": "Choose a point to see its α, its slack and its role.",
    "idle": "Not a support vector: it is on its edge or behind it, and does not push "
    "on the street (idle).",
    "free": "A support vector on its edge. It pushes just hard enough to keep the "
    "street off (free).",
    "capped": "A support vector on its edge. It pushes as hard as the cost allows "
    "(capped).",
    "in the street": "A support vector in the street, on its own side. It pushes as "
    "hard as the cost allows (capped).",
    "wrong side": "A support vector across the boundary: a training error. It pushes "
    "as hard as the cost allows (capped).",
    "one-sided": "No boundary in sight",
    "one-sided why": "This fit gives the whole picture to one class, and pays for the "
    "other in slack. A higher cost, a smaller budget or another kernel may bring the "
    "boundary back.",
    "flat": "No boundary",
    "flat why": "The best fit here gives the same answer everywhere: no boundary of "
    "this kind saves enough slack to be worth its cost.",
    "one class": "Add points of both classes",
    "one class why": "A boundary needs a circle on one side and a triangle on the "
    "other. Choose a class under the picture, then click or tap to add a point.",
    "not separable": "No line separates these classes",
    "not separable why": "The maximal margin classifier needs every point on its own "
    "side of a straight line. Pull the classes apart, allow some slack, or bend the "
    "boundary with a kernel.",
    "too small": "The budget is too small",
    "too small why": "The classes overlap, so every line needs some slack. The least "
    "budget that works is {least}.",
    "too large": "The budget is too large",
    "too large why": "It pays for giving up the whole smaller class, so the street can "
    "widen without end. Keep the budget below {top}, twice the size of that class.",
    "no budget": "No budget works",
    "no budget why": "No straight line needs less slack than giving up the smaller "
    "class altogether. These points need a curved boundary.",
    "too hard": "Too much for the solver",
    "too hard why": "The numbers in this problem differ so much in size that the "
    "solver cannot reach an answer it trusts. Try a lower cost or degree, or another "
    "classifier.",
    "try budget": "Try a budget of {budget}",
    "try radial": "Try the radial kernel",
    "damaged link": "This link is damaged or from a newer version, so the playground "
    "shows its usual example.",
    "long link": "This link holds more than the playground's {limit} points, so it "
    "shows its usual example.",
}


def number(value: float, digits: int = 4) -> str:
    """A number as the book prints it."""
    if math.isinf(value):
        return "∞"
    whole = 10**digits - 1 <= abs(value) < 1e9
    return (f"{value:.0f}" if whole else f"{value + 0.0:.{digits}g}").replace("-", "−")
