#!/usr/bin/env python3
"""Measures `--repeats` on a shop's orders: the products that customers buy from a day on, against buying again.

DATA has orders.csv with the columns customer, product, order_id, quantity and date. Returns are left out. `buying again` lists
the products that a customer had in most orders, the latest first among equals. Prints precision@10 in percent, as JSON.
"""
import argparse
import json
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean

from measure import call, table, write

TOP = 10


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--cut", default="2011-10-15")
    parser.add_argument("--seed", default="0")
    args = parser.parse_args()
    rows = [(row["customer"], row["product"], row["date"]) for row in table(args.data / "orders") if int(row["quantity"]) > 0]
    past = [row for row in rows if row[2] < args.cut]
    dates: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for customer, product, date in past:
        dates[customer][product].add(date)
    wanted: dict[str, set[str]] = defaultdict(set)
    for customer, product, date in rows:
        if date >= args.cut and customer in dates:
            wanted[customer].add(product)
    listed: dict[str, list[str]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as work:
        graph = write(Path(work, "orders.csv"), "customer,product,date", past)
        call(["suggest", graph, "--bipartite", "--repeats", "--seed", args.seed, "--out", f"{work}/out.csv"])
        for row in table(Path(work, "out")):
            listed[row["source"]].append(row["target"])
    again = {who: [p for _, _, p in sorted(((len(seen), max(seen), p) for p, seen in own.items()), reverse=True)] for who, own in dates.items()}
    found = {name: mean(len(own.intersection(lists[who][:TOP])) / TOP for who, own in wanted.items()) for name, lists in (("ritz", listed), ("buying again", again))}
    print(json.dumps({"customers": len(wanted), **{name: round(100 * share, 2) for name, share in found.items()}}))


if __name__ == "__main__":
    main()
