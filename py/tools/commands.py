"""The commands of build.py."""

import sys
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path

from tools import checks
from tools.downloads import ROOT, BuildError
from tools.server import SiteServer
from tools.site import build_site

DIST = ROOT / "dist"
_GENERATORS = ("words", "meanings", "languages", "glyphs", "terminal", "openers", "pictures")


def main() -> int:
    parser = ArgumentParser(prog="build.py", description="With no command, write the static site to dist/.")
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve", help="build, then serve on loopback")
    serve.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")
    test = commands.add_parser("test", help="run the everyday tests; further arguments go to pytest")
    test.add_argument("--all", action="store_true", help="run the whole suite")
    commands.add_parser("lint", help="run the linters and type checkers")
    bench = commands.add_parser("bench", help="run the benchmarks")
    bench.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {' '.join(checks.benchmarks())}")
    bench.add_argument("--quick", action="store_true", help="use small samples")
    regenerate = commands.add_parser("regenerate", help="remake committed data from its sources")
    regenerate.add_argument("what", choices=_GENERATORS)
    args, rest = parser.parse_known_args()
    if rest and args.command != "test":
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    try:
        if args.command == "test":
            checks.test(rest, everything=args.all)
        elif args.command == "lint":
            checks.lint()
        elif args.command == "bench":
            checks.bench(args.names, quick=args.quick)
        elif args.command == "regenerate":
            checks.run_module(f"tools.{args.what}")
        else:
            build_site(DIST)
            print(f"Built {DIST}")
        if args.command == "serve":
            _serve(DIST, args.port)
    except BuildError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _serve(folder: Path, port: int | None) -> None:
    try:
        server = SiteServer(folder, port=8000 if port is None else port)
    except (OSError, OverflowError) as error:
        if port is not None:
            raise BuildError(f"Cannot serve on port {port}: {error}") from error
        server = SiteServer(folder)
    print(f"Serving Clutch at {server.url} (Ctrl+C stops it)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
