// A classic script in old syntax, shipped as it is, so that it runs where the modules cannot.
{
  const root = document.documentElement;

  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const looks = { theme: "system", contrast: false };

  const setTheme = () => {
    const dark = looks.theme === "dark" || (looks.theme !== "light" && prefersDark.matches);
    root.dataset.theme = dark ? "dark" : "light";
    root.toggleAttribute("data-contrast", Boolean(looks.contrast));
    const bar = document.querySelector("meta[name=theme-color]");
    if (bar) bar.setAttribute("content", dark ? "#14161d" : "#f7f5f0");
  };

  /** The modules run only after the first paint. From then on they send the looks. Earlier saves call them settings. */
  const followLooks = () => {
    try {
      const saved = JSON.parse(localStorage.getItem("clutch:document") || "");
      Object.assign(looks, saved.looks || saved.settings);
    } catch (_nothingSaved) {}
    prefersDark.onchange = setTheme;
    addEventListener("looks", (event) => {
      Object.assign(looks, { theme: "system", contrast: false }, /** @type {CustomEvent} */ (event).detail);
      setTheme();
    });
    setTheme();
  };

  /** Only a browser that has them reads the option. Throwing from it stops a worker from starting. */
  const hasModuleWorkers = () => {
    let read = false;
    const spy = () => {
      read = true;
      throw new Error();
    };
    try {
      new Worker("", Object.defineProperty({}, "type", { get: spy }));
    } catch (_expected) {}
    return read;
  };

  const lacking = () =>
    [
      typeof WebAssembly === "undefined" && "WebAssembly",
      !hasModuleWorkers() && "module workers",
      !Array.prototype.toSorted && "the JavaScript of 2023",
      !CSS.supports("color", "color-mix(in srgb, red, blue)") && "the CSS of 2023",
    ].filter(Boolean);

  /** @param {string} reason Chooses the message in index.html. */
  const giveUp = (reason) => {
    if (root.dataset.start !== "waiting") return;
    root.dataset.start = reason;
    root.dataset.python = "failed";
  };

  followLooks();
  root.dataset.start = "waiting";
  const missing = lacking();
  if (location.protocol === "file:") giveUp("file");
  else if (missing.length) {
    giveUp("old");
    addEventListener("DOMContentLoaded", () => {
      /** @type {HTMLElement} */ (document.getElementById("lacking")).textContent = missing.join(", ");
    });
  } else {
    addEventListener("error", () => giveUp("broken"), true);
    setTimeout(giveUp, 20000, "broken");
  }
}
