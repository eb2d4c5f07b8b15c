/** Builds the few elements that the shell draws itself. Text is only ever text. */

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  close: "m6 6 12 12M18 6 6 18",
  done: "m5 13 4.5 4.5L19 7",
  edit: "m4 20 1-4L16.5 4.5l3 3L8 19z",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  erase: "M9 5h12v14H9l-6-7zm3.5 4.5 5 5m0-5-5 5",
  fold: "m6 9 6 6 6-6",
};

/** @type {<T extends Element>(node: T, attributes: Attributes, children: (Node | string)[]) => T} */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value || value === "" || value === 0) node.setAttribute(name, value === true ? "" : String(value));
  }
  node.append(...children.filter(Boolean));
  return node;
}

/** @type {(tag: string, attributes: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const element = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  filled(document.createElementNS(SVG, "svg"), { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, [
    filled(document.createElementNS(SVG, "path"), { d: ICONS[name] }, []),
  ]);

/** @type {(command: string, argument?: unknown) => Attributes} */
const doing = (command, argument) => ({ type: "button", "data-do": command, "data-with": JSON.stringify(argument) });

/** @type {(label: string, command: string, argument: unknown, style: string) => HTMLElement} */
export const button = (label, command, argument, style) =>
  element("button", { ...doing(command, argument), class: `button ${style}` }, label);

/** @type {(name: keyof typeof ICONS, label: string, command: string, argument?: unknown) => HTMLElement} */
export const iconButton = (name, label, command, argument) =>
  element(
    "button",
    { ...doing(command, argument), class: "icon-button", "aria-label": label, title: label },
    icon(name),
  );

/** @type {(label: string, share?: number | null) => HTMLElement} */
export const progressBar = (label, share) => element("progress", { "aria-label": label, value: share });
