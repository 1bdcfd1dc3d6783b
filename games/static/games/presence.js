// Tells a game with friends that this page is in sight, and whether anybody is using it.
// `data-here` on any element names the address. games/services/casual/presence.py does the rest.

import { csrfToken } from "../league/live/token.js";

const EVERY_MS = 10000;
const IDLE_MS = 120000;

let usedAt = Date.now();
const isIdle = () => Date.now() - usedAt > IDLE_MS;

function call() {
  const address = document.querySelector("[data-here]")?.dataset.here;
  if (!address || document.hidden) return;
  const body = new URLSearchParams(isIdle() ? { idle: "yes" } : {});
  // The page says by itself when it is out of touch, and the next call is the retry.
  fetch(address, { method: "POST", body, headers: { "X-CSRFToken": csrfToken() } }).catch(() => {});
}

function noteUse() {
  const wasIdle = isIdle();
  usedAt = Date.now();
  if (wasIdle) call();
}

// A screen reader may send only the focus and clicks.
for (const name of ["pointerdown", "pointermove", "keydown", "focusin", "click"]) {
  addEventListener(name, noteUse, { capture: true, passive: true });
}
document.addEventListener("visibilitychange", () => {
  usedAt = Date.now();
  call();
});
setInterval(call, EVERY_MS);
call();
