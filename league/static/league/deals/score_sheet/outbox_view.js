// Shows what this phone has yet to send, and what the server would not simply record.

import { entries, forget, undo } from "./outbox.js";
import { byId, fromTemplate, setText, words } from "./words.js";

let shown = null;

const listed = ({ number, names, undone }) =>
  words(undone ? "undone" : "listed", { number, names: names.join(", ") });

// While deals go through at once, a count of those waiting would only flicker.
export function showOutbox(tableUrl, isStalled) {
  const all = entries();
  const count = isStalled ? all.filter(({ answer, undone }) => !answer && !undone).length : 0;
  setText(byId("waiting-count"), count ? words("waitingCount", { count }) : "");
  const signature = JSON.stringify([all, tableUrl, isStalled]);
  if (signature === shown) return;
  shown = signature;
  const needsReading = (entry) => entry.answer || entry.shutOut;
  const waiting = all.filter((entry) => !needsReading(entry));
  byId("outbox").replaceChildren(
    ...(waiting.length && isStalled ? [waitingNotice(waiting, tableUrl)] : []),
    ...all.filter(needsReading).map(answerNotice),
  );
}

function waitingNotice(waiting, tableUrl) {
  const notice = fromTemplate("outbox-waiting");
  const standing = waiting.filter((entry) => !entry.undone);
  notice.querySelector("strong").textContent = words("waiting", { count: standing.length });
  for (const entry of waiting) {
    const item = notice.querySelector("ol").appendChild(document.createElement("li"));
    item.textContent = entry.url === tableUrl ? listed(entry) : `${entry.label}. ${listed(entry)}`;
  }
  const last = standing.filter((entry) => entry.url === tableUrl).at(-1);
  if (last) offer(notice, words("undo", last), () => undo(last.key));
  return notice;
}

function answerNotice(entry) {
  const notice = fromTemplate("outbox-answer");
  notice.querySelector("strong").textContent = entry.answer ?? words("shutOut");
  notice.querySelector("p").textContent = `${entry.label}. ${listed(entry)}`;
  offer(notice, words(entry.answer ? "dismiss" : "discard"), () => forget(entry.key));
  return notice;
}

function offer(notice, label, act) {
  Object.assign(notice.querySelector("button"), { hidden: false, textContent: label, onclick: act });
}
