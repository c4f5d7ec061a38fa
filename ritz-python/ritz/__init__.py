"""Ritz finds the missing links of a graph.

    model = ritz.train(frame, source="origin", target="destination")
    model.suggest("SFO", top=10)

Each command of the command line is a function, and each option a keyword: `ritz.help("suggest")` lists them.
"""

import contextlib
import importlib.metadata

from ._commands import (
    Model,
    audit,
    distinguish,
    embed,
    evaluate,
    explain,
    help,
    info,
    load,
    score,
    similar,
    spectrum,
    split,
    suggest,
    train,
    update,
    vectors,
)
from ._errors import BadInputError, RitzError
from ._results import Explanation
from ._server import Server, serve

__version__ = "unreleased"
with contextlib.suppress(importlib.metadata.PackageNotFoundError):
    __version__ = importlib.metadata.version("ritz")

__all__ = [
    "BadInputError",
    "Explanation",
    "Model",
    "RitzError",
    "Server",
    "audit",
    "distinguish",
    "embed",
    "evaluate",
    "explain",
    "help",
    "info",
    "load",
    "score",
    "serve",
    "similar",
    "spectrum",
    "split",
    "suggest",
    "train",
    "update",
    "vectors",
]
