"""Python's answers are the command line's."""

import os
import pickle
import re
import sqlite3
import subprocess
from contextlib import closing

import pandas as pd
import pytest
from conftest import FLIGHTS, ROOT
from pandas.testing import assert_frame_equal

import ritz


def same(ours, theirs):
    assert len(ours) > 0
    assert_frame_equal(ours, theirs, check_exact=True)


def test_the_default_model(flights, command_line, tmp_path):
    model = ritz.train(flights, source="origin", target="destination", weight_column="count", epochs=0, seed=3)
    theirs = tmp_path / "theirs.ritz"
    command_line("train", FLIGHTS, "--weight-column=count", "--epochs=0", "--seed=3", "--out", theirs)
    pairs = pd.DataFrame({"origin": ["SFO", "ABE", "SFO"], "destination": ["OAK", "ATL", "SFO"]})
    pairs.to_csv(tmp_path / "pairs.csv", index=False)

    same(model.suggest(), command_line("suggest", theirs))
    same(model.score(pairs, confidence=True), command_line("score", theirs, tmp_path / "pairs.csv", "--confidence"))
    why = model.explain("SFO", "OAK", removals=1)
    same(why.frame, command_line("explain", theirs, "SFO", "OAK", "--removals=1"))
    assert why.confidence == pytest.approx(model.score([("SFO", "OAK")], confidence=True).confidence[0], abs=1e-4)

    model.save(tmp_path / "ours.ritz")
    same(model.suggest("SFO"), command_line("suggest", tmp_path / "ours.ritz", "--for=SFO"))
    same(ritz.load(theirs).suggest("SFO"), model.suggest("SFO"))


@pytest.mark.parametrize(
    ("command", "options", "words"),
    [
        ("suggest", {"overall": True, "top": 7, "directed": True, "model": "ra"}, "--overall --top 7 --directed --model ra"),
        ("similar", {"for_": ["SFO", "ABE"]}, "--for SFO --for ABE"),
        ("audit", {"model": "cn", "top": 5}, "--model cn --top 5"),
        ("vectors", {"model": "ra", "dim": 2}, "--model ra --dim 2"),
        ("spectrum", {"pair": ("ABE", "ABI")}, "--pair ABE ABI"),
    ],
)
def test_other_commands(flights, command_line, command, options, words):
    same(getattr(ritz, command)(flights, **options), command_line(command, FLIGHTS, *words.split()))


def test_evaluate(flights, command_line):
    ours = ritz.evaluate(flights, models=["cn", "katz"], top=[5, 30], seeds=2, vary={"damping": [0.001, 0.002]})
    theirs = command_line("evaluate", FLIGHTS, "--model=cn,katz", "--top=5,30", "--seeds=2", "--vary=damping=0.001,0.002")
    assert list(ours.columns) == list(theirs.columns)
    same(ours.filter(regex="^model$|@"), theirs.filter(regex="^model$|@"))


def test_typed_links(command_line):
    west = ROOT / "examples/west.csv"
    ours = ritz.suggest(list(pd.read_csv(west).itertuples(index=False)), "SFO", triples=True, model="rules")
    same(ours, command_line("suggest", west, "--for=SFO", "--triples", "--model=rules"))


def test_a_database(flights, routes, tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "air.db")) as database:
        flights.to_sql("flights", database, index=False)
    monkeypatch.chdir(tmp_path)
    same(
        ritz.suggest("jdbc:sqlite:air.db", "SFO", query="select origin, destination from flights", model="ra"),
        routes.suggest("SFO"),
    )
    with pytest.raises(ritz.BadInputError, match="must not hold its password") as refusal:
        ritz.info("jdbc:postgresql://localhost/air?password=secret")
    assert "secret" not in str(refusal.value)


def test_a_split_and_outside_scores(flights, tmp_path):
    ritz.split(flights, out=tmp_path)
    pairs = pd.concat(map(pd.read_csv, tmp_path.glob("[tv]*.csv"))).drop_duplicates(["source", "target"])[["source", "target"]]
    scores = ritz.score(tmp_path / "train.csv", pairs, model="ra", unknown="skip").fillna({"score": 0})
    compared = ritz.evaluate(flights, split=tmp_path, models="ra", seeds=1, scores={"mine": scores}).set_index("model")
    assert compared.loc["mine", "auc"] == compared.loc["ra", "auc"]


def test_every_command_is_a_function():
    usage = subprocess.run([os.environ["RITZ_LAUNCHER"], "--help"], capture_output=True, text=True, check=True).stdout
    commands = set(re.findall(r"(?m)^  ([a-z-]+) ", usage.partition("Commands:")[2].partition("Models:")[0]))
    assert commands - set(ritz.__all__) == {"generate-completion"}


def test_a_model_can_be_pickled(routes):
    same(pickle.loads(pickle.dumps(routes)).suggest("SFO"), routes.suggest("SFO"))


def test_an_update_is_a_new_model(flights, routes):
    best = routes.suggest("SFO", top=1).target[0]
    updated = routes.update([("SFO", best)], remove=[("SFO", "ATL")])
    rest = flights[~(flights.origin.isin(["SFO", "ATL"]) & flights.destination.isin(["SFO", "ATL"]))]
    whole = pd.concat([rest, pd.DataFrame({"origin": ["SFO"], "destination": [best]})])
    same(updated.suggest("SFO")[["target", "why"]], ritz.suggest(whole, "SFO", model="ra")[["target", "why"]])
    assert routes.suggest("SFO", top=1).target[0] == best


def test_live_updates_with_dislikes(ratings):
    model = ritz.train(ratings, dislike_below=3, epochs=0)
    liked, disliked = model.suggest(0, top=2).target
    events = pd.DataFrame({"userId": [0, 0, 99], "movieId": [liked, disliked, 2], "rating": [5, 1, 4]})
    live = model.update(events, live=True)
    assert not {liked, disliked} & set(live.suggest(0, top=30).target)
    assert live.score([(0, liked), (0, disliked)]).positive.tolist() == [1, 0]
    assert set(live.suggest(99).source) == {99}
    same(live.refreshed().suggest([0, 99]), model.update(events).suggest([0, 99]))
    assert live.update(remove=[(0, liked)], live=True).score([(0, liked)]).known.tolist() == [False]
    with pytest.raises(ritz.BadInputError, match="leave out live=True"):
        model.update(events, nodes=[7], live=True)


def test_a_live_link_needs_no_time_unless_a_column_may_hold_it(ratings):
    model = ritz.train(ratings.assign(time=ratings.index), dislike_below=3, model="ra")
    assert model.update([], live=True) is model
    live = model.update((99, 2, 5), live=True).update((99, 4, 1), live=True)
    assert live.score([(99, 2), (99, 4), (99, 6)]).known.tolist() == [True, True, False]
    assert live.info().equals(
        model.update(
            [{"userId": 99, "movieId": film, "rating": stars, "time": len(ratings) - 1} for film, stars in ((2, 5), (4, 1))]
        ).info()
    )
    with pytest.raises(ritz.BadInputError, match="name their column with time_column"):
        model.update({"userId": 99, "movieId": 2, "rating": 5, "at": 7}, live=True)


def test_an_explanation_keeps_names_as_text():
    name = '"></iframe><script>alert(1)</script>'
    why = ritz.explain([("a", name), ("b", name), ("a", "c"), ("c", "b"), ("b", "d")], "a", "b")
    assert name in str(why)
    drawn = why._repr_html_()
    assert drawn.count("<") == 2 and 'sandbox="allow-scripts"' in drawn and "&lt;!doctype html" in drawn
