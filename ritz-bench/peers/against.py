#!/usr/bin/env python3
"""Measures what dislikes and known non-links add, and what exported vectors keep. Prints JSON, in percent.

  against.py dislikes RATINGS    recall@10 of the hidden ratings of 3 or more, with and without --dislike-below 3
  against.py vectors RATINGS     recall@10 of a hidden tenth, by `suggest` and by the inner products of `vectors`
  against.py non-links TRIPLES   AUC of true against false test triples, with and without the false validation triples

RATINGS has edges.csv with two sides and weights. TRIPLES has train, test, valid-negative and test-negative.tsv.gz.
"""
import argparse
import json
import random
import re
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean

import numpy as np

from measure import call, pair_metrics, table, write
from typed import triples

TOP = 10
LIKED = 3.0
Rating = tuple[str, str, float]


def split(data: Path, rng: random.Random) -> tuple[list[Rating], list[Rating]]:
    """Nine tenths to show, and those of the rest whose ends are shown."""
    ratings = [(f"u{row['source']}", f"f{row['target']}", float(row["weight"])) for row in table(data / "edges")]
    rng.shuffle(ratings)
    shown = ratings[: int(0.9 * len(ratings))]
    known = {end for user, film, _ in shown for end in (user, film)}
    return shown, [rating for rating in ratings[len(shown) :] if known.issuperset(rating[:2])]


def by_user(pairs: list[tuple[str, str]]) -> dict[str, set[str]]:
    films: dict[str, set[str]] = defaultdict(set)
    for user, film in pairs:
        films[user].add(film)
    return films


def recall(listed: list[tuple[str, str]], hidden: list[Rating]) -> float:
    lists, wanted = by_user(listed), by_user([(user, film) for user, film, _ in hidden])
    return mean(len(films & lists[user]) / len(films) for user, films in wanted.items())


def suggest(words: list[str], work: Path) -> list[dict[str, str]]:
    call(["suggest", *words, "--top", str(TOP), "--out", str(work / "out.csv")])
    return table(work / "out")


def dislikes(data: Path, rng: random.Random, work: Path) -> dict[str, float]:
    shown, hidden = split(data, rng)
    graph = write(work / "ratings.csv", "user,film,rating", shown)
    disliked = by_user([(user, film) for user, film, rating in shown if rating < LIKED])
    found = {}
    for name, options in (("without", []), ("with", ["--dislike-below", str(LIKED)])):
        rows = suggest([graph, "--bipartite", "--weight-column", "rating", *options], work)
        listed = [(row["source"], row["target"]) for row in rows]
        found[f"liked found {name}"] = recall(listed, [rating for rating in hidden if rating[2] >= LIKED])
        found[f"disliked found {name}"] = recall(listed, [rating for rating in hidden if rating[2] < LIKED])
        found[f"citing a dislike {name}"] = mean(not disliked[row["source"]].isdisjoint(re.findall(r"f\d+", row["why"])) for row in rows)
    return found


def vectors(data: Path, rng: random.Random, work: Path) -> dict[str, float]:
    shown, hidden = split(data, rng)
    model, array = str(work / "model.ritz"), work / "vectors.npy"
    call(["train", write(work / "links.csv", "user,film", [rating[:2] for rating in shown]), "--bipartite", "--out", model])
    call(["vectors", model, "--out", str(array)])
    names = np.array([row["node"] for row in table(array.with_name("vectors.npy.csv"))])
    matrix, is_user = np.load(array), np.char.startswith(names, "u")
    seen, films = by_user([rating[:2] for rating in shown]), names[~is_user]
    listed = [
        (user, film)
        for user, products in zip(names[is_user], matrix[is_user] @ matrix[~is_user].T, strict=True)
        for film in [film for film in films[np.argsort(-products)[: TOP + len(seen[user])]] if film not in seen[user]][:TOP]
    ]
    return {"model": recall([(row["source"], row["target"]) for row in suggest([model], work)], hidden), "vectors": recall(listed, hidden)}


def non_links(data: Path, rng: random.Random, work: Path) -> dict[str, float]:
    train, true, false = (triples(data, part) for part in ("train", "test", "test-negative"))
    pairs, found = write(work / "pairs.csv", "source,type,target", true + false), {}
    for name, known in (("without", []), ("with", triples(data, "valid-negative"))):
        rows = [(*triple, 1) for triple in train] + [(*triple, 0) for triple in known if triple not in false]
        graph = write(work / "train.csv", "head,relation,tail,true", rng.sample(rows, len(rows)))
        call(["score", graph, pairs, "--link-column", "true", "--out", str(work / "out.csv")])
        scores = [float(row["score"]) for row in table(work / "out")]
        found[f"auc {name}"] = pair_metrics(scores[: len(true)], scores[len(true) :])["auc"]
    return found


def main() -> None:
    tasks = {"dislikes": dislikes, "vectors": vectors, "non-links": non_links}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        found = tasks[args.task](args.data, random.Random(args.seed), Path(work))
    print(json.dumps({"data": args.data.name, **{name: round(100 * share, 2) for name, share in found.items()}}))


if __name__ == "__main__":
    main()
