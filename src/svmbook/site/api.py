"""The reference to the Python API, from signatures and docstrings."""

import inspect
import re
from typing import Any

from markupsafe import Markup, escape

from svmbook.site import BookError
from svmbook.site.listings import named
from svmbook.site.page import Page


def with_code(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def call(name: str, function: Any) -> str:
    """How a function is called, without its annotations."""
    parameters = inspect.signature(function).parameters.values()
    bare = [p.replace(annotation=p.empty) for p in parameters if p.name != "self"]
    return f"{name}{inspect.Signature(bare)}"


def entry(name: str) -> dict[str, Any]:
    thing = named(name)
    if not thing.__doc__:
        raise BookError(f"svmbook.{name} has no docstring.")
    prose, _, attributes = inspect.cleandoc(thing.__doc__).partition("Attributes:")
    members = re.findall(r"(?m)^    (\w+): (.+(?:\n     .+)*)", attributes)
    members += [
        (call(method, function), function.__doc__)
        for method, function in vars(thing).items()
        if inspect.isfunction(function) and not method.startswith("_")
    ]
    return {
        "name": name,
        "call": name if inspect.isclass(thing) else call(name, thing),
        "paragraphs": map(with_code, prose.strip().split("\n\n")),
        "members": [(member, with_code(meaning)) for member, meaning in members],
    }


def entries(names: str, page: Page) -> str:
    return page.render("api.html", entries=map(entry, names.split()))
