import json
import re

import pytest

# What is typed, and where one of the first three pages found must be.
BOTH = {
    "9.14": "support-vector-classifier/#eq-9-14",
    "9.1": "hyperplanes/#eq-9-1",
    "gamma": "learn/kernels/",
    "rbf": "learn/kernels/",
    "CalibratedClassifierCV": "practice/scores/",
    "dual_coef_": "learn/",
}
ENGLISH = {
    "hyperplanes": "learn/hyperplanes/",
    "cross validation": "#cross-validation",
    "What is a support vector?": "#support-vectors",
    "soft margin": "learn/support-vector-classifier/",
    "C parameter": "support-vector-classifier/#cost",
}
KOREAN = {
    "초평면은": "learn/hyperplanes/",
    "초평면(hyperplane)의": "learn/hyperplanes/",
    "최대마진분류기": "learn/maximal-margin/",
    "서포트벡터를": "#support-vectors",
    "지지 벡터": "#support-vectors",
    "여백": "learn/maximal-margin/",
    "여유 변수": "#slack",
    "다항식 커널": "#polynomial",
    "가우스 커널": "#radial",
    "RBF 커널": "#radial",
    "교차검증": "#cross-validation",
    "하이퍼파라미터": "",
    "SVM": "",
}


def results(page, query):
    """For each page found, its links; and the words that are marked."""
    page.fill(".md-search__input", "")
    page.keyboard.press("End")
    page.wait_for_selector(".md-search-result__item", state="detached")
    page.fill(".md-search__input", query)
    page.keyboard.press("End")
    page.wait_for_selector(".md-search-result__item")
    links = page.eval_on_selector_all(
        ".md-search-result__item",
        "items => items.map(item => [...item.querySelectorAll('a')].map(a => a.href))",
    )
    return links, set(page.locator(".md-search-result mark").all_text_contents())


@pytest.mark.parametrize(("edition", "own"), [("", ENGLISH), ("ko/", KOREAN)])
def test_words_are_found_as_typed_in_the_readers_language(visit, edition, own):
    page = visit(edition + "reference/glossary/")
    for query, place in (BOTH | own).items():
        found, _ = results(page, query)
        assert any(place in link for links in found[:3] for link in links), query
        assert {"/ko/" in link for links in found for link in links} == {bool(edition)}


def test_a_noun_that_ends_like_a_particle_is_kept_whole(visit):
    page = visit("ko/")
    for noun in "결과", "정의", "정확도":
        assert results(page, noun)[1] == {noun}


def test_what_is_typed_stays_text(visit):
    page = visit("")
    assert results(page, "<margin> ([*")[1] >= {"margin"}


@pytest.mark.parametrize("language", ["en", "ko"])
def test_snippets_hold_no_formula_debris(site, language):
    index = json.loads((site / f"search/{language}.json").read_text("utf-8"))
    for section in (section for page in index["pages"] for section in page):
        text = section["title"] + section["text"]
        assert not re.search(r"\\[a-z]{2}|[_^]\{|[\x02\x03]|katex", text), text
