// Keeps the hands on the keyboard while a paper sheet is typed in.

const sheet = document.getElementById("sheet");
const { deals } = sheet.elements;

deals.setSelectionRange(deals.value.length, deals.value.length);

sheet.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  sheet.requestSubmit();
});
