"""Files as people save them: the same table as a clean one, or a message."""

import csv
import re
import unicodedata

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

ROWS = 40
CLEAN = pd.DataFrame(
    {
        "age": [str(20 + 7 * k % 31) for k in range(ROWS)],
        "bill": [f"{990 + 3.25 * k:.2f}" for k in range(ROWS)],
        "home town": ["Zürich", "New York, NY", "NA", "None"] * (ROWS // 4),
        "outcome": ["left", "stayed"] * (ROWS // 2),
    }
)


def saved(table=CLEAN, **options):
    return table.to_csv(**{"index": False, "lineterminator": "\n"} | options)


def with_cell(name, value):
    """The clean table with one cell of line 5 changed."""
    table = CLEAN.copy()
    table.loc[3, name] = value
    return saved(table)


def with_column(name, values):
    return saved(CLEAN.assign(**{name: values}))


TEXT = saved()
DECIMAL_COMMAS = saved(sep=";").replace(".", ",")


@pytest.fixture(scope="module")
def prepare(run_notebook, tmp_path_factory):
    """Runs the recipe on a file's contents, as far as the fit."""
    file = tmp_path_factory.mktemp("tables") / "my table.csv"

    def prepare(contents, **settings):
        file.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return run_notebook("own-table", until="repeats", PATH=str(file), **settings)

    return prepare


SAME = {
    "clean": (TEXT, {}),
    "CRLF": (saved(lineterminator="\r\n"), {}),
    "CR": (saved(lineterminator="\r"), {}),
    "byte-order mark": (TEXT.encode("utf-8-sig"), {}),
    "semicolons": (saved(sep=";"), {}),
    "tabs": (saved(sep="\t"), {}),
    "all quoted": (saved(sep=";", quoting=csv.QUOTE_ALL), {}),
    "spaces after commas": (re.sub(",(?! )", ", ", TEXT), {}),
    "spaces round cells": (saved(CLEAN.rename(columns=" {} ".format) + " "), {}),
    "capitals": (TEXT.upper(), {}),
    "one label in capitals": (with_cell("outcome", "STAYED"), {}),
    "separate accents": (unicodedata.normalize("NFD", TEXT), {}),
    "empty rows": (TEXT.replace("left\n", "left\n\n  \n,,,\n"), {}),
    "trailing commas": (TEXT.replace("\n", ",\n"), {}),
    "pandas' index": (saved(index=True), {}),
    "a row of totals": (TEXT + "total,42135,,\n", {}),
    "decimal commas": (DECIMAL_COMMAS, {"DECIMAL": ","}),
    "Windows encoding": (TEXT.encode("cp1252"), {"ENCODING": "cp1252"}),
    "copies": (saved(pd.concat([CLEAN, CLEAN[:5]])), {"DROP_REPEATS": True}),
}


@pytest.mark.parametrize(("contents", "settings"), SAME.values(), ids=SAME)
def test_the_same_table_is_read(prepare, contents, settings):
    book = prepare(contents, **settings)
    expected = CLEAN.map(str.lower).astype({"age": float, "bill": float})
    assert_frame_equal(book.X.assign(outcome=book.y).reset_index(drop=True), expected)


REFUSED = {
    "empty file": ("", "first line, '', names no column 'outcome'"),
    "no rows": (saved(CLEAN[:0]), "column names but no rows"),
    "title": ("Report\n" + TEXT, "'Report'.*delete any lines above"),
    "no target": (TEXT.replace("outcome", "result"), "result', names no column"),
    "one name twice": (TEXT.replace("bill", "Age"), "share the name 'age'"),
    "short row": (TEXT + "\n30,left\n", "Line 43 has 2 cells for 4 columns"),
    "long row": (TEXT + "30,1,5,Rome,left\n", "Line 42 has 5 cells"),
    "open quote": (TEXT + '30,1,Rome,"left\n31,2,Oslo,left\n', "marks on line 42"),
    "another encoding": (TEXT.encode("cp1252"), "'utf-8' codec can't decode"),
    "too many rows": (saved(pd.concat([CLEAN] * 251)), "Over 10,000 rows.*LinearSVC"),
    "stray word": (with_cell("age", "about 40"), "'age'.*'about 40' on line 5"),
    "infinity": (with_cell("bill", "-Inf"), "'bill'.*'-inf' on line 5.*finite"),
    "thousands": (with_cell("bill", "1,234"), "'1,234' on line 5.*thousands"),
    "decimal commas": (DECIMAL_COMMAS, "'990,00'.*DECIMAL"),
    "currency": (with_column("bill", "$" + CLEAN["bill"]), r"'\$990.00'.*units"),
    **{
        f"in {unit}": (with_column("age", CLEAN["age"] + unit), f"'20{unit}'.*units")
        for unit in [" years", "kg", " €", "%", "세"]
    },
    "one class": (with_column("outcome", "left"), "at least two classes"),
    "no class at all": (with_column("outcome", ""), "at least two classes"),
    "rare class": (with_cell("outcome", "stayd"), "under 10 rows: 'stayd'"),
    "a quantity": (with_column("outcome", CLEAN["bill"]), "40 different.*SVR"),
    "no features": (saved(CLEAN[["outcome"]]), "No column is left"),
}


@pytest.mark.parametrize(("contents", "message"), REFUSED.values(), ids=REFUSED)
def test_the_message_names_the_cause(prepare, contents, message):
    with pytest.raises(ValueError, match=message):
        prepare(contents)


@pytest.mark.parametrize("path", ["absent.csv", ""])
def test_a_missing_file_is_never_replaced_by_the_sample(run_notebook, path):
    with pytest.raises(OSError, match=path or r"\."):
        run_notebook("own-table", PATH=path)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"IGNORE": ["agee"]}, "'agee', which is not a column"),
        ({"CATEGORIES": ["agee"]}, "'agee', which is not a column"),
        ({"MISSING": {"agee": ["0"]}}, "'agee', which is not a column"),
        ({"MISSING": {"age": ["-999"]}}, "'age' has no such value"),
        ({"DECIMAL": ","}, "'990.00'.*DECIMAL"),
    ],
)
def test_a_setting_that_does_not_fit_the_file_is_refused(prepare, settings, message):
    with pytest.raises(ValueError, match=message):
        prepare(TEXT, **settings)


DAYS = pd.date_range("2024-01-20", periods=4).repeat(ROWS // 4)
DATE_FORMS = [
    *["%Y-%m-%d %H:%M", "%d/%m/%y", "%d.%m.%Y", "%Y. %m. %d.", "%Y년 %m월 %d일"],
    *["%d %b %Y", "%B %d, %Y", "9:%d"],
]


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ("", "empty"),
        ("same", "constant"),
        (range(100, 100 + ROWS), "row numbers"),
        (range(ROWS, 0, -1), "row numbers"),
        ([f"C{k}" for k in range(ROWS)], "names or free text"),
        *[(DAYS.strftime(form), "dates or times") for form in DATE_FORMS],
    ],
)
def test_a_column_is_left_out_with_its_reason(prepare, values, why):
    book = prepare(with_column("extra", values))
    assert f"extra: left out: {why}\n" in book.printed
    assert list(book.X) == ["age", "bill", "home town"]


def test_a_column_of_ticks_and_blanks_is_kept(prepare):
    book = prepare(with_column("member", ["x", "", "", ""] * (ROWS // 4)))
    assert set(book.X["member"]) == {"x", ""}


NOTICED = {
    "no class": (with_cell("outcome", ""), "having no class, line: 5."),
    "many with no class": (
        TEXT + "30,1,Rome,\n" * 7,
        "having no class, line: 42, 43, 44, 45, 46 and 2 more.",
    ),
    **{
        f"rows swallowed between two ditto marks, {end!r}": (
            (TEXT + '30,1,",left\n31,2,Oslo,left\n32,3,",left\n').replace("\n", end),
            "lost inside quotation marks from line 42.",
        )
        for end in ["\n", "\r", "\r\n"]
    },
    "two spellings": (with_cell("outcome", "Stayed"), "ignored: 'stayed', 'Stayed'"),
    "NA among numbers": (with_cell("age", "NA"), "1 missing\n  taken as unknown: 'na'"),
    "points that may mark thousands": (
        with_cell("age", "1.234"),
        "taken as decimals, not thousands: '1.234'",
    ),
    "a code for unknown": (with_cell("age", "-999"), "age: -999 to 50, 0 missing"),
    "NA as a class": (TEXT.replace("left", "NA"), "a class (see MISSING): 'na'"),
    "a slip in a category": (with_cell("home town", "Zurch"), "only once: 'zurch'"),
    "copies": (saved(pd.concat([CLEAN, CLEAN[:5]])), "earlier row, line: 42, 43"),
}


@pytest.mark.parametrize(("contents", "note"), NOTICED.values(), ids=NOTICED)
def test_each_judgement_is_reported(prepare, contents, note):
    assert note in prepare(contents).printed
    assert note not in prepare(TEXT).printed


def test_decimal_commas_that_may_mark_thousands_are_reported(prepare):
    book = prepare(DECIMAL_COMMAS + "1,234;990,00;Rome;left\n", DECIMAL=",")
    assert re.findall("not thousands: (.*)", book.printed) == ["'1,234'."]


def test_a_cell_of_two_lines_is_one_value_and_raises_no_alarm(prepare):
    book = prepare(with_cell("home town", "New York,\nNY"))
    assert book.X.loc[5, "home town"] == "new york, ny"
    assert list(book.X.index[3:5]) == [5, 7]
    assert "quotation marks" not in book.printed


def test_settings_overrule_the_guesses(prepare):
    book = prepare(TEXT, IGNORE=["Home Town"], CATEGORIES=["AGE"])
    assert (book.numbers, book.categories) == (["bill"], ["age"])
    assert "home town: left out: in IGNORE" in book.printed


def test_missing_marks_a_value_as_unknown_in_its_own_column_only(prepare):
    table = CLEAN.copy()
    table.loc[3, ["age", "bill"]] = "-999"
    book = prepare(saved(table), MISSING={"Age": [-999]})
    assert np.isnan(book.X.loc[5, "age"])
    assert book.X.loc[5, "bill"] == -999


def test_a_rare_class_can_be_left_out_and_is_then_counted(prepare):
    book = prepare(with_cell("outcome", "died"), MISSING={"outcome": ["Died"]})
    assert "having no class, line: 5." in book.printed
    assert book.counts.to_dict() == {"left": 20, "stayed": 19}


def test_dropped_repeats_are_counted_and_the_classes_checked_again(prepare):
    book = prepare(saved(pd.concat([CLEAN, CLEAN[:5]])), DROP_REPEATS=True)
    assert "Left out as a repeat, line: 42, 43, 44, 45, 46." in book.printed
    with pytest.raises(ValueError, match="under 10 rows"):
        prepare(saved(pd.concat([CLEAN[:8]] * 5)), DROP_REPEATS=True)
