#!/usr/bin/env python3
"""Times `train` on generated graphs with a node table, with ten times the nodes and then ten times the columns.

Nodes lie in a square, and link to near ones, mostly of their own team. All but three columns are noise.
The command under test is $RITZ (default ./ritz).
"""
import argparse
import math
import random
import tempfile
import time
from pathlib import Path

from measure import call, write

TEAMS = 5
TRIES = 12


def seconds(nodes: int, columns: int, work: Path) -> float:
    rng, side = random.Random(0), math.isqrt(nodes)
    teams = [rng.randrange(TEAMS) for _ in range(side * side)]
    rows, links = [], []
    for node, team in enumerate(teams):
        x, y = divmod(node, side)
        noise = [rng.randrange(20) if column % 2 else round(rng.random(), 4) for column in range(columns - 3)]
        rows.append((node, round(x + rng.random(), 3), round(y + rng.random(), 3), team, *noise))
        for _ in range(TRIES):
            a, b = x + round(rng.gauss(0, 2)), y + round(rng.gauss(0, 2))
            if 0 <= a < side and 0 <= b < side and (teams[a * side + b] == team or rng.random() < 0.1):
                links.append((node, a * side + b))
    header = ",".join(["node", "x", "y", "team", *(f"c{column}" for column in range(columns - 3))])
    edges, table = write(work / "edges.csv", "source,target", links), write(work / "nodes.csv", header, rows)
    started = time.monotonic()
    call(["train", edges, "--nodes", table, "--weight-column", "none", "--out", str(work / "model.ritz")])
    return time.monotonic() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=10_000)
    parser.add_argument("--columns", type=int, default=10)
    args = parser.parse_args()
    print("| Nodes | Columns | Seconds |\n| --- | --- | --- |")
    for nodes, columns in ((args.nodes, args.columns), (10 * args.nodes, args.columns), (args.nodes, 10 * args.columns)):
        with tempfile.TemporaryDirectory() as work:
            print(f"| {nodes} | {columns} | {seconds(nodes, columns, Path(work)):.1f} |", flush=True)


if __name__ == "__main__":
    main()
