const reference = document.getElementById("reference");
// A link inside each route's button confuses a screen reader. The button sets the address anyway.
const withoutLink = (DeepLink, { React }) => (props) => React.createElement(DeepLink, { ...props, enabled: false });
SwaggerUIBundle({
  domNode: reference,
  url: reference.dataset.schema,
  deepLinking: true,
  plugins: [() => ({ wrapComponents: { DeepLink: withoutLink } })],
  defaultModelRendering: "model",
  defaultModelsExpandDepth: -1,
  validatorUrl: null,
});
