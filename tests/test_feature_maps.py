from functools import partial
from itertools import combinations_with_replacement

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from pytest import approx

from svmbook.feature_maps import (
    feature_count,
    least_eigenvalue,
    quadratic_features,
    radial_features,
)
from svmbook.kernels import linear, polynomial, radial

numbers = st.floats(-3, 3)
tables = arrays(
    float, st.tuples(st.integers(1, 8), st.integers(1, 4)), elements=numbers
)
columns = arrays(float, (6, 1), elements=numbers)
KERNELS = [linear, partial(polynomial, degree=3), partial(radial, gamma=0.7)]


@given(tables)
def test_quadratic_features_give_the_kernel_of_degree_2(X):
    features = quadratic_features(X)
    assert features @ features.T == approx(polynomial(X, X, 2), abs=1e-9)


def test_quadratic_features_come_in_the_order_of_the_lesson():
    r = np.sqrt(2)
    assert quadratic_features([[2, 3]])[0] == approx([1, 2 * r, 3 * r, 4, 9, 6 * r])


@given(st.integers(1, 6), st.integers(1, 5))
def test_feature_count_is_the_number_of_ways_to_pick_d_factors(p, d):
    picks = combinations_with_replacement(range(p + 1), d)
    assert feature_count(p, d) == len(list(picks))


@pytest.mark.parametrize(("p", "d"), [(1, 3), (2, 2), (2, 4), (3, 3)])
def test_feature_count_is_the_rank_of_a_large_kernel_matrix(p, d):
    X = np.random.default_rng(0).normal(size=(50, p))
    assert np.linalg.matrix_rank(polynomial(X, X, d)) == feature_count(p, d)


def test_least_eigenvalue_tells_a_kernel_from_its_negative():
    X = np.array([[1, 0], [0, 2]])  # Their inner products are [[1, 0], [0, 4]].
    assert least_eigenvalue(linear, X) == approx(1)
    assert least_eigenvalue(lambda A, B: -linear(A, B), X) == approx(-4)


def test_least_eigenvalue_reads_both_triangles_of_a_lopsided_matrix():
    def lopsided(A, B):
        return np.array([[1, 4], [0, 1]])

    assert least_eigenvalue(lopsided, np.eye(2)) == approx(-1)


@given(tables, st.sampled_from(KERNELS), st.sampled_from(KERNELS))
def test_sums_and_products_of_kernels_have_no_negative_eigenvalue(X, first, second):
    for join in np.add, np.multiply:

        def joined(A, B, join=join):
            return join(first(A, B), second(A, B))

        assert least_eigenvalue(joined, X) >= -1e-12 * (1 + joined(X, X).max())


@given(columns, st.floats(0.1, 2))
def test_radial_features_give_the_radial_kernel_in_the_limit(X, gamma):
    features = radial_features(X, gamma, terms=120)
    assert features @ features.T == approx(radial(X, X, gamma), abs=1e-9)


def test_radial_features_still_have_length_1_at_the_farthest_point_allowed():
    features = radial_features([[-26.4], [26.4]], gamma=1, terms=2000)
    assert np.linalg.norm(features, axis=1) == approx([1, 1])


def test_radial_features_follow_their_formula():
    expected = np.exp(-2) * np.array([1, 2, 4 / np.sqrt(2), 8 / np.sqrt(6)])
    assert radial_features([[2]], gamma=0.5, terms=4)[0] == approx(expected)


@pytest.mark.parametrize(
    ("function", "arguments", "cause"),
    [
        (quadratic_features, ([1, 2],), "two-dimensional"),
        (feature_count, (2, 0), "degree"),
        (feature_count, (1.5, 2), "p must"),
        (least_eigenvalue, (lambda A, B: A * np.nan, np.eye(2)), "NaN"),
        (radial_features, ([[1, 2]], 1, 3), "columns"),
        (radial_features, ([[1]], -1, 3), "gamma"),
        (radial_features, ([[1]], 1, 0), "terms"),
        (radial_features, ([[40]], 0.5, 2500), "centre and scale"),
    ],
)
def test_bad_input_is_refused_with_its_cause(function, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        function(*arguments)
