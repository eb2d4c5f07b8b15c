/** `<in-view>` scrolls its content into sight whenever its `about` changes to something that is not empty. */

class InView extends HTMLElement {
  static observedAttributes = ["about"];

  /** @type {(name: string, was: string | null, now: string | null) => void} */
  attributeChangedCallback(_name, _was, now) {
    // The rest of the drawing comes first, and may move it.
    if (now) queueMicrotask(() => this.scrollIntoView({ block: "nearest" }));
  }
}

customElements.define("in-view", InView);
