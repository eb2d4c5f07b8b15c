/** Choosing the game: its length, its tries, hard mode and the player's own words. */

import { A_TO_Z, BUILT_IN, blankGame, hasKnownLetters, listsKey, PLAIN, usualTries } from "./document.js";
import { startGame } from "./games.js";
import { LANGUAGES } from "./languages.js";
import { isBare, uncolouredRow } from "./rows.js";
import { say } from "./ui.js";
import { including } from "./values.js";

/**
 * @typedef {import("./store.js").Action} Action
 * @typedef {import("./document.js").Game} Game
 * @typedef {import("./document.js").Lists} Lists
 * @typedef {import("./document.js").Rules} Rules
 * @typedef {import("./document.js").Variant} Variant
 */

/**
 * A to Z, then the other letters of the language, of the lists and of the given text.
 * Answers in another script need no A to Z.
 * @type {(variant: Pick<Variant, "language" | "answers" | "guesses">, text?: string) => string}
 */
export function alphabetFor({ language, answers, guesses }, text = "") {
  const own = answers ?? (guesses?.whole ? guesses : null);
  if (own && !/\p{sc=Latin}/u.test(own.words.join(""))) {
    return [...new Set([...own.words, ...(guesses?.words ?? []), text].join(""))].sort().join("");
  }
  const letters = [LANGUAGES[language].keys, answers?.words, guesses?.words].map((each) => each?.join("") ?? "");
  return A_TO_Z + [...new Set((letters.join("") + text).replace(/[a-z]+/g, ""))].sort().join("");
}

/**
 * The rules with these changes, and whatever must give way to them.
 * @type {(rules: Rules, changes: Partial<Rules>) => Rules}
 */
export function changedRules(rules, changes) {
  const changed = { ...rules, ...changes };
  if (changed.boards !== rules.boards) changed.tries = changes.tries ?? usualTries(changed.boards);
  if (changed.length > LANGUAGES[changed.language].longest) {
    Object.assign(changed, changes.language ? { length: PLAIN.length } : { language: PLAIN.language });
  }
  return { ...changed, hard: changed.hard && changed.boards === 1 };
}

/**
 * The player's usual game, or the nearest to it with these changes and these letters.
 * @type {(settings: import("./document.js").Settings, changes?: Partial<Rules>, letters?: string) => Variant}
 */
export function nextVariant(settings, changes = {}, letters = "") {
  const rules = changedRules(settings.rules, changes);
  const lists = settings.lists[listsKey(rules)] ?? BUILT_IN;
  // The games of several boards draw their own answers.
  const past = rules.boards > 1 ? null : lists.past;
  return { ...rules, alphabet: alphabetFor({ ...rules, ...lists }, letters), ...lists, past };
}

/** @type {Action} */
const startNext = (state) => {
  const { settings, wordle } = state.doc;
  startGame({ ...blankGame(nextVariant(settings)), entry: settings.rules.boards > 1 ? "guesses" : wordle.entry })(
    state,
  );
};

/** @type {Action} */
export const freshStart = (state) => {
  startNext(state);
  say("New game.", true)(state);
};

/** @type {(one: Rules, other: Rules) => boolean} */
export const shareRows = (one, other) =>
  one.length === other.length && one.boards === other.boards && one.language === other.language;

/**
 * Words that have no colours yet suit any number of boards.
 * @type {(game: Game, rules: Rules) => boolean}
 */
export const needsNewGame = (game, rules) =>
  hasKnownLetters(game) ||
  game.rows.some((row) => !isBare(game, row)) ||
  (game.rows.length > 0 &&
    (game.rows.length > rules.tries || !shareRows(game.variant, { ...rules, boards: game.variant.boards })));

/**
 * For this game and the next. A change that cannot keep the rows starts a new game.
 * @type {(changes: Partial<Rules>) => Action}
 */
export const setRules = (changes) => (state) => {
  const { settings, wordle: game } = state.doc;
  const { dialog } = state.ui;
  const wanted = changedRules(game.variant, changes);
  const { length, boards, language } = wanted;
  if (shareRows(game.variant, { ...game.variant, length, boards, language })) {
    Object.assign(game.variant, changes);
    game.left = Math.min(game.left, game.variant.tries);
    // The tries of a link's eight boards are no default for one.
    const { tries, ...others } = changes;
    settings.rules = changedRules(settings.rules, tries && boards !== settings.rules.boards ? others : changes);
  } else {
    settings.rules = changedRules(settings.rules, { ...changes, length, boards, language });
    const isKept = !needsNewGame(game, wanted);
    const words = isKept ? game.rows.splice(0).map((row) => row.word) : [];
    startNext(state);
    const next = state.doc.wordle;
    for (const word of words) next.rows.push(uncolouredRow(next, next.rows.length, word));
    if (words.length) fitAlphabet(Object.assign(next, { day: game.day, started: game.started }));
    if (isKept) state.ui.dialog = dialog;
  }
};

/**
 * For guesses that were entered before their language was chosen.
 * @type {(language: string) => Action}
 */
export const translate =
  (language) =>
  ({ doc: { settings, wordle: game } }) => {
    const { length, boards, tries, hard, alphabet } = game.variant;
    settings.rules = changedRules(settings.rules, { language });
    game.variant = { ...nextVariant(settings, { length, boards, tries, hard, language }), alphabet };
    fitAlphabet(game);
  };

/** @type {(role: keyof Lists, list: Lists[keyof Lists], length: number) => Action} */
export const setList = (role, list, length) => (state) => {
  const { settings } = state.doc;
  if (length !== state.doc.wordle.variant.length) setRules({ length })(state);
  const game = state.doc.wordle;
  const key = listsKey(game.variant);
  settings.lists[key] = { ...(settings.lists[key] ?? BUILT_IN), [role]: list };
  game.variant[role] = list;
  fitAlphabet(game);
};

/**
 * A newer list adds to the one before it.
 * @type {(lists: Lists["past"][]) => Lists["past"]}
 */
export function joinedPast(lists) {
  const given = lists.filter((list) => list !== null);
  if (!given.length) return null;
  /** @param {"loaded" | "newest"} field */
  const latest = (field) =>
    given
      .flatMap((list) => list[field] || [])
      .sort()
      .at(-1);
  const [loaded, newest] = [latest("loaded"), latest("newest")];
  return {
    words: [...new Set(given.flatMap((list) => list.words))],
    ...(loaded && { loaded }),
    ...(newest && { newest }),
  };
}

/** @type {(word: string, refused: boolean) => Action} */
export const setRefused = (word, refused) => (state) => {
  const { settings, wordle } = state.doc;
  for (const rules of [settings.rules, wordle.variant]) rules.refused = including(rules.refused, word, refused);
};

/**
 * A letter that is on the board stays in the alphabet, and a new one starts unguessed.
 * @param {Game} game
 */
function fitAlphabet({ variant, rows, boards }) {
  const before = variant.alphabet;
  const used = [...rows.map((row) => row.word), ...boards.flatMap(({ known }) => [...known.green, ...known.yellow])];
  variant.alphabet = alphabetFor(variant, used.join(""));
  for (const { known } of boards) {
    const isUnguessed = (/** @type {string} */ letter) => known.unguessed.includes(letter) || !before.includes(letter);
    known.unguessed = [...variant.alphabet].filter(isUnguessed).join("");
  }
}
