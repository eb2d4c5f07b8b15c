"""Pinned third-party packages, fetched once into the cache and checked against their hashes."""

import base64
import hashlib
import io
import os
import re
import subprocess
import sys
import tarfile
import urllib.request
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("CLUTCH_CACHE", ROOT / ".cache"))
DOWNLOADS = CACHE / "downloads"


class BuildError(Exception):
    """A step failed, for a reason that the message names."""


class NpmPackage(NamedTuple):
    name: str
    version: str
    integrity: str


class PypiWheel(NamedTuple):
    """Only its Python files are used, whatever platform it was built for."""

    name: str
    version: str
    integrity: str
    tag: str = "py3-none-any"

    @property
    def filename(self) -> str:
        return f"{self.name.replace('-', '_')}-{self.version}-{self.tag}.whl"


def integrity_of(data: bytes, algorithm: str = "sha512") -> str:
    """A hash in the form that npm and browsers both use."""
    return f"{algorithm}-{base64.b64encode(hashlib.new(algorithm, data).digest()).decode()}"


def npm_files(package: NpmPackage) -> dict[str, bytes]:
    """The package's files by their path inside it. Needs no npm."""
    filename = f"{package.name.rpartition('/')[2]}-{package.version}.tgz"
    url = f"{_npm_registry()}/{package.name}/-/{filename}"
    with tarfile.open(fileobj=io.BytesIO(fetched(url, filename, package.integrity))) as archive:
        return {
            member.name.partition("/")[2]: content.read()
            for member in archive
            if (content := archive.extractfile(member))
        }


def fetched(url: str, filename: str, integrity: str) -> bytes:
    path = DOWNLOADS / filename
    if not path.exists():
        try:
            with urllib.request.urlopen(url, timeout=120) as response:
                data = response.read()
        except OSError as error:
            raise BuildError(f"Could not download {url}: {error}") from error
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return _verified(path, integrity)


def pypi_wheel(wheel: PypiWheel) -> bytes:
    """For Pyodide's Python, which may be newer than the one running the build."""
    path = DOWNLOADS / wheel.filename
    if not path.exists():
        platform = wheel.tag.rpartition("-")[2].partition(".")[0]
        pip_download(f"{wheel.name}=={wheel.version}", "--python-version", "3.13", "--platform", platform)
    return _verified(path, wheel.integrity)


def pip_download(requirement: str, *options: str) -> None:
    command = ["download", "--quiet", "--no-deps", "--only-binary", ":all:", "--dest", str(DOWNLOADS)]
    run(_python_with_pip(), "-m", "pip", *command, *options, requirement)


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT, check=False).returncode:
        raise BuildError(f"This command failed: {' '.join(map(str, command))}")


def venv_python(folder: Path) -> Path:
    """The interpreter of a virtual environment, which is made if it is missing."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        run(sys.executable, "-m", "venv", folder)
    return python


def _python_with_pip() -> Path:
    has_pip = subprocess.run([sys.executable, "-m", "pip", "--version"], capture_output=True, check=False)
    return Path(sys.executable) if has_pip.returncode == 0 else venv_python(CACHE / "venv")


def _verified(path: Path, integrity: str) -> bytes:
    data = path.read_bytes()
    if integrity_of(data, integrity.partition("-")[0]) != integrity:
        path.unlink()
        raise BuildError(f"{path.name} does not match its pinned hash. It was deleted; try again.")
    return data


def _npm_registry() -> str:
    registry = os.environ.get("npm_config_registry") or os.environ.get("NPM_CONFIG_REGISTRY")  # noqa: SIM112
    settings = Path.home() / ".npmrc"
    if not registry and settings.exists():
        line = re.search(r"^registry\s*=\s*(\S+)", settings.read_text(), re.MULTILINE)
        registry = line[1] if line else None
    return (registry or "https://registry.npmjs.org").rstrip("/")
