"""Names for the arrays that the book's functions take and return."""

from collections.abc import Callable
from typing import Any, TypeAlias

from numpy.typing import NDArray

Vector: TypeAlias = NDArray[Any]  # one number a point, or one a feature
Matrix: TypeAlias = NDArray[Any]  # one row a point, one column a feature
Kernel: TypeAlias = Callable[[Matrix, Matrix], Matrix]  # gives len(A) × len(B)
