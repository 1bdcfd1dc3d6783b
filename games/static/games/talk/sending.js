// Posts a message or a reaction. One whose answer was lost goes again under the same key.

import { csrfToken } from "../../league/live/token.js";

const TIMEOUT_MS = 10000;

const underWay = new Set();
const unanswered = new Map(); // a message's body → its key

// Plain HTTP has no crypto.randomUUID.
const newKey = () => [...crypto.getRandomValues(new Uint8Array(16))].map((n) => n.toString(16).padStart(2, "0")).join("");

// Resolves to the `answer`, or a refusal's `message`, or neither if the site was not reached.
// For a second tap meanwhile, the message is null.
export async function send(url, what) {
  const same = JSON.stringify(what);
  if (underWay.has(same)) return { message: null };
  underWay.add(same);
  const key = unanswered.get(same) ?? newKey();
  if (what.text) unanswered.set(same, key);
  try {
    const response = await fetch(url, {
      method: "POST",
      body: new URLSearchParams({ ...what, key }),
      headers: { "X-CSRFToken": csrfToken() },
      signal: AbortSignal.timeout?.(TIMEOUT_MS),
    });
    const body = await response.json();
    unanswered.delete(same);
    return response.ok ? { answer: body } : { message: body.message };
  } catch {
    return {};
  } finally {
    underWay.delete(same);
  }
}
