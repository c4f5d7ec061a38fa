#!/usr/bin/env python3
"""Measures `audit` from outside: plants false links, and sees whether they come first. With --time, times it against `train`.

The ends of a planted link are drawn from those of real links, so degrees do not give it away. `precision` is the planted
share of the first rows, as many as were planted. Prints JSON, in percent. Words after `--` go to the command.
"""
import argparse
import json
import random
import tempfile
import time
from pathlib import Path
from statistics import mean

from measure import call, neighbours, non_links, pair_metrics, pairs_in, split_words, table, write


def planted(data: Path, share: float, rng: random.Random, options: list[str], work: Path) -> dict[str, float]:
    real = sorted({(min(link), max(link)) for link in pairs_in(data / "edges")})
    ends = [end for link in real for end in link]
    name = dict(zip(sorted(set(ends)), rng.sample(range(len(set(ends))), len(set(ends))), strict=True))
    false = {frozenset((name[a], name[b])) for a, b in non_links(real, ends, ends, int(share * len(real)), rng)}
    links = sorted((min(link), max(link)) for link in [*false, *(frozenset((name[a], name[b])) for a, b in real)])
    call(["audit", write(work / "edges.csv", "source,target", links), "--top", str(len(links)), *options, "--out", str(work / "out.csv")])
    rows = table(work / "out")
    order = [frozenset((int(row["source"]), int(row["target"]))) for row in rows]
    around = neighbours(links)

    def auc(trust: dict[frozenset[int], float]) -> float:
        return pair_metrics([score for link, score in trust.items() if link not in false], [trust[link] for link in false])["auc"]

    return {
        "auc": auc({link: place for place, link in enumerate(order)}),
        "ra auc": auc({frozenset((a, b)): sum(1 / len(around[c]) for c in around[a] & around[b]) for a, b in links}),
        "precision": len(false.intersection(order[: len(false)])) / len(false),
        "mean confidence": mean(float(row["confidence"]) for row in rows[: len(false)]),
    }


def seconds(words: list[str]) -> float:
    started = time.monotonic()
    call(words)
    return round(time.monotonic() - started, 1)


def main() -> None:
    words, options = split_words()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with edges.csv; with --time, a graph's file")
    parser.add_argument("--share", type=float, default=0.05)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--time", action="store_true")
    args = parser.parse_args(words)
    with tempfile.TemporaryDirectory() as work:
        if args.time:
            outputs = {"train": "model.ritz", "audit": "out.csv"}
            print(json.dumps({job: seconds([job, str(args.data), *options, "--out", f"{work}/{out}"]) for job, out in outputs.items()}))
        else:
            found = planted(args.data, args.share, random.Random(args.seed), options, Path(work))
            print(json.dumps({"data": args.data.name, **{key: round(100 * share, 2) for key, share in found.items()}}))


if __name__ == "__main__":
    main()
