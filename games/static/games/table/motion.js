// Shows what has just happened: cards that travel, their sounds, and the moments of a deal.

import { announce } from "./signals.js";
import { sound } from "./sounds.js";

const TRAVEL_MS = 320;
const SWEEP_AFTER_MS = 950; // Time to see what won.
const SWEEP_MS = 420;
// Of several at once, the first here is shown, for so long.
const MOMENT_MS = { victory: 3000, presidency: 1800, revolution: 1800, clear: 1000 };

const banner = document.getElementById("moment");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let bannerEnds = null;

function chairAt(index) {
  const sides = ["bottom", "left", "top", "right"];
  return sides.flatMap((side) => [...document.querySelectorAll(`.side.${side} .chair`)])[index];
}

function offset(from, to) {
  const [a, b] = [from, to].map((element) => element.getBoundingClientRect());
  return `${b.x + b.width / 2 - a.x - a.width / 2}px ${b.y + b.height / 2 - a.y - a.height / 2}px`;
}

function travel({ chair }, isOwn) {
  const cards = document.querySelector(".pile .spread:last-child");
  const from = isOwn ? document.querySelector(".dock") : chairAt(chair);
  if (!cards || !from) return;
  const start = { translate: offset(cards, from), scale: isOwn ? 1.15 : 0.4, rotate: "-10deg", zIndex: 3 };
  cards.animate([start, { zIndex: 3 }], { duration: TRAVEL_MS, easing: "cubic-bezier(.2, .7, .3, 1)" });
}

function sweep({ chair }) {
  const [cards, winner] = [document.querySelector(".pile.won .plays"), chairAt(chair)];
  if (!cards || !winner) return;
  const end = { translate: offset(cards, winner), scale: 0.25, opacity: 0 };
  cards.animate([{ opacity: 1, offset: 0.75 }, end], { delay: SWEEP_AFTER_MS, duration: SWEEP_MS, easing: "ease-in", fill: "forwards" });
  winner.animate({ scale: [1, 1.08, 1] }, { delay: SWEEP_AFTER_MS + SWEEP_MS, duration: 250 });
}

function celebrate({ kind, words }) {
  // A lesser moment does not cut a greater one short.
  if (!banner.hidden && MOMENT_MS[banner.dataset.kind] > MOMENT_MS[kind]) return;
  clearTimeout(bannerEnds);
  banner.dataset.kind = kind;
  banner.querySelector("strong").textContent = words;
  banner.hidden = false;
  bannerEnds = setTimeout(() => (banner.hidden = true), MOMENT_MS[kind]);
  sound(kind);
  if (["victory", "presidency"].includes(kind)) announce([words]); // The log tells of the others.
}

export function animate(state, before) {
  if (!before || document.hidden || state.isBotsOnly) return;
  if (state.game !== before.game) {
    banner.hidden = true;
    if (state.isRunning) sound("deal");
    return;
  }
  const count = state.logLength - before.logLength;
  const events = count > 0 ? state.events.slice(-count) : [];
  const last = (kind) => events.filter((event) => event.kind === kind).pop();
  const [play, swept] = [last("play"), last("sweep")];
  if (play || last("pass")) sound(play ? "play" : "pass");
  if (swept && state.isRunning) sound("sweep", SWEEP_AFTER_MS / 1000);
  if (state.isRunning && !stillness.matches) {
    if (play) travel(play, play.chair === 0 && before.hand.length > 0);
    if (swept) sweep(swept);
  }
  const moments = events.map((event) => event.moment);
  const greatest = Object.keys(MOMENT_MS).flatMap((kind) => moments.filter((moment) => moment?.kind === kind))[0];
  if (greatest) celebrate(greatest);
}
