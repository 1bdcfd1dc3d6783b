// The page's translated sentences and templates, and the line on which it answers a tap.

const SUCCESS_MS = 8000;

export const byId = (id) => document.getElementById(id);
export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

export function words(name, values = {}) {
  return byId("words").dataset[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

// A screen reader would repeat a text that is set again.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function say(level, sentence) {
  const notice = document.createElement("p");
  notice.className = `notice ${level}`;
  notice.textContent = sentence;
  byId("said").replaceChildren(notice);
}

// Good news fades. Bad news stays until the next tap.
new MutationObserver(() => {
  const notice = byId("said").querySelector(".success");
  if (notice) setTimeout(() => notice.remove(), SUCCESS_MS);
}).observe(byId("said"), { childList: true });
addEventListener("click", () => byId("said").replaceChildren(), true);
