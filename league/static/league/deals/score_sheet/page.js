// The score sheet: joins the pad, the outbox and the live parts that the server draws.

import { add, csrfToken, outbox, send, waiting } from "./outbox.js";
import { showOutbox } from "./outbox_view.js";
import { fullOrder, showPad, tapped } from "./pad.js";
import { roleBadge, showBriefing, tableNow } from "./table.js";
import { byId, say, setText, words } from "./words.js";

const DRAFT = `peckingorder.draft.${location.pathname}`;
const SLOW_MS = 1500;

// The first tap ties a draft to its table and number. Were it to follow the table, two phones
// tapping the same deal would record it twice.
let draft = JSON.parse(sessionStorage.getItem(DRAFT));
let fix = null;
let isStalled = false;

const isFor = (table) => draft.url === table.url && draft.number === table.number;
const refreshSoon = () => document.dispatchEvent(new Event("live:check"));

function draftAt({ url, link, label, number, players }, taps = []) {
  const seated = taps.filter((tap) => players.some(({ id }) => id === tap));
  return { url, link, label, number, players, taps: seated.slice(0, players.length - 1) };
}

function keep(changed) {
  draft = changed?.taps.length ? changed : null;
  show();
  sessionStorage.setItem(DRAFT, JSON.stringify(draft));
}

function show() {
  const table = tableNow();
  if (draft && table.takesDeals && isFor(table)) draft = draftAt(table, draft.taps);
  const isOvertaken = Boolean(!fix && draft && !(table.takesDeals && isFor(table)));
  showBriefing(table);
  showPad(fix ?? draft ?? (table.takesDeals ? draftAt(table) : null), {
    isFix: fix !== null,
    badgeOf: (id) => (fix || isOvertaken ? null : roleBadge(table, id)),
  });
  byId("overtaken").hidden = !isOvertaken;
  if (isOvertaken) explainOvertaken(table);
  isStalled &&= waiting().length > 0;
  showOutbox(table.url, isStalled);
  // The server's last deal is not the last while this phone holds a later one.
  byId("undo")?.toggleAttribute("hidden", table.isAhead);
}

function explainOvertaken(table) {
  const isSameTable = draft.url === table.url;
  const cause = isSameTable && draft.number < table.number ? "overtaken" : "movedOn";
  setText(byId("overtaken").firstElementChild, words(cause, draft));
  setText(byId("carry-over"), words("carryOver", table));
  byId("carry-over").hidden = !(isSameTable && table.takesDeals);
}

function stall() {
  isStalled = true;
  show();
}

function backToTheTop() {
  byId(byId("pad").hidden ? "content" : "pad-title").focus({ preventScroll: true });
  byId("status").scrollIntoView({ block: "nearest" });
}

function saveDeal() {
  const order = draft && fullOrder(draft);
  if (!order) return;
  const { url, link, label, number, players } = draft;
  const names = order.map((id) => players.find((player) => player.id === id).name);
  try {
    add({ url, link, label, number, order, names });
  } catch {
    return say("error", words("noStorage"));
  }
  keep(null);
  backToTheTop();
  send();
  setTimeout(stall, SLOW_MS);
}

function saveFix() {
  const order = fullOrder(fix);
  if (!order) return;
  const values = { order: order.join(), revision: fix.revision };
  // A failure is told by the htmx listeners below.
  window.htmx.ajax("POST", fix.url, { source: "#save", target: "#said", values }).catch(() => {});
}

function setFix(changed) {
  fix = changed;
  show();
}

// Taps

byId("names").addEventListener("click", ({ target }) => {
  const id = Number(target.closest(".name")?.value);
  if (!id) return;
  if (fix) setFix(tapped(fix, id));
  else keep(tapped(draft ?? draftAt(tableNow()), id));
});
byId("save").addEventListener("click", () => (fix ? saveFix() : saveDeal()));
byId("clear").addEventListener("click", () => (fix ? setFix(null) : keep(null)));
byId("carry-over").addEventListener("click", () => keep(draftAt(tableNow(), draft.taps)));
byId("scoring").addEventListener("click", ({ target }) => {
  const button = target.closest("[data-fix]");
  if (!button) return;
  const deal = JSON.parse(button.nextElementSibling.textContent);
  setFix({ ...deal, url: button.dataset.fix, taps: [] });
  byId("pad-title").focus({ preventScroll: true });
  byId("pad").scrollIntoView({ block: "nearest" });
});

// Changes that need the server at once: undo, fix, coming and going

document.addEventListener("htmx:configRequest", (event) => {
  event.detail.headers["X-CSRFToken"] = csrfToken();
  event.detail.timeout = 10000;
  const { url } = tableNow();
  if (waiting().some((entry) => entry.url === url)) {
    event.preventDefault(); // It would overtake them, and leave them stale.
    say("error", words("sendFirst"));
  }
});
for (const name of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  byId("scoring").addEventListener(name, (event) => {
    event.stopPropagation(); // The site's own notice advises a reload, which fails offline.
    say("error", words("noConnection"));
  });
}
document.addEventListener("table:answered", ({ target, detail }) => {
  if (target.id === "save") setFix(null);
  if (detail.level === "success") {
    target.closest("form")?.reset();
    target.closest("details")?.removeAttribute("open");
    backToTheTop();
  }
  refreshSoon();
});

// News

outbox.addEventListener("change", show);
outbox.addEventListener("stalled", stall);
outbox.addEventListener("settled", ({ detail }) => {
  say("success", detail.answer.message);
  refreshSoon();
});
outbox.addEventListener("unsettled", ({ detail }) => {
  say("error", detail.answer.message);
  refreshSoon();
});
document.addEventListener("live:refreshed", show);

show();
send();
setTimeout(stall, SLOW_MS);
