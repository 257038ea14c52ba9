"""What Markdown would publish without a word, though it cannot be what was meant."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

from svmbook.site import BookError

STRAYS = {
    r"\$": r"a stray $ (a dollar is written \$)",
    r"\\[a-zA-Z(\[]": "TeX outside a formula",
    r"\{\{|\}\}": "a broken value mark",
    r"(?m)^/{3}": "an unknown or unclosed block",
    r"```": "an unclosed fence",
    r"\*\*": "emphasis that did not take",
    r"\[[9A-Z]\.\d+\]": "a link to an unknown equation",
}


def prose(element: Element) -> Iterator[str]:
    """The text of an element, but for its code and its formulas."""
    if element.tag != "code" and element.get("class") != "arithmatex":
        yield element.text or ""
        for child in element:
            yield from prose(child)
            yield child.tail or ""


def check_heading(heading: Element) -> None:
    title = "".join(heading.itertext())
    if heading.find(".//*[@class='arithmatex']") is not None:
        raise BookError(f'The contents cannot show the formula in "{title}".')
    if not heading.get("id"):
        raise BookError(f'"{title}" needs an {{#id}}, which both editions share.')


class Proofreader(Treeprocessor):
    def run(self, root: Element) -> None:
        for text in prose(root):
            for pattern, fault in STRAYS.items():
                if re.search(pattern, text):
                    raise BookError(f'There is {fault} in "{text.strip()}".')
        for element in root.iter():
            if re.fullmatch("h[1-6]", element.tag):
                check_heading(element)
