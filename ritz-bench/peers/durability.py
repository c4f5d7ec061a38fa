#!/usr/bin/env python3
"""Tries to make `serve --live` lose a change, on a server of its own on loopback. It needs Linux, and ends with an error if it can.

  durability.py kills [--count 50]   kills the server at random moments under writes; sometimes cuts the log inside a record too
  durability.py full                 writes until the log may grow no more, by a limit on the size of files
  durability.py memory               makes a million changes that cancel out, and prints the live heap on the way

Each batch adds two links, under its own key. After each restart every acknowledged batch must be there, any other whole or
not at all, and a retry must not count twice.
"""
import argparse
import http.client
import json
import random
import re
import resource
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

from measure import call, command, write

NODES = 300


class Server:
    def __init__(self, model: Path, most_bytes: int = resource.RLIM_INFINITY) -> None:
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self.port = free.getsockname()[1]
        self.process = subprocess.Popen(command(["serve", str(model), "--live", "--port", str(self.port)]), stderr=subprocess.DEVNULL)
        while not self.is_up():
            if self.process.poll() is not None:
                sys.exit("the server did not start")
            time.sleep(0.1)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (most_bytes, resource.RLIM_INFINITY))

    def is_up(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def post(self, path: str, body: dict[str, Any], key: str | None = None) -> tuple[int, Any]:
        link = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            link.request("POST", path, json.dumps(body), {"Idempotency-Key": key} if key else {})
            reply = link.getresponse()
            return reply.status, json.load(reply)
        finally:
            link.close()

    def add(self, batch: int) -> tuple[int, Any]:
        return self.post("/v1/links", {"add": [{"source": a, "target": b} for a, b in links_of(batch)]}, f"batch-{batch}")

    def has(self, batches: range) -> list[int]:
        """How many links of each batch are there."""
        known: list[bool] = []
        for start in range(0, len(batches), 2000):
            pairs = [link for batch in batches[start : start + 2000] for link in links_of(batch)]
            known += [row["known"] for row in self.post("/v1/score", {"pairs": pairs, "unknown": "skip"})[1]]
        return [a + b for a, b in zip(known[::2], known[1::2], strict=True)]

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def links_of(batch: int) -> list[tuple[str, str]]:
    return [(f"a{batch}", f"n{batch % NODES}"), (f"b{batch}", f"n{batch * 7 % NODES}")]


def require(met: bool, fault: str, server: Server) -> None:
    if not met:
        server.kill()
        sys.exit(fault)


def kills(model: Path, count: int, rng: random.Random) -> None:
    acknowledged, found_unacknowledged = 0, 0
    for turn in range(count + 1):
        server = Server(model)
        *earlier, last = server.has(range(acknowledged + 1))
        require(set(earlier) <= {2} and last != 1, f"after {turn} kills a batch is lost or half applied", server)
        found_unacknowledged += last == 2
        require(server.add(acknowledged)[1]["repeated"] == (last == 2), "a retry was miscounted", server)
        acknowledged += 1
        killer = threading.Timer(rng.uniform(0.02, 0.6) if turn < count else 0, server.kill)
        killer.start()
        try:
            while server.add(acknowledged)[0] == 200:
                acknowledged += 1
        except (OSError, http.client.HTTPException, ValueError):
            killer.join()
        if turn % 5 == 0:
            log = Path(f"{model}.live", "log")
            record = log.read_bytes().splitlines()[-1]
            with log.open("ab") as file:
                file.write(record[: rng.randrange(1, len(record))])
    print(f"{count} kills: all {acknowledged} acknowledged batches are there, as were {found_unacknowledged} whole unacknowledged ones")


def full(model: Path) -> None:
    server, acknowledged = Server(model, 100_000), 0
    while (status := server.add(acknowledged)[0]) == 200:
        acknowledged += 1
    wanted = [2] * acknowledged + [0]
    require(status == 507 and server.has(range(acknowledged + 1)) == wanted, "a refused batch is in force", server)
    server.kill()
    server = Server(model)
    require(server.has(range(acknowledged + 1)) == wanted and server.add(acknowledged)[0] == 200, "the log did not recover", server)
    server.kill()
    print(f"a full disk: {acknowledged} batches were acknowledged and kept, and the next was refused whole")


def memory(model: Path) -> None:
    server, size = Server(model), 1000
    for batch in range(500):
        links = [{"source": f"x{batch}-{i}", "target": f"n{i % NODES}"} for i in range(size)]
        for action in ("add", "remove"):
            require(server.post("/v1/links", {action: links})[0] == 200, "a change was refused", server)
        if batch % 100 == 99:
            server.post("/v1/refresh", {})
            histogram = subprocess.run(["jcmd", str(server.process.pid), "GC.class_histogram"], capture_output=True, text=True, check=True)
            print(f"{2 * size * (batch + 1)} changes: {int(re.findall(r'[0-9]+', histogram.stdout)[-1]) / 2**20:.1f} MiB", flush=True)
    server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["kills", "full", "memory"])
    parser.add_argument("--count", type=int, default=50)
    args, rng = parser.parse_args(), random.Random(0)
    with tempfile.TemporaryDirectory() as work:
        links = [(f"n{node}", f"n{(node + rng.randrange(1, 12)) % NODES}") for node in range(NODES) for _ in range(4)]
        model = Path(work, "model.ritz")
        call(["train", write(Path(work, "links.csv"), "source,target", links), "--epochs", "1", "--out", str(model)])
        if args.task == "kills":
            kills(model, args.count, rng)
        else:
            {"full": full, "memory": memory}[args.task](model)


if __name__ == "__main__":
    main()
