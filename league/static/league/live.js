// Keeps open pages up to date.
//
//   <section id="standings" data-live="season-3">…</section>
//
// When one of the page's topics (separated by spaces) changes, a fresh copy of the page comes, and
// each such element gives way to the one with its id, which gets a bubbling "live:refreshed".
// `data-live-url` on any element names another address for the page's copies. A "live:check" on
// the document asks for one.
//
// An element is left alone while it has a `data-question` that is not empty. While it is typed
// into, only its other children that have ids are replaced.
//
// A copy that many readers share comes with `own` edits for a player, such as their row. What such
// an edit would cost too much for has `data-live-own`, and is fetched when it is in sight.
//
// The site's header says who the reader is, and is kept up to date as well.

import { askForCopy, fetchPage, follow, onCopy, onState } from "./live/contact.js";
import { replace } from "./live/replacing.js";

const RETRY_MS = 250;
const OWN_MS = 2000;
// A form whose answer was stopped leaves this page in place.
const LONGEST_POST_MS = 30000;
const TYPED_INTO =
  "textarea, select, input:not([type=button], [type=submit], [type=checkbox], [type=radio])";

const waiting = new Map(); // id → the fresh element
const placedEarly = new Set(); // sections of those, put around a cursor
let isOwnStale = false;
let isHeaderStale = false;
let pressing = false;
let postingUntil = 0;

const byId = (id) => document.getElementById(id);

function followPage() {
  if (!document.querySelector("[data-live]")) return;
  const named = document.querySelector("[data-live-url]")?.dataset.liveUrl;
  follow(named ?? location.pathname + location.search);
}

function fragment(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

function takePage(page, own) {
  waiting.clear();
  for (const [place, how, html] of own ?? []) page.querySelector(place)?.[how](fragment(html));
  for (const shared of own ? page.querySelectorAll("[data-live-own]") : []) {
    shared.replaceWith(byId(shared.id)?.cloneNode(true) ?? shared.cloneNode(true));
    isOwnStale = true;
  }
  for (const { id } of document.querySelectorAll("[data-live][id], #site-header")) {
    if (page.getElementById(id)) waiting.set(id, page.getElementById(id));
  }
  // A shared copy has no header, but shows by its edits whether its reader is a player.
  const isShared = page.querySelector("[data-live]") && !page.getElementById("site-header");
  isHeaderStale = Boolean(isShared) && Boolean(own) !== Boolean(document.querySelector(".who-am-i"));
}

// A part of an element that is still waiting goes into that.
function takeParts(parts) {
  for (const fresh of parts) {
    const inside = [...waiting.values()].map((outer) => outer.querySelector(`#${fresh.id}`)).find(Boolean);
    if (inside) inside.replaceWith(fresh);
    else waiting.set(fresh.id, fresh);
  }
}

function putInPlace() {
  for (const [id, fresh] of waiting) {
    const shown = byId(id);
    if (!shown || !isInUse(shown)) {
      waiting.delete(id);
      if (shown) replace(shown, fresh);
    } else if (isTypedInto(shown)) putAroundTheCursor(fresh);
  }
}

// A cursor may rest in a box for minutes, which must not hold up the sections around it.
function putAroundTheCursor(fresh) {
  for (const section of fresh.children) {
    const shown = section.id && byId(section.id);
    if (!shown || placedEarly.has(section) || isInUse(shown)) continue;
    placedEarly.add(section);
    replace(shown, section.cloneNode(true));
  }
}

const isTypedInto = (element) =>
  element.contains(document.activeElement) && document.activeElement.matches(TYPED_INTO);

function isInUse(element) {
  return (
    pressing ||
    Date.now() < postingUntil ||
    isTypedInto(element) ||
    element.matches(".htmx-request") ||
    element.querySelector(".htmx-request, dialog[open], [data-question] > *") !== null
  );
}

function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return !document.hidden && bottom > 0 && top < innerHeight;
}

async function refreshOwn() {
  if (isHeaderStale || (isOwnStale && [...document.querySelectorAll("[data-live-own]")].some(isInSight))) {
    const wasHeaderStale = isHeaderStale;
    isOwnStale = isHeaderStale = false;
    const page = await fetchPage().catch(() => void ([isOwnStale, isHeaderStale] = [true, wasHeaderStale]));
    takeParts(fragment(page ?? "").querySelectorAll("[data-live-own], #site-header"));
    putInPlace();
  }
  setTimeout(refreshOwn, OWN_MS);
}

onCopy(({ page, parts, own }) => {
  if (page) takePage(page, own);
  else takeParts([...fragment(parts).children]);
  placedEarly.clear();
  putInPlace();
});
onState((state) => {
  const notice = byId("out-of-touch");
  if (notice) notice.textContent = notice.dataset[state] ?? "";
});

// A button that is replaced between press and release swallows the tap.
addEventListener("pointerdown", () => (pressing = true), true);
for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  addEventListener(name, () => setTimeout(() => (pressing = false), 100));
}
// On a slow link a form's change is pushed before its answer comes, and a second tap would land on
// whatever took its button's place.
addEventListener("submit", ({ defaultPrevented, target }) => {
  if (!defaultPrevented && target.matches("[method=post]")) postingUntil = Date.now() + LONGEST_POST_MS;
});
addEventListener("pagehide", () => (postingUntil = 0));
// What htmx swapped in may be newer than a copy that waits.
document.addEventListener("htmx:afterSwap", () => {
  if (waiting.size) askForCopy();
  waiting.clear();
  followPage();
});
document.addEventListener("live:check", askForCopy);
setInterval(putInPlace, RETRY_MS);
followPage();
refreshOwn();
