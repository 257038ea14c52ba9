"""Reads back what a figure drew, in the data's own coordinates."""

import numpy as np
from matplotlib.contour import ContourSet
from matplotlib.lines import Line2D
from matplotlib.text import Annotation


def drawn(ax, gid):
    """The vertices of each line, set of markers, contour level or arrow with a gid."""
    shapes = []
    for artist in ax.findobj(lambda artist: artist.get_gid() == gid):
        if isinstance(artist, Line2D):
            shapes.append(artist.get_xydata())
        elif isinstance(artist, ContourSet):
            shapes += [np.vstack(level) for level in artist.allsegs]
        elif isinstance(artist, Annotation):
            shapes.append(np.array([artist.xyann, artist.xy]))
    assert shapes, f"nothing is drawn as {gid}"
    return shapes
