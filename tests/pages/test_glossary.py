import re
from pathlib import Path

REFERENCE = Path(__file__).parents[2] / "docs/reference"


def names(file, gloss=""):
    """The terms of a glossary, each of which must have a link and an id."""
    terms = re.findall(r"(.+)\n:   ", (REFERENCE / file).read_text(encoding="utf-8"))
    pattern = rf"\[(.+)\]\(\S+#\S+\){gloss} \{{#\S+\}}"
    entries = [re.fullmatch(pattern, term) for term in terms]
    assert entries
    assert all(entries)
    return [entry[1].lower() for entry in entries]


def test_the_english_terms_are_alphabetical():
    terms = names("glossary.md")
    assert terms == sorted(set(terms))


def test_the_korean_terms_give_the_english_and_put_hangul_first():
    def order(term):
        return term[0].isascii(), term.replace(" ", "")

    terms = names("glossary.ko.md", gloss=r" \([A-Za-z].*\)")
    assert terms == sorted(set(terms), key=order)
