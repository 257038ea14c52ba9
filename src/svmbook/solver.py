"""The one solver: SMO steps to find the support vectors, Newton steps to settle them."""

import numpy as np

from svmbook import checks
from svmbook.arrays import Kernel, Matrix, Vector
from svmbook.errors import STANDARDISE, BeyondPrecision, NotConverged
from svmbook.gram import EPS, KernelGram, LinearGram
from svmbook.kernels import linear


class Dual:
    def __init__(self, X: Matrix, y: Vector, kernel: Kernel, cost: float) -> None:
        self.X, self.y = checks.training_set(X, y)
        self.kernel = kernel
        self.gram: LinearGram | KernelGram = (
            LinearGram(self.X) if kernel is linear else KernelGram(self.X, kernel)
        )
        self.size = max(float(self.gram.diagonal.max()), 1e-200)
        self.restart(np.zeros(len(self.y)), checks.positive("cost", cost))

    def restart(self, share: Vector, cost: float) -> None:
        self.cost, self.alpha = cost, cost * share
        self.low = np.minimum(0, cost * self.y)
        self.high = np.maximum(0, cost * self.y)
        self.gram.reset(self.alpha)

    @property
    def residual(self) -> Vector:
        return self.y - self.gram.scores

    @property
    def free(self) -> Vector:
        return np.flatnonzero((self.low < self.alpha) & (self.alpha < self.high))

    def limits(self) -> tuple[float, float]:
        r = self.residual
        return r[self.alpha < self.high].max(), r[self.alpha > self.low].min()

    @property
    def gap(self) -> float:
        above, below = self.limits()
        return above - below

    @property
    def intercept(self) -> float:
        above, below = self.limits()
        return float(above + below) / 2

    @property
    def slack(self) -> Vector:
        slack = np.maximum(0, self.y * (self.residual - self.intercept))
        return np.where(np.abs(self.alpha) == self.cost, slack, 0.0)

    def advance(self, rows: Vector, direction: Vector, step: float) -> bool:
        alpha = self.alpha[rows]
        wall = np.where(direction > 0, self.high[rows], self.low[rows])
        room = np.abs(wall - alpha) / np.maximum(np.abs(direction), 1e-200)
        room[direction == 0] = np.inf
        step = min(step, room.min())
        blocked = room <= step * (1 + 1e-12)
        self.alpha[rows] = np.where(blocked, wall, alpha + step * direction)
        self.gram.add(rows, step * direction)
        return bool(blocked.any())


def smo_step(dual: Dual) -> None:
    r, K = dual.residual, dual.gram
    i = np.where(dual.alpha < dual.high, r, -np.inf).argmax()
    gap = np.where(dual.alpha > dual.low, np.maximum(r[i] - r, 0), 0)
    q = np.maximum(K.diagonal[i] + K.diagonal - 2 * K.row(i), 1e-15 * dual.size)
    j = (gap * gap / q).argmax()
    dual.advance(np.array([i, j]), np.array([1.0, -1.0]), gap[j] / q[j])


def newton_step(dual: Dual) -> bool:
    free = dual.free
    m = len(free)
    if m < 2:
        return False
    system = np.ones((m + 1, m + 1))
    system[:m, :m] = dual.gram.block(free) / dual.size + 1e-14 * np.eye(m)
    system[m, m] = 0
    r = dual.residual[free]
    direction = np.linalg.solve(system, np.append(r - r.mean(), 0))[:m]
    return dual.advance(free, direction - direction.mean(), 1 / dual.size)


def solve(dual: Dual) -> None:
    limit = 1000 + 50 * len(dual.y)
    for _ in range(limit):
        while newton_step(dual):
            pass
        noise = dual.gram.noise(dual.alpha)
        spread = min(1, np.abs(dual.gram.scores).max())
        if dual.gap <= 1e-10 * spread + 4 * (noise + EPS):
            if noise > 1e-4:
                raise BeyondPrecision(f"{STANDARDISE}, or lower the cost.")
            return
        for _ in range(1 + len(dual.free) ** 2 // 400):
            if dual.gap > 0:
                smo_step(dual)
    raise NotConverged(limit)
