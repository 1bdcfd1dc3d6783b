// What a tap on a card does. If the card is in one move only, that is raised, and a second tap plays it.

export const DOUBLE_TAP_MS = 300; // Two taps within this time count as one, as on every page.

// Whether `cards` has every one of `some`, and both of two copies.
const holds = (cards, some) => some.every((card) => copies(cards, card) >= copies(some, card));
const copies = (cards, card) => cards.filter((each) => each === card).length;

export class Taps {
  #state = null;
  #moves = [];
  #actedAt = -Infinity;

  // `play` sends the raised cards, and `onReady` says that a tap would.
  constructor(hand, { play, onReady }) {
    Object.assign(this, { hand, play, onReady });
  }

  show(state) {
    // The second tap plays only on the pile that the first one saw.
    const isSameTurn = state.turn && state.game === this.#state?.game && state.sequence === this.#state.sequence;
    if (!isSameTurn) this.hand.isReady = false;
    this.#state = state;
    this.#moves = Object.keys(state.turn?.moves ?? {}).map((cards) => cards.split(" "));
  }

  // The keyboard's clicks have no `detail`. There, Space lowers a card again and Enter plays.
  tap(button, { detail, timeStamp }) {
    const { hand } = this;
    const isRaised = hand.isRaised(button);
    if (isRaised && detail && timeStamp - this.#actedAt < DOUBLE_TAP_MS) return;
    if (isRaised && detail && hand.isReady) {
      this.#actedAt = timeStamp;
      return this.play();
    }
    const { card } = button.dataset;
    const fits = this.#moves.filter((cards) => cards.includes(card));
    if (fits.length === 1 && isRaised) return hand.select([]);
    if (fits.length === 1) return this.#raise(fits[0], button, detail && timeStamp);
    const startsAnother = hand.isReady && fits.length > 0 && !fits.some((cards) => holds(cards, [...hand.selection, card]));
    if (startsAnother) hand.select([card], button);
    else hand.toggle(button);
  }

  #raise(cards, button, tappedAt) {
    const { kind, fouls } = this.#state.turn;
    this.hand.select(cards, button);
    // A foul, like a card given away, takes the button that names it.
    if (!tappedAt || kind !== "play" || fouls.includes(cards.join(" "))) return;
    this.#actedAt = tappedAt;
    this.hand.isReady = true;
    this.onReady();
  }
}
