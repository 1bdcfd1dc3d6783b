// Takes away a live page's "out of touch" notice once all its scripts have started, and loads the
// page again if one did not arrive. The stylesheet shows that notice, so it needs no script.
//
// This runs first, and as no module, to hear the others fail. contact.js imports it as well, in
// case it was itself the one that got lost.

(() => {
  // One reload follows each of these waits. After the last, the fault is not the link's.
  const WAITS_MS = [500, 2000, 10000];
  const RETRY_MS = 1000;
  const FETCH_TIMEOUT_MS = 5000;

  const root = document.documentElement;
  if (root.dataset.scripts) return;
  root.dataset.scripts = "loading";

  const reloads = history.state?.reloads ?? 0;
  const notice = () => document.getElementById("not-started");
  const isTyped = (field) => field.value !== field.defaultValue;

  function mayReload() {
    const fields = document.querySelectorAll("textarea, input:focus");
    return notice() && document.querySelector("[data-live]") && ![...fields].some(isTyped);
  }

  async function reload() {
    const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout?.(FETCH_TIMEOUT_MS) };
    const answer = mayReload() && (await fetch(location.href, options).catch(() => null));
    if (!answer || answer.status >= 500) return void setTimeout(reload, RETRY_MS);
    history.replaceState({ ...history.state, reloads: reloads + 1 }, "");
    location.reload();
  }

  function fail() {
    if (root.dataset.scripts !== "loading") return;
    root.dataset.scripts = "failed";
    if (reloads < WAITS_MS.length) setTimeout(reload, WAITS_MS[reloads]);
  }

  function onError({ target, filename, error }) {
    const isLost = target.matches?.("script, link[rel=stylesheet]");
    const isOurModule = filename?.startsWith(location.origin) && !document.currentScript;
    // A browser that blocks storage stops the outbox, and can still follow a page.
    if (isLost || (isOurModule && error?.name !== "SecurityError")) fail();
  }

  // By then every module has run, or failed.
  function onLoaded() {
    if (root.dataset.scripts === "failed") return;
    root.dataset.scripts = "started";
    notice()?.remove();
    if (reloads) history.replaceState({ ...history.state, reloads: 0 }, "");
    document.dispatchEvent(new Event("live:started"));
  }

  if (!document.currentScript) return fail();
  addEventListener("error", onError, true);
  document.addEventListener("DOMContentLoaded", onLoaded);
})();
