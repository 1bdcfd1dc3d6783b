// Shows one slide at a time. A slide that an update takes away gives way to the first.

const SLIDE_MS = 10000;

const byId = (id) => document.getElementById(id);
const slides = () => [...document.querySelectorAll(".slide")];

let shownId = null;
let seatingId = null;
let turn = null;
let isHeld = false;

function show(id) {
  shownId = id;
  for (const slide of slides()) slide.hidden = slide.id !== id;
}

function step(by) {
  const ids = slides().map(({ id }) => id);
  show(ids.at((ids.indexOf(shownId) + by) % ids.length));
  wait();
}

function wait() {
  clearTimeout(turn);
  if (!isHeld) turn = setTimeout(() => step(1), SLIDE_MS);
}

function hold() {
  isHeld = !isHeld;
  byId("pause").setAttribute("aria-pressed", isHeld);
  wait();
}

// A new round's seating comes up at once, since the whole room is waiting for it.
function catchUp() {
  const seating = document.querySelector("[id^=slide-seating]")?.id;
  if (seating === seatingId && byId(shownId)) return show(shownId);
  seatingId = seating;
  show(slides()[0]?.id);
  wait();
}

byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("pause").addEventListener("click", hold);
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => document.documentElement.requestFullscreen());
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "ArrowLeft" || key === "PageUp") step(-1);
  if (key === "ArrowRight" || key === "PageDown") step(1);
  if (key === " " && !target.closest("button")) hold();
});
document.addEventListener("live:refreshed", catchUp);
catchUp();
