"""The lessons' data sets, under the names that links know them by."""

import math
from functools import cache

import numpy as np

from svmbook import datasets
from svmbook.arrays import Matrix
from svmbook.machine import Machine
from svmbook.margin import Classifier

PRESETS = {
    "forty": datasets.forty_points,
    "lab": datasets.lab,
    "apart": datasets.apart,
    "overlapping": datasets.overlapping,
    "moons": datasets.moons,
    "rings": datasets.rings,
    "xor": datasets.exclusive_or,
}
FRESH_POINTS = 1000


@cache
def preset(name: str) -> Matrix:
    """A data set's points, one row (x₁, x₂, y) each."""
    return np.column_stack(PRESETS[name]())


@cache
def fresh(name: str) -> Matrix:
    """Other points from the same source, which no fit has seen."""
    seeds = range(1000, 1000 + math.ceil(FRESH_POINTS / len(preset(name))))
    return np.vstack([np.column_stack(PRESETS[name](seed=seed)) for seed in seeds])


def fresh_error(fit: Classifier | Machine, name: str) -> float:
    """The share of a data set's fresh points that the fit gets wrong."""
    points = fresh(name)
    return float(np.mean(fit.predict(points[:, :2]) != points[:, 2]))
