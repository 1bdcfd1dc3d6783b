// The talk at a table: joins the page's copies, the messages, the reactions and the mutes.

import { onCopy } from "../league/live/contact.js";
import { showReaction } from "./talk/bubbles.js";
import { showMessages } from "./talk/messages.js";
import { isMuted, offerMutes } from "./talk/mutes.js";
import { send } from "./talk/sending.js";
import { fill } from "./talk/words.js";

const REFUSAL_MS = 5000;

const talk = document.getElementById("talk");
const part = (name) => document.getElementById(`talk-${name}`);
const [dialog, form, opener] = ["dialog", "form", "open"].map(part);
const words = talk.dataset;
const box = form.elements.text;
const READ = `peckingorder.talk.read.${words.room}`;
const DRAFT = `peckingorder.talk.draft.${words.room}`;

let state = null;
let lastSeen = 0;
let lastRead = Number(sessionStorage.getItem(READ));

const stateOf = (page) => JSON.parse(page.getElementById("talk-state")?.textContent ?? "null");
const isChatInSight = () => dialog.getClientRects().length > 0;

// Answers and pushes may overtake one another.
function take(fresh) {
  if (!fresh || fresh.version < state?.version || JSON.stringify(fresh) === JSON.stringify(state)) return;
  const wasShown = state?.isShown;
  state = fresh;
  draw();
  if (wasShown) for (const saying of heard()) if (saying.id > lastSeen) tell(saying);
  lastSeen = Math.max(lastSeen, ...state.sayings.map(({ id }) => id));
}

function heard() {
  return state.sayings
    .filter(({ seat }) => !isMuted(state.people[seat].person))
    .map((saying) => {
      const { name, person } = state.people[saying.seat];
      const isOwn = person === state.me;
      return { ...saying, isOwn, name: isOwn ? words.you : name };
    });
}

function draw() {
  if (!state.isShown) dialog.close();
  talk.hidden = !state.isShown;
  form.hidden = !state.mayWrite;
  part("reactions").hidden = !state.mayReact;
  part("note").textContent = state.note ?? "";
  showMessages(part("lines"), heard().filter(({ text }) => text));
  const others = Object.values(state.people).filter(({ person }) => person !== state.me);
  part("muting").hidden = others.length === 0;
  offerMutes(part("people"), others, words.mute, draw);
  markUnread();
}

function markUnread() {
  const messages = heard().filter(({ text, isOwn }) => text && !isOwn);
  if (isChatInSight()) {
    lastRead = Math.max(lastRead, ...messages.map(({ id }) => id));
    sessionStorage.setItem(READ, lastRead);
  }
  const count = messages.filter(({ id }) => id > lastRead).length;
  part("unread").textContent = count || "";
  if (count) opener.setAttribute("aria-label", fill(words.unread, { count }));
  else opener.removeAttribute("aria-label");
}

function tell({ seat, name, text, reaction, isOwn }) {
  const button = part("reactions").querySelector(`[value="${reaction}"]`);
  if (button) showReaction({ seat, name, face: button.textContent }, talk, part("seatless"));
  // The list of messages speaks for itself while it is shown.
  if (isOwn || (text && isChatInSight())) return;
  const line = document.createElement("p");
  line.textContent = fill(words.line, { name, words: text || button?.title });
  part("announcer").replaceChildren(line);
}

async function say(what, refusal) {
  refusal.textContent = "";
  const { answer, message } = await send(words.say, what);
  if (answer) take(answer);
  else if (message !== null) {
    const shown = refusal.appendChild(document.createTextNode(message ?? words.failed));
    setTimeout(() => shown.remove(), REFUSAL_MS);
  }
  return Boolean(answer);
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.stopPropagation(); // The table's script would post it as one of its own forms.
  const text = box.value;
  box.focus();
  if (!text.trim() || !(await say({ text }, part("text-refusal")))) return;
  // They may have typed on while it was under way.
  if (box.value.startsWith(text)) box.value = box.value.slice(text.length).trimStart();
  part("lines").scrollTop = part("lines").scrollHeight;
});

part("reactions").addEventListener("click", ({ target }) => {
  if (target.value) say({ reaction: target.value }, part("reaction-refusal"));
});

opener.addEventListener("click", () => {
  dialog.showModal();
  part("lines").scrollTop = part("lines").scrollHeight;
  markUnread();
});

// What is half typed comes along through a reload, and from the lobby to the table.
box.value ||= sessionStorage.getItem(DRAFT) ?? "";
addEventListener("pagehide", () => sessionStorage.setItem(DRAFT, box.value));
addEventListener("resize", markUnread);
// Another tab may have muted somebody.
addEventListener("storage", draw);
take(stateOf(document));
onCopy(({ page }) => page && take(stateOf(page)));
