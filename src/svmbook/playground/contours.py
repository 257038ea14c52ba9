"""The outline of the region where a grid of values is above a level.

This is marching squares. The outline crosses each edge of the grid that has one end
above the level, and each cell joins its edge of entry to its edge of exit.
"""

import numpy as np

from svmbook.arrays import Matrix


def leaving_sides() -> Matrix:
    """For each set of high corners and side of entry, the side of exit.

    Side k of a cell runs from corner k to corner k + 1, and corner k is bit k. The
    outline enters by a side that rises, and leaves by the next that falls.
    """
    table = np.zeros((16, 4), dtype=np.intp)
    for corners, side in np.ndindex(15, 4):
        onward = (k % 4 for k in range(side + 1, side + 5))
        table[corners, side] = next(k for k in onward if not corners >> (k + 1) % 4 & 1)
    return table


LEAVING_SIDES = leaving_sides()


def outlines(values: Matrix, level: float) -> list[Matrix]:
    """Closed loops of (column, row), which run along the grid's rim where they must."""
    height, width = values.shape[0] + 2, values.shape[1] + 2
    # A frame of very low values closes every loop, hard against the rim.
    framed = np.full((height, width), -1e300)
    framed[1:-1, 1:-1] = values
    heights = framed.ravel()
    high = heights > level

    # Edge 2n joins node n to its right, and edge 2n + 1 joins it to the next row.
    across = np.flatnonzero(high[:-1] != high[1:])
    upward = np.flatnonzero(high[:-width] != high[width:])
    edges = np.sort(np.concatenate([2 * across, 2 * upward + 1]))
    node, upright = edges >> 1, edges & 1
    start, end = heights[node], heights[node + np.where(upright, width, 1)]
    along = (level - start) / (end - start)
    row, column = np.divmod(node, width)
    crossings = np.empty((len(edges), 2))
    crossings[:, 0] = column - 1 + along * (1 - upright)
    crossings[:, 1] = row - 1 + along * upright

    # A cell is named by its first corner. Each edge rises for one of its two cells.
    side = np.array([0, 2, 1, 3])[2 * upright + high[node]]
    cell = node - np.array([0, 1, width, 0])[side]
    corners = high[cell[:, None] + [0, 1, width + 1, width]] @ [1, 2, 4, 8]
    exits = 2 * cell + np.array([0, 3, 2 * width, 1])[LEAVING_SIDES[corners, side]]
    return [crossings[loop] for loop in cycles(np.searchsorted(edges, exits).tolist())]


def cycles(successors: list[int]) -> list[list[int]]:
    """The cycles of a permutation."""
    unseen, found = dict(enumerate(successors)), []
    while unseen:
        first, current = unseen.popitem()
        cycle = [first]
        while current != first:
            cycle.append(current)
            current = unseen.pop(current)
        found.append(cycle)
    return found
