/** The arrangements, as a table of any length that draws only what is in view. Each group starts a new line. */

import { inCapitals } from "../board/editing.js";
import { upTo } from "../board/rows.js";
import { element } from "../page/elements.js";
import { patchChildren } from "../page/patch.js";
import { mapPosition, TALLEST } from "./scroll-map.js";

/**
 * @typedef {import("../main.js").App} App
 * @typedef {object} Facts What `clutch/page/wordle/fits.py` says of the list.
 * @property {unknown} name When this changes, the list starts again from the top.
 * @property {[letter: string, size: string][]} groups
 * @property {string[]} items The first of them.
 * @property {string} greens
 * @property {string[]} starred
 * @property {string[]} crossed
 * @property {{name: string}} action For a tap on an item, which is its `word`.
 * @typedef {{letter: string, size: bigint, item: bigint, line: bigint, lines: bigint}} Group With its first item and line.
 */

const REM = { letter: 0.57, padding: 0.6, line: 1.875, heading: 2.75 };
const MOST_COLUMNS = 8;
const SPARE_LINES = 3n;
const PAGE_SIZE = 640n;
/** No flick moves this far between two frames, so a longer move is a drag of the scroll bar. */
const JUMP = 3000;
const REST_MS = 200;

/** @type {WeakMap<Element, EndlessList>} */
const lists = new WeakMap();

/** @type {(island: HTMLElement, app: App) => EndlessList} */
export function listAt(island, app) {
  const list = (island.firstChild && lists.get(island)) || new EndlessList(island, app);
  lists.set(island, list);
  return list;
}

class EndlessList {
  #text = "";
  /** @type {Facts} */
  #facts = { name: null, groups: [], items: [], greens: "", starred: [], crossed: [], action: { name: "" } };
  /** @type {Group[]} */
  #groups = [];
  #page = { offset: 0n, items: /** @type {string[]} */ ([]) };
  #asked = { offset: -1n, cancel: () => {} };
  /** Measured only when it changes, because halfway through a painting the page has the wrong sizes. */
  #box;
  #size = { columns: 4n, line: 32n, view: 160n };
  /** Where the view is in the whole list, and where the scroller was when that was worked out. */
  #position = 0n;
  #scrollTop = 0;
  #resting = 0;
  /** @type {Element | null} */
  #current = null;
  #app;
  #track = element("div", { class: "track" });
  #index = element("div", { class: "index", role: "toolbar", "aria-label": "Jump to a letter", "data-arrows": 1 });
  #scroller = element(
    "div",
    {
      class: "scroller",
      "data-testid": "results",
      role: "group",
      "aria-label": "Arrangements. A tap crosses one out, and a second stars it.",
    },
    this.#track,
  );

  /**
   * @param {HTMLElement} island
   * @param {App} app
   */
  constructor(island, app) {
    this.#app = app;
    island.replaceChildren(this.#scroller, this.#index);
    this.#box = boxOf(this.#scroller);
    new ResizeObserver(() => {
      this.#box = boxOf(this.#scroller);
      this.#layOut(this.#topItem);
    }).observe(this.#scroller);
    this.#scroller.addEventListener("scroll", () => this.#onScroll());
    this.#scroller.addEventListener("keydown", (event) => {
      if (event.key !== "Home" && event.key !== "End") return;
      event.preventDefault();
      this.#moveTo(event.key === "Home" ? 0n : this.#extent.travel);
    });
    this.#index.addEventListener("click", ({ target }) => {
      const group = this.#groups[[...this.#index.children].indexOf(/** @type {Element} */ (target))];
      if (group) this.#moveTo(group.line * this.#size.line);
    });
  }

  /** @param {string} text The facts, as JSON. */
  show(text) {
    if (text === this.#text) return;
    const [before, facts] = [this.#facts, JSON.parse(text)];
    [this.#text, this.#facts] = [text, facts];
    if (String(facts.name) === String(before.name)) return this.#draw();
    this.#asked.cancel();
    [this.#page, this.#asked.offset] = [{ offset: 0n, items: facts.items }, -1n];
    this.#layOut(0n);
  }

  /** The height of the scroller's content, how far it can travel, and how far the whole list can. */
  get #extent() {
    const [last, { line, view }] = [this.#groups.at(-1), this.#size];
    const whole = last ? (last.line + last.lines) * line : 0n;
    const height = clamped(whole, TALLEST);
    return { height, travel: clamped(whole - view, whole), scroll: clamped(height - view, height) };
  }

  get #topItem() {
    const line = this.#position / this.#size.line;
    const group = this.#groups.findLast((each) => each.line <= line);
    return group ? group.item + (line - group.line) * this.#size.columns : 0n;
  }

  /** @param {bigint} topItem The one to keep at the top. */
  #layOut(topItem) {
    const [{ groups, greens }, { width, height, rem }] = [this.#facts, this.#box];
    const room = width - Math.min(REM.heading * rem, width / 5);
    const fitting = Math.floor(room / ((REM.letter * greens.length + REM.padding) * rem));
    const columns = BigInt(Math.max(1, Math.min(MOST_COLUMNS, fitting)));
    this.#size = { columns, line: BigInt(Math.round(REM.line * rem)), view: BigInt(height) };
    let [item, line] = [0n, 0n];
    this.#groups = groups.map(([letter, digits]) => {
      const size = BigInt(digits);
      const group = { letter, size, item, line, lines: (size + columns - 1n) / columns };
      [item, line] = [item + size, line + group.lines];
      return group;
    });
    const top = this.#groups.findLast((group) => group.item <= topItem);
    this.#moveTo(top ? (top.line + (topItem - top.item) / columns) * this.#size.line : 0n);
  }

  /** @param {bigint} position */
  #moveTo(position) {
    const { travel, scroll } = this.#extent;
    this.#position = clamped(position, travel);
    const target = Number(mapPosition(this.#position, travel, scroll));
    const moves = target !== this.#scrollTop;
    this.#scrollTop = target;
    this.#draw();
    if (moves) this.#scroller.scrollTop = target;
  }

  #onScroll() {
    const { travel, scroll } = this.#extent;
    const top = Math.round(this.#scroller.scrollTop);
    const step = top - this.#scrollTop;
    if (!step) return;
    const jumped = Math.abs(step) > JUMP || top <= 0 || top >= scroll - 1n;
    this.#position = clamped(jumped ? mapPosition(BigInt(top), scroll, travel) : this.#position + BigInt(step), travel);
    this.#scrollTop = top;
    this.#draw();
    // A finger moves the list one to one, so the scroller drifts from its place and is put back at rest.
    clearTimeout(this.#resting);
    if (travel !== scroll) this.#resting = setTimeout(() => this.#moveTo(this.#position), REST_MS);
  }

  #draw() {
    const { columns, line, view } = this.#size;
    const top = this.#position / line;
    const [first, end] = [clamped(top - SPARE_LINES, top), top + view / line + SPARE_LINES];
    const inView = this.#groups.filter((group) => group.line < end && group.line + group.lines > first);
    /** @type {(group: Group, line: bigint) => bigint} The first item on that line, or the end of the group. */
    const itemAt = (group, at) => group.item + clamped((at - group.line) * columns, group.size);
    const shift = Number(first * line - this.#position) + this.#scrollTop;
    const style = `top:${shift}px;--columns:${columns};--line:${line}px`;
    const drawn = inView.map((group) => this.#group(group, itemAt(group, first), itemAt(group, end)));
    this.#track.style.height = `${this.#extent.height}px`;
    patchChildren(this.#track, [element("div", { "data-style": style, "data-arrows": Number(columns) }, ...drawn)]);
    patchChildren(this.#index, this.#extent.travel > view / 2n ? this.#letters(top) : []);
    this.#followInIndex();
    if (inView.length) this.#fetch(itemAt(inView[0], first), itemAt(inView[inView.length - 1], end));
  }

  /** @type {(group: Group, from: bigint, to: bigint) => Node} */
  #group({ letter, size }, from, to) {
    const [{ offset, items }, topItem] = [this.#page, this.#topItem];
    const cells = upTo(Number(to - from)).map((index) => {
      const word = items[Number(from - offset) + index];
      return word ? this.#cell(word, from + BigInt(index) === topItem) : element("span", {});
    });
    // In lower case, so that the "m" of millions is not taken for one of the game's letters.
    const count = size.toLocaleString("en-GB", { notation: size < 10_000n ? "standard" : "compact" }).toLowerCase();
    const name = inCapitals(this.#app.store.state, letter);
    const heading = element("div", { class: "start" }, element("b", {}, name), element("small", {}, count));
    const attributes = { class: "group", "data-testid": "arrangement-group", "data-start": letter };
    return element("div", attributes, heading, element("div", { class: "cells" }, ...cells));
  }

  /** @type {(word: string, isTabStop: boolean) => Node} */
  #cell(word, isTabStop) {
    const { greens, starred, crossed, action } = this.#facts;
    const state = starred.includes(word) ? "starred" : crossed.includes(word) ? "crossed out" : null;
    const letters = [...inCapitals(this.#app.store.state, word)];
    const attributes = {
      type: "button",
      class: "arrangement",
      "data-testid": "arrangement",
      "data-action": JSON.stringify({ name: action.name, arguments: { word } }),
      "data-state": state,
      "data-repeat": word,
      "aria-label": [letters.join(""), state].filter(Boolean).join(", "),
      "aria-description": letters.join(" "),
      tabindex: isTabStop ? 0 : -1,
    };
    // The letters that are known to be there are quiet.
    const parts = letters.map((letter, slot) => (greens[slot] === "_" ? letter : element("i", {}, letter)));
    return element("button", attributes, ...parts);
  }

  /** The index scrolls sideways when its letters are many. */
  #followInIndex() {
    const current = this.#index.querySelector("[aria-current]");
    if (current !== this.#current && this.#current) current?.scrollIntoView({ block: "nearest", inline: "center" });
    this.#current = current;
  }

  /** @param {bigint} top The first line in view. */
  #letters(top) {
    const current = this.#groups.findLast((group) => group.line <= top);
    return this.#groups.map((group) => {
      const isCurrent = group === current;
      const attributes = { type: "button", "aria-current": isCurrent && "true", tabindex: isCurrent ? 0 : -1 };
      return element("button", { ...attributes, "data-repeat": "" }, inCapitals(this.#app.store.state, group.letter));
    });
  }

  /** @type {(from: bigint, to: bigint) => void} Asks Python for those items, unless they are here. */
  #fetch(from, to) {
    const [{ python, drawing }, page, step] = [this.#app, this.#page, PAGE_SIZE / 8n];
    const offset = clamped(from / step - 1n, from) * step;
    if ((from >= page.offset && to <= page.offset + BigInt(page.items.length)) || offset === this.#asked.offset) return;
    this.#asked.cancel();
    const request = { kind: "page", offset: String(offset), limit: Number(PAGE_SIZE) };
    const cancel = python.request(request, drawing.state, ({ items }) => {
      if (!items) return;
      this.#page = { offset, items };
      this.#draw();
    });
    this.#asked = { offset, cancel };
  }
}

/** @param {Element} scroller */
function boxOf({ clientWidth: width, clientHeight: height }) {
  return { width, height, rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize) };
}

/** @type {(value: bigint, most: bigint) => bigint} */
function clamped(value, most) {
  if (value > most) return most;
  return value < 0n ? 0n : value;
}
