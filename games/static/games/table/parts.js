// Puts fresh parts in place. One that has not changed is left alone, with its focus and typing.

const shownHtml = new Map(
  [...document.querySelectorAll("[data-part]")].map((part) => [part.id, part.outerHTML]),
);
const CONTROLS = "a, button, summary";

export function replaceParts(page) {
  for (const fresh of page.querySelectorAll("[data-part]")) {
    if (fresh.outerHTML === shownHtml.get(fresh.id)) continue;
    shownHtml.set(fresh.id, fresh.outerHTML);
    const part = document.getElementById(fresh.id);
    const focused = [...part.querySelectorAll(CONTROLS)].find((c) => c === document.activeElement);
    part.className = fresh.className;
    part.replaceChildren(...fresh.childNodes);
    [...part.querySelectorAll(CONTROLS)].find((c) => c.textContent === focused?.textContent)?.focus();
  }
}
