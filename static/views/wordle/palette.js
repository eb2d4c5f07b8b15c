/** Asks what a picture's colours mean. It takes the place of the results, which would rest on a guess. */

import { html } from "lit-html";
import { choosePalette, openChoices } from "../../state/palettes.js";
import { capitals } from "../../state/values.js";

/**
 * @typedef {import("../../state/document.js").Row} Row
 * @typedef {{index: number, board: number}} Place
 */

const MEANINGS = { g: "In place", y: "Elsewhere" };

/** @type {(rows: Row[], place: Place) => string} */
const marksAt = (rows, { index, board }) => rows[index].marks.split("/")[board];

/**
 * As few rows as tell every choice from every other, those with the most colours first.
 * @type {(choices: Row[][]) => Place[]}
 */
function tellingPlaces(choices) {
  const variety = (/** @type {Place} */ place) => new Set(marksAt(choices[0], place)).size;
  const toldApart = (/** @type {Place[]} */ places) =>
    new Set(choices.map((rows) => places.map((place) => marksAt(rows, place)).join())).size;
  const places = choices[0].flatMap(({ marks }, index) => marks.split("/").map((_, board) => ({ index, board })));
  /** @type {Place[]} */
  const shown = [];
  for (const place of places.sort((a, b) => toldApart([b]) - toldApart([a]) || variety(b) - variety(a))) {
    if (toldApart([...shown, place]) > toldApart(shown)) shown.push(place);
  }
  return shown;
}

/** @type {(rows: Row[], place: Place) => unknown} */
function example(rows, place) {
  const [letters, marks] = [[...rows[place.index].word], marksAt(rows, place)];
  const facts = Object.entries(MEANINGS)
    .filter(([mark]) => marks.includes(mark))
    .map(([mark, meaning]) => `${meaning}: ${capitals(letters.filter((_, slot) => marks[slot] === mark).join(" "))}.`);
  const board = rows[0].marks.includes("/") ? `Board ${place.board + 1}. ` : "";
  return html`<span class="example" aria-hidden="true">${letters.map(
    (letter, slot) => html`<span class="marked" data-mark=${marks[slot]}>${letter}</span>`,
  )}</span>
    <small><span class="unseen">${capitals(letters.join(""))}. </span>${board}${facts.join(" ") || "None in the word."}</small>`;
}

/** @param {import("../../main.js").App} app */
export function paletteQuestion(app) {
  const choices = openChoices(app) ?? [[]];
  const places = tellingPlaces(choices);
  return html`<h2 id="palette-question">What do the picture’s colours mean?</h2>
    <div class="palettes" role="group" aria-labelledby="palette-question">${choices.map(
      (rows) =>
        html`<button type="button" class="button" data-testid="palette" @click=${() => app.send(choosePalette(rows))}>${places.map(
          (place) => example(rows, place),
        )}</button>`,
    )}</div>`;
}
