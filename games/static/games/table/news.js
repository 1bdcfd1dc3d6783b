// Takes a `data-news` notice off the felt once a few moves were made in its sight.

const MOVES_IN_SIGHT = 6;
const movesSeen = new Map(); // a notice's words → moves

export function ageNews(state, before) {
  const isSameDeal = state.game === before?.game;
  const hasMoved = isSameDeal && state.sequence !== before.sequence && !document.hidden;
  const notices = [...document.querySelectorAll("[data-news]")];
  for (const words of movesSeen.keys()) {
    if (!isSameDeal || !notices.some((notice) => notice.textContent === words)) movesSeen.delete(words);
  }
  for (const notice of notices) {
    const moves = (movesSeen.get(notice.textContent) ?? 0) + Number(hasMoved);
    movesSeen.set(notice.textContent, moves);
    notice.hidden = state.isRunning && moves >= MOVES_IN_SIGHT;
  }
}
