// Shows an edition's switches as soon as it is chosen. Without this, the server sets them on saving.

const editions = JSON.parse(document.getElementById("editions").textContent);
const form = document.querySelector(".season-form");
const fields = form.elements;

form.addEventListener("change", ({ target }) => {
  if (target.name !== "edition") return;
  const switches = editions[target.value];
  for (const [name, value] of Object.entries(switches)) {
    fields[name][typeof value === "boolean" ? "checked" : "value"] = value;
  }
  fields.shown_edition.value = target.value;
  const size = fields.table_size;
  size.value = Math.min(Math.max(size.defaultValue, switches.min_players), switches.max_players);
});

// An average over a few deals is mostly luck, so choosing it proposes a number of deals for a rank.
form.addEventListener("change", ({ target }) => {
  const needed = fields.min_deals;
  const { proposal } = needed.dataset;
  if (target.name !== "rank_by" || !proposal || needed.defaultValue !== "0") return;
  if (["0", proposal].includes(needed.value)) needed.value = target.value === "average" ? proposal : 0;
});
