"""The commands of `ritz`, each as a function. A keyword is the option of the same name; `help` lists them."""

import os
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd

from . import _options, _results
from ._call import Call, absolute, is_list
from ._errors import BadInputError
from ._handle import Handle
from ._results import Explanation
from ._worker import Event, shared

Graph: TypeAlias = Any
"""A path or a list of them, a DataFrame, a list of links, a NetworkX graph, a SciPy sparse matrix or an edge_index."""

Source: TypeAlias = Any
"""A `Model`, the path of a saved one, or a `Graph` to train on first."""

Table: TypeAlias = Any
"""A path, a DataFrame, an array, or a list of tuples or dicts."""

FilePath: TypeAlias = str | os.PathLike[str]


class Model:
    """A trained model and the graph that it answers about. It never changes, and threads may share it."""

    __module__ = "ritz"

    def __init__(self, handle: Handle, made: Event) -> None:
        self._handle = handle
        self.name: str = made["name"]
        """The kind of model, as the option `model` takes it."""

    def suggest(self, for_: Any = None, **options: Any) -> pd.DataFrame:
        """The best new links of a node, of a list of nodes or of all, each with a confidence and a reason."""
        return suggest(self, for_, **options)

    def score(self, pairs: Table, /, **options: Any) -> pd.DataFrame:
        """A score for each pair, in their order: the higher, the likelier a link."""
        return score(self, pairs, **options)

    def explain(self, a: Any, b: Any, /, **options: Any) -> Explanation:
        """Why the link from `a` to `b` has its confidence."""
        return explain(self, a, b, **options)

    def audit(self, **options: Any) -> pd.DataFrame:
        """The existing links that look most wrong."""
        return audit(self, **options)

    def similar(self, for_: Any = None, **options: Any) -> pd.DataFrame:
        """The nodes most like a node, on its own side."""
        return similar(self, for_, **options)

    def vectors(self, **options: Any) -> pd.DataFrame:
        """Vectors whose inner products rank links."""
        return vectors(self, **options)

    def info(self, **options: Any) -> pd.DataFrame:
        """Where the model came from, and how it did on held-out links."""
        return info(self, **options)

    def update(self, *links: Table, **options: Any) -> "Model":
        """A model with more links, or without those of `remove`. With `live=True` it keeps its tables until `refreshed`."""
        return update(self, *links, **options)

    def refreshed(self) -> "Model":
        """The model with tables that know of all its live updates, ready to answer."""
        with Call("update") as call:
            made = Handle(call.worker, self._handle.told)
            return Model(made, call.ask("REFRESH", [self._handle.name_in(call.worker)], model=made.name))

    def save(self, file: FilePath) -> None:
        """Writes a file that needs no other, whole or not at all."""
        with Call("train") as call:
            call.ask("SAVE", [absolute(file)], model=self._handle.name_in(call.worker))
        self._handle.is_in(absolute(file))

    def __repr__(self) -> str:
        return f"<ritz.Model {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (bytes_of(self),)


def bytes_of(model: Model) -> bytes:
    with Call("train") as call:
        file = call.new_path(".ritz")
        call.ask("SAVE", [str(file)], model=model._handle.name_in(call.worker))
        return file.read_bytes()


def _unpickle(content: bytes) -> Model:
    with Call("info") as call:
        file = call.new_path(".ritz")
        file.write_bytes(content)
        return load(file)


def load(file: FilePath) -> Model:
    """Reads a model that `Model.save` or `ritz train` wrote."""
    with Call("info") as call:
        handle = Handle(call.worker)
        handle.is_in(absolute(file))
        return Model(handle, call.ask("LOAD", [absolute(file)], model=handle.name))


def train(graph: Source, /, **options: Any) -> Model:
    """Trains a model on a graph, or again on the graph of a model. `source` and `target` name the columns of the ends."""
    return _model("train", [graph], options)


def update(model: Model | FilePath, /, *links: Table, **options: Any) -> Model:
    """A model with more links, or without those of `remove`, and without training."""
    # A poll for new links often finds none.
    if isinstance(model, Model) and links and all(map(_is_empty, links)) and options.keys() <= {"live", "quiet"}:
        return model
    return _model("update", [model, *links], options)


def suggest(source: Source, /, for_: Any = None, **options: Any) -> pd.DataFrame:
    """The best new links of a node, of a list of nodes or of all, each with a confidence and a reason."""
    return _frame("suggest", [source], _for(for_, options))


def score(source: Source, pairs: Table, /, **options: Any) -> pd.DataFrame:
    """A score for each pair, in their order: the higher, the likelier a link."""
    return _frame("score", [source, pairs], options)


def explain(source: Source, a: Any, b: Any, /, **options: Any) -> Explanation:
    """Why the link from `a` to `b` has its confidence."""
    with Call("explain") as call:
        page = options.get("report") or call.new_path(".html")
        last = call.run([_held(source), a, b], {**options, "report": page})
        return Explanation(
            _results.frame(call, last), last["explanation"], last["lines"], Path(absolute(page)).read_text(encoding="utf-8")
        )


def audit(source: Source, /, **options: Any) -> pd.DataFrame:
    """The existing links that look most wrong."""
    return _frame("audit", [source], options)


def similar(source: Source, /, for_: Any = None, **options: Any) -> pd.DataFrame:
    """The nodes most like a node, on its own side."""
    return _frame("similar", [source], _for(for_, options))


def vectors(source: Source, /, **options: Any) -> pd.DataFrame:
    """Vectors whose inner products rank links."""
    return _frame("vectors", [source], options)


def info(source: Source, /, **options: Any) -> pd.DataFrame:
    """What was read from a graph and how, or where a model came from."""
    return _frame("info", [source], options)


def evaluate(graph: Graph, /, **options: Any) -> pd.DataFrame:
    """Compares the `models` on links that are hidden from them."""
    return _frame("evaluate", [graph], options)


def split(graph: Graph, /, *, out: FilePath, **options: Any) -> None:
    """Writes a split of the links to a folder, for other programs to use."""
    _frame("split", [graph], {**options, "out": out})


def spectrum(graph: Graph, /, **options: Any) -> pd.DataFrame:
    """The constrained eigenvectors around a `pair`, or the `count` smallest eigenpairs of a matrix."""
    return _frame("spectrum", [graph], options)


def distinguish(file: FilePath, /, **options: Any) -> pd.DataFrame:
    """Which graphs of a graph6 file the constrained spectra tell apart."""
    return _frame("distinguish", [file], options)


def embed(graphs: Graph, /, **options: Any) -> pd.DataFrame:
    """Vectors that reproduce a graph exactly."""
    return _frame("embed", [graphs], options)


def help(command: str) -> None:
    """Prints the options of a command, such as "suggest", as keywords."""
    print(_options.signature(getattr(command, "__name__", command), shared()).help())


def _is_empty(table: Table) -> bool:
    return isinstance(table, pd.DataFrame | list) and len(table) == 0


def _held(value: Any) -> Any:
    return value._handle if isinstance(value, Model) else value


def _for(nodes: Any, options: dict[str, Any]) -> dict[str, Any]:
    """Several nodes go as a table, so that an empty list asks for none and not for all."""
    named = [value for value in (nodes, options.pop("for", None)) if value is not None]
    if len(named) + (options.get("for_file") is not None) > 1:
        raise BadInputError("Give the nodes once: as for_ or as for_file.")
    if not named:
        return options
    if isinstance(named[0], pd.DataFrame):
        return {**options, "for_file": named[0]}
    if is_list(named[0]):
        return {**options, "for_file": pd.Series(list(named[0]), dtype=object)}
    return {**options, "for": named[0]}


def _frame(command: str, parameters: list[Any], options: dict[str, Any]) -> pd.DataFrame:
    with Call(command) as call:
        return _results.frame(call, call.run([_held(value) for value in parameters], options))


def _model(command: str, parameters: list[Any], options: dict[str, Any]) -> Model:
    with Call(command) as call:
        handle = Handle(call.worker)
        made = call.run([_held(value) for value in parameters], options, handle.name)
        handle.told = call.told
        if "out" in call.options:
            handle.is_in(absolute(call.options["out"]))
        return Model(handle, made)
