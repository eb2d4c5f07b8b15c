/** The one patcher. It keeps the focus, the scrolling and whatever the player has typed in a box. */

import morphdom from "morphdom";

/** @type {WeakMap<Element, string>} What each element was about when it was last brought into view. */
const revealed = new WeakMap();

/** @param {string} html Python's, which has escaped every text in it. */
export function patchPage(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const hadFocus = document.activeElement?.closest(".results, .sheet, main");
  morphdom(app, /** @type {Element} */ (template.content.firstElementChild), {
    onBeforeElUpdated: mayUpdate,
    onBeforeElChildrenUpdated: (from) => !from.hasAttribute("data-shell"),
  });
  // A control that has done its job may be gone, and the focus must not fall back to the top of the page.
  if (hadFocus?.isConnected && document.activeElement === document.body) {
    const heir = hadFocus.querySelector("[data-heir]") ?? hadFocus.querySelector("[tabindex='0'], h2[tabindex]");
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}

/** @type {(container: Element, children: Node[]) => void} */
export function patchChildren(container, children) {
  const next = /** @type {Element} */ (container.cloneNode());
  next.append(...children);
  morphdom(container, next, { childrenOnly: true, onBeforeElUpdated: mayUpdate });
  setStyles(container);
}

/**
 * The page's policy forbids a style attribute, but not this.
 * @param {Element} container
 */
export function setStyles(container) {
  for (const each of container.querySelectorAll("[data-style]:not([style])")) {
    if (each instanceof HTMLElement) each.style.cssText = each.dataset.style ?? "";
  }
}

/** An element with `data-reveal` is scrolled to whenever that changes, and one with `data-focus` is focused once. */
export function followNews() {
  for (const each of document.querySelectorAll("[data-reveal], [data-focus]")) {
    const about = each.getAttribute("data-reveal") ?? "";
    if (revealed.get(each) === about || !(each instanceof HTMLElement)) continue;
    revealed.set(each, about);
    if (each.hasAttribute("data-focus")) each.focus();
    else each.scrollIntoView({ block: each.dataset.revealAt === "start" ? "start" : "nearest" });
  }
}

/** @type {(from: HTMLElement, to: HTMLElement) => boolean} */
function mayUpdate(from, to) {
  // What is in an island is the shell's, so nothing else may be left there.
  if (from.dataset.shell !== to.dataset.shell) from.replaceChildren();
  if (from instanceof HTMLDialogElement) to.toggleAttribute("open", from.open);
  if (from.matches("input, textarea")) {
    const [old, next] = /** @type {HTMLInputElement[]} */ ([from, to]);
    if (old.type === "file") return !from.isEqualNode(to);
    // A bound box shows the state. Any other is the player's until Python draws other text in it.
    if (!from.hasAttribute("data-bind") && old.defaultValue === next.defaultValue) next.value = old.value;
    if (old.type === "checkbox") next.checked = old.checked;
    return true;
  }
  return !from.isEqualNode(to);
}
