/** The keyboard grid. Its keys show what is known of each letter. */

import { html } from "lit-html";
import { pressErase, pressLetter } from "../../effects/keys.js";
import { boardOf } from "../../state/document.js";
import { LANGUAGES } from "../../state/languages.js";
import { show } from "../../state/ui.js";
import { capitals } from "../../state/values.js";
import { icon } from "../icons.js";
import { GAP, KEYS_ACROSS, keyGrid } from "../keyboard.js";
import { MARK_NAMES } from "../parts.js";

/** @typedef {import("../../main.js").App} App */

/**
 * A list's one more letter ends the middle row if there is room. Otherwise they get a row of their own on top.
 * @param {import("../../state/document.js").Variant} variant
 */
function keyRows({ alphabet, language }) {
  if (!alphabet.includes("q")) return alphabet.match(new RegExp(`.{1,${KEYS_ACROSS}}`, "gu")) ?? [];
  const [top, middle, bottom] = LANGUAGES[language].keys;
  const others = [...alphabet].filter((letter) => !(top + middle + bottom).includes(letter)).join("");
  return others.length + middle.length > KEYS_ACROSS ? [others, top, middle, bottom] : [top, middle + others, bottom];
}

/** @param {App} app */
export function mainKeyboard(app) {
  const fold = html`<button type="button" class="key wide" aria-label="Hide the keyboard" tabindex="-1"
    @click=${() => app.send(show({ screen: "reading", colouring: 0, editing: null }))}>${icon("fold")}</button>`;
  return keyboard(app, "key", app.ui.roomy ? GAP : fold);
}

/**
 * @param {App} app
 * @param {string} name Sets one keyboard apart from another in the document.
 * @param {unknown} corner What goes left of Z.
 */
export function keyboard(app, name, corner) {
  const rows = keyRows(app.doc.wordle.variant).map((letters) => [...letters].map((letter) => key(app, name, letter)));
  return keyGrid(rows, corner, () => pressErase(app));
}

/** @type {(app: App, name: string, letter: string) => unknown} */
function key(app, name, letter) {
  const { doc, ui, solver } = app;
  const toggles = doc.wordle.entry === "known" && name === "key" && ["out", "unguessed"].includes(ui.field.kind);
  const on = boardOf(doc.wordle).known.unguessed.includes(letter);
  const mark = app.fit?.keys[letter] ?? (toggles && !on ? "b" : "");
  const heat = solver.answer("hints.ladder").value?.offers.find(({ hint }) => hint?.heat)?.hint?.heat?.[letter];
  const facts = [capitals(letter), MARK_NAMES[mark], heat && "worth testing"];
  return html`<button type="button" class="key marked" data-testid="${name}-${letter}" data-mark=${mark}
    aria-label=${facts.filter(Boolean).join(", ")} data-repeat
    tabindex=${letter === doc.wordle.variant.alphabet.match(/q|^[^a]/)?.[0] ? 0 : -1} ?data-heat=${heat} .style=${heat ? `--heat:${heat}` : ""}
    @click=${() => pressLetter(app, letter)}>${letter}</button>`;
}
