// The names to tap. A draft is { number, players, taps }, with the taps as player ids.

import { byId, fromTemplate, setText, words } from "../../core/words.js";

// The whole order once only one player is left to place, else null.
export function fullOrder({ players, taps }) {
  const rest = players.map(({ id }) => id).filter((id) => !taps.includes(id));
  return rest.length <= 1 ? [...taps, ...rest] : null;
}

export function tapped(draft, id) {
  const { taps } = draft;
  if (taps.includes(id)) return { ...draft, taps: taps.filter((other) => other !== id) };
  // Out of habit people tap the last name too, which must not take it back.
  return fullOrder(draft) ? draft : { ...draft, taps: [...taps, id] };
}

// Why these many cannot make a deal, if they cannot.
export function sizeFault({ players }, { fewest, most }) {
  if (players.length < fewest) return words("tooFew", { count: fewest });
  return players.length > most ? words("tooMany", { count: most }) : "";
}

// `badgeOf(id)` gives the role that a player holds, if any.
export function showPad(draft, { isFix, fault, badgeOf }) {
  byId("pad").hidden = !draft;
  if (!draft) return;
  const order = fullOrder(draft);
  byId("pad").classList.toggle("fixing", isFix);
  setText(byId("pad-title"), words(isFix ? "fixing" : "deal", draft));
  setText(byId("pad-prompt"), fault || words(order ? "complete" : draft.taps.length ? "next" : "first"));
  setText(byId("save"), words("save", draft));
  // Unlike `disabled`, this keeps the keyboard's place after saving.
  byId("save").setAttribute("aria-disabled", !order || Boolean(fault));
  setText(byId("clear"), words(isFix ? "cancel" : "clear"));

  for (const [index, button] of buttonsFor(draft.players).entries()) {
    const { id } = draft.players[index];
    const place = (order ?? draft.taps).indexOf(id) + 1;
    const badge = badgeOf(id);
    button.setAttribute("aria-pressed", place > 0);
    button.setAttribute("aria-disabled", place > draft.taps.length);
    button.setAttribute("aria-describedby", `place-${id} held-${id}`);
    const mark = button.querySelector(".place");
    mark.setAttribute("aria-label", place ? words("place", { place }) : "");
    setText(mark, place ? String(place) : "");
    button.querySelector(".held").replaceChildren(...(badge ? [badge] : []));
  }
}

// Buttons are made anew only for other players, so an update takes neither a tap nor the focus.
function buttonsFor(players) {
  const names = byId("names");
  const lineUp = JSON.stringify(players);
  if (names.dataset.lineUp !== lineUp) {
    const focused = names.contains(document.activeElement) && document.activeElement.id;
    names.dataset.lineUp = lineUp;
    names.replaceChildren(...players.map(nameButton));
    if (focused) byId(focused)?.focus({ preventScroll: true });
  }
  return [...names.children];
}

function nameButton({ id, name }) {
  const button = fromTemplate("name-button");
  Object.assign(button, { id: `name-${id}`, value: id });
  button.setAttribute("aria-label", name);
  button.querySelector(".who").textContent = name;
  button.querySelector(".who").classList.toggle("long", /\S{9}/.test(name));
  button.querySelector(".place").id = `place-${id}`;
  button.querySelector(".held").id = `held-${id}`;
  return button;
}
