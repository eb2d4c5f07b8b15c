"""My code: the player's own solution, its verdict, and any loss guess by guess."""

import htpy as h
from htpy import Node

from clutch.budget import Pausing, Stream
from clutch.letters import Word
from clutch.master.judging.certainty import certainty
from clutch.master.judging.missing_idea import MissingIdea, missing_idea
from clutch.master.judging.records import Bout
from clutch.master.judging.references import REFERENCES
from clutch.master.judging.replay import Move, Replay, replay
from clutch.master.judging.scorecard import about_the_list
from clutch.master.judging.summary import CodeSummary
from clutch.master.search.optimal import MODEST
from clutch.page.actions import command, on, on_named
from clutch.page.guess_the_word.advice import table_of
from clutch.page.guess_the_word.leetcode import running
from clutch.page.guess_the_word.leetcode.chart import lost_secret
from clutch.page.guess_the_word.leetcode.editing import code_in, editor, is_a_reference, reading
from clutch.page.guess_the_word.leetcode.running import Run
from clutch.page.guess_the_word.leetcode.solve import allowance, verdict_card
from clutch.page.guess_the_word.places import LEETCODE, LEETCODE_WORDS
from clutch.page.guess_the_word.solving import PASTE, list_tools
from clutch.page.guess_the_word.words import badge
from clutch.page.searches import Searches
from clutch.page.state import State
from clutch.page.widgets import button, dotted, once_found, panel, tappable
from clutch.phrases import counted, listed, quoted

_WORDS_NAMED = 6


def code_view(state: State, searches: Searches) -> Node:
    test, code, run = state.document.leetcode.test, code_in(state), running.last_run(state)
    loss = _loss_on_show(run) if run else None
    mishap = run.refusal or (loss and loss.mishap) if run and run.trial.code == code else None
    invitation = "Paste your solution over this one" if is_a_reference(code) else "Edit your solution"
    prompt = h.p(class_="soft")[f"{invitation}, or paste a test. Run plays every secret."]
    return [
        panel(
            "code",
            h.div(class_="spread")[
                h.h2[counted(len(test.words) or LEETCODE_WORDS, "word" if test.words else "random word")],
                list_tools(state) if test.words else button("Use my test", PASTE, "quiet small"),
            ],
            editor(state, mishap.line if mishap else None),
            h.div(class_="spread")[
                allowance(state), button("Reference solutions", reading("first"), "quiet small")
            ],
            _outcome(state, searches, run, loss) if run else [prompt, verdict_card(state, searches)],
        ),
        h.div(class_="dock halves")[
            button("Find a test that breaks it", on(running.hunt)),
            button("Run", on(running.run_code), "primary"),
        ],
    ]


def _loss_on_show(run: Run) -> Bout | None:
    losses = run.summary.losses if run.summary else ()
    return min(losses, key=lambda loss: loss.secret != run.secret, default=None)


def _outcome(state: State, searches: Searches, run: Run, loss: Bout | None) -> Node:
    """After a change the verdict goes, but a loss stays, since it is what the player is mending."""
    if not running.is_of(run, code_in(state), state.document.leetcode.test):
        head: Node = h.p(class_="card soft")[
            "Your code or test has changed since it ran. Run it again for a verdict."
        ]
    elif run.summary:
        head = _verdict(state, searches, run, run.summary)
    else:
        head = run.refusal and _failure(run.refusal.cause, run.trial.code, run.refusal.line)
    printed = loss.printed if loss else run.summary and run.summary.printed
    return [
        h.div(id="outcome", data_reveal=run.shown, data_reveal_at="start")[head],
        loss and _loss(searches, run, loss),
        printed and [h.h3["It printed"], h.pre(class_="quoted", data_testid="printed")[printed]],
    ]


def _failure(text: str, code: str, line: int | None) -> Node:
    written = "".join(code.split("\n")[line - 1 : line]).strip() if line else ""
    go = tappable(command("goToLine", line), class_="quoted", title="Go to this line")[written]
    return h.div(class_="card problem stack", role="alert", data_testid="code-error")[
        h.p[text], written and go
    ]


def _verdict(state: State, searches: Searches, run: Run, summary: CodeSummary) -> Node:
    words, allowed, fairness, tools = run.trial.words, run.trial.allowed, None, list[Node]()
    if words and summary.losses:
        fairness = searches.ask(_fairness, words, allowed).value
    if run.series:
        compare = on_named("guess_the_word.leetcode.view.switch_mode", mode="compare")
        tools.append(button("Compare with five strategies", compare, "quiet small"))
    if test := run.found:
        tools.append(button("Copy the test", command("copy", test.as_test_case()), "quiet small"))
        if test.words != state.document.leetcode.test.words:
            tools.append(button("Use this test", on(running.use_test, test), "quiet small"))
    return h.div(class_=f"card judged stack {'failed' if summary.losses else 'won' * summary.won}")[
        h.div(role="status")[
            h.h2(data_testid="code-verdict")[summary.headline],
            h.p(class_="soft")[summary.detail, " ", fairness],
        ],
        test and h.pre(class_="quoted", data_testid="test-case")[test.as_test_case()],
        h.div(class_="spread")[tools],
    ]


def _loss(searches: Searches, run: Run, loss: Bout) -> Node:
    words, allowed = run.found.words if run.found else run.trial.words, run.trial.allowed
    losses = run.summary.losses if run.summary else ()
    chooser = h.div(class_="losses one-line", role="group", aria_label="Secrets lost")
    others = [
        lost_secret(each.secret, on(running.show_loss, each.secret), pressed=each == loss) for each in losses
    ]
    game = searches.ask(_replay, words, allowed, loss)
    idea = searches.ask(_idea, words, allowed, loss).value
    read = idea and button(f"Read {REFERENCES[idea.reference].title}", reading(idea.reference), "quiet small")
    return [
        chooser[h.small["Loses"], others] if len(losses) > 1 else None,
        h.h2[f"Against {loss.secret.upper()}", loss.seed and h.small[f" after random.seed({loss.seed})"]],
        loss.mishap and _failure(str(loss.mishap), run.trial.code, loss.mishap.line),
        idea and h.div(class_="card idea", data_testid="idea")[h.p[idea.sentence], read],
        once_found(game, lambda found: _moves(found, allowed)),
    ]


def _moves(game: Replay, allowed: int) -> Node:
    def line(number: int, move: Move) -> Node:
        # Past the mistake, "optimal" alone would read as praise.
        agreed = "" if game.turning and number > game.turning else "optimal"
        best = move.best and (agreed if move.best == move.guess else f"optimal: {move.best.upper()}")
        turning = "win no longer certain" * (number == game.turning)
        remarks = dotted([move.mistake, "too late" * (number > allowed), turning])
        named = [word.upper() for word in move.examples[:_WORDS_NAMED]]
        rest = [f"{move.possible - len(named):,} more"] * (move.possible > len(named))
        return h.li(data_testid="move")[
            h.span(class_="letters")[move.guess.upper() if move.reply >= 0 else quoted(move.guess)],
            badge(move.reply),
            h.small[dotted([f"{move.possible:,} left", best])],
            remarks and h.em[remarks],
            h.p[listed(named + rest, most=_WORDS_NAMED + 1)],
        ]

    return [
        h.p(data_testid="findings")[" ".join(game.findings)],
        h.ol(class_="moves")[[line(*each) for each in enumerate(game.moves, 1)]],
        h.p(class_="soft")[f"And {counted(game.unlisted, *LEETCODE.tries)} more."] if game.unlisted else None,
    ]


def _fairness(words: tuple[Word, ...], allowed: int) -> Pausing[str]:
    table = table_of(words)
    return about_the_list(allowed, certain=(yield from certainty(table, table.everyone, allowed, MODEST)))


def _replay(words: tuple[Word, ...], allowed: int, loss: Bout) -> Stream[Replay]:
    return replay(table_of(words), loss, allowed, MODEST)


def _idea(words: tuple[Word, ...], allowed: int, loss: Bout) -> Pausing[MissingIdea | None]:
    return missing_idea(table_of(words), loss, allowed, MODEST)
