"""The history as it is saved. A game's variant has only what differs from the plain one."""

import json
from datetime import date
from typing import Any

from clutch.page.document import HISTORY_VERSION, Assessment, Entry, History
from clutch.page.saving.checks import check_rows
from clutch.page.saving.codec import as_json, expect, parsed
from clutch.wordle.rules import Row
from clutch.wordle.variant import PLAIN, Variant, WordList


def history_in(saved: Any) -> History:
    expect(saved["version"] == HISTORY_VERSION)
    lists = parsed(tuple[WordList, ...], saved["lists"])
    variants: dict[str, Variant] = {"{}": PLAIN}
    entries: dict[int, Entry] = {}
    for game in saved["games"]:
        name = json.dumps(game["variant"]) if game["variant"] else "{}"
        if name not in variants:
            variants[name] = parsed(Variant, game["variant"], lists)._replace(familiar=PLAIN.familiar)
        entry = _entry(game, variants[name])
        # The first release had no times, so two games of one day may share theirs.
        while entry.started in entries:
            entry = entry._replace(started=entry.started + 1)
        entries[entry.started] = entry
    return History(tuple(entries.values()))


def history_json(history: History) -> Any:
    lists: list[WordList] = []
    games = [
        {
            "started": entry.started,
            "day": entry.day,
            "variant": unusual_in(entry.variant, lists),
            "rows": ",".join(map(str, entry.rows)),
            "won": entry.won,
            **({"answer": entry.answer} if entry.answer else {}),
            **({"score": None, "par": None} | as_json(entry.assessment) if entry.assessment else {}),
        }
        for entry in history.entries
    ]
    return {"version": HISTORY_VERSION, "games": games, "lists": as_json(lists)}


def unusual_in(variant: Variant, lists: list[WordList] | None = None) -> dict[str, Any]:
    fields = zip(Variant._fields, variant, PLAIN, strict=True) if variant != PLAIN else ()
    return {name: as_json(value, lists) for name, value, usual in fields if value != usual}


def _entry(game: Any, variant: Variant) -> Entry:
    rows = tuple(Row(*row.split(":")) for row in game["rows"].split(","))
    check_rows(rows, variant, whole=True)
    answer = parsed(str, game.get("answer", ""))
    expect(not answer or [len(word) for word in answer.split()] == [variant.length] * variant.boards)
    return Entry(
        parsed(int, game["started"]),
        date.fromisoformat(game["day"]).isoformat(),
        variant,
        rows,
        won=parsed(bool, game["won"]),
        answer=answer,
        assessment=parsed(Assessment, game) if "score" in game else None,
    )
