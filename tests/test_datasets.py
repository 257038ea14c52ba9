import numpy as np
import pytest

from svmbook import datasets, maximal_margin
from svmbook.errors import NotSeparable

SIZES = {
    datasets.forty_points: 40,
    datasets.lab: 50,
    datasets.apart: 20,
    datasets.overlapping: 40,
    datasets.moons: 100,
    datasets.rings: 80,
    datasets.exclusive_or: 60,
}
SEPARABLE = (datasets.forty_points, datasets.apart)


@pytest.mark.parametrize(("dataset", "n"), SIZES.items())
def test_a_data_set_has_two_features_and_equal_classes(dataset, n):
    X, y = dataset()
    assert X.shape == (n, 2)
    assert y.tolist() == [-1] * (n // 2) + [1] * (n // 2)


@pytest.mark.parametrize("dataset", SIZES)
def test_the_seed_alone_decides_the_points(dataset):
    assert np.array_equal(dataset()[0], dataset()[0])
    assert not np.array_equal(dataset()[0], dataset(seed=5)[0])


@pytest.mark.parametrize("dataset", SIZES)
def test_a_line_separates_only_the_sets_made_for_it(dataset):
    if dataset in SEPARABLE:
        assert len(maximal_margin(*dataset()).support) == 3
    else:
        with pytest.raises(NotSeparable):
            maximal_margin(*dataset())
