// Sets the colours, and the layout of an embedded view, before anything is shown. It also tells the styles of a zoom.

/** Takes the link's theme and whether it is embedded. Without a theme, the colours follow the system. */
const dress = (() => {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = "";

  function colour() {
    const systemTheme = system.matches ? "dark" : "light";
    const theme = chosen === "light" || chosen === "dark" ? chosen : systemTheme;
    if (root.dataset.theme === theme) return;
    root.dataset.theme = theme;
    dispatchEvent(new Event("themechange"));
  }

  /** @type {Bridge["dress"]} */
  function dress(theme, embedded) {
    chosen = theme;
    root.toggleAttribute("data-embedded", embedded);
    colour();
  }

  const link = new URLSearchParams(location.hash.slice(1).toLowerCase());
  dress(link.get("theme") ?? "", link.get("embed") === "1");
  system.addEventListener("change", colour);

  // A user who has pinched to zoom in drags sideways to pan, and not to flip.
  visualViewport?.addEventListener("resize", () => root.toggleAttribute("data-zoomed", Number(visualViewport?.scale) > 1.01));
  return dress;
})();
