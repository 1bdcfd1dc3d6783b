// The admin's pages.

// A preview answers a post and is never cached, so Back would find an error page. This makes it
// an ordinary visit, and Back then shows the form as things stand.
history.replaceState(history.state, "");

// Moves a player up a finishing order, or takes one out and closes the gap.
document.querySelector(".places")?.addEventListener("click", ({ target, currentTarget }) => {
  const { move } = target.dataset;
  if (!move) return;
  const places = [...currentTarget.querySelectorAll("select")];
  const index = places.indexOf(target.closest("li").querySelector("select"));
  const order = places.map((place) => place.value);
  const [player] = order.splice(index, 1);
  if (move === "up") order.splice(index - 1, 0, player);
  places.forEach((place, position) => (place.value = order[position] ?? ""));
  // The focus follows the player, so that a keyboard can keep moving them.
  if (move === "up") (index > 1 ? places[index - 1].nextElementSibling : places[0]).focus();
});
