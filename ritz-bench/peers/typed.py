#!/usr/bin/env python3
"""Measures ritz on typed links from outside: filtered ranks of test triples, asked from both ends.

  typed.py DATA [--tests 2000] [--top 200] [--seed 0] [-- RITZ OPTIONS]

DATA has train, valid and test.tsv.gz. Ritz trains on train.tsv.gz alone. If DATA has a folder `other`, the questions are
about that graph, whose nodes are all new. Nodes and types are renamed at random. An answer beyond --top is a miss, so
MRR is a lower bound of the published kind. --tests 0 asks about every test triple. Prints JSON, in percent.
"""
import argparse
import gzip
import json
import random
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean

from measure import call, split_words, table, write

Triple = tuple[str, str, str]


def triples(folder: Path, part: str) -> list[Triple]:
    with gzip.open(folder / f"{part}.tsv.gz", "rt") as lines:
        return [(head, kind, tail) for head, kind, tail in (line.rstrip("\n").split("\t") for line in lines)]


def renamed(parts: list[list[Triple]], rng: random.Random) -> list[list[Triple]]:
    def names(prefix: str, old: set[str]) -> dict[str, str]:
        return {name: f"{prefix}{i}" for i, name in enumerate(rng.sample(sorted(old), len(old)))}

    node = names("n", {end for part in parts for head, _, tail in part for end in (head, tail)})
    kind = names("t", {triple[1] for part in parts for triple in part})
    return [[(node[h], kind[k], node[t]) for h, k, t in rng.sample(part, len(part))] for part in parts]


def ranks(work: Path, ask: list[str], side: str, shown: list[Triple], hidden: list[Triple], tests: list[Triple]) -> list[float]:
    """For each test, the answer's place among those that are not true, or infinity."""

    def turn(triple: Triple) -> Triple:
        return triple if side == "source" else (triple[2], triple[1], triple[0])

    known, true = set(map(turn, shown)), set(map(turn, hidden))
    nodes, kinds = {end for head, _, tail in shown for end in (head, tail)}, {kind for _, kind, _ in shown}
    questions = {(node, kind) for node, kind, _ in map(turn, tests) if node in nodes and kind in kinds}
    call([*ask, "--side", side, "--for-file", write(work / "for.csv", "node,type", sorted(questions)), "--out", str(work / "out.csv")])
    lists: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in table(work / "out"):
        node, kind, answer = triple = turn((row["source"], row["type"], row["target"]))
        if (node, kind) not in questions or triple in known:
            sys.exit("a row answers no question, or is a known link")
        known.add(triple)
        lists[node, kind].append(answer)
    found = []
    for node, kind, answer in map(turn, tests):
        rivals = [other for other in lists[node, kind] if other == answer or (node, kind, other) not in true]
        found.append(rivals.index(answer) + 1 if answer in rivals else float("inf"))
    return found


def main() -> None:
    words, options = split_words()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    for name, default in (("--tests", 2000), ("--top", 200), ("--seed", 0)):
        parser.add_argument(name, type=int, default=default)
    args = parser.parse_args(words)
    asked = args.data / "other" if (args.data / "other").exists() else args.data
    parts = [triples(args.data, "train"), *(triples(asked, part) for part in ("train", "valid", "test"))]
    train, shown, valid, test = renamed(parts, random.Random(args.seed))
    with tempfile.TemporaryDirectory() as folder:
        work, header, typed = Path(folder), "source,type,target", ["--type-column", "type"]
        graph, model = write(work / "train.csv", header, train), str(work / "m.ritz")
        ask = ["suggest", model, "--top", str(args.top)]
        if asked != args.data:
            ask += ["--graph", write(work / "other.csv", header, shown), *typed]
        started = time.monotonic()
        call(["train", graph, *typed, "--directed", *options, "--out", model])
        trained = time.monotonic()
        tails, heads = (ranks(work, ask, side, shown, valid + test, test[: args.tests or None]) for side in ("source", "target"))
        seconds = {"train seconds": round(trained - started, 1), "seconds": round(time.monotonic() - started, 1)}
    both = tails + heads
    result = {"mrr": mean(1 / r for r in both), "tail mrr": mean(1 / r for r in tails)}
    result |= {f"hits@{k}": mean(r <= k for r in both) for k in (1, 10)}
    print(json.dumps({"data": args.data.name, **{name: round(100 * x, 2) for name, x in result.items()}, **seconds}))


if __name__ == "__main__":
    main()
