// A classic script, so that it still runs where modules cannot: from a file, or after a failed download.
{
  const root = document.documentElement;
  const giveUp = () => {
    if (root.dataset.start !== "waiting") return;
    root.dataset.start = "broken";
    root.dataset.python = "failed";
  };
  if (location.protocol === "file:") {
    root.dataset.start = "file";
    root.dataset.python = "failed";
  } else {
    root.dataset.start = "waiting";
    addEventListener("error", giveUp, true);
    setTimeout(giveUp, 20_000);
  }
}
