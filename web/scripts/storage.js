// Keeps one text for as long as the tab is open. A frame keeps nothing, and a
// storage that is full or refused loses the text without stopping the page.
const tabStorage = (() => {
  // Other apps, and other copies of this one, may share the origin.
  const name = `nqueens ${new URL(".", location.href).pathname}`;
  const framed = window.top !== window;

  /** @type {Bridge["recall"]} */
  function recall() {
    try {
      return framed ? "" : (sessionStorage.getItem(name) ?? "");
    } catch {
      return "";
    }
  }

  /** @type {Bridge["remember"]} */
  function remember(text) {
    if (framed) return;
    try {
      sessionStorage.removeItem(name); // if the new text does not fit, an outdated one must not come back
      sessionStorage.setItem(name, text);
    } catch {
      // The next visit starts from its link alone.
    }
  }

  return { recall, remember };
})();
