/** A box for Python, with numbered lines and the indenting that a phone's keyboard lacks. */

import { html } from "lit-html";
import { codeOf, MOST_CODE, setCode } from "../../state/code.js";
import { say } from "../../state/ui.js";

const INDENT = "    ";

const box = () => /** @type {HTMLTextAreaElement} */ (document.querySelector(".editor textarea"));

/** @type {(app: import("../../main.js").App, faulty: number | null) => unknown} */
export function editor({ doc, send }, faulty) {
  const code = codeOf(doc);
  const numbers = code.split("\n").map((_, index) => index + 1);
  /** @param {InputEvent} event */
  const onInput = ({ inputType }) => {
    if (box().value.length <= MOST_CODE) return send(setCode(box().value, !inputType?.includes("Paste")));
    box().value = code;
    send(say("That is too long for a solution. Give just the code."));
  };
  const [before, after] = [numbers.slice(0, (faulty ?? 0) - 1), numbers.slice(faulty ?? 0)];
  const gutter = faulty ? html`${before.join("\n")}<mark>${faulty}</mark>${after.join("\n")}` : numbers.join("\n");
  return html`<div class="editor">
    <pre aria-hidden="true">${gutter}</pre>
    <textarea data-testid="code" aria-label="Your findSecretWord, in Python" wrap="off" rows=${numbers.length + 1}
      autocapitalize="off" autocomplete="off" autocorrect="off" spellcheck="false" .value=${code}
      @input=${onInput} @beforeinput=${indentNewLine} @keydown=${indentOnTab}></textarea>
  </div>`;
}

/** @param {number} line From 1. */
export function goToLine(line) {
  const lines = box().value.split("\n").slice(0, line);
  const end = lines.join("\n").length;
  box().focus({ preventScroll: true });
  box().setSelectionRange(end - (lines.at(-1) ?? "").trimStart().length, end);
  document.querySelector(".editor mark")?.scrollIntoView({ block: "center" });
}

const lineSoFar = () => box().value.slice(0, box().selectionStart).split("\n").at(-1) ?? "";

/** @type {(event: Event, text: string) => void} */
function typeInstead(event, text) {
  event.preventDefault();
  // Unlike setting the value, this keeps the box's own undo.
  document.execCommand("insertText", false, text);
}

/** @param {InputEvent} event */
function indentNewLine(event) {
  const [indent] = lineSoFar().match(/^[ \t]*/) ?? [""];
  const deeper = /:\s*$/.test(lineSoFar()) ? (indent.includes("\t") ? "\t" : INDENT) : "";
  if (event.inputType === "insertLineBreak") typeInstead(event, `\n${indent}${deeper}`);
}

/**
 * Only in a line's own indent, so that Tab still leads out of the box from anywhere else.
 * @param {KeyboardEvent} event
 */
function indentOnTab(event) {
  const isCaret = box().selectionStart === box().selectionEnd;
  if (event.key === "Tab" && !event.shiftKey && isCaret && /^[ \t]+$/.test(lineSoFar())) typeInstead(event, INDENT);
}
