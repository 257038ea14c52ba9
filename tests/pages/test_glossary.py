import re
from pathlib import Path

GLOSSARY = Path(__file__).parents[2] / "docs/reference/glossary.md"


def test_terms_are_alphabetical_and_each_has_a_link_and_an_id():
    terms = re.findall(r"(.+)\n:   ", GLOSSARY.read_text(encoding="utf-8"))
    entries = [re.fullmatch(r"\[(.+)\]\(\S+#\S+\) \{#\S+\}", term) for term in terms]
    assert entries
    assert all(entries)
    names = [entry[1].lower() for entry in entries]
    assert names == sorted(set(names))
