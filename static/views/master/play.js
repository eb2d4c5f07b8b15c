/** A game with the page as the Master. */

import { dealGame } from "../../effects/dealing.js";
import { share } from "../../effects/exporting.js";
import { playLink } from "../../links.js";
import { guessWord, setCompare, switchMode } from "../../state/master.js";
import { openDialog, show } from "../../state/ui.js";
import { icon } from "../icons.js";
import { html } from "../lit.js";
import { answered, button, chip, counted } from "../parts.js";
import { wordList } from "./list.js";

/**
 * @typedef {import("../../main.js").App} App
 * @typedef {import("../../state/document.js").Play} Play
 */

/** @param {App} app */
export function playView(app) {
  const { doc, ui, send, solver } = app;
  const { play } = doc.master;
  if (!play) return invitation(app);
  const { value: game, stale } = solver.answer("play");
  const replies = new Map(play.guesses.map((word, index) => [word, game?.replies[index]]));
  const hint = ui.playHint && game?.hint;
  const possible = hint && new Set(hint.candidates);
  /** @type {(word: string) => import("./list.js").Look} */
  const lookOf = (word) => ({
    matches: replies.get(word),
    state: game?.over && word === play.secret ? "secret" : !possible || possible.has(word) ? "possible" : "eliminated",
    best: word === hint?.guess,
    disabled: game?.over || replies.has(word),
  });
  // A guess waits for the reply to the last one, which may have ended the game.
  const onTap = (/** @type {string} */ word) => game?.replies.length === play.guesses.length && send(guessWord(word));
  const compare = () => {
    send(switchMode("compare"), setCompare({ source: "play", secret: play.secret, stopped: false, step: 1 }));
  };
  const help = game?.over
    ? [button("Play again", () => dealGame(app), "primary small"), button("Compare", compare, "small")]
    : chip(html`${icon("eye")}Hint`, ui.playHint, () => send(show({ playHint: !ui.playHint })));
  return html`
    <section class="standing" aria-label="Where you stand" aria-busy=${Boolean(stale)}>
      ${answered(app, "play", (value) => standingCard(play, value, hint))}
    </section>
    ${wordList(app, play.words, lookOf, onTap)}
    <div class="dock"><div class="controls">
      ${help}${button(html`${icon("share")}Share`, () => share(app, playLink(play), "Link"), "quiet small")}
    </div></div>`;
}

/** @type {(play: Play, game: any, hint: any) => unknown} */
function standingCard({ guesses, secret }, { over, won, verdict, left, optimal, replies }, hint) {
  const last = guesses[replies.length - 1];
  const tries = `${counted(left, "try", "tries")} left`;
  let [headline, detail] = ["Tap a word to guess it", `The Master counts its letters in place · ${tries}`];
  if (over) {
    const yours = won ? `You took ${guesses.length}.` : `It was ${secret.toUpperCase()}.`;
    [headline, detail] = [verdict, optimal ? `${yours} The optimal strategy takes ${optimal.count}.` : yours];
  } else if (last) [headline, detail] = [`${last.toUpperCase()}: ${counted(replies.at(-1), "letter")} in place`, tries];
  return html`<div class="card" role="status"><div>
    <h2 data-testid="standing">${headline}</h2><p class="soft">${hint && !over ? `${hint.sentence} ${tries}.` : detail}</p>
  </div></div>`;
}

/** @param {App} app */
const invitation = (app) =>
  html`<div class="explained">
    <p>One word of a list is the secret. Guess any of them, and the Master says how many of its letters are in place.</p>
    <div class="buttons">
      ${button("Play", () => dealGame(app), "primary")}
      ${button("Choose the words", () => app.send(openDialog("deal")))}
    </div>
  </div>`;
