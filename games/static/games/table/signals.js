// Tells a player who is not looking: the tab's title, sound, vibration, the screen reader, the clock.

import { isOn } from "./options.js";
import { sound } from "./sounds.js";

const HURRY_SECONDS = 10;
const MOST_LINES_READ = 8;
const words = document.querySelector(".game").dataset;
const announcer = document.getElementById("announcer");
const plainTitle = document.title;
let clock = null;

// A desktop's browser may have the function, and nothing to shake.
export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

export function chime() {
  if (canVibrate && isOn("vibrate")) navigator.vibrate([90, 60, 90]);
  sound("turn", 0.15); // After the sound of the last play.
}

export function announce(lines) {
  for (const line of lines) {
    announcer.append(Object.assign(document.createElement("p"), { textContent: line }));
  }
  while (announcer.children.length > 2 * MOST_LINES_READ) announcer.firstElementChild.remove();
}

export function signal(state, before) {
  const isSameDeal = before?.game === state.game;
  const isNewTurn = state.turn && !(isSameDeal && before.turn && before.sequence === state.sequence);
  document.title = state.turn ? `● ${words.yourTurn} · ${plainTitle}` : plainTitle;
  if (before && !state.isBotsOnly) {
    const log = [...document.querySelectorAll("#log li")].map((line) => line.textContent);
    announce(log.slice(isSameDeal ? before.logLength : 0).slice(-MOST_LINES_READ));
    if (state.news !== before.news) announce([state.news]);
  }
  if (isNewTurn) {
    announce([document.querySelector("#prompt .ask p").textContent]);
    chime();
  }
  // No sound: it would tell the room who can jump.
  const offer = state.jumps?.[0]?.offer;
  if (offer && offer !== before?.jumps[0]?.offer) announce([offer]);
  // A turn that is overdue as it is drawn may yet get time back, as after a restart.
  clock = !state.secondsLeft ? null : {
    endsAt: Date.now() + state.secondsLeft * 1000,
    whole: state.turnSeconds,
    mustWarn: state.turn && state.secondsLeft > HURRY_SECONDS,
  };
  tick();
}

function tick() {
  const left = clock ? Math.max(0, (clock.endsAt - Date.now()) / 1000) : null;
  for (const face of document.querySelectorAll(".clock")) {
    face.textContent = clock ? Math.ceil(left) : "";
    face.style.setProperty("--left", clock?.whole ? left / clock.whole : 0);
    face.classList.toggle("hurry", left <= HURRY_SECONDS);
  }
  if (clock?.mustWarn && left <= HURRY_SECONDS) {
    clock.mustWarn = false;
    announce([words.hurry]);
    chime();
  }
}

setInterval(tick, 500);
