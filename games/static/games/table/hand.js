// Draws the hand as a fan and keeps the selection. It knows no rule of the game.

import { fan } from "./fan.js";

const SUITS = "CDSH"; // Black and red take turns.
const AT_REST_MS = 700; // After a touch, until the next one is no longer on its way.

const isSelected = (button) => button.getAttribute("aria-pressed") === "true";
const setSelected = (button, on) => button.setAttribute("aria-pressed", on);
const suitOrder = (card) => (card === "JK" ? SUITS.length : SUITS.indexOf(card[1]));

export const nameOf = (card) => document.getElementById(`card-${card}`).dataset.name;

export class Hand {
  #buttons = []; // In card order, as the server lists them.
  #bySuit = false;
  #order = []; // The cards as they are shown, weakest first.
  #nextOrder = null; // Held back while the hand is being touched.
  #most = 0; // Cards held at once in this deal.
  #isTouched = false;
  #resting = null;
  // While it is, the gaps that played cards leave stay open: the next tap may be on its way.
  isOnTurn = false;

  constructor(element, words, { onTap, onChange }) {
    Object.assign(this, { element, words, onChange });
    element.addEventListener("click", (event) => {
      const button = event.target.closest(".card");
      if (button) onTap(button, event);
    });
    element.addEventListener("keydown", (event) => this.#moveFocus(event));
    element.addEventListener("focusin", ({ target }) => this.#makeTabStop(target));
    element.addEventListener("pointerdown", () => this.#touch());
    for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => this.#letGo());
    new ResizeObserver(() => requestAnimationFrame(() => this.#layOut())).observe(element);
  }

  get selection() {
    return this.#buttons.filter(isSelected).map((button) => button.dataset.card);
  }

  // Whether a tap on the raised cards plays them. Any change to them ends it.
  get isReady() {
    return this.element.classList.contains("ready");
  }

  set isReady(on) {
    this.element.classList.toggle("ready", on);
  }

  isRaised(button) {
    return isSelected(button);
  }

  // A card that is still held keeps its button, and so its selection and focus.
  hold(cards, order) {
    const held = [...this.#buttons];
    const isNoneNew = cards.length > 0 && cards.every((card) => take(held, card));
    this.#nextOrder = isNoneNew && this.#isTouched ? order : null;
    if (!this.#nextOrder) this.#order = order;
    const hadFocus = this.element.contains(document.activeElement);
    // Of two copies of a card, it is the selected one that was played.
    const gone = [...this.#buttons].sort((a, b) => isSelected(a) - isSelected(b));
    for (const card of cards) take(gone, card);
    for (const button of gone) button.remove();
    const kept = this.#buttons.filter((button) => button.isConnected);
    this.#buttons = cards.map((card) => take(kept, card) ?? draw(card));
    this.#most = cards.length && Math.max(this.#most, cards.length);
    const isReordered = this.#arrange(hadFocus);
    if (isReordered || !(this.#isTouched || this.isOnTurn)) this.#layOut();
  }

  // `playable` is null when it is not this seat's turn.
  mark(playable, received) {
    const news = [...this.#buttons];
    const isNew = new Set(received.map((card) => take(news, card)));
    for (const button of this.#buttons) {
      const { card } = button.dataset;
      const notes = [
        button.classList.toggle("received", isNew.has(button)) && this.words.received,
        button.classList.toggle("dimmed", playable?.has(card) === false) && this.words.unplayable,
      ];
      button.setAttribute("aria-label", [nameOf(card), ...notes].filter(Boolean).join(", "));
    }
  }

  // Of two copies of a card, the one that was `tapped` is raised.
  select(cards, tapped = null) {
    const rest = [...this.#buttons].sort((a, b) => (b === tapped) - (a === tapped));
    for (const card of cards) setSelected(take(rest, card), true);
    for (const button of rest) setSelected(button, false);
    this.#changed();
  }

  toggle(button) {
    setSelected(button, !isSelected(button));
    this.#changed();
  }

  sort(bySuit) {
    this.#bySuit = bySuit;
    if (this.#arrange(this.element.contains(document.activeElement)) || !this.isOnTurn) this.#layOut();
  }

  focus() {
    this.element.querySelector("[tabindex='0']")?.focus({ preventScroll: true });
  }

  #touch() {
    clearTimeout(this.#resting);
    this.#isTouched = true;
  }

  #letGo() {
    if (!this.#isTouched) return;
    clearTimeout(this.#resting);
    this.#resting = setTimeout(() => {
      this.#isTouched = false;
      [this.#order, this.#nextOrder] = [this.#nextOrder ?? this.#order, null];
      this.sort(this.#bySuit);
    }, AT_REST_MS);
  }

  #changed() {
    this.isReady = false;
    this.onChange();
  }

  // Tells whether any card is new or has changed places.
  #arrange(keepFocus) {
    const place = (button) => this.#order.indexOf(button.dataset.card);
    const order = [...this.#buttons].sort((a, b) => place(a) - place(b));
    if (this.#bySuit) order.sort((a, b) => suitOrder(a.dataset.card) - suitOrder(b.dataset.card));
    const isReordered = order.some((button, index) => button !== this.element.children[index]);
    order.forEach((button, index) => {
      const there = this.element.children[index] ?? null;
      if (there !== button) this.element.insertBefore(button, there);
    });
    this.#makeTabStop(order.find((button) => button.tabIndex === 0) ?? order[0]);
    if (keepFocus) this.focus();
    return isReordered;
  }

  #layOut() {
    const buttons = [...this.element.children];
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!buttons.length || !width) return;
    const { cardWidth, spots } = fan(buttons.length, this.#most, { width, height });
    this.element.style.setProperty("--card-width", `${cardWidth}px`);
    buttons.forEach(({ style }, index) => {
      style.setProperty("--x", `${spots[index].x}px`);
      style.setProperty("--y", `${spots[index].y}px`);
    });
  }

  #makeTabStop(chosen) {
    for (const button of this.#buttons) button.tabIndex = button === chosen ? 0 : -1;
  }

  #moveFocus(event) {
    const { firstElementChild: first, lastElementChild: last } = this.element;
    const before = event.target.previousElementSibling ?? last;
    const after = event.target.nextElementSibling ?? first;
    const keys = { ArrowLeft: before, ArrowUp: before, ArrowRight: after, ArrowDown: after };
    const next = { ...keys, Home: first, End: last }[event.key];
    if (!next || event.altKey) return;
    event.preventDefault();
    next.focus({ preventScroll: true });
  }
}

function take(buttons, card) {
  const index = buttons.findIndex((button) => button.dataset.card === card);
  return index < 0 ? null : buttons.splice(index, 1)[0];
}

function draw(card) {
  const button = document.getElementById("card").content.firstElementChild.cloneNode(true);
  button.dataset.card = card;
  button.tabIndex = -1;
  button.querySelector("use").setAttribute("href", `#card-${card}`);
  return button;
}
