"""Problems that have no answer. Each error carries its numbers as attributes."""

from decimal import ROUND_CEILING, Context

STANDARDISE = (
    "Standardise the features (subtract each one's mean and divide by its "
    "standard deviation)"
)


def round_up(least: float, top: float) -> str:
    """The least budget in few digits, rounded up so that it works when typed back."""
    for digits in range(4, 18):
        # Twelve digits first, so that 2.0000000000000004 reads as 2.
        exact = Context(prec=max(digits, 12)).create_decimal(least)
        rounded = float(Context(digits, ROUND_CEILING).plus(exact))
        if rounded < (least + top) / 2:
            break
    return f"{rounded:.{digits}g}"


class NoAnswer(ValueError):
    """The input is well formed, but no fit can be given."""


class NotSeparable(NoAnswer):
    """No hyperplane separates the classes, so there is no hard margin."""

    def __init__(self, least: float, top: float) -> None:
        super().__init__(least, top)
        self.least, self.top = least, top

    def __str__(self) -> str:
        way_out = (
            "support_vector_classifier with a budget of at least "
            f"{round_up(self.least, self.top)} and below {self.top:g}, or "
        )
        return (
            "The classes are not separable: no hyperplane has each on its own "
            f"side. Use {way_out if self.least < self.top else ''}"
            "support_vector_machine with a curved kernel, such as the radial one."
        )


class BudgetTooSmall(NoAnswer):
    """Every hyperplane needs more slack than the budget allows."""

    def __init__(self, budget: float, least: float, top: float) -> None:
        super().__init__(budget, least, top)
        self.budget, self.least, self.top = budget, least, top

    def __str__(self) -> str:
        return (
            f"A budget of {self.budget:.12g} is too small: the classes overlap, and "
            "every hyperplane needs more slack. The least budget that works is "
            f"{round_up(self.least, self.top)}; stay below {self.top:g}."
        )


class BudgetTooLarge(NoAnswer):
    """The budget pays for a margin of any width."""

    def __init__(self, budget: float, top: float) -> None:
        super().__init__(budget, top)
        self.budget, self.top = budget, top

    def __str__(self) -> str:
        return (
            f"A budget of {self.budget:.12g} is too large: it pays for giving up the "
            "whole smaller class, so the margin is unbounded. Use a budget below "
            f"{self.top:g}, twice the size of that class."
        )


class NoBudgetWorks(NoAnswer):
    """Each budget is either too small or too large."""

    def __init__(self, top: float) -> None:
        super().__init__(top)
        self.top = top

    def __str__(self) -> str:
        return (
            "No budget works for these data: every hyperplane needs a slack of "
            f"{self.top:g} or more, and from there on the margin is unbounded. Use "
            "support_vector_machine with a curved kernel, such as the radial one."
        )


class BeyondPrecision(NoAnswer):
    """Floating point cannot hold the answer, or tell it from a wrong one."""


class NotConverged(NoAnswer):
    """The solver used up its steps."""

    def __init__(self, steps: int) -> None:
        super().__init__(steps)
        self.steps = steps

    def __str__(self) -> str:
        return (
            f"The solver did not converge in {self.steps:,} steps. {STANDARDISE}, "
            "lower the cost, or use scikit-learn's SVC."
        )
