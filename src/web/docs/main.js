const root = new URL("..", location.href).href;

// With the validator off, the page fetches nothing from elsewhere.
Reflect.get(
  window,
  "SwaggerUIBundle",
)({
  url: "../openapi.yaml",
  dom_id: "#swagger-ui",
  deepLinking: true,
  validatorUrl: "none",
  /** Behind a proxy's prefix, the host's root is somebody else's. @param {{ url: string, loadSpec?: boolean }} request */
  requestInterceptor: (request) =>
    request.loadSpec ? request : { ...request, url: request.url.replace(`${location.origin}/`, () => root) },
});
