"""The examples of today's manual and of every released one, run as written."""

import doctest
import inspect
import re
import shlex
from argparse import ArgumentParser

import pytest

import clutch
from clutch.cli import best, fit, hint, history, judge, main, master, read
from clutch.page.document import Document
from tests.shared_data import FIXTURES, ROOT
from tools.checks import benchmarks

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


MANUALS = {"today": PAGES} | {path.stem: [path] for path in sorted(FIXTURES.glob("released/*.md"))}


def blocks(language, pages):
    pattern = re.compile(f"```{language}\n(.*?)```", re.DOTALL)
    return [block for page in pages for block in pattern.findall(page.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("manual", MANUALS)
def test_python_examples(manual):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks("pycon", MANUALS[manual])), {}, manual, None, 0
    )
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted > 10
    assert failed == 0


@pytest.mark.parametrize(
    "block",
    [block for pages in MANUALS.values() for block in blocks("console", pages)],
    ids=lambda block: block.split("\n")[0],
)
def test_command_examples(block, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
        program, *arguments = shlex.split(command)
        if program == "echo":
            (tmp_path / arguments[-1]).write_text(" ".join(arguments[:-2]), encoding="utf-8")
            continue
        main(arguments)
        printed = "".join(capsys.readouterr())
        assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


def test_every_public_name_is_documented_and_importable():
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert [name for name in clutch.__all__ if f"`{name}" not in manual or not getattr(clutch, name)] == []


def test_every_argument_of_the_api_is_documented():
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    functions = filter(inspect.isfunction, (getattr(clutch, name) for name in clutch.__all__))
    arguments = {name for function in functions for name in inspect.signature(function).parameters}
    assert [name for name in arguments - {"game"} if not re.search(rf"[(` ]{name}[=,)`]", manual)] == []


def test_every_command_and_flag_is_documented():
    manual = (ROOT / "docs/command-line.md").read_text(encoding="utf-8")
    for module in (best, fit, hint, history, judge, master, read):
        for command in module.COMMANDS:
            command.add_arguments(parser := ArgumentParser())
            flags = set(re.findall(r"--[\w-]+", parser.format_usage()))
            assert f"**`{command.name} " in manual
            assert flags <= set(re.findall(r"--[\w-]+", manual))


def test_every_part_of_the_document_and_every_benchmark_is_documented():
    for page, names in {"formats": Document._fields, "benchmarks": benchmarks()}.items():
        manual = (ROOT / f"docs/{page}.md").read_text(encoding="utf-8")
        assert [name for name in names if f"`{name}`" not in manual] == []


def test_links_between_pages_lead_somewhere():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\(((?!https?:)[^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert [link for link in links if not link.exists()] == []
    assert {link.resolve() for link in links} >= set(PAGES[1:])


def test_links_to_headings_lead_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = [
        (page.parent / target if target else page, anchor)
        for page in PAGES
        for target, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(page.name, anchor) for page, anchor in links if anchor not in anchors(page)] == []
