// With the validator off, the page fetches nothing from elsewhere.
Reflect.get(
  window,
  "SwaggerUIBundle",
)({
  url: "../openapi.yaml",
  dom_id: "#swagger-ui",
  deepLinking: true,
  validatorUrl: "none",
});
