// Puts a fresh element in an old one's place, keeping what its reader opened, ticked or typed.

import { csrfToken } from "./token.js";

const madeFrom = new WeakMap(); // element → its HTML as it came

export function replace(shown, fresh) {
  const html = withoutTokens(fresh);
  if (html === (madeFrom.get(shown) ?? withoutTokens(shown))) return;
  // What holds it is no longer as it was made.
  for (let outer = shown.parentElement; outer; outer = outer.parentElement) {
    if (outer.matches("[data-live]")) madeFrom.set(outer, "");
  }
  madeFrom.set(fresh, html);
  // A pushed copy may be many browsers', so its tokens are nobody's.
  for (const field of fresh.querySelectorAll("[name=csrfmiddlewaretoken]")) field.value = csrfToken();

  const twinOf = twinFinder(shown, fresh);
  for (const details of shown.querySelectorAll("details")) {
    twinOf(details)?.toggleAttribute("open", details.open);
  }
  for (const field of shown.querySelectorAll("input:not([type=hidden], [type=file]), textarea, option")) {
    keepEntry(field, twinOf(field));
  }
  const scrolled = [...shown.querySelectorAll("*")]
    .filter((node) => node.scrollLeft > 0)
    .map((node) => [twinOf(node), node.scrollLeft]);
  const focus = shown.contains(document.activeElement) ? twinOf(document.activeElement) : null;

  shown.replaceWith(fresh);
  for (const [node, left] of scrolled) if (node) node.scrollLeft = left;
  focus?.focus({ preventScroll: true });
  window.htmx?.process(fresh);
  fresh.dispatchEvent(new Event("live:refreshed", { bubbles: true }));
}

// Django masks the CSRF token anew in every response, which is no reason to redraw.
function withoutTokens(element) {
  return element.outerHTML.replace(/(name="csrfmiddlewaretoken" value=")[^"]*/g, "$1");
}

// Finds a node's counterpart in the fresh copy: the nth of those that look like it.
function twinFinder(shown, fresh) {
  const likeness = (node) =>
    node.id ||
    [
      node.closest("form")?.getAttribute("action"),
      node.closest("[name]")?.getAttribute("name"),
      node.getAttribute("href"),
      node.matches("option, button, :is([type=checkbox], [type=radio])") ? node.value : "",
    ].join(" ");
  const alike = (root, node) =>
    [...root.getElementsByTagName(node.localName)].filter((n) => likeness(n) === likeness(node));
  return (node) => (node === shown ? fresh : alike(fresh, node)[alike(shown, node).indexOf(node)]);
}

function keepEntry(field, twin) {
  if (!twin) return;
  if (field.matches("option")) {
    const untouchedFirst = field.index === 0 && !field.closest("select")?.querySelector("[selected]");
    if (field.selected && !field.defaultSelected && !untouchedFirst) twin.selected = true;
  } else if (field.matches("[type=checkbox], [type=radio]")) {
    if (field.checked !== field.defaultChecked) twin.checked = field.checked;
  } else if (field.value !== field.defaultValue) {
    twin.value = field.value;
  }
}
