// Keeps the fields of a season that depend on others in step with them.

const form = document.querySelector(".season-form");
const fields = form.elements;

form.addEventListener("change", ({ target }) => {
  if (target.name !== "edition") return;
  const size = fields.table_size;
  size.value = Math.min(Math.max(size.defaultValue, fields.min_players.value), fields.max_players.value);
});

// An average over a few deals is mostly luck, so choosing it proposes a number of deals for a rank.
form.addEventListener("change", ({ target }) => {
  const needed = fields.min_deals;
  const { proposal } = needed.dataset;
  if (target.name !== "rank_by" || !proposal || needed.defaultValue !== "0") return;
  if (["0", proposal].includes(needed.value)) needed.value = target.value === "average" ? proposal : 0;
});
