// Who this browser has muted. The server never learns it, so nobody can be told.

import { fill } from "./words.js";

const stored = (person) => `peckingorder.talk.muted.${person}`;

export const isMuted = (person) => localStorage.getItem(stored(person)) !== null;

// A box that is there already stays, with its focus.
export function offerMutes(place, people, sentence, onChange) {
  const names = new Map(people.map(({ person, name }) => [person, name]));
  for (const box of place.querySelectorAll("input")) if (!names.has(box.value)) box.parentElement.remove();
  for (const [person, name] of names) {
    const box = place.querySelector(`[value="${person}"]`) ?? addBox(place, person, onChange);
    box.checked = isMuted(person);
    box.nextSibling.textContent = fill(sentence, { name });
  }
}

function addBox(place, person, onChange) {
  const label = place.appendChild(Object.assign(document.createElement("label"), { className: "check" }));
  const box = Object.assign(document.createElement("input"), { type: "checkbox", value: person });
  label.append(box, document.createElement("span"));
  box.addEventListener("change", () => {
    if (box.checked) localStorage.setItem(stored(person), "");
    else localStorage.removeItem(stored(person));
    onChange();
  });
  return box;
}
