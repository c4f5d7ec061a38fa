"""The build backend (PEP 517). A wheel is the Python package with Ritz's archive unpacked inside it.

As a script, it makes the wheel of each archive that it is given, beside that archive.
"""

import base64
import csv
import hashlib
import io
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
MAVEN_VERSION = ElementTree.parse(ROOT / "pom.xml").findtext("{*}version", "")
VERSION = MAVEN_VERSION.replace("-SNAPSHOT", ".dev0")
RELEASE = f"{PROJECT['name']}-{VERSION}"

# A file's path in the wheel, its content and whether it is a program.
Entry = tuple[str, bytes, bool]


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    maven = shutil.which("mvn")
    if maven is None:
        sys.exit("Building Ritz needs Maven 3.8 or later (mvn) and a JDK, 17 or later. A released wheel needs neither.")
    options = ["-B", "-q", "-Plauncher,release", "-Dmaven.javadoc.skip", "-Dmaven.source.skip"]
    subprocess.run([maven, *options, "-pl", "ritz-cli", "-am", "package"], cwd=ROOT, check=True)
    return wheel_of(ROOT / f"ritz-cli/target/launcher/ritz-{MAVEN_VERSION}.tar.gz", Path(wheel_directory)).name


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: object = None) -> str:
    """Lets pip find a missing dependency before Maven has run."""
    folder = Path(metadata_directory, f"{RELEASE}.dist-info")
    folder.mkdir()
    (folder / "METADATA").write_bytes(_metadata())
    return folder.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    file = Path(sdist_directory, f"{RELEASE}.tar.gz").absolute()
    metadata = f"--add-virtual-file={RELEASE}/PKG-INFO:{_metadata().decode()}"
    subprocess.run(["git", "archive", f"--prefix={RELEASE}/", metadata, "-o", file, "HEAD"], cwd=ROOT, check=True)
    return file.name


def wheel_of(archive: Path, folder: Path) -> Path:
    """An archive with its own Java, such as ritz-1.0-linux-x86_64.tar.gz, gives a wheel for that platform."""
    platform = re.search(r"-linux-(\w+)\.tar\.gz$", archive.name)
    tag = f"py3-none-{'linux_' + platform[1] if platform else 'any'}"
    info = f"{RELEASE}.dist-info"
    wheel = f"Wheel-Version: 1.0\nGenerator: ritz_build\nRoot-Is-Purelib: {'false' if platform else 'true'}\nTag: {tag}\n"
    scripts = "".join(f"{name} = {target}\n" for name, target in PROJECT["scripts"].items())
    entries = [
        *_package(),
        *_unpacked(archive),
        (f"{info}/METADATA", _metadata(), False),
        (f"{info}/WHEEL", wheel.encode(), False),
        (f"{info}/entry_points.txt", f"[console_scripts]\n{scripts}".encode(), False),
        (f"{info}/licenses/LICENSE", (ROOT / "LICENSE").read_bytes(), False),
    ]
    entries.append((f"{info}/RECORD", _record(entries, f"{info}/RECORD"), False))
    file = folder / f"{RELEASE}-{tag}.whl"
    with zipfile.ZipFile(file, "w") as out:
        for path, content, executable in entries:
            entry = zipfile.ZipInfo(path)
            entry.external_attr = (0o100755 if executable else 0o100644) << 16
            out.writestr(entry, content, zipfile.ZIP_STORED if path.endswith(".jar") else zipfile.ZIP_DEFLATED)
    return file


def _package() -> Iterator[Entry]:
    for file in sorted((ROOT / "ritz-python/ritz").iterdir()):
        if file.suffix in (".py", ".typed"):
            yield f"ritz/{file.name}", file.read_bytes(), False


def _unpacked(archive: Path) -> Iterator[Entry]:
    with tarfile.open(archive) as tar:
        for member in tar:
            if (content := tar.extractfile(member)) is not None:
                yield f"ritz/_archive/{member.name.partition('/')[2]}", content.read(), bool(member.mode & 0o100)


def _metadata() -> bytes:
    fields = [
        "Metadata-Version: 2.4",
        f"Name: {PROJECT['name']}",
        f"Version: {VERSION}",
        f"Summary: {PROJECT['description']}",
        "License-File: LICENSE",
        f"Requires-Python: {PROJECT['requires-python']}",
        *(f"Requires-Dist: {dependency}" for dependency in PROJECT["dependencies"]),
        "Description-Content-Type: text/markdown",
    ]
    return "\n".join([*fields, "", (ROOT / PROJECT["readme"]).read_text(encoding="utf-8")]).encode()


def _record(entries: list[Entry], own_path: str) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for path, content, _ in entries:
        digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
        rows.writerow([path, f"sha256={digest}", len(content)])
    rows.writerow([own_path, "", ""])
    return text.getvalue().encode()


if __name__ == "__main__":
    for given in map(Path, sys.argv[1:]):
        print(wheel_of(given, given.parent))
