/** The indenting that a box for code needs, and that a phone's keyboard lacks. */

const INDENT = "    ";

const editor = () => /** @type {HTMLTextAreaElement} */ (document.querySelector(".editor textarea"));
const lineSoFar = () => editor().value.slice(0, editor().selectionStart).split("\n").at(-1) ?? "";

export function watchEditor() {
  addEventListener("beforeinput", (event) => {
    if (event.target !== editor() || event.inputType !== "insertLineBreak") return;
    const [indent] = lineSoFar().match(/^[ \t]*/) ?? [""];
    const deeper = indent.includes("\t") ? "\t" : INDENT;
    typeInstead(event, `\n${indent}${/:\s*$/.test(lineSoFar()) ? deeper : ""}`);
  });
  // Only in a line's own indent, so that Tab still leads out of the box from anywhere else.
  addEventListener("keydown", (event) => {
    if (event.target !== editor() || event.key !== "Tab" || event.shiftKey) return;
    if (editor().selectionStart === editor().selectionEnd && /^[ \t]+$/.test(lineSoFar())) typeInstead(event, INDENT);
  });
}

/** @param {number} line From 1. */
export function goToLine(line) {
  const lines = editor().value.split("\n").slice(0, line);
  const end = lines.join("\n").length;
  editor().focus({ preventScroll: true });
  editor().setSelectionRange(end - (lines.at(-1) ?? "").trimStart().length, end);
  document.querySelector(".editor mark")?.scrollIntoView({ block: "center" });
}

/** @type {(event: Event, text: string) => void} */
function typeInstead(event, text) {
  event.preventDefault();
  // Unlike setting the value, this keeps the box's own undo.
  document.execCommand("insertText", false, text);
}
