/** For each strategy, how many secrets take each number of guesses, with the allowance drawn in. */

import { html, nothing } from "lit-html";
import { keepFocus, number } from "../parts.js";

/** @typedef {import("../../python/messages.js").Series} Outcome */

const MOST_BARS = 40;
const MOST_LABELS = 12;
const LOST_IN_SIGHT = 3;

/** @type {(outcomes: Outcome[], allowed: number, onLost: (name: string, secret: string) => void) => unknown} */
export function chart(outcomes, allowed, onLost) {
  const worst = Math.max(...outcomes.map((each) => each.worst));
  // An allowance far beyond the worst case is drawn at the edge, so that it does not squash the bars.
  const span = Math.max(worst, Math.min(allowed, worst * 2));
  const perBar = Math.ceil(span / MOST_BARS);
  const ends = Array.from({ length: Math.ceil(span / perBar) }, (_, index) => (index + 1) * perBar);
  const heights = outcomes.map(({ histogram }) =>
    ends.map((end) => histogram.slice(end - perBar, end).reduce((sum, count) => sum + count, 0)),
  );
  const tallest = Math.max(...heights.flat());
  const labelEvery = Math.ceil(ends.length / MOST_LABELS);
  const line = Math.min(1, allowed / (ends.length * perBar));
  return html`<figure class="chart card" .style=${`--allowance:${line}`}>
    ${outcomes.map(
      (outcome, row) => html`<div class="series" data-testid="strategy" title=${outcome.summary}>
        <p><b>${outcome.name}</b><small>mean ${outcome.mean.toFixed(2)}</small>
          <small>worst ${outcome.worst}${outcome.proven ? ", proven" : ""}</small><small>wins ${outcome.wins}</small></p>
        <div class="bars" role="img" aria-label=${spoken(outcome)}>${heights[row].map(
          (count, bar) =>
            html`<i ?data-late=${ends[bar] > allowed} ?data-none=${!count} title=${number(count)} .style=${`--share:${count / tallest}`}></i>`,
        )}</div>
        ${outcome.losses ? losses(outcome, onLost) : nothing}
        ${outcome.trades_worst_case ? html`<p class="soft">${outcome.summary}</p>` : nothing}
      </div>`,
    )}
    <div class="axis" aria-hidden="true">${ends.map((end, bar) => html`<span>${(bar + 1) % labelEvery ? "" : end}</span>`)}</div>
    <figcaption class="soft">Guesses needed, over every secret. The dashed line is the allowance of ${allowed}.</figcaption>
  </figure>`;
}

/** @type {(outcome: Outcome, onLost: (name: string, secret: string) => void) => unknown} */
function losses({ name, lost, losses: count }, onLost) {
  const secrets = lost.map(
    (secret) => html`<button type="button" class="letters" data-testid="lost" @mousedown=${keepFocus}
      @click=${() => onLost(name, secret)}>${secret}</button>`,
  );
  // "1 more" would take the room of the word itself.
  const folded = count > LOST_IN_SIGHT + 1 ? secrets.splice(LOST_IN_SIGHT) : [];
  const unnamed = count > lost.length ? html`<small>and ${number(count - lost.length)} more</small>` : nothing;
  const more = html`<details><summary>${number(count - LOST_IN_SIGHT)} more</summary><div>${folded}${unnamed}</div></details>`;
  return html`<div class="lost"><small>Loses</small>${secrets}${folded.length ? more : nothing}</div>`;
}

/** @param {Outcome} outcome */
const spoken = ({ summary, histogram }) =>
  `${summary} Secrets by guesses needed: ${histogram
    .flatMap((count, index) => (count ? `${count} in ${index + 1}` : []))
    .slice(0, MOST_BARS)
    .join(", ")}`;
