#!/usr/bin/env python3
"""Measures how ritz uses two sides' traits, on a generated web of plants and pollinators.

  traits.py [--seeds 0,1,2] [--no-traits] [-- RITZ OPTIONS]

A pollinator visits a flower only if its tongue is at least as long as the corolla and their months are close. Ritz sees
1,500 visits and both trait tables, and lists its best 300 pairs. A pair comes true if three times as much watching finds
it. `best precision` is what the true rates would reach. The command under test is $RITZ (default ./ritz).
"""
import argparse
import json
import math
import random
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean

from measure import call, split_words, table, write


def species(letter: str, count: int, rng: random.Random) -> dict[str, tuple[float, int, float]]:
    """Each one's length, month and abundance."""
    return {f"{letter}{i}": (round(rng.lognormvariate(2, 0.7), 1), rng.randint(3, 10), rng.lognormvariate(0, 1)) for i in range(count)}


def rate(plant: tuple[float, int, float], bee: tuple[float, int, float]) -> float:
    spare, apart = math.log(bee[0] / plant[0]), abs(bee[1] - plant[1])
    return plant[2] * bee[2] * math.exp(-(spare**2) / 0.6 - apart**2 / 3) * (spare >= 0 and apart <= 2)


def trial(rng: random.Random, traits: bool, options: list[str], work: Path) -> dict[str, float]:
    plants, bees = species("P", 100, rng), species("B", 150, rng)
    rates = {(p, b): rate(plants[p], bees[b]) for p in plants for b in bees}
    seen, later = (Counter(rng.choices(list(rates), list(rates.values()), k=visits)) for visits in (1500, 4500))
    edges = write(work / "web.csv", "source,target,weight", [(*pair, visits) for pair, visits in seen.items()])
    columns = 3 if traits else 1
    for flag, header, side in (("--nodes", "plant,corolla,flowers", plants), ("--target-nodes", "bee,tongue,flies", bees)):
        rows = [(name, *cells)[:columns] for name, cells in side.items()]
        options = [*options, flag, write(work / f"{flag[2:]}.csv", ",".join(header.split(",")[:columns]), rows)]
    call(["suggest", edges, "--bipartite", "--overall", "--top", "300", *options, "--out", str(work / "out.csv")])
    found = table(work / "out")
    pairs = [(row["source"], row["target"]) for row in found]
    best = sorted(rates.keys() - seen.keys(), key=lambda pair: -rates[pair])[:300]
    return {
        "precision": sum(pair in later and pair not in seen for pair in set(pairs)) / 300,
        "best precision": mean(pair in later for pair in best),
        "impossible": mean(rates[pair] == 0 for pair in pairs),
        "mean confidence": mean(float(row["confidence"]) for row in found),
    }


def main() -> None:
    words, options = split_words()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seeds", default="0,1,2")
    parser.add_argument("--no-traits", action="store_true")
    args = parser.parse_args(words)
    with tempfile.TemporaryDirectory() as work:
        runs = [trial(random.Random(int(seed)), not args.no_traits, options, Path(work)) for seed in args.seeds.split(",")]
    print(json.dumps({name: round(100 * mean(run[name] for run in runs), 2) for name in runs[0]}))


if __name__ == "__main__":
    main()
