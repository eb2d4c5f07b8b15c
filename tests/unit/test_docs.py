"""The examples of today's manual and of every released one, run as written."""

import doctest
import re
import shlex

import pytest

import clutch
from clutch.cli import main
from tests.shared_data import FIXTURES, ROOT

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
