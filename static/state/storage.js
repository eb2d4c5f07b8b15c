/** Keeps the document and the history in localStorage, and never writes over anything that it could not read. */

/** @typedef {{text: string, unreadable?: string}} Notice `unreadable` is data that can be saved to a file. */

const UNREADABLE_KEY = "clutch:unreadable";

export class Saved {
  #key;
  /** @type {string | null} What the key held when this tab last read or wrote it. */
  #seen = null;
  #failing = false;
  #kind;

  /**
   * @param {object} kind
   * @param {string} kind.key
   * @param {string} kind.spareKey In sessionStorage, which has its own quota and survives a reload or an update.
   * @param {string} kind.noun What the player calls it.
   * @param {number} kind.version
   * @param {(notice: Notice) => void} kind.tell
   */
  constructor(kind) {
    this.#kind = kind;
    this.#key = kind.key;
  }

  get isChangedElsewhere() {
    return stored(this.#key) !== this.#seen;
  }

  /** @returns {any} Null if there is nothing that can be read. */
  open() {
    const saved = this.read();
    return this.#readable(attempt(() => sessionStorage.getItem(this.#kind.spareKey))) ?? saved;
  }

  /** @returns {any} */
  read() {
    const { key, noun, version, tell } = this.#kind;
    this.#seen = stored(this.#key);
    const saved = this.#readable(this.#seen);
    if (saved || this.#seen === null) return saved;
    if (!(parsed(this.#seen)?.version > version) || this.#key !== key) return this.setAside();
    tell({ text: `A newer version of Clutch saved your ${noun}. It is kept; update Clutch to open it.` });
    this.#key = `${key}:v${version}`;
    return this.read() ?? this.#savedMeanwhile();
  }

  /**
   * Moves what is damaged out of the way or, without room for that, saves beside it from now on.
   * @returns {any}
   */
  setAside() {
    const { key, spareKey, noun, version, tell } = this.#kind;
    const text = stored(this.#key) ?? "";
    tell({ text: `Your saved ${noun} could not be read. Its data has been kept.`, unreadable: text });
    let time = Date.now();
    while (stored(`${UNREADABLE_KEY}:${time}`) !== null) time += 1;
    if (store(`${UNREADABLE_KEY}:${time}`, text)) attempt(() => localStorage.removeItem(this.#key));
    else this.#key = `${key}:v${version}`;
    attempt(() => sessionStorage.removeItem(spareKey));
    this.#seen = stored(this.#key);
    return parsed(text) ? null : (this.#readable(this.#seen) ?? this.#savedMeanwhile());
  }

  /** @param {string} text */
  save(text) {
    const [{ spareKey, noun, tell }, wasFailing] = [this.#kind, this.#failing];
    this.#failing = !store(this.#key, text);
    if (!this.#failing) this.#seen = text;
    attempt(() => (this.#failing ? sessionStorage.setItem(spareKey, text) : sessionStorage.removeItem(spareKey)));
    if (this.#failing && !wasFailing) {
      tell({
        text: `This browser's storage is full or turned off, so your ${noun} lasts only while this tab is open.`,
      });
    }
  }

  /** What an earlier release saved while the main key held something that it had to leave alone. */
  #savedMeanwhile() {
    for (let version = this.#kind.version - 1; version > 0; version--) {
      const saved = this.#readable(stored(`${this.#kind.key}:v${version}`));
      if (saved) return saved;
    }
    return null;
  }

  /** @param {string | null} text Python checks all but its version. */
  #readable(text) {
    const saved = parsed(text);
    return Number.isInteger(saved?.version) && saved.version <= this.#kind.version ? saved : null;
  }
}

/**
 * Storage throws when it is full or forbidden, and JSON when it is damaged.
 * @type {<T>(step: () => T) => T | null}
 */
function attempt(step) {
  try {
    return step();
  } catch {
    return null;
  }
}

/** @type {(text: string | null) => any} */
export const parsed = (text) => attempt(() => JSON.parse(text ?? "null"));

/** @type {(key: string) => string | null} */
export const stored = (key) => attempt(() => localStorage.getItem(key));

/** @type {(key: string, text: string) => boolean} */
export const store = (key, text) => attempt(() => localStorage.setItem(key, text)) !== null;
