"""The JVM that does the work, and the lines of JSON that go to it and come back."""

import atexit
import collections
import contextlib
import itertools
import json
import os
import queue
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import IO, Any, cast

from ._errors import RitzError

Event = dict[str, Any]

_SECONDS_TO_STOP = 5


def launcher() -> list[str]:
    scripts = Path(__file__).parent / "_archive" / "bin"
    windows = sys.platform == "win32"
    script = os.environ.get("RITZ_LAUNCHER") or str(scripts / ("ritz.cmd" if windows else "ritz"))
    return [script] if windows else ["/bin/sh", script]


class Worker:
    """A JVM that only this process can reach, and that ends with it. Threads may use it side by side."""

    def __init__(self) -> None:
        self._owner = os.getpid()
        self._numbers = itertools.count(1)
        self._sending = threading.Lock()
        self._released: collections.deque[str] = collections.deque()
        self._ended = False
        greeting: queue.SimpleQueue[Event | None] = queue.SimpleQueue()
        self._waiting = {0: greeting}
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the JVM
        # In a session of its own, Ctrl-C at the terminal does not end it, and the models stay.
        self._process = subprocess.Popen(
            [*launcher(), "worker", tempfile.gettempdir()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            start_new_session=True,
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._events = cast(IO[bytes], self._process.stdout)
        _started.append(self)
        threading.Thread(target=self._listen, name="ritz", daemon=True).start()
        try:
            self.folder = Path(self._next(greeting)["folder"])
        except BaseException:
            self.close()
            raise

    @property
    def alive(self) -> bool:
        return not self._ended and self._owner == os.getpid()

    def new_path(self, suffix: str) -> Path:
        """A name in the private folder that has not been used."""
        return self.folder / f"{next(self._numbers)}{suffix}"

    def ask(
        self,
        action: str,
        witness: Callable[[Event], None] = lambda event: None,
        *,
        command: str = "",
        options: Sequence[str] = (),
        parameters: Sequence[str] = (),
        model: str = "",
        ids: Mapping[str, str] | None = None,
    ) -> Event:
        """Shows the witness each event of a request, and returns the last. Ctrl-C stops the request."""
        number = next(self._numbers)
        events = self._waiting[number] = queue.SimpleQueue()
        try:
            if not self.alive:
                raise self._loss()
            self._send(number, action, command=command, options=options, parameters=parameters, model=model, ids=ids)
            while True:
                event = self._next(events)
                witness(event)
                if "exit" in event:
                    return event
        except BaseException:
            self._cancel(number, events)
            raise
        finally:
            del self._waiting[number]

    def release(self, model: str) -> None:
        """The JVM hears of it with the next request, since the garbage collector may call this under any lock."""
        self._released.append(model)

    def close(self) -> None:
        if self._owner != os.getpid():
            return
        self._ended = True
        with contextlib.suppress(BrokenPipeError):
            self._requests.close()
        try:
            self._process.wait(_SECONDS_TO_STOP)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()

    def _send(self, number: int, action: str, **fields: object) -> None:
        with self._sending, contextlib.suppress(BrokenPipeError):
            released = [self._released.popleft() for _ in range(len(self._released))]
            lines = _line(0, "RELEASE", parameters=released) if released else b""
            if not self._requests.closed:
                self._requests.write(lines + _line(number, action, **fields))
                self._requests.flush()

    def _cancel(self, number: int, events: "queue.SimpleQueue[Event | None]") -> None:
        """Waits a little for the request to end, since its files are deleted next."""
        if self.alive:
            self._send(number, "CANCEL")
            with contextlib.suppress(queue.Empty):
                while (event := events.get(timeout=1)) is not None and "exit" not in event:
                    pass

    def _next(self, events: "queue.SimpleQueue[Event | None]") -> Event:
        while True:
            # A wait without end would miss a Ctrl-C that Jupyter or Windows delivers without a signal.
            with contextlib.suppress(queue.Empty):
                event = events.get(timeout=0.2)
                if event is None:
                    raise self._loss()
                return event

    def _listen(self) -> None:
        try:
            for line in self._events:
                # JAVA_OPTS may make the JVM log to stdout.
                if line.startswith(b'{"') and line.endswith(b"\n"):
                    event = json.loads(line)
                    if (events := self._waiting.get(event["id"])) is not None:
                        events.put(event)
        finally:
            self.close()
            self._events.close()
            for events in list(self._waiting.values()):
                events.put(None)
            if hasattr(self, "folder"):
                shutil.rmtree(self.folder, ignore_errors=True)

    def _loss(self) -> RitzError:
        self._errors.seek(0)
        said = self._errors.read().decode(errors="replace").splitlines()
        last = " ".join([line for line in said if not line.startswith(("WARNING:", "Preparing"))][:5])
        return RitzError(f"Ritz's JVM has ended, with exit code {self._process.poll()}. {last}".strip())

    def _disown(self) -> None:
        """A forked child must not hold the pipes, or the JVM would outlive its own process."""
        with open(os.devnull, "r+b") as nowhere:
            for pipe in (self._requests, self._events):
                if not pipe.closed:
                    os.dup2(nowhere.fileno(), pipe.fileno(), inheritable=False)


def _line(number: int, action: str, **fields: object) -> bytes:
    empty = {"command": "", "options": [], "parameters": [], "model": "", "ids": {}}
    given = {name: value for name, value in fields.items() if value}
    return json.dumps({"id": number, "action": action, **empty, **given}).encode() + b"\n"


_started: list[Worker] = []
_shared: Worker | None = None
_starting = threading.Lock()


def shared() -> Worker:
    """The warm JVM of this process. It starts at the first call, and again if it was lost."""
    global _shared
    with _starting:
        if _shared is None or not _shared.alive:
            _shared = Worker()
        return _shared


def _after_fork() -> None:
    global _starting
    _starting = threading.Lock()
    for worker in _started:
        worker._disown()


@atexit.register
def _close_all() -> None:
    for worker in _started:
        worker.close()
        worker._errors.close()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)
