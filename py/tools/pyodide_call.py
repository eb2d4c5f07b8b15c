"""Calls a Python function inside real Pyodide, under Node."""

import json
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tools.downloads import BuildError
from tools.node import node, unpacked


def call_in_pyodide(
    target: str,
    arguments: Sequence[object],
    mounts: Mapping[str, Path],
    path: Sequence[str],
) -> Any:
    """Call `module.function` with the folders mounted and `path` importable. Results travel as JSON."""
    module, _, function = target.rpartition(".")
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch) / "result.json"
        job = {
            "pyodide": unpacked(),
            # Pyodide refuses to mount a symbolic link.
            "mounts": {inside: outside.resolve() for inside, outside in mounts.items()},
            "path": path,
            "module": module,
            "function": function,
            "arguments": arguments,
            "output": output,
        }
        command = [node(), Path(__file__).with_name("run_in_pyodide.mjs")]
        done = subprocess.run(
            command, input=json.dumps(job, default=str), stderr=subprocess.PIPE, text=True, check=False
        )
        if done.returncode:
            raise BuildError(f"{target} failed in Pyodide:\n{done.stderr}")
        return json.loads(output.read_text())
