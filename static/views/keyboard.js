/** The grid that both games' keyboards share. */

import { html } from "lit-html";
import { moveFocus } from "../effects/keys.js";
import { icon } from "./icons.js";
import { keepFocus } from "./parts.js";

export const GAP = html`<span class="key wide gap"></span>`;
export const KEYS_ACROSS = 10;

/** @type {(rows: unknown[][], corner: unknown, onErase: () => void) => unknown} The corner goes left of Z. */
export const keyGrid = (rows, corner, onErase) =>
  html`<div class="keyboard" role="toolbar" aria-label="Keyboard" @mousedown=${keepFocus}
    @keydown=${(/** @type {KeyboardEvent} */ event) => moveFocus(event, KEYS_ACROSS)}>
    ${rows.slice(0, -1).map((keys) => html`<div ?data-long=${keys.length > KEYS_ACROSS}>${keys}</div>`)}
    <div>${corner}${rows.at(-1)}<button type="button" class="key wide" aria-label="Erase" data-repeat tabindex="-1"
      @click=${onErase}>${icon("erase")}</button></div>
  </div>`;
