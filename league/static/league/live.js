// Keeps open pages up to date.
//
//   <section id="standings" data-live="season-3">…</section>
//
// When one of an element's topics (separated by spaces) changes, the page is fetched again and
// the element with the same id takes its place. `data-live-url` names another address to fetch.
//
// First the element gets a bubbling "live:changed" event. A module that does its own refreshing
// cancels it; an element without an id gets the event alone. A replaced element gets
// "live:refreshed". <html data-live-state> is "live" while every socket is open, else "polling".
// A page that cannot wait for a burst to end cancels the document's "live:heard", which carries
// each message as it comes. The document's "live:fetched" says whether the site was `reached`.
//
// An element is left alone while it is typed into, or has a `data-question` that is not empty.
//
// To a crowd the server's message gives a `spread` in milliseconds. Each page then waits for its
// own moment in that time, and fetches no more often. `data-live-patience` on any element
// multiplies the page's spread. benchmarks/load/live_page.py does as this file does.

const BURST_MS = 150;
const RETRY_MS = 1000;
const POLL_MS = 5000;
const SAFETY_POLL_MS = 60000; // A lost announcement leaves a page stale for no longer than this.
const LONGEST_RECONNECT_MS = 30000;
const FETCH_TIMEOUT_MS = 15000;
const TYPED_INTO =
  "textarea, select, input:not([type=button], [type=submit], [type=checkbox], [type=radio])";

const sockets = new Map(); // topic → { socket, failures, timer }
const staleTopics = new Set();
const staleIds = new Set();
const lastFetched = new WeakMap(); // element → the HTML it was made from
const placeInCrowd = Math.random();
let timer = null;
let dueAt = Infinity;
let refreshedAt = -Infinity;
let fetching = false;
let pressing = false;
let swaps = 0;
let lastChecked = Date.now();

const liveElements = () => [...document.querySelectorAll("[data-live]")];
const topicsOf = (element) => element.dataset.live.split(/\s+/).filter(Boolean);
const isOpen = ({ socket }) => socket?.readyState === WebSocket.OPEN;

// Listening

function watchTopics() {
  const wanted = new Set(liveElements().flatMap(topicsOf));
  for (const [topic, link] of sockets) {
    if (wanted.has(topic)) continue;
    hangUp(link);
    sockets.delete(topic);
  }
  for (const topic of wanted) {
    if (sockets.has(topic)) continue;
    sockets.set(topic, { failures: 0 });
    connect(topic);
  }
  showState();
}

function hangUp(link) {
  clearTimeout(link.timer);
  if (!link.socket) return;
  link.socket.onopen = link.socket.onmessage = link.socket.onclose = null;
  link.socket.close();
}

function connect(topic) {
  const link = sockets.get(topic);
  hangUp(link);
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws/${topic}/`);
  link.socket = socket;
  socket.onopen = () => {
    link.failures = 0;
    showState();
    markStale([topic]); // It may have changed while nobody was listening.
  };
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (emit(document, "live:heard", message)) markStale([topic], message.spread);
  };
  socket.onclose = () => {
    showState();
    const wait = Math.min(RETRY_MS * 2 ** link.failures++, LONGEST_RECONNECT_MS);
    // The jitter spreads a whole room's reconnections after a restart.
    link.timer = setTimeout(() => connect(topic), wait * (0.5 + Math.random() / 2));
  };
}

function showState() {
  const live = [...sockets.values()].every(isOpen);
  document.documentElement.dataset.liveState = live ? "live" : "polling";
}

function wake() {
  if (document.hidden) return;
  for (const [topic, link] of sockets) if (!isOpen(link)) connect(topic);
  markStale(sockets.keys());
}

function poll() {
  const overdue = Date.now() - lastChecked > SAFETY_POLL_MS;
  if (overdue) lastChecked = Date.now();
  markStale([...sockets.keys()].filter((topic) => overdue || !isOpen(sockets.get(topic))));
}

// Refreshing

function markStale(topics, spread = 0) {
  const patience = document.querySelector("[data-live-patience]")?.dataset.livePatience ?? 1;
  const rest = spread * patience;
  for (const topic of topics) {
    staleTopics.add(topic);
    schedule(Math.max(BURST_MS + placeInCrowd * rest, refreshedAt + rest - performance.now()));
  }
}

// The earliest wish wins.
function schedule(delay) {
  dueAt = Math.min(dueAt, performance.now() + delay);
  clearTimeout(timer);
  if (!fetching && dueAt < Infinity) timer = setTimeout(refresh, dueAt - performance.now());
}

async function refresh() {
  dueAt = Infinity;
  if (document.hidden) return; // Waking catches up.
  refreshedAt = performance.now();
  for (const element of liveElements()) {
    const topics = topicsOf(element).filter((topic) => staleTopics.has(topic));
    if (topics.length && emit(element, "live:changed", { topics }) && element.id) {
      staleIds.add(element.id);
    }
  }
  staleTopics.clear();

  const idsByUrl = new Map();
  for (const id of staleIds) {
    const element = document.getElementById(id);
    if (element && isInUse(element)) continue;
    staleIds.delete(id);
    if (!element) continue;
    const url = element.dataset.liveUrl || location.href;
    idsByUrl.set(url, [...(idsByUrl.get(url) ?? []), id]);
  }

  fetching = true;
  const reached = await Promise.all([...idsByUrl].map(([url, ids]) => refreshFrom(url, ids)));
  fetching = false;
  if (reached.length) emit(document, "live:fetched", { reached: !reached.includes(false) });
  if (reached.includes(false)) {
    dueAt = Infinity; // News that came meanwhile must not hurry a server in trouble.
    schedule(POLL_MS);
  } else {
    schedule(staleIds.size ? RETRY_MS : Infinity);
  }
}

async function refreshFrom(url, ids) {
  const swapsBefore = swaps;
  let page;
  try {
    const response = await fetch(url, {
      cache: "no-store",
      headers: { "X-Live-Refresh": "1" },
      signal: AbortSignal.timeout?.(FETCH_TIMEOUT_MS),
    });
    if (response.status >= 500) throw new Error(response.statusText);
    if (!response.ok) return true;
    page = new DOMParser().parseFromString(await response.text(), "text/html");
  } catch {
    ids.forEach((id) => staleIds.add(id));
    return false;
  }
  for (const id of ids) {
    const [shown, fresh] = [document.getElementById(id), page.getElementById(id)];
    if (!shown || !fresh) continue;
    // What htmx swapped in during the fetch may be newer than what the fetch brought.
    if (swaps !== swapsBefore || isInUse(shown)) staleIds.add(id);
    else replace(shown, fresh);
  }
  watchTopics();
  return true;
}

function isInUse(element) {
  const focused = document.activeElement;
  return (
    pressing ||
    (element.contains(focused) && focused.matches(TYPED_INTO)) ||
    element.matches(".htmx-request") ||
    element.querySelector(".htmx-request, dialog[open], [data-question] > *") !== null
  );
}

function replace(shown, fresh) {
  const html = withoutTokens(fresh);
  if (html === (lastFetched.get(shown) ?? withoutTokens(shown))) return;
  lastFetched.set(fresh, html);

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
  emit(fresh, "live:refreshed");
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

function emit(element, name, detail) {
  return element.dispatchEvent(new CustomEvent(name, { bubbles: true, cancelable: true, detail }));
}

// A button that is replaced between press and release swallows the tap.
addEventListener("pointerdown", () => (pressing = true), true);
for (const name of ["pointerup", "pointercancel", "contextmenu", "blur"]) {
  addEventListener(name, () => setTimeout(() => (pressing = false), 100));
}
document.addEventListener("htmx:afterSwap", () => {
  swaps += 1;
  watchTopics();
});
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
document.addEventListener("live:check", wake); // For a page that has just changed something itself.
addEventListener("pageshow", (event) => event.persisted && wake());
setInterval(poll, POLL_MS);
watchTopics();
