"""Fits that start from the last answer, for data that change a little at a time."""

from functools import partial

import numpy as np

from svmbook import checks
from svmbook.arrays import Kernel, Matrix, Vector
from svmbook.budget import CostSearch
from svmbook.gram import KernelGram
from svmbook.machine import Machine
from svmbook.margin import Classifier
from svmbook.solver import Dual, solve


class Refitter:
    """The three fits of the package, each starting where the last one ended.

    Pass the whole data every time. The answers are those of a fit from nothing;
    they come sooner the less has changed.
    """

    def __init__(self) -> None:
        self.search: CostSearch | None = None
        self.dual: Dual | None = None

    def maximal_margin(self, X: Matrix, y: Vector) -> Classifier:
        return self.support_vector_classifier(X, y, budget=0)

    def support_vector_classifier(
        self, X: Matrix, y: Vector, budget: float
    ) -> Classifier:
        last, search = self.search, CostSearch(X, y)
        if last:
            search.dual.restart(carried_over(last.dual, search.dual), last.dual.cost)
        self.search = search
        search.spend(budget)
        return Classifier.found_by(search)

    def support_vector_machine(
        self, X: Matrix, y: Vector, kernel: Kernel, cost: float
    ) -> Machine:
        last, dual = self.dual, Dual(X, y, kernel, cost)
        if last:
            dual.restart(carried_over(last, dual), dual.cost)
        self.dual = dual
        solve(dual)
        return Machine.solving(dual)


def carried_over(last: Dual, dual: Dual) -> Vector:
    if len(last.y) == len(dual.y) and (last.y == dual.y).all():
        return last.alpha / last.cost
    return np.zeros(len(dual.y))
