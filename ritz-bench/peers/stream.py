#!/usr/bin/env python3
"""Measures a running ritz from outside: it is asked who comes next, then told what happened, batch by batch.

  stream.py DATA [--batch 200] [--heuristic-only] [-- RITZ OPTIONS]

DATA has events.csv.gz, in time order. Ritz trains on the first 85% and is served on loopback. The next event is ranked
among all targets, earlier partners included, as in the Temporal Graph Benchmark; beyond the top 100, or for a source
never seen, it is a miss. A batch never ends within one moment. `recency mrr` is the heuristic to beat: a source's own
partners from the latest back, then everyone's. Prints JSON, in percent.
"""
import argparse
import http.client
import json
import random
import socket
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from statistics import mean, median
from typing import Any

from measure import call, command, split_words, table, write

Event = tuple[str, str, float]
TOP = 100


class Recency:
    def __init__(self) -> None:
        self.own: dict[str, dict[str, None]] = defaultdict(dict)
        self.anyone: dict[str, None] = {}

    def add(self, events: list[Event]) -> None:
        for source, target, _ in events:
            for seen in (self.own[source], self.anyone):
                seen.pop(target, None)
                seen[target] = None

    def top(self, source: str) -> list[str]:
        own = self.own[source]
        return list(islice(chain(reversed(own), (t for t in reversed(self.anyone) if t not in own and t != source)), TOP))


@contextmanager
def served(model: str) -> Iterator[int]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = subprocess.Popen(command(["serve", model, "--port", str(port), "--live"]), stdout=subprocess.DEVNULL)
    try:
        while socket.socket().connect_ex(("127.0.0.1", port)):
            if server.poll() is not None:
                sys.exit(f"serve exits {server.returncode}")
            time.sleep(0.2)
        yield port
    finally:
        server.terminate()
        server.wait()


def post(port: int, path: str, body: dict[str, Any]) -> Any:
    link = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
    link.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
    reply = link.getresponse()
    if reply.status != 200:
        sys.exit(f"{path} gives {reply.status}: {reply.read()[:200]!r}")
    return json.load(reply)


def end_of(events: list[Event], at: int) -> int:
    while at < len(events) and events[at][2] == events[at - 1][2]:
        at += 1
    return at


def batches(events: list[Event], start: int, size: int) -> Iterator[list[Event]]:
    while start < len(events):
        end = end_of(events, start + size)
        yield events[start:end]
        start = end


def reciprocal_ranks(batch: list[Event], lists: dict[str, list[str]]) -> list[float]:
    """A source's other targets of the same moment are no rivals."""
    together = set(batch)
    rivals = ((b, [t for t in lists.get(a, [])[:TOP] if t == b or (a, t, when) not in together]) for a, b, when in batch)
    return [1 / (ranked.index(target) + 1) if target in ranked else 0 for target, ranked in rivals]


def main() -> None:
    words, options = split_words()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--batch", type=int, default=200)
    parser.add_argument("--heuristic-only", action="store_true")
    args = parser.parse_args(words)
    rows = [row for row in table(args.data / "events") if row["source"] != row["target"]]
    nodes = sorted({row[end] for row in rows for end in ("source", "target")})
    name = {node: f"n{i}" for i, node in enumerate(random.Random(0).sample(nodes, len(nodes)))}
    events = [(name[row["source"]], name[row["target"]], float(row["time"])) for row in rows]
    cut = end_of(events, int(0.85 * len(events)))

    recency, plain = Recency(), list[float]()
    recency.add(events[:cut])
    for batch in batches(events, cut, args.batch):
        plain += reciprocal_ranks(batch, {a: recency.top(a) for a, _, _ in batch if recency.own[a]})
        recency.add(batch)
    result: dict[str, object] = {"data": args.data.name, "recency mrr": round(100 * mean(plain), 2)}
    if not args.heuristic_only:
        found, adding, seen = list[float](), list[float](), {a for a, _, _ in events[:cut]}
        with tempfile.TemporaryDirectory() as work:
            model = f"{work}/m.ritz"
            call(["train", write(Path(work, "events.csv"), "source,target,time", events[:cut]), "--repeats", *options, "--out", model])
            with served(model) as port:
                for batch in batches(events, cut, args.batch):
                    asked, lists = sorted(seen & {a for a, _, _ in batch}), defaultdict(list)
                    for at in range(0, len(asked), 10):
                        for row in post(port, "/v1/suggest", {"node": asked[at : at + 10], "top": TOP}):
                            lists[row["source"]].append(row["target"])
                    found += reciprocal_ranks(batch, lists)
                    started = time.monotonic()
                    post(port, "/v1/links", {"add": [{"source": a, "target": b, "time": when} for a, b, when in batch]})
                    adding.append(time.monotonic() - started)
                    seen |= {a for a, _, _ in batch}
        result |= {"mrr": round(100 * mean(found), 2), "ms to add a batch": round(1000 * median(adding), 1)}
    print(json.dumps(result))


if __name__ == "__main__":
    main()
