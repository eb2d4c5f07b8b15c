"""Readies an interpreter to be kept as a memory snapshot, and to run again from one."""

import gc
from importlib import import_module
from pathlib import Path

from clutch.page.document import Document, TypedRow, blank_game
from clutch.page.frame import draw
from clutch.page.searches import Searches
from clutch.page.state import State

_SITE = Path(__file__).parents[2]
_data_files: dict[Path, bytes] = {}
"""A snapshot holds memory and no files, so the data rides in memory."""


def freeze() -> None:
    """Do now what every visit would: import all that was installed, and draw a board."""
    for path in sorted(_SITE.rglob("*")):
        if path.suffix == ".pyc":
            parts = path.relative_to(_SITE).with_suffix("").parts
            import_module(".".join(parts).removesuffix(".__init__"))
        elif path.is_file():
            _data_files[path] = path.read_bytes()
    # This loads the plain game's words. The best guess's tables would outgrow what Pyodide can restore.
    game = blank_game()._replace(rows=(TypedRow("slate", "ggggb"),))
    draw(State(Document(game)), Searches())
    gc.collect()
    gc.freeze()


def thaw() -> None:
    while _data_files:
        path, content = _data_files.popitem()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
