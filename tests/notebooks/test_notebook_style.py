"""What every notebook promises to a reader who takes it away."""

import ast
import sys

import pytest

NOTEBOOKS = ["forty-points", "iris", "lab", "own-table"]


@pytest.fixture(params=NOTEBOOKS)
def code(request, notebook_cells):
    return "\n".join(notebook_cells(request.param))


def test_no_line_of_code_is_wider_than_the_page(code):
    assert [line for line in code.splitlines() if len(line) > 84] == []


def test_only_the_usual_libraries_are_needed(code):
    modules = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            modules.add(node.module)
    libraries = {module.partition(".")[0] for module in modules}
    usual = {"matplotlib", "numpy", "pandas", "sklearn"}
    assert libraries - sys.stdlib_module_names == usual
