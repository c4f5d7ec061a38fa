#!/usr/bin/env python3
"""Times `train` on a tenth of a table of triples and on all of it, and then single questions to a warm server.

DATA has train.tsv.gz. The command under test is $RITZ (default ./ritz), and gets a heap of 4 GB.
"""
import argparse
import os
import random
import socket
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from measure import call, command, write
from typed import Triple, triples

QUESTIONS = 1000


def train(links: list[Triple], model: Path) -> float:
    graph = write(model.with_suffix(".csv"), "head,relation,tail", links)
    started = time.monotonic()
    call(["train", graph, "--out", str(model)])
    return time.monotonic() - started


def milliseconds(model: Path, links: list[Triple]) -> list[float]:
    """Of the second half of the questions, ascending."""
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    server = subprocess.Popen(command(["serve", str(model), "--port", str(port)]), stderr=subprocess.DEVNULL)
    local, times = build_opener(ProxyHandler({})), list[float]()
    try:
        while len(times) < 2 * QUESTIONS and server.poll() is None:
            head, kind, tail = links[len(times)]
            node, side = (head, "source") if len(times) % 2 else (tail, "target")
            started = time.monotonic()
            try:
                local.open(f"http://127.0.0.1:{port}/v1/suggest?{urlencode({'node': node, 'type': kind, 'side': side})}").read()
                times.append(1000 * (time.monotonic() - started))
            except URLError as failure:
                if times or isinstance(failure, HTTPError):
                    raise
                time.sleep(0.5)
    finally:
        server.terminate()
    return sorted(times[QUESTIONS:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    links = triples(parser.parse_args().data, "train")
    random.Random(0).shuffle(links)
    os.environ["JAVA_OPTS"] = "-Xmx4g"
    with tempfile.TemporaryDirectory() as work:
        model = Path(work) / "model.ritz"
        for count in (len(links) // 10, len(links)):
            print(f"train on {count} triples: {train(links[:count], model):.0f} s", flush=True)
        times = milliseconds(model, links)
    print(f"a warm question: median {median(times):.1f} ms, 95% within {times[len(times) * 95 // 100]:.1f} ms")


if __name__ == "__main__":
    main()
