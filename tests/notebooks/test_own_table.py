"""The recipe from end to end: on its sample, and on tables of other shapes."""

from io import StringIO

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.datasets import load_wine
from sklearn.metrics import recall_score
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC

OWN = "A reader's own file.\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("reader")
    (folder / "sample.csv").write_text(OWN)
    return folder


@pytest.fixture(scope="module")
def sample(run_notebook, folder):
    return run_notebook("own-table", folder=folder)


@pytest.fixture
def fit(run_notebook, tmp_path):
    def fit(table, target):
        file = tmp_path / "table.csv"
        table.to_csv(file, index=False)
        return run_notebook("own-table", PATH=file, TARGET=target)

    return fit


def test_the_sample_leaves_the_readers_folder_alone(sample, folder):
    assert {file.name: file.read_text() for file in folder.iterdir()} == {
        "sample.csv": OWN
    }


def test_every_row_and_column_of_the_sample_is_accounted_for(sample):
    assert sample.kinds.to_dict() == {
        "customer": "left out: names or free text",
        "last call": "left out: dates or times",
        "months": "number",
        "bill": "number",
        "support": "category",
        "region": "category",
        "notes": "left out: empty",
    }
    for name, kind in sample.kinds.items():
        assert f"{name}: {kind}\n" in sample.printed
    lines = np.flatnonzero(sample.made_up_customers()["Outcome"].isna()) + 2
    assert f"having no class, line: {', '.join(map(str, lines))}." in sample.printed
    assert f"Used {400 - len(lines)} of 400 rows" in sample.printed
    assert "Used 4 of 7 possible features" in sample.printed


def test_the_sample_has_gaps_and_values_that_pandas_would_take_for_gaps(sample):
    assert sample.X["bill"].isna().any()
    assert set(sample.X["region"]) == {"", "asia", "eu", "na"}
    assert "none" in set(sample.X["support"])
    assert pd.read_csv(StringIO("a,b\nNone,NA")).isna().all(axis=None)


def test_in_the_sample_new_customers_and_high_bills_leave(sample):
    means = sample.X[["months", "bill"]].groupby(sample.y).mean()
    assert (means["months"].idxmin(), means["bill"].idxmax()) == ("left", "left")


def test_a_quarter_of_each_class_is_held_out_and_teaches_nothing(sample):
    assert sample.X_train.index.intersection(sample.X_test.index).empty
    assert list(sample.by_class["rows"]) == approx(list(sample.counts / 4), abs=1)
    fill, scale = sample.search.best_estimator_[0].transformers_[0][1]
    assert fill.statistics_ == approx(sample.X_train[sample.numbers].median().values)
    assert scale.n_samples_seen_ == len(sample.X_train)


def test_the_plot_shows_the_scores_of_whole_pipelines_fitted_inside_the_folds(sample):
    *curves, guessing = sample.plots[0][0].lines
    curve = curves[list(sample.gammas).index(sample.best.gamma)]
    again = cross_val_score(
        sample.search.best_estimator_,
        sample.X_train,
        sample.y_train,
        scoring="balanced_accuracy",
        cv=sample.search.cv,
    )
    assert dict(curve.get_xydata())[sample.best.C] == approx(again.mean())
    assert again.mean() == approx(max(max(line.get_ydata()) for line in curves))
    assert guessing.get_ydata() == approx([0.5, 0.5])


def test_balanced_accuracy_gives_the_baseline_away(sample):
    assert sample.verdict.loc["accuracy", "baseline"] > 0.75
    assert sample.verdict.loc["balanced accuracy", "baseline"] == 0.5
    assert sample.verdict.loc["balanced accuracy", "SVM"] > 0.85


def test_recall_by_class_averages_to_the_balanced_accuracy(sample):
    recalls = recall_score(sample.y_test, sample.predicted, average=None)
    assert list(sample.by_class["recall"]) == approx(recalls)
    assert recalls.mean() == approx(sample.verdict.loc["balanced accuracy", "SVM"])


def test_a_category_in_another_spelling_is_ignored_until_tidied(sample):
    rows = sample.X_test.head(1)
    known, capital, unheard_of = (
        sample.search.decision_function(rows.assign(support=support))
        for support in (sample.tidy("Email"), "Email", "pigeon")
    )
    assert capital == approx(unheard_of)
    assert capital != approx(known)


def test_a_table_of_numbers_with_three_classes(fit):
    wine = load_wine(as_frame=True).frame.reset_index()
    wine.loc[0, "measured once"] = 1.5
    book = fit(wine, "target")
    assert book.kinds["index"] == "left out: row numbers"
    assert (len(book.numbers), book.categories) == (14, [])
    assert list(book.by_class.index) == ["0", "1", "2"]
    assert book.verdict.loc["balanced accuracy", "baseline"] == approx(1 / 3)
    assert book.verdict.loc["balanced accuracy", "SVM"] > 0.9


def test_a_table_of_text_whose_rows_repeat(fit):
    rng = np.random.default_rng(0)
    hands = ["rock", "paper", "scissors"]
    mine, yours = rng.integers(3, size=(2, 200))
    games = pd.DataFrame({"mine": np.take(hands, mine), "yours": np.take(hands, yours)})
    games["winner"] = np.take(["None", "Me", "You"], (mine - yours) % 3)
    book = fit(games, "Winner")
    assert (book.numbers, len(book.X)) == ([], 200)
    assert book.by_class["recall"].to_dict() == {"me": 1, "none": 1, "you": 1}
    assert len(book.repeats) == 200 - 9
    assert "If they are copies, these scores are too high." in book.printed


def test_noise_sorted_by_class_scores_no_better_than_guessing(fit):
    rng = np.random.default_rng(0)
    noise = pd.DataFrame(rng.normal(size=(240, 3)), columns=list("abc")).reset_index()
    noise["town"] = [f"town {k}" for k in rng.integers(60, size=240)]
    noise["class"] = np.repeat([-1, 1], 120)
    book = fit(noise, "class")
    assert book.verdict.loc["balanced accuracy", "SVM"] == approx(0.5, abs=0.15)
    row_number = noise[["index"]]
    assert SVC().fit(row_number, book.y).score(row_number, book.y) > 0.95
    assert (
        "more, 0 missing\n  These are many, so the rarest will be pooled."
        in book.printed
    )


def test_copies_of_noise_flatter_the_score_and_the_recipe_warns(fit):
    rng = np.random.default_rng(0)
    noise = pd.DataFrame(rng.normal(size=(60, 4)), columns=list("abcd"))
    noise["class"] = ["heads", "tails"] * 30
    book = fit(pd.concat([noise] * 3), "class")
    assert book.verdict.loc["balanced accuracy", "SVM"] > 0.8
    assert "If they are copies, these scores are too high." in book.printed
