// Tells a player who is not looking: the tab's title, sound, vibration, the screen reader, the clock.

import { isOn } from "./options.js";

const HURRY_SECONDS = 10;
const MOST_LINES_READ = 8;
const words = document.querySelector(".game").dataset;
const announcer = document.getElementById("announcer");
const plainTitle = document.title;
let audio = null;
let clock = null;

// Browsers allow sound only after a tap or a key.
for (const name of ["click", "keydown", "change"]) {
  addEventListener(name, () => {
    if (isOn("sound")) (audio ??= new AudioContext()).resume();
  });
}

export function chime() {
  if (isOn("vibrate")) navigator.vibrate?.([90, 60, 90]);
  if (!isOn("sound") || !audio) return;
  [660, 880].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.12;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  });
}

function announce(lines) {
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
