import io
import os
import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ritz

ROOT = Path(__file__).resolve().parents[2]
FLIGHTS = ROOT / "examples/flights.csv"

os.environ.setdefault("RITZ_LAUNCHER", str(ROOT / "ritz"))


@pytest.fixture(scope="session")
def flights() -> pd.DataFrame:
    return pd.read_csv(FLIGHTS)


@pytest.fixture(scope="session")
def routes(flights: pd.DataFrame) -> ritz.Model:
    return ritz.train(flights, source="origin", target="destination", model="ra")


@pytest.fixture(scope="session")
def ratings() -> pd.DataFrame:
    """Users and films are numbered alike. A user likes the films of the same parity, and dislikes a few others."""
    random = np.random.default_rng(0)
    pairs = [(user, film) for user in range(40) for film in range(30) if random.random() < (0.1 if (user + film) % 2 else 0.5)]
    frame = pd.DataFrame(pairs, columns=["userId", "movieId"])
    return frame.assign(rating=np.where((frame.userId + frame.movieId) % 2, 1.5, 4.5))


@pytest.fixture(scope="session")
def command_line() -> Callable[..., pd.DataFrame]:
    def run(*words: object) -> pd.DataFrame:
        done = subprocess.run([os.environ["RITZ_LAUNCHER"], *map(str, words)], stdout=subprocess.PIPE, text=True, check=True)
        return pd.read_csv(io.StringIO(done.stdout), float_precision="round_trip") if done.stdout else pd.DataFrame()

    return run
