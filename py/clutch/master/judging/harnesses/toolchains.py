"""How each language's solution is laid out, compiled and started."""

import re
from collections.abc import Callable
from typing import NamedTuple

from clutch.master.judging.limits import MOST_MEMORY

_HEAP_MB = (MOST_MEMORY >> 20) * 3 // 4
"""The rest is for the runtime itself."""

# Only GCC has <bits/stdc++.h>, and the g++ of macOS is Clang.
_CPP_HEADERS = (
    *("algorithm", "array", "bit", "bitset", "cassert", "cctype", "cfloat", "chrono", "climits", "cmath"),
    *("cstdint", "cstdio", "cstdlib", "cstring", "ctime", "deque", "forward_list", "functional", "iomanip"),
    *("iostream", "iterator", "limits", "list", "map", "memory", "numeric", "optional", "queue", "random"),
    *("ranges", "set", "span", "sstream", "stack", "string", "tuple", "unordered_map", "unordered_set"),
    *("utility", "vector"),
)
_JAVA_PACKAGES = (
    *("java.util", "java.util.concurrent", "java.util.concurrent.atomic", "java.util.function"),
    *("java.util.regex", "java.util.stream", "java.io", "java.math", "javafx.util", "clutch.Harness"),
)
JAVA_IMPORTS = "".join(f"import {package}.*; " for package in _JAVA_PACKAGES)
_JAVA_REWRITES = {
    r"(?m)^[ \t]*package [\w.]+;": "",
    r"\bnew (?:java\.util\.)?Random\((?:System\.\w+\(\))?\)": "clutch.Harness.random()",
    r"(?<![\w.])Math\.random\(\)": "clutch.Harness.random().nextDouble()",
    r"(?<![\w.])ThreadLocalRandom\.current\(\)\.": "clutch.Harness.random().",
    r"(?<![\w.])Collections\.shuffle\(": "clutch.Harness.shuffle(",
}
"""Java cannot be told to seed its generators, so the calls that make them are replaced."""
_JAVA = ("java", "-XX:-UsePerfData", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")


class Toolchain(NamedTuple):
    program: str
    package: str
    """What to install, for a player who lacks the program."""
    file: str
    harness: tuple[str, ...]
    compile: tuple[str, ...]
    run: tuple[str, ...]
    completed: Callable[[str], str] = str
    """Adds what LeetCode would. Every line keeps its number."""


def _completed_java(code: str) -> str:
    for pattern, replacement in _JAVA_REWRITES.items():
        code = re.sub(pattern, replacement, code)
    return JAVA_IMPORTS + code


def _completed_php(code: str) -> str:
    return "<?php " + re.sub(r"\A(\s*)<\?php", r"\1", code)


TOOLCHAINS = {
    "C++": Toolchain(
        "g++",
        "GCC (on Debian or Ubuntu, the package g++)",
        "solution.cpp",
        ("harness.cpp",),
        # A missing return and an index out of range are errors on LeetCode too.
        compile=(
            *("g++", "-std=c++20", "-O1", "-fmax-errors=5", "-Werror=return-type", "-D_GLIBCXX_ASSERTIONS"),
            *(f"-include{header}" for header in _CPP_HEADERS),
            *("harness.cpp", "-o", "solution"),
        ),
        run=("./solution",),
    ),
    "Java": Toolchain(
        "java",
        "a JDK, 17 or later (on Debian or Ubuntu, the package default-jdk-headless)",
        "Solution.java",
        ("Harness.java", "Pair.java"),
        compile=(
            *(*_JAVA, "-m", "jdk.compiler/com.sun.tools.javac.Main", "-encoding", "UTF-8", "-g", "-nowarn"),
            *("-Xmaxerrs", "5", "-cp", "nothing", "-d", ".", "Solution.java", "Harness.java", "Pair.java"),
        ),
        # Without the second flag, an exception that is thrown often loses its line.
        run=(*_JAVA, f"-Xmx{_HEAP_MB}m", "-XX:-OmitStackTraceInFastThrow", "-cp", ".", "clutch.Harness"),
        completed=_completed_java,
    ),
    "JavaScript": Toolchain(
        "node",
        "Node.js, 18 or later (on Debian or Ubuntu, the package nodejs)",
        "solution.js",
        ("harness.cjs",),
        compile=(),
        run=("node", f"--max-old-space-size={_HEAP_MB}", "harness.cjs"),
    ),
    "PHP": Toolchain(
        "php",
        "PHP, 8 or later (on Debian or Ubuntu, the package php-cli)",
        "solution.php",
        ("harness.php",),
        compile=("php", "-ddisplay_errors=1", "-dlog_errors=0", "-l", "solution.php"),
        run=(
            *("php", "-ddisplay_errors=1", "-dlog_errors=0", "-ddisable_functions=random_int"),
            *(f"-dmemory_limit={_HEAP_MB}M", "harness.php"),
        ),
        completed=_completed_php,
    ),
}
