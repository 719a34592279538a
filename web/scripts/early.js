// Looks after the prerendered page until Go takes over. That shows size 8,
// whatever the link says, and its size selector can only write to the link.

/** Stops handling input. Returns what puts the focus back once Go has replaced the page. */
const endEarlyInput = (() => {
  const listening = new AbortController();
  const field = () => /** @type {HTMLInputElement} */ (document.getElementById("size"));
  const linkedSize = () => new URLSearchParams(location.hash.slice(1)).get("n") ?? "8";

  function hideDefaultGallery() {
    if (location.hash.length < 2) return;
    document.documentElement.dataset.linked = "";
    document.querySelector("main")?.replaceChildren();
    if (field() && document.activeElement !== field() && /^\d+$/.test(linkedSize())) field().value = linkedSize();
  }

  /** @param {string} size */
  function pick(size) {
    const view = new URLSearchParams(location.hash.slice(1)).get("view");
    if (Number(size) >= 1) history.replaceState(null, "", `#${new URLSearchParams(view ? { n: size, view } : { n: size })}`);
    hideDefaultGallery();
  }

  /** @param {Event} event */
  function onInput({ type, target }) {
    if (!(target instanceof Element && target.closest(".size"))) return;
    const step = target.closest("[data-step]")?.getAttribute("data-step");
    if (type === "click" && step) pick(String(Number(linkedSize()) + Number(step)));
    if (type === "input" && target instanceof HTMLInputElement) pick(target.value);
  }

  hideDefaultGallery();
  for (const type of ["DOMContentLoaded", "hashchange"]) addEventListener(type, hideDefaultGallery, { signal: listening.signal });
  for (const type of ["click", "input"]) addEventListener(type, onInput, { signal: listening.signal });

  return () => {
    const typing = document.activeElement === field();
    listening.abort();
    return () => {
      if (!typing) return;
      const { value } = field();
      field().focus();
      field().value = ""; // setting it anew puts the caret at the end
      field().value = value;
    };
  };
})();
