"""Zip files and wheels whose bytes depend only on their contents."""

import base64
import gzip
import hashlib
import io
import tomllib
import zipfile
from pathlib import Path
from typing import TypeAlias

from clutch import __version__
from tools.downloads import ROOT

Files: TypeAlias = dict[str, bytes]

_BINARY = (".bin", ".png")


def zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, method, compresslevel=9)
    return buffer.getvalue()


def gzipped_zip(files: Files) -> bytes:
    """A zip that is compressed whole, which suits many small files. The page calls it `.code`.

    Some hosts would undo a `.gz` on the way, and its hash would then be wrong.
    """
    # Before Python 3.13, gzip.compress writes the system's name into the header.
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as stream:
        stream.write(zipped(files, zipfile.ZIP_STORED))
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def files_under(folder: Path) -> Files:
    """Everything but what tools leave behind: caches, installed packages and dotfiles."""
    found: Files = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in ("__pycache__", "node_modules"):
            continue
        if path.is_dir():
            found |= {f"{path.name}/{name}": content for name, content in files_under(path).items()}
        else:
            found[path.name] = path.read_bytes()
    return found


def sources_under(folder: Path) -> Files:
    """Part of the checkout, with the same bytes whichever line endings git gave it."""
    return {
        name: content if name.endswith(_BINARY) else content.replace(b"\r\n", b"\n")
        for name, content in files_under(folder).items()
    }


def write_files(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def wheel_of(files: Files) -> bytes:
    """Zip the files with a fresh RECORD of them."""
    record = next(name for name in files if name.endswith(".dist-info/WHEEL")).replace("/WHEEL", "/RECORD")
    lines = [
        f"{name},sha256={base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip('=')},"
        f"{len(content)}\n"
        for name, content in sorted(files.items())
        if name != record
    ]
    return zipped(files | {record: f"{''.join(lines)}{record},,\n".encode()})


def clutch_distribution(tag: str = "py3-none-any") -> tuple[str, Files]:
    """The name and contents of our wheel, as pyproject.toml describes it."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    stem = f"{project['name']}-{__version__}"
    metadata = [
        "Metadata-Version: 2.1",
        f"Name: {project['name']}",
        f"Version: {__version__}",
        f"Summary: {project['description']}",
        f"Keywords: {','.join(project['keywords'])}",
        *(f"Classifier: {classifier}" for classifier in project["classifiers"]),
        f"Requires-Python: {project['requires-python']}",
        *(f"Requires-Dist: {requirement}" for requirement in project["dependencies"]),
    ]
    for extra, requirements in project["optional-dependencies"].items():
        metadata.append(f"Provides-Extra: {extra}")
        metadata += [f'Requires-Dist: {requirement}; extra == "{extra}"' for requirement in requirements]
    info = {
        "METADATA": metadata,
        "WHEEL": ["Wheel-Version: 1.0", "Generator: clutch", "Root-Is-Purelib: true", f"Tag: {tag}"],
        "entry_points.txt": ["[console_scripts]", *map(" = ".join, project["scripts"].items())],
    }
    files = {f"clutch/{name}": content for name, content in sources_under(ROOT / "py/clutch").items()}
    files |= {f"{stem}.dist-info/{name}": "\n".join([*lines, ""]).encode() for name, lines in info.items()}
    return f"{stem}-{tag}.whl", files
