// A name ticks as soon as it is tapped. This keeps the tick honest when the tap is not saved.

const isName = (element) => element.matches("#check-in [name=present]");

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const { elt, formData } = detail.requestConfig;
  if (isName(elt) && !detail.successful) elt.checked = !formData.has("present");
});

// A redirect leads to the sign-in page, which does not belong inside this one.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { elt, path } = detail.requestConfig;
  if (!isName(elt) || new URL(detail.xhr.responseURL).pathname === path) return;
  detail.shouldSwap = false;
  location.reload();
});
