// A player's own preferences, which stay with the browser.

const ON_AT_FIRST = ["sound"];
const key = (name) => `table-${name}`;
const unsaved = new Map(); // In a browser that blocks storage, they last as long as the page.

export function isOn(name) {
  let choice;
  try {
    choice = unsaved.get(name) ?? localStorage.getItem(key(name));
  } catch {
    choice = null;
  }
  return choice ? choice === "on" : ON_AT_FIRST.includes(name);
}

export function turn(name, on) {
  const choice = on ? "on" : "off";
  try {
    localStorage.setItem(key(name), choice);
  } catch {
    unsaved.set(name, choice);
  }
}
