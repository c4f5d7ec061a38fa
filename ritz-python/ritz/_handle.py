"""A model that the JVM holds in memory."""

import os
import threading
import weakref

from ._errors import RitzError
from ._worker import Worker


class Handle:
    """The JVM lets go of the model when Python lets go of this."""

    def __init__(self, worker: Worker, told: dict[str, None] | None = None) -> None:
        self.told = {} if told is None else told
        self._file: tuple[str, tuple[int, ...]] | None = None
        self._worker, self.name = worker, self._new_name(worker)

    def _new_name(self, worker: Worker) -> str:
        name = str(worker.new_path(".ritz"))
        weakref.finalize(self, worker.release, name)
        return name

    def is_in(self, file: str) -> None:
        """Says that a file has this model, from which another JVM can load it."""
        if (version := _version(file)) is not None:
            self._file = file, version

    def name_in(self, worker: Worker) -> str:
        """The name by which a JVM knows the model. After a fork or a crash, that is not the one that made it."""
        if worker is not self._worker:
            with _loading.setdefault(os.getpid(), threading.Lock()):
                if worker is not self._worker:
                    self.name = self._load(worker)
                    self._worker = worker
        return self.name

    def _load(self, worker: Worker) -> str:
        name = self._new_name(worker)
        if (
            self._file is None
            or _version(self._file[0]) != self._file[1]
            or worker.ask("LOAD", parameters=self._file[:1], model=name)["exit"]
        ):
            raise RitzError(
                "This model was in a JVM that has ended or that belongs to another process, and no file has it as it was;"
                " train it again, or save it before the fork."
            )
        return name


# By process, since a lock that is held during a fork is never released in the child.
_loading: dict[int, threading.Lock] = {}


def _version(file: str) -> tuple[int, ...] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns
