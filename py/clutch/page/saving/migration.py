"""Brings a document that an earlier release saved up to this version, one version at a time."""

from datetime import date
from typing import Any

from clutch.master.rules import CLASSIC_ALLOWANCE, TERMINAL_ALLOWANCE
from clutch.master.solving import MOST_TRIES_LEFT
from clutch.page.document import VERSION
from clutch.page.saving.codec import expect

DAY_MS = 86_400_000


def migrated(saved: Any) -> Any:
    for version, step in enumerate((_from_version_1, _from_version_2), 1):
        if saved["version"] == version:
            saved = step(saved)
    expect(saved["version"] == VERSION)
    return saved


def _from_version_1(saved: Any) -> Any:
    """It knew only the plain game, and kept hard mode and the lists in its settings, for every board."""
    settings = saved["settings"]
    given = {role: words for role, words in settings["lists"].items() if words}
    own = {role: index for index, role in enumerate(given)}

    def game(board: Any) -> Any:
        variant = {"tries": 6, "hard": settings["hard"], **own}
        return board | {"variant": variant, "left": board["known"]["left"], "boards": [board]}

    return {
        "version": 2,
        "open": saved["game"],
        "wordle": game(saved["board"]),
        "master": saved["master"],
        "shelf": [{"wordle": game(each["board"])} if "board" in each else each for each in saved["shelf"]],
        "settings": settings | {"rules": {"hard": settings["hard"]}, "lists": {"5": own}},
        "lists": [{"words": words} for words in given.values()],
        "asked": {},
    }


def _from_version_2(saved: Any) -> Any:
    """Fallout and LeetCode shared one list, and each game had its own copy of the past answers."""
    master, settings, lists = saved["master"], saved["settings"], saved.get("lists", [])
    solve, typing = master["solve"], master.get("typing")
    is_terminal = _is_terminal(solve)
    left_open = "fallout" if is_terminal and master["mode"] == "solve" else "leetcode"
    leetcode = {name: master[name] for name in ("mode", "play", "code") if name in master}
    # Compare and My code were at work on a terminal's words too. Its attempts stay with the terminal.
    if solve["words"] and master["mode"] in ("compare", "code"):
        leetcode["test"] = {"words": solve["words"], "allowed": CLASSIC_ALLOWANCE}
    own_lists = {
        key: own | {"past": None if own.get("past") is None else lists[own["past"]]}
        for key, own in settings["lists"].items()
    }
    return {
        "version": 3,
        "open": "wordle" if saved["open"] == "wordle" else left_open,
        "wordle": _game_from_version_2(saved["wordle"]),
        "fallout": {"terminal": solve, "typing": typing} if is_terminal else {},
        "leetcode": leetcode if is_terminal else leetcode | {"test": solve, "typing": typing},
        "shelf": list(map(_shelved_from_version_2, saved["shelf"])),
        "preferences": {
            "rules": _rules_from_version_2(settings["rules"]),
            "lists": own_lists,
            "familiar": settings["rules"].get("familiar", True),
            "traps": settings["traps"],
            "attempts": max(TERMINAL_ALLOWANCE, _first_allowed(solve) * is_terminal),
        },
        "looks": settings,
        "seen": {"asked": saved["asked"]},
        "lists": lists,
    }


def _first_allowed(solve: Any) -> int:
    return int(solve["allowed"] - solve.get("reset", 0))


def _is_terminal(solve: Any) -> bool:
    return not solve["secret"] and _first_allowed(solve) <= MOST_TRIES_LEFT


def _shelved_from_version_2(shelved: Any) -> Any:
    if "solve" in shelved:
        return {"terminal" if _is_terminal(shelved["solve"]) else "test": shelved["solve"]}
    return {"wordle": _game_from_version_2(shelved["wordle"])} if "wordle" in shelved else shelved


def _rules_from_version_2(rules: Any) -> Any:
    return {name: value for name, value in rules.items() if name != "familiar"}


def _game_from_version_2(game: Any) -> Any:
    variant, rows = game["variant"], game["rows"]
    midnight = (date.fromisoformat(game["day"]) - date(1970, 1, 1)).days * DAY_MS
    return game | {
        "variant": _rules_from_version_2(variant) | {"past": None, "refused": []},
        "started": game.get("started", midnight),
        # That release took a full board for a finished one.
        "lost": len(rows) == variant["tries"] and not any(row.get("uncoloured") for row in rows),
        "boards": [
            board | {"lists_unguessed": board.get("listsUnguessed", False)} for board in game["boards"]
        ],
    }
