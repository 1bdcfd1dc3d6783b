// The lobby: says who has come, and goes to the table once the cards are dealt.

const arrivals = () => [...document.querySelectorAll("[data-said]")].map((one) => one.dataset.said);
const isSeated = () => document.querySelector("[data-here]") !== null;
const wasSeated = isSeated();
let told = arrivals();

function follow() {
  const table = document.querySelector("[data-table]")?.dataset.table;
  if (table) location.replace(table);
  else if (isSeated() !== wasSeated) location.replace(location.pathname);
  const news = arrivals().filter((said) => !told.includes(said));
  told = arrivals();
  if (news.length) document.getElementById("lobby-news").textContent = news.join(" ");
}

document.addEventListener("live:refreshed", follow);
follow();
