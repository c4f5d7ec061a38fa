#!/usr/bin/env python3
"""Prints the costs in docs/spark.md: trains on Spark, then suggests for all nodes there and with ./ritz. Needs NumPy.

Start-up is what the same command takes on the example graph with the model ra.
"""
import argparse
import json
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from runs import ROOT, Cost, ritz, spark_cluster

LINKS_A_NODE = 10


def show(title: str, cost: Cost) -> Cost:
    memory = f", executor heap {cost.heap} MB, shuffle {cost.shuffled / 2**20:.1f} MB" if cost.heap else ""
    print(f"{title}: {cost.wall:.1f} s, {cost.cpu:.1f} CPU s{memory}", flush=True)
    return cost


def train(links: int, model: Path, args: argparse.Namespace, work: Path) -> None:
    graph = work / f"{links}.csv"
    with graph.open("w") as out:
        maker = [sys.executable, ROOT / "ritz-bench/peers/make_graph.py", str(links // LINKS_A_NODE), str(links)]
        subprocess.run(maker, stdout=out, check=True)
    show("Spark trains", spark_cluster(args.cores, args.memory, "train", graph, "--out", model))


def suggest(title: str, model: Path, args: argparse.Namespace, work: Path) -> tuple[Cost, Cost]:
    out = work / model.stem
    words = ["suggest", model]
    if args.sample:
        with zipfile.ZipFile(model) as entries:
            names = json.loads(entries.read("names.json"))["sources"]
        drawn = random.Random(0).sample(names, min(args.sample, len(names)))
        Path(f"{out}-nodes.csv").write_text("\n".join(["node", *drawn, ""]))
        words += ["--for-file", f"{out}-nodes.csv"]
    return (
        show(f"./ritz {title}", ritz(args.cores, *words, "--out", f"{out}-alone.csv")),
        show(f"Spark {title}", spark_cluster(args.cores, args.memory, *words, "--out", out)),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("links", type=int, nargs="+", help="rows of each synthetic graph")
    parser.add_argument("--cores", type=int, default=2)
    parser.add_argument("--memory", type=int, default=2048, help="MB of the driver, and of the executor")
    parser.add_argument("--models", type=Path, help="a folder to keep the models in; one found there is not trained")
    parser.add_argument("--sample", type=int, help="suggest for so many random nodes, not for all")
    parser.add_argument("--train-only", action="store_true")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        models = {links: (args.models or work).resolve() / f"{links}.ritz" for links in args.links}
        for links, model in models.items():
            if not model.exists():
                print(f"{links:,} rows", flush=True)
                train(links, model, args, work)
        if args.train_only:
            return
        tiny = work / "tiny.ritz"
        ritz(args.cores, "train", ROOT / "examples/flights.csv", "--model", "ra", "--out", tiny)
        alone_start, spark_start = suggest("starts", tiny, args, work)
        for links, model in models.items():
            print(f"{links:,} rows, model file {model.stat().st_size / 2**20:.0f} MB", flush=True)
            alone, spark = suggest("suggests", model, args, work)
            print("CPU s of the tasks:", *(f"{seconds:.1f}" for seconds in spark.last_tasks_cpu))
            wall = (spark.wall - spark_start.wall) / (alone.wall - alone_start.wall)
            cpu = (spark.cpu - spark_start.cpu) / (alone.cpu - alone_start.cpu)
            print(f"Spark / ./ritz, start-up aside: {wall:.2f} in time, {cpu:.2f} in CPU time", flush=True)


if __name__ == "__main__":
    main()
