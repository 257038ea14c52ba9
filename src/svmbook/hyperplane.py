"""Hyperplanes and their two sides: equations 9.1 to 9.8."""

import numpy as np

from svmbook.arrays import Matrix, Vector


def height_of_line(
    x1: Vector,
    beta0: float,
    beta: Vector,
) -> Vector:
    """The X₂ at which β₀ + β₁X₁ + β₂X₂ = 0."""
    beta1, beta2 = beta
    return -(beta0 + beta1 * x1) / beta2


def f(X: Matrix, beta0: float, beta: Vector) -> Vector:
    """β₀ + β₁X₁ + … + βₚXₚ, for each row of X."""
    return beta0 + np.dot(X, beta)


def side(X: Matrix, beta0: float, beta: Vector) -> Vector:
    """1 where f > 0, −1 where f < 0, 0 on the hyperplane."""
    return np.sign(f(X, beta0, beta))


def training_matrix(*rows: Vector) -> Matrix:
    """The n × p matrix whose i-th row is the point xᵢ."""
    return np.array(rows, dtype=float)


def separates_each_class(
    X: Matrix,
    y: Vector,
    beta0: float,
    beta: Vector,
) -> bool:
    """Whether f > 0 on class 1 and f < 0 on class −1."""
    above = f(X[y == 1], beta0, beta) > 0
    below = f(X[y == -1], beta0, beta) < 0
    return bool(above.all() and below.all())


def separates(
    X: Matrix,
    y: Vector,
    beta0: float,
    beta: Vector,
) -> bool:
    """Whether yᵢ f(xᵢ) > 0 for every point."""
    return bool(np.all(y * f(X, beta0, beta) > 0))


def signed_distance(
    X: Matrix,
    beta0: float,
    beta: Vector,
) -> Vector:
    """Each point's distance, negative where f < 0."""
    return f(X, beta0, beta) / np.linalg.norm(beta)
