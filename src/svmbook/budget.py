"""The hard margin and the budget, found by a search over the cost."""

import math

import numpy as np

from svmbook import checks
from svmbook.arrays import Matrix, Vector
from svmbook.errors import (
    STANDARDISE,
    BeyondPrecision,
    BudgetTooLarge,
    BudgetTooSmall,
    NoBudgetWorks,
    NotSeparable,
)
from svmbook.gram import EPS
from svmbook.kernels import linear
from svmbook.solver import Dual, solve

HIGHEST_COST = 1e14


class CostSearch:
    def __init__(self, X: Matrix, y: Vector) -> None:
        X, y = checks.training_set(X, y)
        self.unit = float(np.abs(X - X[0]).max()) or 1.0
        self.unit = 2.0 ** math.frexp(self.unit)[1]
        self.dual = Dual(X / self.unit, y, linear, cost=1.0)
        self.top = float(len(y) - abs(y.sum()))

    def spend(self, budget: float) -> None:
        budget, dual, top = checks.not_negative("budget", budget), self.dual, self.top
        if budget >= top:
            raise BudgetTooLarge(budget, top)
        close = 1e-9 * min(top - budget, budget) + 8 * EPS * top * (budget > 0)
        cheap, dear = 0.0, math.inf
        for _ in range(200):
            solve(dual)
            cost, spent = dual.cost, float(dual.slack.sum())
            if abs(spent - budget) <= close:
                return
            cheap, dear = (cost, dear) if spent > budget else (cheap, cost)
            if dear - cheap < 1e-13 * cheap:
                return
            rate, final = trend(dual)
            if final and spent > budget:
                least = top if spent > top * (1 - 1e-9) else spent
                if budget == 0:
                    raise NotSeparable(least, top)
                if least == top:
                    raise NoBudgetWorks(top)
                raise BudgetTooSmall(budget, least, top)
            guess = cost + (spent - budget) / max(rate, 1e-100)
            guess = min(max(guess, cost / 10), cost * 10)
            if budget == 0:
                guess = cost * 100
            if not cheap < guess < dear:
                guess = math.sqrt(cheap * dear)
            if guess > HIGHEST_COST:
                break
            dual.restart(dual.alpha / cost, guess)
        raise BeyondPrecision(STANDARDISE)


def trend(dual):
    X, free = dual.gram.X, dual.free
    share = dual.alpha / dual.cost
    if len(free) > 1:
        F = X[free] - X[free].mean(axis=0)
        change = np.linalg.lstsq(F.T, share @ X, rcond=1e-12)[0]
        share[free] -= change - change.mean()
    drift = share @ X
    share = dual.y * np.clip(dual.y * share, 0, 1)
    final = (np.abs(share @ X) <= 64 * EPS * (np.abs(share) @ np.abs(X))).all()
    return float(drift @ drift), bool(final and abs(share.sum()) < 1e-12 * len(X))
