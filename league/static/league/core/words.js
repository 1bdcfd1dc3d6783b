// The page's translated sentences and templates, for scripts that draw part of it.

export const byId = (id) => document.getElementById(id);
export const fromTemplate = (id) => byId(id).content.firstElementChild.cloneNode(true);

export function words(name, values = {}) {
  const holder = [...document.querySelectorAll(".words")].find(({ dataset }) => name in dataset);
  return holder.dataset[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

// A screen reader would repeat a text that is set again.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
