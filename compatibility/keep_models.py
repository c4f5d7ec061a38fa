#!/usr/bin/env python3
"""Keeps a small model of each method and of each kind of graph, with its answers: keep_models.py RITZ FOLDER. `keep` runs it."""

import json
import random
import re
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from pathlib import Path

RITZ, KEPT = sys.argv[1], Path(sys.argv[2])
PLAIN = "source,target"
NODES = ["n1", "n20", "n41"]
LEARNED = [
    "llwlc",
    "lanczosnet",
    "gcn",
    "sage",
    "seal",
    "neo-gnn",
    "nbfnet",
    "buddy",
    "ncn",
    "ncnc",
    "gae",
    "vgae",
    "cgae",
    "dgae",
    "mgae",
]
HEURISTICS = ["cn", "aa", "ra", "jaccard", "pa", "katz", "ppr", "simrank"]

Rows = Sequence[Sequence[object]]


def links(nodes: int, count: int, target: str = "n") -> list[tuple[str, str]]:
    """Distinct pairs, mostly within communities of 12 nodes."""
    draw = random.Random(nodes)
    found: dict[tuple[int, int], None] = {}
    while len(found) < count:
        u = len(found) % nodes
        v = u // 12 * 12 + draw.randrange(12) if draw.random() < 0.8 else draw.randrange(nodes)
        if u != v and v < nodes and (v, u) not in found:
            found[u, v] = None
    return [(f"n{u}", f"{target}{v}") for u, v in found]


def pairs(target: str = "n") -> list[tuple[str, str]]:
    return [(f"n{i}", f"{target}{i * i % 7 + 3 * i + 1}") for i in range(12)]


def write(file: Path, header: str, rows: Rows) -> Path:
    file.write_text("".join(",".join(map(str, row)) + "\n" for row in [header.split(","), *rows]))
    return file


def ritz(*words: object) -> None:
    subprocess.run([RITZ, *map(str, words), "--quiet"], check=True)


def train(graph: Path, file: Path, *options: object) -> None:
    file.parent.mkdir(exist_ok=True)
    epochs = [] if file.stem in [*HEURISTICS, "recency", "rules", "complex"] else ["--epochs=2"]
    ritz("train", graph, "--model", file.stem, *epochs, *options, "--out", file)


def keep(
    kind: str,
    graph: Path,
    *options: object,
    models: Iterable[str] = ("llwlc-plus",),
    asked: Rows = (),
    nodes: Iterable[str] = NODES,
) -> None:
    folder, asked = KEPT / kind, asked or pairs()
    for model in models:
        file = folder / f"{model}.ritz"
        train(graph, file, *options)
        scored = write(folder / "pairs.csv", PLAIN if len(asked[0]) == 2 else "source,type,target", asked)
        ritz("score", file, scored, "--out", folder / f"{model}-scores.csv")
        ritz("suggest", file, *(f"--for={node}" for node in nodes), "--top=5", "--out", folder / f"{model}-suggestions.csv")


def keep_changes(graph: Path, *options: object) -> None:
    """Keeps the folder in which a live server logs its changes, and what the server then answered."""
    keep("live", graph, *options)
    file = KEPT / "live" / "llwlc-plus.ritz"
    batches = [
        {"add": [{"source": "n1", "target": "fresh", "weight": 4, "time": "2025-06-01"}, {"source": "fresh", "target": "n2"}]},
        {"remove": [dict(zip(["source", "target"], links(60, 260)[1], strict=True))]},
    ]
    with subprocess.Popen(
        [RITZ, "serve", str(file), "--live", "--port=0"], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        try:
            root = next(found[0] for line in server.stdout or [] if (found := re.search(r"http://[\w.]+:\d+", line)))
            for number, batch in enumerate(batches):
                request = urllib.request.Request(
                    f"{root}/v1/links", json.dumps(batch).encode(), {"Idempotency-Key": f"batch-{number}"}
                )
                urllib.request.urlopen(request).close()
            urllib.request.urlopen(f"{root}/v1/refresh", b"").close()
            with urllib.request.urlopen(f"{root}/v1/suggest?node=n1&node=fresh&format=csv") as answer:
                file.with_name("changed-suggestions.csv").write_bytes(answer.read())
        finally:
            server.terminate()


def main(work: Path) -> None:
    def graph(header: str, rows: Rows) -> Path:
        return write(work / "links.csv", header, rows)

    arcs = links(60, 260)
    arcs += [(v, u) for u, v in arcs[::4]]
    events = [(u, v, 1 + i % 5, date(2024, 1, 1) + timedelta(i)) for i, (u, v) in enumerate(arcs + arcs[::7])]
    timed = f"{PLAIN},weight,time"
    people = [(f"n{i}", f"Person {i}", f"group {i // 12}", i * 37 % 100 / 10, 40 + i / 50, i // 12 - 70.5) for i in range(60)]
    people.append(("new", "Newcomer", "group 1", 2.5, 40.3, -69.5))
    table = write(work / "nodes.csv", "id,name,group,size,latitude,longitude", people)

    keep("methods", graph(PLAIN, links(60, 150)), "--nodes", table, models=LEARNED + HEURISTICS)
    keep("plain", graph(PLAIN, links(120, 504)), models=["llwlc-plus", "gcn"])
    keep("directed", graph(PLAIN, arcs), "--directed")
    keep("two-sided", graph(PLAIN, links(60, 300, "t")), "--bipartite", asked=pairs("t"))
    keep(
        "featured",
        graph(PLAIN, links(60, 260)),
        "--nodes",
        table,
        "--label-column=name",
        "--keep-column=group",
        nodes=["n1", "new"],
    )
    keep("timed", graph(timed, events), "--directed")
    keep("repeats", graph(timed, events + [(u, v, w, day + timedelta(40)) for u, v, w, day in events]), "--repeats")
    keep("recency", graph(timed, events), models=["recency"])
    keep_changes(graph(timed, events), "--directed")
    ratings = [(u, v, (-2, 3, 1, 0, 5, 2, 4)[i % 7]) for i, (u, v) in enumerate(links(72, 420))]
    keep("signed", graph(f"{PLAIN},weight", ratings), "--directed")
    members = [(f"g{i // 3}", end) for i, pair in enumerate(links(60, 260)) if i % 3 < 2 for end in pair]
    keep("groups", graph("group,member", sorted(set(members))), "--group-column=group", "--member-column=member")
    triples = [(u, ("knows", "cites", "visits")[i % 7 % 3], v) for i, (u, v) in enumerate(arcs)]
    kinds = write(work / "kinds.csv", "id,kind", [(f"n{i}", ("person", "office")[i % 2]) for i in range(60)])
    asked = [(u, "knows", v) for u, v in pairs()]
    keep("typed", graph("head,type,tail", triples), "--nodes", kinds, models=["llwlc-plus", "rules", "complex"], asked=asked)
    # Its tables are in the file.
    keep("large", graph(PLAIN, links(240, 1_000)), "--large-from=100")


with tempfile.TemporaryDirectory() as name:
    main(Path(name))
