// Shows a reaction for a moment at its sender's seat: the element with their `data-sitter`.
// The bubble floats over the seat and is not inside it, since each move redraws the seats.

const SHOWN_MS = 3500;

const bubbles = new Map(); // seat → its bubble

function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export function showReaction({ seat, name, face }, talk, seatless) {
  bubbles.get(seat)?.remove();
  const bubble = Object.assign(document.createElement("span"), { className: "reaction", textContent: face });
  bubble.setAttribute("aria-hidden", "true");
  bubbles.set(seat, bubble);
  const chair = [...document.querySelectorAll(`[data-sitter="${seat}"]`)].find(isInSight);
  if (chair) {
    const { right, top } = chair.getBoundingClientRect();
    bubble.style.setProperty("--x", `${right}px`);
    bubble.style.setProperty("--y", `${top}px`);
    talk.append(bubble);
  } else {
    bubble.append(Object.assign(document.createElement("bdi"), { textContent: name }));
    seatless.append(bubble);
  }
  setTimeout(() => bubble.remove(), SHOWN_MS);
}
