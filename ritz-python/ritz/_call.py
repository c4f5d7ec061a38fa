"""One command, from Python's values to its words and from its events to a result."""

import datetime
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from types import TracebackType
from typing import Any, Self

import pandas as pd

from . import _inputs, _options
from ._display import Display
from ._errors import BadInputError, RitzError
from ._handle import Handle
from ._ids import name_of
from ._options import Argument
from ._worker import Event, Worker, shared

_BAD_INPUT = 2

# The arguments that take a whole graph.
_GRAPHS = ("source", "graph", "graphs", "graph|matrix")

# Those that take one path, and no table in its place.
_PATHS = ("out", "report", "scratch", "split", "heart", "options", "password_file", "token_file", "request_log", "model")

# A database, a benchmark such as planetoid:cora, or an address that Ritz will refuse by name.
_ADDRESS = re.compile(r"(?:jdbc|planetoid|ogb|tu):|\w\w+://", re.IGNORECASE)
_SQLITE_FILE = re.compile(r"(jdbc:sqlite:(?:file:)?+)(?![/:]|\w:)(.+)")


class Call:
    """A request to the JVM. The files that stand for its values last as long as its `with` block."""

    def __init__(self, command: str, worker: Worker | None = None) -> None:
        self.worker = worker or shared()
        self.signature = _options.signature(command, self.worker)
        self.options: dict[str, Any] = {}
        self.rows: list[list[Any]] = []
        self.notes: list[str] = []
        self.said: list[str] = []
        self.told: dict[str, None] = {}
        self._display = Display(self.told)
        self._files: list[Path] = []
        self._shown: dict[str, str] = {}
        self._ids: dict[str, str] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        for file in self._files:
            file.unlink(missing_ok=True)

    def new_path(self, suffix: str) -> Path:
        self._files.append(self.worker.new_path(suffix))
        return self._files[-1]

    def run(self, parameters: Sequence[Any], keywords: Mapping[str, Any], model: str = "") -> Event:
        """Returns the last event. A model that the command makes is held under the name `model`."""
        self.options = self.signature.resolve(keywords)
        if "format" in self.options and "out" not in self.options:
            raise BadInputError("format goes with out; without it the result is a DataFrame.")
        described = self.signature.parameters
        if described[-1].label == "MORE" and isinstance(parts := parameters[0], list) and parts and all(map(_is_path, parts)):
            parameters = parts
        values = [self._word(described[min(at, len(described) - 1)], value) for at, value in enumerate(parameters)]
        if "graph" in self.options:
            self.options["graph"] = self._word(self.signature["graph"], self.options["graph"])
        words = [word for keyword, value in self.options.items() for word in self._option(self.signature[keyword], value)]
        if model and "out" not in self.options:
            words.append(f"--out={model}")
        return self.ask("RUN", values, words, model)

    def ask(self, action: str, parameters: Sequence[str], options: Sequence[str] = (), model: str = "") -> Event:
        if model:
            self._shown.setdefault(model, "the model")
        try:
            last = self.worker.ask(
                action,
                self._witness,
                command=self.signature.command,
                options=options,
                parameters=parameters,
                model=model,
                ids=self._ids,
            )
        finally:
            self._display.clear()
        if last["exit"] != 0:
            raise (BadInputError if last["exit"] == _BAD_INPUT else RitzError)("\n".join(self.said))
        return last

    def _witness(self, event: Event) -> None:
        if "rows" in event:
            self.rows += event["rows"]
        elif "progress" in event:
            self._display.progress(*event["progress"])
        elif "note" in event:
            self.notes.append(self._respell(event["note"]))
            self._display.note(self.notes[-1])
        elif "said" in event:
            self.hear(self._respell(event["said"]))

    def hear(self, line: str) -> None:
        """Takes a line that the command wrote to stderr."""
        self.said.append(line)

    def _respell(self, sentence: str) -> str:
        for path, shown in self._shown.items():
            sentence = (shown[0].upper() + shown[1:] + sentence[len(path) :] if sentence.startswith(path) else sentence).replace(
                path, shown
            )
        return self.signature.respell(sentence.removeprefix("--for: "))

    def _option(self, option: Argument, value: Any) -> list[str]:
        name = option.names[0]
        if option.words == 0:
            return [name] if value else [f"--no-{name[2:]}"] if option.negatable else []
        if option.words > 1:
            return [name, *map(name_of, value if is_list(value) or isinstance(value, tuple) else [value])]
        if "=" in option.label:
            return [f"{name}={key}={self._assigned(option, item)}" for key, item in _assignments(option, value)]
        # A tuple is one node where a node is wanted.
        several = not option.file and (is_list(value) or (isinstance(value, tuple) and option.label != "NODE"))
        words = [self._word(option, item) for item in (value if several else [value])]
        return [f"{name}={word}" for word in (words if option.repeats else [",".join(words)])]

    def _assigned(self, option: Argument, value: Any) -> str:
        return (
            ",".join(map(name_of, value))
            if not option.file and isinstance(value, list | tuple | range)
            else self._word(option, value)
        )

    def _word(self, argument: Argument, value: Any) -> str:
        if isinstance(value, Handle):
            if argument.keyword not in ("source", "model") and self.signature.command != "train":
                raise BadInputError(f"{self.signature.command} takes a graph or a table here, not a model.")
            self.told = value.told
            self._display = Display(value.told)
            name = value.name_in(self.worker)
            self._shown[name] = "this"
            return name
        if not argument.file:
            return f"{value.total_seconds():.0f}s" if isinstance(value, datetime.timedelta) else name_of(value)
        if _is_path(value):
            return absolute(value)
        keyword = argument.keyword
        if keyword in _PATHS:
            raise BadInputError(f"{keyword} is a path, not {type(value).__name__}.")
        if keyword == "graph|matrix" and "count" in self.options:
            keyword = "matrix"
        if keyword in _GRAPHS:
            written = _inputs.graph(value, self.options, self.new_path)
            self._ids = written.ids
            self._imply(written.implied)
        else:
            written = _inputs.table(value, keyword, self.options, self.new_path)
        noun = "frame" if isinstance(value, pd.DataFrame) else "graph"
        self._shown[str(written.file)] = f"the {noun}" if keyword in _GRAPHS else f"the {keyword} table"
        return str(written.file)

    def _imply(self, implied: Mapping[str, object]) -> None:
        """What an input says of itself holds unless the caller has said otherwise."""
        for keyword, value in implied.items():
            if not {keyword, f"no_{keyword}", f"un{keyword}"} & self.options.keys():
                self.options.update(self.signature.resolve({keyword: value}))


def absolute(path: "str | os.PathLike[str]") -> str:
    """Python's working folder may have changed since the JVM started."""
    if isinstance(path, str) and (sqlite := _SQLITE_FILE.fullmatch(path)):
        return sqlite[1] + os.path.join(os.getcwd(), sqlite[2])
    if isinstance(path, str) and _ADDRESS.match(path):
        return path
    return str(Path(path).expanduser().absolute())


def _is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | tuple) and getattr(value, "ndim", 1) > 0


def _assignments(option: Argument, value: Any) -> list[tuple[str, Any]]:
    """From a dict, or from the command line's own NAME=VALUE."""
    if isinstance(value, Mapping):
        return [
            (name_of(key).replace("_", "-") if option.label.startswith("OPTION") else name_of(key), item)
            for key, item in value.items()
        ]
    texts = [value] if isinstance(value, str) else list(value)
    if not all(isinstance(text, str) and "=" in text for text in texts):
        raise BadInputError(f"{option.keyword} is a dict, or text such as {option.label}.")
    return [(text.partition("=")[0], text.partition("=")[2]) for text in texts]
