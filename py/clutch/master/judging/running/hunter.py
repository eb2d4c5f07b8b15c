"""Finds a list that can be won but that the player's code loses, and shrinks it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from clutch.budget import Pausing
from clutch.letters import Word
from clutch.master.judging.certainty import certainty
from clutch.master.judging.limits import seconds_for_a_game
from clutch.master.judging.records import Bout, Counterexample, Hunt
from clutch.master.judging.running.hard_lists import long_lists, short_lists
from clutch.master.judging.running.referee import Oracle, Referee
from clutch.master.judging.running.rounds import SEEDS
from clutch.master.rules import matches
from clutch.master.search.optimal import Effort
from clutch.master.table import MatchTable

_SHARE_OF_TIME_FOR_SHRINKING = 0.4
_SECONDS_BETWEEN_RESULTS = 0.1
_MOST_WORDS_PLAYED_IN_FULL = 12
_SECRETS_SAMPLED = 2
_EFFORT = Effort(proof=0.5e6, polish=0)


def adversary(words: Sequence[Word]) -> Oracle:
    """Gives each guess the reply that leaves most words, so one game stands in for the hardest secrets."""
    possible = list(words)

    def secret_for(guess: Word) -> Word:
        groups = defaultdict[int, list[Word]](list)
        for word in possible:
            groups[matches(guess, word)].append(word)
        possible[:] = max(groups.values(), key=lambda group: (len(group), guess not in group))
        return possible[-1]

    return secret_for


class Hunter:
    def __init__(self, referee: Referee, allowed: int, seconds: float) -> None:
        self._referee, self._allowed, self._seconds = referee, allowed, seconds
        self._for_a_game = min(seconds_for_a_game(seconds), seconds / 4)
        self._started = referee.clock()
        self._rng = Random(0)
        self._seed = SEEDS[0]
        self.found = Hunt()

    def stream(self) -> Iterator[Hunt]:
        """What is known so far, now and then and at the end. It leaves time to shrink what it finds."""
        due = self._started
        for _ in chain(self._look(), self._shrink()):
            now = self._referee.clock()
            spare = 0 if self.found.counterexample else _SHARE_OF_TIME_FOR_SHRINKING * self._seconds
            if self._started + self._seconds - now < max(self._for_a_game, spare):
                break
            if now >= due:
                due = now + _SECONDS_BETWEEN_RESULTS
                yield self.found
        yield self.found

    def _look(self) -> Pausing[None]:
        for words in chain(short_lists(self._allowed, self._rng), long_lists(self._allowed, self._rng)):
            self.found = self.found._replace(
                lists=self.found.lists + 1, longest=max(self.found.longest, len(words))
            )
            few = len(words) <= _MOST_WORDS_PLAYED_IN_FULL
            if (yield from self._breaks(words, words if few else self._rng.sample(words, _SECRETS_SAMPLED))):
                return
            self._seed = SEEDS[self.found.lists % len(SEEDS)]

    def _shrink(self) -> Pausing[None]:
        """Drops runs of words, ever shorter; then single words against every secret, until none can go."""
        run = len(self._words) // 2
        while run:
            yield from self._drop(run, in_full=False)
            run = min(run, len(self._words)) // 2
        while True:
            before = len(self._words)
            decided = yield from self._drop(1, in_full=True)
            if len(self._words) == before:
                self.found = self.found._replace(minimal=decided)
                return

    def _drop(self, run: int, *, in_full: bool) -> Pausing[bool]:
        """Drops each run of so many words that the loss can spare. Returns whether every try was decided."""
        start, decided = 0, True
        while start < len(self._words) > run:
            words = self._words[:start] + self._words[start + run :]
            loss = self.found.loss
            lost_before = [loss.secret] if loss and loss.secret in words else []
            breaks = yield from self._breaks(words, words if in_full else lost_before)
            decided &= breaks is not None
            start += 0 if breaks else run
        return decided

    @property
    def _words(self) -> tuple[Word, ...]:
        return self.found.counterexample.words if self.found.counterexample else ()

    def _breaks(self, words: Sequence[Word], secrets: Sequence[Word]) -> Pausing[bool | None]:
        """Whether the code loses a list that can be won, which is then kept. None if that is undecided."""
        if not (loss := (yield from self._loss(words, secrets))):
            return False
        table = MatchTable(words)
        if can_be_won := (yield from certainty(table, table.everyone, self._allowed, _EFFORT)):
            test = Counterexample(tuple(words), loss.secret, self._allowed)
            self.found = self.found._replace(counterexample=test, loss=loss)
        return can_be_won

    def _loss(self, words: Sequence[Word], secrets: Sequence[Word]) -> Pausing[Bout | None]:
        """The adversary's game only names a secret to try, so every loss is a real game."""
        hardest = yield from self._play(words, words[-1], adversary(words))
        for secret in dict.fromkeys([hardest.secret] * (not hardest.is_won(self._allowed)) + [*secrets]):
            if not (bout := (yield from self._play(words, secret))).is_won(self._allowed):
                return bout
        return None

    def _play(self, words: Sequence[Word], secret: Word, oracle: Oracle | None = None) -> Pausing[Bout]:
        yield None
        self.found = self.found._replace(games=self.found.games + 1)
        return self._referee.play(words, secret, self._allowed, self._seed, self._for_a_game, oracle)
