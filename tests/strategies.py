"""Random problems for the property tests. Hypothesis picks the sizes and the seeds."""

from functools import partial

import numpy as np
from hypothesis import strategies as st

from svmbook.kernels import linear, polynomial, radial

generators = st.integers(0, 2**32).map(np.random.default_rng)
costs = st.sampled_from([0.01, 0.1, 1.0, 10.0, 1000.0])
kernels = st.sampled_from(
    [linear]
    + [partial(polynomial, degree=degree) for degree in (1, 2, 3)]
    + [partial(radial, gamma=gamma) for gamma in (0.05, 0.7, 10.0)]
)


@st.composite
def clouds(draw, most=40):
    """X and y for two classes that may overlap; on a grid, with ties, at times."""
    n, p = draw(st.integers(2, most)), draw(st.integers(1, 4))
    random = draw(generators)
    y = np.append([1, -1], random.choice([1, -1], n - 2))
    X = random.standard_normal((n, p)) + y[:, None] * draw(st.floats(0, 1.5))
    return X.round(draw(st.sampled_from([0, 1, 8]))), y


@st.composite
def separable(draw):
    """X and y for two classes with a slanted street between them."""
    X, y = draw(clouds())
    X[:, 0] = y * (np.abs(X[:, 0]) + draw(st.floats(0.01, 2)))
    return X @ rotation(draw(generators), X.shape[1]), y


def rotation(random, p):
    return np.linalg.qr(random.standard_normal((p, p)))[0]
