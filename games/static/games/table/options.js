// A player's own preferences, which stay with the browser.

const key = (name) => `table-${name}`;

export function isOn(name) {
  try {
    return localStorage.getItem(key(name)) === "on";
  } catch {
    return false; // A browser that blocks storage can still watch.
  }
}

export const turn = (name, on) => localStorage.setItem(key(name), on ? "on" : "off");
