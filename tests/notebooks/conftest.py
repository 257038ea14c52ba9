"""Runs a notebook's cells in this process, as a reader's Jupyter would."""

import contextlib
import io
from pathlib import Path
from types import SimpleNamespace

import jupytext
import matplotlib.pyplot as plt
import pytest

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def cells_of(name):
    cells = jupytext.read(EXAMPLES / f"{name}.md").cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


@pytest.fixture(scope="session")
def notebook_cells():
    return cells_of


@pytest.fixture(scope="session")
def run_notebook(tmp_path_factory):
    """Gives a notebook's variables, with what it `printed` and its `plots`' axes.

    `settings` replace those of the first cell. The run ends early at the cell that
    defines the variable named by `until`.
    """

    def run(name, until=None, folder=None, **settings):
        variables, plots, printed = {}, [], io.StringIO()

        def show():
            plt.gcf().draw_without_rendering()
            plots.append(plt.gcf().axes)
            plt.close()

        plt.switch_backend("agg")
        with (
            contextlib.chdir(folder or tmp_path_factory.mktemp(name)),
            contextlib.redirect_stdout(printed),
            pytest.MonkeyPatch.context() as patch,
        ):
            patch.setattr(plt, "show", show)
            for number, cell in enumerate(cells_of(name)):
                exec(compile(cell, f"{name}, cell {number}", "exec"), variables)
                if number == 0:
                    assert settings.keys() <= variables.keys()
                    variables |= settings
                if until in variables:
                    break
        return SimpleNamespace(**variables, plots=plots, printed=printed.getvalue())

    return run
