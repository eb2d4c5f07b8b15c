"""The third-party packages that the site is built and checked with, each pinned by hash."""

from tools.downloads import NpmPackage, PypiWheel

PYODIDE = NpmPackage(
    "pyodide",
    "0.29.5",
    "sha512-TkYrUv9m8QmfImADKRmpwZulL48E0uUaBSO+dvRQKyAJc0qh9gu7jn8btyHPh3NZm1r2IH2YrJhIr7Q2B9urAw==",
)
MORPHDOM = NpmPackage(
    "morphdom",
    "2.7.8",
    "sha512-D/fR4xgGUyVRbdMGU6Nejea1RFzYxYtyurG4Fbv2Fi/daKlWKuXGLOdXtl+3eIwL110cI2hz1ZojGICjjFLgTg==",
)
ESBUILD = NpmPackage(
    "esbuild-wasm",
    "0.28.2",
    "sha512-GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
)
AXE_CORE = NpmPackage(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
MICROPIP = PypiWheel("micropip", "0.11.1", "sha256-do3hZa245mkGA52P7EEnpX9SLf345vv/h3pGFpQez9M=")
CHARSET_NORMALIZER = PypiWheel(
    "charset_normalizer", "3.5.3", "sha256-luJosMvaAWrFGVEylPzRcDImQIW2AKuqxYuTBJR34TI="
)
HTPY = PypiWheel("htpy", "26.5.1", "sha256-FIVm251yDIl7qlgy4qSWlUzjF6sG70mhA7RPihUyLDs=")
MARKUPSAFE = PypiWheel(
    "markupsafe",
    "3.0.4",
    "sha256-Q0E5SZuyC1Au07qh8WnmGPkkqX56d3/qGklEbYAQbPY=",
    "cp313-cp313-manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64",
)
LIBRARIES = (CHARSET_NORMALIZER, HTPY, MARKUPSAFE)
"""Those that the page's Python imports."""
