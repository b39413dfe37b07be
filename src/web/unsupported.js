// Says why, if the page did not start. It is a plain script in old syntax, so that it runs in a
// browser that cannot read the modules.

(function () {
  var reason = "too-old";

  /** @param {Event} event */
  function noteFailure(event) {
    if (event.target instanceof HTMLScriptElement) reason = "not-loaded";
  }

  window.addEventListener("error", noteFailure, true);

  window.addEventListener("load", function () {
    var notice = document.getElementById(reason);
    if (notice && !document.body.hasAttribute("data-view")) notice.removeAttribute("hidden");
  });
})();
