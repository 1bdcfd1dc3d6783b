// The Pass button. Ahead of one's turn it asks for a pass, which lapses with the trick.

import { DOUBLE_TAP_MS } from "./taps.js";

const button = document.getElementById("pass");
const now = button.textContent;

// `pass` sends a pass. Returns the function that shows a state, and tells whether it passed.
export function offerPass(pass) {
  let state = null;
  let askedIn = null; // The trick in which to pass.
  let tappedAt = -Infinity;

  const trick = () => `${state.game} ${state.trick}`;
  const isAhead = () => !state.turn && (state.mayPassAhead || askedIn !== null);

  function label() {
    button.textContent = isAhead() ? button.dataset.ahead : now;
    button.setAttribute("aria-disabled", !(isAhead() || state.turn?.mayPass));
    if (isAhead()) button.setAttribute("aria-pressed", askedIn !== null);
    else button.removeAttribute("aria-pressed");
  }

  button.addEventListener("click", ({ detail, timeStamp }) => {
    if (state.turn) pass();
    else if (isAhead() && !(detail && timeStamp - tappedAt < DOUBLE_TAP_MS)) askedIn = askedIn ? null : trick();
    tappedAt = timeStamp;
    label();
  });

  return (fresh) => {
    const hasPlayed = fresh.hand.length !== state?.hand.length; // As by jumping in.
    state = fresh;
    if (askedIn !== trick() || hasPlayed) askedIn = null;
    const passes = Boolean(askedIn && state.turn?.mayPass);
    if (state.turn) askedIn = null;
    if (passes) pass();
    label();
    return passes;
  };
}
