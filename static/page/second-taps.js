/**
 * Makes a second tap harmless. For a moment after a tap, and again if something else comes under the finger,
 * an unseen shield takes taps on that spot. Controls marked `data-repeat` go without, while they stay put.
 */

const GUARD_MS = 400;
/** By then the finger has moved on, or its next tap is meant. */
const WATCH_MS = 1500;
const CONTROLS = "button, a, label, input, textarea, select";

/** Nothing outside an open dialog can lie over it. */
const topLayer = () => document.querySelector("dialog[open]") ?? document.body;

/** @returns {() => void} To call after each drawing. */
export function guardSecondTaps() {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  let tap = { x: 0, y: 0, time: -Infinity, control: /** @type {Element | null | undefined} */ (null), label: "" };
  let timer = 0;

  function raise() {
    Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
    topLayer().append(shield);
    clearTimeout(timer);
    timer = setTimeout(lower, GUARD_MS);
  }

  function lower() {
    clearTimeout(timer);
    timer = 0;
    shield.remove();
  }

  addEventListener(
    "click",
    (event) => {
      if (event.target === shield) return event.stopPropagation();
      // A click with no count came from the keyboard.
      if (!event.detail || !(event.target instanceof Element)) return;
      const control = event.target.closest(CONTROLS);
      tap = { x: event.clientX, y: event.clientY, time: performance.now(), control, label: labelOf(control) };
      if (control && !control.matches("[data-repeat], input, textarea, select")) raise();
      else lower();
    },
    true,
  );
  shield.addEventListener("mousedown", (event) => event.preventDefault());

  return () => {
    if (performance.now() - tap.time > WATCH_MS) return;
    const top = document.elementsFromPoint(tap.x, tap.y).find((each) => each !== shield);
    const control = top?.closest(CONTROLS);
    const changed = control !== tap.control || labelOf(control) !== tap.label;
    Object.assign(tap, { control, label: labelOf(control) });
    if (changed) raise();
    // Drawing a dialog removes the shield that is in it.
    else if (timer && shield.parentElement !== topLayer()) topLayer().append(shield);
  };
}

/**
 * Drawing reuses elements, so the same one may come to mean something else.
 * @param {Element | null | undefined} control
 */
const labelOf = (control) => control?.getAttribute("data-repeat") ?? control?.textContent ?? "";
