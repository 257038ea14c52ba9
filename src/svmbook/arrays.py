"""Names for the arrays that the book's functions take and return."""

import sys
from collections.abc import Callable
from typing import Any, TypeAlias

from numpy.typing import NDArray

Vector: TypeAlias = NDArray[Any]  # one number a point, or one a feature
Matrix: TypeAlias = NDArray[Any]  # one row a point, one column a feature
Kernel: TypeAlias = Callable[[Matrix, Matrix], Matrix]  # gives len(A) × len(B)

EPS = sys.float_info.epsilon  # the gap between 1 and the next float
