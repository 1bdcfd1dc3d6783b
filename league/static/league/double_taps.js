// Makes a double tap do one thing. After a tap that acts, a shield covers that spot for a moment,
// also on the page that comes next, where the second tap would land on something else.
// It is no module, so that it runs before the page can be tapped.

(() => {
  const LAST_SUBMIT = "peckingorder.submitted";
  const ACTION_MS = 600;
  // Somebody may well tap a name again on purpose, to take it back.
  const TOGGLE_MS = 300;
  const SLOWEST_PAGE_MS = 30000;
  const TOGGLES = "[data-toggles] :is(button, input)";
  const ACTIONS = "[data-acts] button, button[hx-post]";

  let last = {};

  function shield({ x, y, width, height }, ms) {
    const cover = document.documentElement.appendChild(document.createElement("div"));
    cover.className = "tap-shield";
    Object.assign(cover.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    cover.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
    cover.onclick = (event) => event.stopPropagation();
    setTimeout(() => cover.remove(), ms);
  }

  function onTap({ target, detail }) {
    const control = target.closest?.("button, input");
    if (!control || detail === 0) return; // The keyboard's clicks have no detail.
    const spot = control.getBoundingClientRect().toJSON();
    if (control.matches(TOGGLES)) return shield(spot, TOGGLE_MS);
    const submits = control.type === "submit" && control.form;
    if (!submits && !control.matches(ACTIONS)) return;
    last = { control, spot, at: Date.now() };
    shield(spot, ACTION_MS);
  }

  addEventListener("click", onTap, true);
  // On a slow link, the second tap comes as the answer moves things.
  document.addEventListener("htmx:afterRequest", ({ target }) => {
    if (last.control && (target === last.control || target === last.control.form)) shield(last.spot, ACTION_MS);
  });
  addEventListener("pagehide", () => {
    if (last.control?.form) sessionStorage.setItem(LAST_SUBMIT, JSON.stringify(last));
  });

  const before = JSON.parse(sessionStorage.getItem(LAST_SUBMIT));
  sessionStorage.removeItem(LAST_SUBMIT);
  if (before && Date.now() - before.at < SLOWEST_PAGE_MS) shield(before.spot, ACTION_MS);
})();
