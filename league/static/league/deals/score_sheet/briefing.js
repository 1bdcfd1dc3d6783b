// Who deals, who leads and who gives cards to whom, for whoever is in the deal.

import { byId, setText } from "../../core/words.js";

export function showBriefing(ranking, { isDone, players, seated = [] }) {
  const briefing = byId("briefing");
  if (!briefing) return;
  // As tall as its longest wording from the start, so that no deal moves the names below it.
  const people = [...players, ...seated];
  const longest = people.reduce((a, b) => (b.name.length > a.name.length ? b : a), { name: "" });
  briefing.style.minHeight = "";
  fill(briefing, "ranked", players.map(() => longest));
  briefing.style.minHeight = `${briefing.getBoundingClientRect().height}px`;
  fill(briefing, isDone ? "done" : ranking.length ? "ranked" : "first", ranking);
}

function fill(briefing, when, ranking) {
  for (const part of briefing.querySelectorAll("[data-when]")) part.hidden = part.dataset.when !== when;
  for (const part of briefing.querySelectorAll("[data-sizes]")) {
    part.hidden = !part.dataset.sizes.split(" ").includes(String(ranking.length));
  }
  for (const slot of briefing.querySelectorAll("[data-place]")) {
    const player = slot.closest("[data-sizes][hidden]") ? null : ranking.at(Number(slot.dataset.place));
    setText(slot, player?.name ?? "");
  }
}

export function roleBadge(ranking, id) {
  const roles = byId("roles");
  const place = ranking.findIndex((player) => player.id === id);
  const role = roles && JSON.parse(roles.dataset.bySize)[ranking.length]?.[place];
  return roles?.content.children[role]?.cloneNode(true);
}
