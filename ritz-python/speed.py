"""What Python adds to Java's time: `python ritz-python/speed.py` in a checkout. It takes a few minutes.

Each pair of figures is from rounds that take turns, and is the median of them.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pandas as pd

import ritz

ROOT = Path(__file__).resolve().parents[1]
WARMING_ROUNDS = 10
ROUNDS = 7

# For each line of names on stdin, it prints the seconds that their suggestions took.
JAVA = """
import java.util.Scanner;

class Warm {
    public static void main(String[] args) {
        var model = dev.ritz.Ritz.load(java.nio.file.Path.of(args[0]));
        for (Scanner in = new Scanner(System.in); in.hasNextLine(); ) {
            String[] nodes = in.nextLine().split(" ");
            long start = System.nanoTime();
            for (String node : nodes) model.suggest(node, 10);
            System.out.println((System.nanoTime() - start) / 1e9);
        }
    }
}
"""


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def in_turns(first: Callable[[], float], second: Callable[[], float], warming: int, rounds: int) -> tuple[float, float]:
    times = [(first(), second()) for _ in range(warming + rounds)][warming:]
    return statistics.median(one for one, _ in times), statistics.median(other for _, other in times)


def warm_suggestions(folder: Path) -> None:
    flights = pd.read_csv(ROOT / "examples/flights.csv")
    nodes = list(flights["origin"].unique())
    model = ritz.train(flights, out=folder / "routes.ritz", quiet=True)
    (folder / "Warm.java").write_text(JAVA)
    launch = 'root=$0 module=ritz-cli; . "$root/.mvn/launch.sh"; run_java "$@"'
    command = ["sh", "-c", launch, str(ROOT), str(folder / "Warm.java"), str(folder / "routes.ritz")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as java:

        def in_java() -> float:
            assert java.stdin and java.stdout
            print(*nodes, file=java.stdin, flush=True)
            return float(java.stdout.readline())

        def in_python() -> float:
            return sum(seconds(partial(model.suggest, node, top=10)) for node in nodes)

        theirs, ours = (1000 * total / len(nodes) for total in in_turns(in_java, in_python, WARMING_ROUNDS, ROUNDS))
    print(f"a warm suggest: Java {theirs:.2f} ms, Python {ours:.2f} ms, {ours - theirs:.2f} ms more")


def million_rows(folder: Path) -> None:
    file = folder / "links.csv"
    with file.open("wb") as out:
        subprocess.run([sys.executable, ROOT / "ritz-bench/peers/make_graph.py", "100000", "1050000"], stdout=out, check=True)
    named = pd.read_csv(file, nrows=1_000_000)
    numbered = named.apply(lambda column: column.str[1:].astype(int))
    timed = numbered.assign(weight=1 + numbered.index / 1e6, time=pd.date_range("2020", periods=len(named), freq="min"))
    for kind, frame in (("text ids", named), ("integer ids", numbered), ("with weights and dates", timed)):
        frame.to_csv(file, index=False)
        for job, work in (("info", partial(ritz.info, quiet=True)), ("train ra", partial(ritz.train, model="ra", quiet=True))):
            theirs, ours = in_turns(partial(seconds, partial(work, file)), partial(seconds, partial(work, frame)), 1, 5)
            print(f"{len(frame):,} rows, {kind}, {job}: file {theirs:.2f} s, frame {ours:.2f} s, ratio {ours / theirs:.2f}")


if __name__ == "__main__":
    os.environ["RITZ_LAUNCHER"] = str(ROOT / "ritz")
    with tempfile.TemporaryDirectory() as temporary:
        warm_suggestions(Path(temporary))
        million_rows(Path(temporary))
