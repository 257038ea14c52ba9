"""Scripts that a reader can paste: a folder a page, a file a script."""

import io
import warnings
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Run:
    code: str
    printed: str
    variables: dict[str, Any]


@cache
def run(name: str) -> Run:
    """Run the recipe `page.script` once. A warning from it is an error."""
    file = Path(__file__).parent.joinpath(*name.split(".")).with_suffix(".py")
    code = file.read_text(encoding="utf-8-sig")
    variables: dict[str, Any] = {"__name__": "__main__"}
    with redirect_stdout(io.StringIO()) as printed, warnings.catch_warnings():
        warnings.simplefilter("error")
        exec(compile(code, file, "exec"), variables)
    return Run(code, printed.getvalue().rstrip(), variables)
