"""Notebooks: run by mkdocs-jupyter, then written out as pages like any other.

Only the code goes to mkdocs-jupyter. The prose goes through Python-Markdown, which
sets its formulas and checks its links, and twins with the same code share one run.
"""

import os
import re
import tempfile
from base64 import b64decode
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from urllib.parse import urljoin

import jupytext
import nbformat
from bs4 import BeautifulSoup, Tag
from markupsafe import Markup
from mkdocs_jupyter.convert import nb2html
from nbformat import NotebookNode

from svmbook.figures.style import STYLE
from svmbook.site import BookError, svg
from svmbook.site.page import Page

SET_UP = """
%matplotlib inline
%config InlineBackend.figure_formats = ["svg"]
__import__("matplotlib").rcParams.update({style})
__import__("os").chdir({folder!r})
"""
# A kernel is another process, so it can work while this one draws the figures.
background = ThreadPoolExecutor(max_workers=1)


@cache
def read(text: str) -> NotebookNode:
    return jupytext.reads(text, fmt="md")


def code_of(notebook: NotebookNode) -> tuple[str, ...]:
    return tuple(cell.source for cell in notebook.cells if cell.cell_type == "code")


def execute(code: tuple[str, ...]) -> list[list[Tag]]:
    """The outputs of each cell, from a run in a scratch folder."""
    # jupyter_config.json, beside this file, has the kernel's connection encrypted.
    os.environ["JUPYTER_CONFIG_PATH"] = str(Path(__file__).parent)
    with tempfile.TemporaryDirectory() as folder:
        sources = [SET_UP.format(style=STYLE, folder=folder), *code]
        cells = [nbformat.v4.new_code_cell(source) for source in sources]
        file = Path(folder, "notebook.ipynb")
        nbformat.write(nbformat.v4.new_notebook(cells=cells), file)
        html = nb2html(file, execute=True, kernel_name="python3", allow_errors=False)
    ran = BeautifulSoup(html, "html.parser").select(".jp-CodeCell > .jp-CodeCell")
    return [list(cell.select(".jp-OutputArea-output")) for cell in ran[1:]]


@cache
def started(code: tuple[str, ...]) -> Future[list[list[Tag]]]:
    return background.submit(execute, code)


def start(text: str) -> None:
    """Begin to run a notebook whose page will be wanted soon."""
    started(code_of(read(text)))


def shown(output: Tag, cell: NotebookNode, prefix: str, page: Page) -> str:
    """One output of a cell, in the book's own markup."""
    kind = output["data-mime-type"]
    if kind == "application/vnd.jupyter.stderr":
        raise BookError(f"A cell warns: {output.get_text().strip()}")
    if kind == "text/plain":
        return page.render("printed.html", printed=output.get_text().strip("\n"))
    if kind == "text/html" and output.table:
        return page.render("table.html", table=Markup(tidy_table(output.table)))
    if kind != "image/svg+xml":
        raise BookError(f"The book cannot show this cell's {kind}:\n{cell.source}")
    if "alt" not in cell.metadata:
        raise BookError(f'This cell draws, so it needs alt="…":\n{cell.source}')
    plot = Markup(svg.inline(document_of(output), prefix))
    return page.render("plot.html", plot=plot, description=cell.metadata["alt"])


def tidy_table(table: Tag) -> str:
    """A pandas table, bare, so that the theme styles it."""
    for element in [table, *table.select("tr")]:
        element.attrs = {}
    for heading in table.select("th:empty"):
        heading.name = "td"
    return str(table)


def document_of(output: Tag) -> str:
    assert output.img
    return b64decode(str(output.img["src"]).partition(",")[2]).decode()


def download(notebook: NotebookNode, address: str | None) -> str:
    """The notebook as .ipynb, its links made absolute or, with no address, text."""

    def relinked(link: re.Match[str]) -> str:
        target = re.sub(r"(index)?\.md", "/", link[2]).replace("//", "/")
        return (
            f"[{link[1]}]({urljoin(address, f'../{target}')})" if address else link[1]
        )

    def plain(prose: str) -> str:
        prose = re.sub(r" \{#[\w-]+\}", "", prose)
        prose = re.sub(r"\[(9\.\d+)\](?!\()", r"\1", prose)
        return re.sub(r"\[([^\]]+)\]\(([^):]+\.md[^)]*)\)", relinked, prose)

    cells = [
        nbformat.v4.new_code_cell(cell.source, id=f"cell-{number}")
        if cell.cell_type == "code"
        else nbformat.v4.new_markdown_cell(plain(cell.source), id=f"cell-{number}")
        for number, cell in enumerate(notebook.cells)
    ]
    metadata = {"kernelspec": notebook.metadata.kernelspec}
    return nbformat.writes(nbformat.v4.new_notebook(cells=cells, metadata=metadata))


def as_markdown(text: str, page: Page, address: str | None) -> str:
    """A notebook's page: its prose, its code and what the code gave."""
    notebook = read(text)
    outputs = iter(started(code_of(notebook)).result())
    file = f"{Path(page.path).stem}.ipynb"
    page.attachments[file] = download(notebook, address)
    parts = []
    for number, cell in enumerate(notebook.cells):
        if cell.cell_type != "code":
            parts.append(cell.source)
            continue
        parts.append(f"```python\n{cell.source}\n```")
        for count, output in enumerate(next(outputs)):
            markup = shown(output, cell, f"plot-{number}-{count}", page)
            parts.append(f"````cell-output\n{markup}\n````")
    button = f"````cell-output\n{page.render('download.html', file=file)}\n````"
    return "\n\n".join([parts[0], button, *parts[1:]])
