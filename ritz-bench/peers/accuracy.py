#!/usr/bin/env python3
"""Prints the accuracy tables of docs/reference/performance.md for the command in $RITZ (default ./ritz), a row at a time."""
import argparse
import json
import subprocess
import sys
from pathlib import Path

THREE, FIVE = "--seeds 0,1,2", "--seeds 0,1,2,3,4"

# task, data set, options of measure.py, options of the command, metric
ROWS = [
    ("pairs", "cora", THREE, "", "hits@100"),
    ("pairs", "citeseer", THREE, "", "hits@100"),
    ("pairs", "pubmed", THREE, "", "hits@100"),
    ("pairs", "usair", f"--protocol seal {FIVE}", "", "auc"),
    ("pairs", "celegans", f"--protocol seal {FIVE}", "", "auc"),
    ("pairs", "power", f"--protocol seal {FIVE}", "", "auc"),
    ("pairs", "ogbl-ddi", f"--protocol fixed {THREE}", "", "hits@20"),
    ("top", "cora", THREE, "", "recall@10"),
    ("top", "yeast", THREE, "", "recall@10"),
    ("top", "pb", THREE, "", "recall@10"),
    ("top", "facebook", "", "", "recall@10"),
    ("top", "github", "", "", "recall@10"),
    ("top", "movielens", "", "--bipartite", "recall@10"),
    ("top", "collegemsg", f"--split time {FIVE}", "", "recall@10"),
    ("top", "mathoverflow", "--split time", "", "recall@10"),
    ("top", "gowalla", "--split fixed --top 20 --sources 30000", "--bipartite", "recall@20"),
    ("top", "wiki-vote", "--arcs", "--directed", "recall@10"),
    ("top", "bitcoin-otc", "--arcs --split time", "--directed", "recall@10"),
    ("top", "roads", "", "", "recall@10"),
    ("top", "vessel-sample", "", "", "recall@10"),
    ("pairs", "vessel-sample", f"--protocol near {THREE}", "", "auc"),
    ("top", "reed", "", "", "recall@10"),
    ("top", "reed", "--split cold", "", "recall@10"),
    ("top", "cora", "--split cold", "", "recall@10"),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the data sets")
    parser.add_argument("rows", nargs="*", help="rows to run, such as top:yeast (default: all)")
    args = parser.parse_args()
    print("| Task | Graph | Options | Metric | Result | Seconds a seed |\n| --- | --- | --- | --- | --- | --- |")
    for task, name, options, passed, metric in ROWS:
        if args.rows and f"{task}:{name}" not in args.rows:
            continue
        measure = [sys.executable, str(Path(__file__).with_name("measure.py")), task, str(args.data / name)]
        done = subprocess.run([*measure, *options.split(), "--", *passed.split()], stdout=subprocess.PIPE, check=True)
        found = json.loads(done.stdout)
        shown = f"{options} {passed}".strip()
        print(f"| {task} | {name} | {shown} | {metric} | {found[metric]} | {found['seconds']} |", flush=True)


if __name__ == "__main__":
    main()
