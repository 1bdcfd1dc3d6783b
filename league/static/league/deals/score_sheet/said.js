// The line on which the score sheet answers a tap.

import { byId } from "../../core/words.js";

const SUCCESS_MS = 8000;

export function say(level, sentence) {
  const notice = document.createElement("p");
  notice.className = `notice ${level}`;
  notice.textContent = sentence;
  byId("said").replaceChildren(notice);
}

// Good news fades. Bad news stays until the next tap.
new MutationObserver(() => {
  const notice = byId("said").querySelector(".success, .warning");
  if (notice) setTimeout(() => notice.remove(), SUCCESS_MS);
}).observe(byId("said"), { childList: true });
addEventListener("click", () => byId("said").replaceChildren(), true);
