#!/usr/bin/env python3
"""Prints the figures for large graphs: trains on synthetic ones, then asks the saved models. Linux only."""
import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RITZ = shlex.split(os.environ.get("RITZ", shlex.quote(str(ROOT / "ritz"))))
BENCH = shlex.split(os.environ.get("RITZ_BENCH", shlex.quote(str(HERE.parent / "run"))))
ROWS_A_NODE = 10
OPENINGS = 7


@dataclass
class Cost:
    wall: float
    cpu: float

    def over(self, other: "Cost") -> str:
        return f"{self.wall / other.wall:.2f} in time, {self.cpu / other.cpu:.2f} in CPU time"


def run(command: list[str | Path], heap: str, *, quiet: bool = False) -> Cost:
    start = time.monotonic()
    output = subprocess.DEVNULL if quiet else None
    process = subprocess.Popen(command, env={**os.environ, "JAVA_OPTS": f"-Xmx{heap}"}, stdout=output, stderr=output)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {shlex.join(map(str, command))}")
    return Cost(time.monotonic() - start, usage.ru_utime + usage.ru_stime)


def measure(title: str, command: list[str | Path], heap: str) -> Cost:
    cost = run(command, heap)
    print(f"{title}, in {heap}: {cost.wall:.1f} s, {cost.cpu:.1f} CPU s", flush=True)
    return cost


def graph_of(rows: int, folder: Path) -> Path:
    graph = folder / f"{rows}.csv"
    if not graph.exists():
        with graph.open("w") as out:
            subprocess.run([sys.executable, HERE / "make_graph.py", str(rows // ROWS_A_NODE), str(rows)], stdout=out, check=True)
    return graph


def opening(model: Path, folder: Path) -> None:
    """From the start of the process to its first answer, in turns with the model of the README's example."""
    example = folder / "flights.ritz"
    run([*RITZ, "train", ROOT / "examples/flights.csv", "--out", example], "512m", quiet=True)
    asked = [(model, "n1000"), (example, "SFO")]
    turns = [[run([*RITZ, "suggest", file, "--for", node], "512m", quiet=True).wall for file, node in asked] for _ in range(OPENINGS)]
    large, small = (statistics.median(seconds) for seconds in zip(*turns, strict=True))
    print(f"opening, in 512m: {large:.2f} s, the example's model {small:.2f} s, ratio {large / small:.2f}", flush=True)


def train_and_ask(name: str, ritz: list[str], rows: int, heap: str, steps: str, folder: Path) -> dict[str, Cost]:
    model = folder / f"{name}-{rows}.ritz"
    costs = {"train": measure(f"{name} trains", [*ritz, "train", graph_of(rows, folder), "--out", model], heap)}
    print(f"model file: {model.stat().st_size / 2**20:.0f} MB", flush=True)
    if "all" in steps:
        costs["suggest"] = measure(f"{name} suggests for all nodes", [*ritz, "suggest", model, "--out", folder / "all.csv"], heap)
    return costs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="+", metavar="ROWS:HEAP", help="such as 10000000:2g")
    parser.add_argument("--steps", default="opening,latency,all", help="what to measure after training (default: %(default)s)")
    parser.add_argument("--peer", type=shlex.split, help="the command of another release, which is given a heap of 8 GB")
    parser.add_argument("--keep", type=Path, help="a folder for the graphs and the models; a graph found there is used")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = args.keep or Path(temporary)
        for size in args.sizes:
            digits, heap = size.split(":")
            rows = int(digits)
            print(f"{rows:,} rows", flush=True)
            costs = train_and_ask("ritz", RITZ, rows, heap, args.steps, folder)
            if "opening" in args.steps:
                opening(folder / f"ritz-{rows}.ritz", folder)
            if "latency" in args.steps:
                run([*BENCH, "latency", folder / f"ritz-{rows}.ritz"], heap)
            if args.peer:
                for step, cost in train_and_ask("peer", args.peer, rows, "8g", args.steps, folder).items():
                    print(f"{step}, peer / ritz: {cost.over(costs[step])}", flush=True)


if __name__ == "__main__":
    main()
