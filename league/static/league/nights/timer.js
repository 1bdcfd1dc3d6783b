// Counts every [data-ends-at] down by the server's clock, since a phone's may be wrong.

let skew = 0;
let wasRunning = false;

// Not from the page itself, which may come from the browser's cache.
async function askTheTime() {
  const response = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" });
  skew = (Date.parse(response.headers.get("Date")) - Date.now()) / 1000 || 0;
}

function asClock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function tick() {
  let isRunning = false;
  for (const timer of document.querySelectorAll("[data-ends-at]")) {
    const left = Math.ceil(timer.dataset.endsAt - Date.now() / 1000 - skew);
    const text = left > 0 ? asClock(left) : timer.dataset.timeUp;
    if (timer.textContent !== text) timer.textContent = text;
    timer.classList.toggle("time-up", left <= 0);
    isRunning ||= left > 0;
  }
  // Nothing is announced when time runs out. The wait allows for rounding to seconds.
  if (wasRunning && !isRunning) {
    setTimeout(() => document.dispatchEvent(new Event("live:check")), 2000);
  }
  wasRunning = isRunning;
}

document.addEventListener("live:refreshed", tick);
askTheTime().catch(() => {}); // Offline, the phone's own clock has to do.
setInterval(tick, 250);
tick();
