"""Runs ./ritz and the Spark job, and says what each run cost. Linux only."""
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RITZ = shlex.split(os.environ.get("RITZ", shlex.quote(str(ROOT / "ritz"))))
JAR = Path(os.environ.get("RITZ_SPARK_JAR", ROOT / "ritz-spark/target/ritz-spark.jar"))
SPARK_HOME = ROOT / "ritz-spark/target/spark-home"
JAVA = str(Path(os.environ["JAVA_HOME"], "bin/java")) if "JAVA_HOME" in os.environ else "java"
ENVIRONMENT = {**os.environ, "SPARK_HOME": str(SPARK_HOME), "SPARK_SCALA_VERSION": "2.13", "SPARK_LOCAL_IP": "127.0.0.1"}


@dataclass
class Cost:
    """Seconds of all the processes of a run. `heap` is the most MB that an executor held after a collection."""

    wall: float
    cpu: float
    heap: int = 0
    shuffled: int = 0


def timed(command: list) -> Cost:
    with tempfile.TemporaryFile("w+") as log:
        start = time.monotonic()
        process = subprocess.Popen(command, env=ENVIRONMENT, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            log.seek(0)
            sys.exit(log.read()[-4000:])
        return Cost(time.monotonic() - start, usage.ru_utime + usage.ru_stime)


def ritz(cores: int, *words: object) -> Cost:
    return timed([*RITZ, *map(str, words), "--threads", str(cores)])


def jvm_options() -> str:
    """Those that ./ritz chooses, so that the two differ by Spark alone."""
    avx = " -XX:UseAVX=3" if "avx512vl" in Path("/proc/cpuinfo").read_text() else ""
    return "--add-modules=jdk.incubator.vector -XX:+UseParallelGC -XX:+UseTransparentHugePages" + avx


def submit(master: str, settings: dict[str, object], words: tuple) -> Cost:
    """Does what bin/spark-submit does, which the Maven artifacts lack."""
    if not JAR.exists() or not (SPARK_HOME / "RELEASE").exists():
        sys.exit("Run ritz-spark/cluster-test first: it builds the jar and lays Spark out.")
    settings = {"driver.host": "127.0.0.1", "ui.enabled": "false", "driver.extraJavaOptions": jvm_options(), **settings}
    launcher = [JAVA, "-cp", f"{SPARK_HOME}/jars/*", "org.apache.spark.launcher.Main"]
    call = ["org.apache.spark.deploy.SparkSubmit", "--master", master]
    call += [word for name, value in settings.items() for word in ("--conf", f"spark.{name}={value}")]
    printed = subprocess.check_output([*launcher, *call, JAR, *map(str, words)], env=ENVIRONMENT, text=True)
    return timed(printed.split("\0\n", 1)[1].split("\0")[:-1])


def spark_cluster(executors: int, cores: int, megabytes: int, *words: object) -> Cost:
    """Each executor is a process of its own, with so many cores."""
    with tempfile.TemporaryDirectory() as folder:
        settings = {
            "driver.memory": f"{megabytes}m",
            "executor.memory": f"{megabytes}m",
            "executor.cores": cores,
            "default.parallelism": executors * cores,
            "scheduler.minRegisteredResourcesRatio": 1,
            "cores.max": executors * cores,
            "executor.extraJavaOptions": f"{jvm_options()} -Xlog:gc:file={folder}/gc-%p",
            "eventLog.enabled": "true",
            "eventLog.compress": "false",
            "eventLog.rolling.enabled": "false",
            "eventLog.dir": folder,
        }
        cost = submit(f"local-cluster[{executors},{cores},{megabytes}]", settings, words)
        cost.heap = max(int(held) for log in Path(folder).glob("gc-*") for held in re.findall(r"->(\d+)M", log.read_text()))
        events = map(json.loads, next(Path(folder).glob("app-*")).read_text().splitlines())
    shutil.rmtree(SPARK_HOME / "work")
    tasks = [event for event in events if event["Event"] == "SparkListenerTaskEnd"]
    cost.shuffled = sum(task["Task Metrics"]["Shuffle Write Metrics"]["Shuffle Bytes Written"] for task in tasks)
    return cost
