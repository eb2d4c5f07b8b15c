"""Regenerates the network's weights and their notice: `python3 build.py regenerate terminal`.

Training takes several minutes, in an environment of its own so that nothing else needs numpy.
It is seeded, but the last digits of its sums differ between processors, and so then do the weights.
"""

from collections.abc import Iterator

from clutch.reading.image.terminal.network import WEIGHTS_FILE
from tools.downloads import CACHE, npm_files, run, venv_python
from tools.terminal.faces import FACES, FOLDER

_PACKAGES = ("numpy==2.4.6", "pillow==13.0.0")


def main() -> None:
    python = venv_python(CACHE / "training")
    run(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *_PACKAGES)
    run(python, "-m", "tools.terminal.training")
    (FOLDER / "NOTICES.txt").write_text("\n".join(_notices()), encoding="utf-8", newline="\n")


def _notices() -> Iterator[str]:
    yield f"{WEIGHTS_FILE} was trained on text drawn in these typefaces, and on nothing else."
    yield "The typeface in fixedsys-css is Fixedsys Excelsior, which is in the public domain.\n"
    for package, _ in FACES:
        yield f"===== {package.name} {package.version} =====\n"
        yield npm_files(package)["LICENSE"].decode().replace("\r\n", "\n")


if __name__ == "__main__":
    main()
