// Takes a player to each new table once, so that coming back here to leave still works.

function forward() {
  const link = document.querySelector("a[data-forward]");
  if (!link || sessionStorage.getItem("forwarded-to") === link.href) return;
  sessionStorage.setItem("forwarded-to", link.href);
  location.assign(link.href);
}

document.addEventListener("live:refreshed", forward);
forward();
