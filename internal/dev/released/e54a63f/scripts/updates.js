// Installs the service worker, and offers a new version once that holds all of it.
async function watchForUpdates() {
  let registration;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
  } catch {
    return; // not a secure context, or blocked: the app works, only not offline
  }
  if (!registration) return;
  const known = registration;
  const notice = /** @type {HTMLElement} */ (document.getElementById("update"));
  const [accept, later] = notice.querySelectorAll("button");
  let controlled = Boolean(navigator.serviceWorker.controller);
  let accepted = false;

  const offer = () => {
    if (known.waiting && known.active) notice.hidden = false;
  };
  const follow = () => known.installing?.addEventListener("statechange", offer);
  offer();
  follow();
  known.addEventListener("updatefound", follow);

  accept.onclick = () => {
    accepted = true;
    if (known.waiting) known.waiting.postMessage("take over");
    else location.reload();
  };
  later.onclick = () => (notice.hidden = true);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    else if (controlled) notice.hidden = false; // accepted in another tab
    controlled = true;
  });

  const check = () => document.hidden || known.update().catch(() => {});
  document.addEventListener("visibilitychange", check);
  setInterval(check, 60 * 60 * 1000);
}
