"""Keywords become options, and Ritz's sentences come back in Python's spelling."""

import pandas as pd
import pytest

import ritz


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ({"tpo": 3}, "suggest has no option 'tpo'; did you mean top?"),
        ({"top": "many"}, "option top: 'many' is not an int"),
        ({"min_confidence": 2}, "min_confidence must be"),
        ({"overall": "no"}, "overall is True or False"),
        ({"format": "csv"}, "format goes with out"),
        ({"for_file": ["OAK"]}, "Give the nodes once"),
        ({"exclude": ("SFO", "OAK")}, "one link or several nodes"),
        ({"among": ["SFX"]}, "The among table, row 1: There is no node named 'SFX'.* unknown=\"skip\" goes on"),
        ({"exclude": 7}, "not int"),
    ],
)
def test_a_wrong_call(routes, options, sentence):
    with pytest.raises(ritz.BadInputError, match=sentence):
        routes.suggest("SFO", **options)


def test_the_options_that_ritz_asks_for_can_be_pasted(flights):
    frame = flights.assign(again=flights.origin).set_axis(list("abcd"), axis=1)
    with pytest.raises(ritz.BadInputError, match='give `source="a", target="b"` or'):
        ritz.info(frame)


def test_an_option_does_not_outlast_its_call(flights):
    def trained(**options):
        return ritz.train(flights, **options).info().set_index("property").value.to_dict()

    plain = trained(model="katz")
    assert trained(model="katz", damping=0.002, seed=4, directed=True, weight_column="count") != plain
    assert trained(model="katz") == plain == trained(model="katz", damping=None, directed=False)


def test_false_is_the_opposite_flag(ratings):
    assert ritz.score(ratings, [(0, 0)], model="ra").score.notna()[0]
    assert ritz.score(ratings, [(0, 0)], model="ra", bipartite=False).score.isna()[0]


def test_paths_follow_the_working_folder(routes, flights, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flights.to_csv("-links.csv", index=False)
    (tmp_path / "more.txt").write_text("--top 4\n")
    found = ritz.suggest("-links.csv", "SFO", model="ra", out="found.csv", options="more.txt")
    assert found.equals(routes.suggest("SFO", top=4)) and found.equals(pd.read_csv("found.csv"))
    with pytest.raises(ritz.BadInputError, match="would overwrite an input"):
        ritz.suggest("-links.csv", model="ra", out="-links.csv")


def test_a_result_is_returned_whatever_the_format_of_its_file(routes, flights, tmp_path):
    why = routes.explain("SFO", "OAK", removals=0, out=tmp_path / "why.txt")
    assert (tmp_path / "why.txt").read_text() == f"{why}\n"
    assert ritz.evaluate(flights, models="ra", seeds=1, out=tmp_path / "table.md").model.tolist() == ["ra"]


def test_a_loop_does_not_repeat_a_note(flights, capsys):
    model = ritz.train(flights, model="ra", quiet=True)
    assert capsys.readouterr().err == ""
    notes = [model.suggest("SFO").attrs["notes"] for _ in range(3)]
    assert "held out" in notes[2][0] and capsys.readouterr().err == notes[2][0] + "\n"


def test_help_lists_keywords(capsys):
    ritz.help("suggest")
    listed = capsys.readouterr().out
    assert "min_confidence=P" in listed and "--" not in listed
