"""Links to a game: writing one, and what opening one does. A link takes its rules from its own content."""

import binascii
import json
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from clutch.errors import InputError
from clutch.page.actions import action, function_named
from clutch.page.document import BoardNotes, Play, SavedGame, Shelved, TypedRow, blank_game
from clutch.page.games import is_current, shelving, variant_for, where_it_went, with_game_open
from clutch.page.saving.checks import check_game, check_play
from clutch.page.saving.codec import as_json, expect, parsed
from clutch.page.saving.entries import unusual_in
from clutch.page.saving.wire import UnreadableError, reading
from clutch.page.state import State
from clutch.page.wordle.playing import at_the_board_in_need
from clutch.page.wordle.rows import is_out_of_guesses, is_won, typed, whole_rows
from clutch.wordle.clues import KnownLetters
from clutch.wordle.game import Game
from clutch.wordle.notation import parse_rows
from clutch.wordle.position import boards_of
from clutch.wordle.rules import BETWEEN_BOARDS
from clutch.wordle.variant import PLAIN, Variant, usual_tries

_NEWEST_VERSION = 3
_MOST_WORDS_LINKED = 200
"""Chat apps cut a much longer link short."""
_SHARED = re.compile(r"#share=(\d{1,3})\.([-\w]*)")
_URL_SAFE = str.maketrans("+/-_", "-_+/")


def lists_fit_a_link(variant: Variant) -> bool:
    return sum(len(each.words) for each in (variant.answers, variant.guesses) if each) <= _MOST_WORDS_LINKED


def linked_variant(variant: Variant) -> dict[str, Any]:
    return unusual_in(variant if lists_fit_a_link(variant) else variant._replace(answers=None, guesses=None))


def game_fragment(game: SavedGame) -> str:
    clues: dict[str, Any] = {"rows": as_json(whole_rows(game))}
    if game.entry == "known":
        known = game.boards[0].known
        untried = known.untried(game.variant.alphabet)
        clues = {"known": [known._replace(unguessed=untried)._asdict()], "left": game.left}
    return fragment_of(2, {"variant": linked_variant(game.variant), **clues})


def play_fragment(play: Play) -> str:
    words, secret = ",".join(play.words), play.words.index(play.secret)
    return fragment_of(1, {"words": words, "secret": secret, "allowed": play.allowed})


def fragment_of(version: int, content: Mapping[str, Any]) -> str:
    encoded = binascii.b2a_base64(json.dumps(content, separators=(",", ":")).encode(), newline=False)
    return f"#share={version}.{encoded.decode().translate(_URL_SAFE).rstrip('=')}"


def has_shared_link(text: str) -> bool:
    return _SHARED.search(text) is not None


@action("opening the link")
def follow(state: State, fragment: str) -> State:
    """A sentence may have left its full stop or bracket on the link's end."""
    name = unquote(fragment).strip("#").rstrip(").,;!?'\"]>")
    if name in ("fallout", "leetcode"):
        return state.with_site_open("fallout" if name == "fallout" else "leetcode")
    try:
        return open_shared(state, fragment) if has_shared_link(fragment) else _open_rows(state, name)
    except InputError as error:
        cause = getattr(error, "cause", str(error))
        raise InputError(f"That link could not be opened. {cause}") from None


def open_shared(state: State, text: str) -> State:
    version, encoded = _SHARED.findall(text)[0]
    if int(version) > _NEWEST_VERSION:
        raise InputError("It needs a newer version of Clutch.")
    try:
        with reading("link"):
            content = json.loads(binascii.a2b_base64(encoded.translate(_URL_SAFE) + "=="))
            if "words" in content:
                return _with_play(state, content)
            if int(version) == _NEWEST_VERSION:
                practising: State = function_named("practice.dealing.open_linked")(state, content)
                return practising
            is_first = int(version) == 1
            game = _of_version_1(state, content) if is_first else _checked(variant_in_link(content), content)
    except UnreadableError:
        raise InputError("The link is cut short or damaged.") from None
    return _with_linked(state, game._replace(guest=True))


def _open_rows(state: State, fields: str) -> State:
    found = re.search(r"(?:^|&)rows=([^&]*)", fields)
    if not found:
        raise InputError("It should start with #rows= or #share=.")
    hard = re.search(r"(?:^|&)hard(?:=1|=true)?(?![=\w])", fields) is not None
    game = _of_version_1(state, {"rows": found[1], "hard": hard})
    # A game that was over before it came is not one that the player has played here.
    return _with_linked(state, game._replace(guest=is_won(game) or is_out_of_guesses(game)))


def _of_version_1(state: State, content: Any) -> SavedGame:
    """These name no variant. They are English, and take the player's own words and hard mode."""
    rows = parse_rows(content.get("rows", "").replace("+", " ").replace(",", " ").split())
    known = content.get("known")
    if not (rows or known):
        raise InputError("It holds no rows.")
    length, boards = (
        (len(rows[0].word), rows[0].marks.count(BETWEEN_BOARDS) + 1) if rows else (PLAIN.length, 1)
    )
    tries = usual_tries(boards)
    if len(rows) > tries:
        tries = len(rows) + bool(rows[-1].marks.strip("g/-"))
    variant = variant_for(
        state.preferences, Variant(length, tries, boards), "".join(row.word for row in rows)
    )
    variant = variant._replace(hard=variant.hard or (content.get("hard") is True and boards == 1))
    if known:
        return _checked(variant, {"known": [known], "left": known["left"]})
    boards_of(Game(variant, rows))
    return blank_game(variant)._replace(rows=typed(rows))


def variant_in_link(content: Any) -> Variant:
    variant: Variant = parsed(Variant, content["variant"])
    return variant._replace(past=None, refused=(), familiar=PLAIN.familiar).checked()


def _checked(variant: Variant, content: Any) -> SavedGame:
    game = blank_game(variant)._replace(rows=parsed(tuple[TypedRow, ...], content.get("rows", ())))
    if "known" in content:
        boards = tuple(map(BoardNotes, parsed(tuple[KnownLetters, ...], content["known"])))
        game = game._replace(entry="known", boards=boards, left=parsed(int, content["left"]))
    check_game(game)
    expect(all(len(row.word) == variant.length for row in game.rows))
    return game


def _with_linked(state: State, game: SavedGame) -> State:
    before = state.document.wordle
    if game_fragment(before) == game_fragment(game) and is_current(state, before):
        return state.with_site_open("wordle")
    after = at_the_board_in_need(with_game_open(state, game._replace(lost=is_out_of_guesses(game))))
    hard = "Hard mode is on for this game." * (game.variant.hard and not state.preferences.rules.hard)
    return after.saying(where_it_went(state, after), hard, undo=True)


def _with_play(state: State, content: Any) -> State:
    words, index = tuple(content["words"].split(",")), parsed(int, content["secret"])
    expect(index >= 0)
    play, before = Play(words, words[index], parsed(int, content["allowed"])), state.document.leetcode.play
    check_play(play)
    if before and play_fragment(before) == play_fragment(play):
        play = before
    elif before and before.guesses:
        state = shelving(state, Shelved(play=before))
    leetcode = state.document.leetcode._replace(mode="play", play=play)
    return state.with_site_open("leetcode", leetcode=leetcode)
