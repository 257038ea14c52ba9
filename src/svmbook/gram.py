"""The kernel matrix K of the training points, and the scores Kα that the solver tracks.

The solver asks either class the same few things. `KernelGram` computes rows of K
when they are first wanted. `LinearGram` needs no matrix, as Kα is Xw.
"""

import numpy as np

from svmbook import checks
from svmbook.arrays import Kernel, Matrix, Vector

EPS = float(np.finfo(float).eps)
BLOCK = 64  # rows handled at a time: enough to be quick, few enough to stay in cache
NOT_A_KERNEL = (
    "The kernel is not symmetric and positive semi-definite on these points, so it "
    "is no inner product in any feature space and there is no margin to maximise. "
    "Use the linear, polynomial or radial kernel, or a sum or product of them."
)


class KernelGram:
    """K for any kernel."""

    def __init__(self, X: Matrix, kernel: Kernel) -> None:
        self.X, self.kernel = X, kernel
        self.scores = np.zeros(len(X))
        self.K = np.empty((len(X), len(X)))
        self.known = np.zeros(len(X), dtype=bool)
        if len(X) <= 2 * BLOCK:
            self.fetch(np.arange(len(X)))
            self.diagonal = self.K.diagonal().copy()
        else:
            parts = np.array_split(X, len(X) // BLOCK)
            self.diagonal = np.hstack([self.between(A, A).diagonal() for A in parts])

    def between(self, A: Matrix, B: Matrix) -> Matrix:
        return checks.no_overflow(checks.kernel_values(self.kernel, A, B))

    def fetch(self, rows: Vector) -> None:
        """Compute those of the rows that are not yet known."""
        rows = rows[~self.known[rows]]
        for start in range(0, len(rows), 2 * BLOCK):
            part = rows[start : start + 2 * BLOCK]
            self.K[part] = self.between(self.X[part], self.X)
            self.known[part] = True

    def row(self, i: int) -> Vector:
        if not self.known[i]:
            self.fetch(np.array([i]))
        return self.K[i]

    def block(self, rows: Vector) -> Matrix:
        self.fetch(rows)
        return self.K[rows[:, None], rows]

    def add(self, rows: Vector, change: Vector) -> None:
        """Bring the scores up to date with a change in these rows' α."""
        self.fetch(rows)
        for start in range(0, len(rows), BLOCK):
            part = slice(start, start + BLOCK)
            self.scores += change[part] @ self.K[rows[part]]

    def reset(self, alpha: Vector) -> None:
        self.scores = np.zeros(len(alpha))
        self.add(np.flatnonzero(alpha), alpha[alpha != 0])

    def noise(self, alpha: Vector) -> float:
        """How far rounding may have moved a score."""
        lengths = np.sqrt(np.abs(self.diagonal))
        return EPS * lengths.max() * (np.abs(alpha) @ lengths)

    def move(self, X: Matrix) -> None:
        """Take the same number of points in new places, and keep the other rows."""
        moved = np.flatnonzero((X != self.X).any(axis=1))
        rows = self.between(X[moved], X) if len(moved) else np.empty((0, len(X)))
        self.X, self.known[moved] = X, True
        self.K[moved], self.K[:, moved] = rows, rows.T
        self.diagonal[moved] = self.K[moved, moved]


class LinearGram:
    """K for the linear kernel, through the weights w = Σ αᵢxᵢ."""

    def __init__(self, X: Matrix) -> None:
        # As Σα = 0, moving the origin changes only the intercept, and saves digits.
        with np.errstate(all="ignore"):
            self.centre = X[0] + (X - X[0]).mean(axis=0)
            self.X = X - self.centre
            self.diagonal = checks.no_overflow(np.vecdot(self.X, self.X))
        self.reset(np.zeros(len(X)))

    def row(self, i: int) -> Vector:
        return self.X @ self.X[i]

    def block(self, rows: Vector) -> Matrix:
        return self.X[rows] @ self.X[rows].T

    def add(self, rows: Vector, change: Vector) -> None:
        """Bring the scores up to date with a change in these rows' α."""
        self.w += change @ self.X[rows]
        self.scores = self.X @ self.w

    def reset(self, alpha: Vector) -> None:
        self.w = alpha @ self.X
        self.scores = self.X @ self.w

    def noise(self, alpha: Vector) -> float:
        """How far rounding may have moved a score."""
        return EPS * np.sqrt(self.diagonal.max() * (self.w @ self.w))
