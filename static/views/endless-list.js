/** A grid of any length that draws only what is in view. */

import { moveFocus } from "../effects/keys.js";
import { PAGE_SIZE } from "../queries.js";
import { html, nothing, render } from "./lit.js";
import { number } from "./parts.js";
import { mapPosition, TALLEST } from "./scroll-map.js";

/**
 * @typedef {object} Source
 * @property {string} identity When this changes, the list starts again from the top.
 * @property {number} count
 * @property {number} offset The index of the first of `items`.
 * @property {string[]} items
 * @property {(item: string, first: boolean) => unknown} draw
 * @property {(offset: number) => void} onNeed Asks for the page that starts there.
 */

const CELL_REM = { width: 4.1, height: 2 };
const MOST_COLUMNS = 8;
const SPARE_LINES = 3;
const PAGE_STEP = PAGE_SIZE / 6;
const SCRUB_ABOVE = 600;
const SCRUB_STEPS = 1000;
/** No flick moves this far between two frames, so a longer move is a drag of the scroll bar. */
const JUMP = 3000;
const REST_MS = 200;

class EndlessList extends HTMLElement {
  /** @type {Source | undefined} */
  #source;
  #size = { columns: 4, line: 32, view: 160 };
  /** Where the view is in the whole list, and where the scroller was when that was worked out. */
  #position = 0;
  #scrollTop = 0;
  #resting = 0;
  #observer = new ResizeObserver(() => this.#measure());

  connectedCallback() {
    this.#draw();
    this.#observer.observe(this.#scroller ?? this);
  }

  disconnectedCallback() {
    this.#observer.disconnect();
  }

  /** @param {Source} source */
  set source(source) {
    const isNew = source.identity !== this.#source?.identity;
    this.#source = source;
    if (isNew) this.#moveTo(0);
    else this.#draw();
  }

  get #scroller() {
    return this.querySelector(".scroller");
  }

  /** The height of the whole list and of the scroller's content, and how far each can travel. */
  get #extent() {
    const { columns, line, view } = this.#size;
    const whole = Math.ceil((this.#source?.count ?? 0) / columns) * line;
    const height = Math.min(whole, TALLEST);
    return { height, travel: Math.max(0, whole - view), scroll: Math.max(0, height - view) };
  }

  #measure() {
    const scroller = this.#scroller;
    if (!scroller) return;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const across = Math.floor(scroller.clientWidth / (CELL_REM.width * rem));
    const old = this.#size;
    const columns = Math.max(1, Math.min(MOST_COLUMNS, across));
    this.#size = { columns, line: Math.round(CELL_REM.height * rem), view: scroller.clientHeight };
    this.#moveTo((this.#position * (old.columns / columns) * this.#size.line) / old.line);
  }

  /** @param {number} position */
  #moveTo(position) {
    const { travel, scroll } = this.#extent;
    this.#position = Math.max(0, Math.min(position, travel));
    const target = Math.round(mapPosition(this.#position, travel, scroll));
    const moves = target !== this.#scrollTop;
    this.#scrollTop = target;
    this.#draw();
    if (moves && this.#scroller) this.#scroller.scrollTop = target;
  }

  #onScroll() {
    const { travel, scroll } = this.#extent;
    const top = this.#scroller?.scrollTop ?? 0;
    const step = top - this.#scrollTop;
    if (!step) return;
    const jumped = Math.abs(step) > JUMP || top <= 0 || top >= scroll - 1;
    this.#position = jumped ? mapPosition(top, scroll, travel) : this.#position + step;
    this.#scrollTop = top;
    this.#draw();
    // A finger moves the list one to one, so the scroller drifts from its place and is put back at rest.
    clearTimeout(this.#resting);
    if (travel !== scroll) this.#resting = setTimeout(() => this.#moveTo(this.#position), REST_MS);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.key !== "Home" && event.key !== "End") return moveFocus(event, this.#size.columns);
    event.preventDefault();
    this.#moveTo(event.key === "Home" ? 0 : Infinity);
  }

  #draw() {
    if (!this.#source || !this.isConnected) return;
    const { count, offset, items, draw, onNeed } = this.#source;
    const { columns, line, view } = this.#size;
    const topLine = Math.max(0, Math.floor(this.#position / line));
    const firstLine = Math.max(0, topLine - SPARE_LINES);
    const first = firstLine * columns;
    const end = Math.min(count, (topLine + Math.ceil(view / line) + SPARE_LINES) * columns);
    const cells = Array.from({ length: Math.max(0, end - first) }, (_, index) => {
      const item = items[first + index - offset];
      return item ? draw(item, first + index === topLine * columns) : html`<span></span>`;
    });
    const shift = firstLine * line - this.#position + this.#scrollTop;
    render(
      html`<div class="scroller" role="group" aria-label="Arrangements. A tap crosses one out, a second stars it."
        @scroll=${() => this.#onScroll()} @keydown=${(/** @type {KeyboardEvent} */ event) => this.#onKey(event)}>
        <div class="track" .style=${`height:${this.#extent.height}px`}>
          <div class="cells" .style=${`top:${shift}px;--columns:${columns};--line:${line}px`}>${cells}</div>
        </div>
      </div>${count > SCRUB_ABOVE ? this.#scrubber(topLine * columns, count) : nothing}`,
      this,
    );
    onNeed(Math.max(0, Math.floor(first / PAGE_STEP) - 1) * PAGE_STEP);
  }

  /**
   * Phones have no scroll bar to drag.
   * @type {(index: number, count: number) => unknown}
   */
  #scrubber(index, count) {
    const { travel } = this.#extent;
    /** @param {{target: HTMLInputElement}} event */
    const onInput = ({ target }) => this.#moveTo((target.valueAsNumber / SCRUB_STEPS) * travel);
    return html`<input type="range" class="scrubber" max=${SCRUB_STEPS} aria-label="Position in the list"
      aria-valuetext="${number(index + 1)} of ${number(count)}"
      .value=${String(Math.round((this.#position / travel) * SCRUB_STEPS))} @input=${onInput}>`;
  }
}

customElements.define("endless-list", EndlessList);
