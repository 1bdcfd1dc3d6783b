// Where the table stands: the server's last word, plus the deals that it does not show yet.

import { outbox, waiting } from "./outbox.js";
import { byId, setText } from "./words.js";

// Settled entries count until the page has caught up with them.
const settled = [];
outbox.addEventListener("settled", ({ detail: { entry, answer } }) => {
  if (!entry.undone) settled.push({ ...entry, version: answer.version });
});

export function tableNow() {
  const state = JSON.parse(byId("table-state").textContent);
  const ahead = [...settled.filter(({ version }) => version > state.version), ...waiting()].filter(
    (entry) => entry.url === state.url && entry.number >= state.number && !entry.undone,
  );
  const last = ahead.at(-1);
  const number = last ? last.number + 1 : state.number;
  const ids = (state.players ?? []).map(({ id }) => id);
  const isDone = state.dealsLeft !== null && number - state.number >= state.dealsLeft;
  return {
    ...state,
    number,
    isDone,
    isAhead: Boolean(last),
    takesDeals: state.takesDeals && !isDone,
    ranking: last
      ? [...new Set([...last.order.filter((id) => ids.includes(id)), ...ids])]
      : (state.ranking ?? []),
  };
}

export function showBriefing({ players, ranking, isDone }) {
  const when = isDone ? "done" : ranking.length ? "ranked" : "first";
  for (const part of document.querySelectorAll("#briefing [data-when]")) {
    part.hidden = part.dataset.when !== when;
  }
  for (const slot of document.querySelectorAll("#briefing [data-place]")) {
    setText(slot, players.find(({ id }) => id === ranking[slot.dataset.place])?.name ?? "");
  }
}

export function roleBadge({ ranking }, id) {
  return byId("roles")?.content.children[ranking.indexOf(id)]?.cloneNode(true);
}
