"""The life of the JVM."""

import gc
import json
import os
import signal
import subprocess
import sys
import textwrap
import time
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from conftest import FLIGHTS, ROOT

import ritz
from ritz import _worker

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It looks at processes in /proc.")


def start(script, **environment):
    """A Python of its own, which first prints its JVM's process and folder."""
    opening = f"""
        import os, sys, time, ritz
        flights = {str(FLIGHTS)!r}
        model = ritz.train(flights, model="ra", quiet=True)
        print(ritz._worker.shared()._process.pid, ritz._worker.shared().folder, flush=True)
    """
    python = subprocess.Popen(
        [sys.executable, "-c", textwrap.dedent(opening) + textwrap.dedent(script)],
        env={**os.environ, "PYTHONPATH": str(ROOT / "ritz-python"), **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    jvm, folder = python.stdout.readline().split()
    return python, int(jvm), Path(folder)


def ends(process):
    for _ in range(300):
        try:
            if Path(f"/proc/{process}/stat").read_text().split()[2] == "Z":
                return True
        except (FileNotFoundError, ProcessLookupError):
            return True
        time.sleep(0.1)
    return False


def test_no_other_user_can_reach_it(routes):
    worker = _worker.shared()
    assert worker.folder.stat().st_mode & 0o777 == 0o700
    opened = {os.readlink(file) for file in Path(f"/proc/{worker._process.pid}/fd").iterdir()}
    sockets = [line.split()[9] for table in Path("/proc/net").glob("[tu][cd]p*") for line in table.read_text().splitlines()[1:]]
    assert not opened & {f"socket:[{inode}]" for inode in sockets}
    routes.score([("SFO", "OAK")])
    assert not list(worker.folder.iterdir())


def test_ctrl_c_stops_a_job_and_keeps_the_models():
    python, jvm, folder = start("""
        import signal
        # A job in a shell's background inherits a SIGINT that is ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.stderr.isatty = lambda: True
        try:
            ritz.train(flights, model="seal", epochs=100000)
        except KeyboardInterrupt:
            print(len(model.suggest("SFO", quiet=True)), flush=True)
        input()
    """)
    while (shown := python.stderr.read(1)) != "[":
        assert shown, "no progress bar was drawn"
    os.killpg(python.pid, signal.SIGINT)
    assert python.stdout.readline() == "10\n"

    def is_idle():
        def ticks():
            return sum(map(int, Path(f"/proc/{jvm}/stat").read_text().split()[13:15]))

        before = ticks()
        time.sleep(0.5)
        return ticks() - before < 2

    assert any(is_idle() for _ in range(60))
    python.communicate("\n")
    assert python.returncode == 0 and ends(jvm) and not folder.exists()


def test_it_ends_with_a_python_that_is_killed_although_a_fork_lives_on():
    python, jvm, folder = start("""
        if os.fork() == 0:
            print("forked", flush=True)
        sys.stdin.read()
    """)
    assert python.stdout.readline() == "forked\n"
    python.kill()
    assert ends(jvm) and not folder.exists()
    python.communicate()


def test_a_saved_model_outlives_a_fork_and_a_crash(tmp_path):
    python, _, folder = start(f"""
        unsaved = model.update([("SFO", "OAK")])
        model.save({str(tmp_path / "model.ritz")!r})
        expected = model.suggest("SFO")
        if os.fork() == 0:
            print(model.suggest("SFO").equals(expected), flush=True)
            sys.exit()
        assert os.wait()[1] == 0
        print(len(unsaved.suggest("SFO")))
        worker = ritz._worker.shared()
        worker._process.kill()
        while worker.folder.exists():
            time.sleep(0.05)
        print(model.suggest("SFO").equals(expected))
        unsaved.suggest("SFO")
    """)
    out, err = python.communicate()
    assert out.split() == ["True", "10", "True"]
    assert "RitzError: This model was in a JVM that has ended" in err and not folder.exists()


def test_a_missing_java_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    with pytest.raises(ritz.RitzError, match="Ritz needs Java 17 or later"):
        _worker.Worker()


def test_threads_get_their_own_answers(routes, flights):
    nodes = list(flights.origin.unique()[:100])
    expected = [routes.suggest(node, top=1 + at % 5) for at, node in enumerate(nodes)]
    with ThreadPoolExecutor(4) as threads:
        found = threads.map(lambda at: routes.suggest(nodes[at], top=1 + at % 5), range(len(nodes)))
        assert all(ours.equals(theirs) for ours, theirs in zip(found, expected, strict=True))


def test_the_jvm_lets_go_of_a_model(routes):
    model = routes.update([("SFO", "OAK")])
    name = model._handle.name
    assert len(ritz.info(name)) > 0
    del model
    gc.collect()
    with pytest.raises(ritz.BadInputError, match="no such file"):
        ritz.info(name)


def test_a_server_answers_while_python_goes_on(routes):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with ritz.serve(routes, port=0) as server, direct.open(server.url.rstrip("/") + "/v1/suggest?node=SFO") as answer:
        assert routes.suggest("SFO").target[0] in json.dumps(json.load(answer))
    assert ends(server._worker._process.pid)
    with pytest.raises(ritz.BadInputError, match="save the model"):
        ritz.serve(routes, live=True)
