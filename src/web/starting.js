// Says why, if the page did not start, and loads it again if a file was lost, as after an upgrade or a
// network cut. It is in old syntax, so that it runs in a browser that cannot read the modules.

(function () {
  var RETRY_MS = 1000;
  var isLost = false;

  function explain() {
    var notice = document.getElementById(isLost ? "not-loaded" : "too-old");
    if (notice && (isLost || !document.body.hasAttribute("data-view"))) notice.removeAttribute("hidden");
  }

  /** A reload with no server would leave the browser's own error page. */
  function reloadWhenPossible() {
    var request = new XMLHttpRequest();
    request.open("HEAD", ".");
    request.timeout = 5 * RETRY_MS;
    request.onloadend = function () {
      if (request.status === 200) location.reload();
      else setTimeout(reloadWhenPossible, RETRY_MS);
    };
    request.send();
  }

  /** @param {Event} event */
  function noteLoss(event) {
    var isFile = event.target instanceof Element && event.target.matches("script, [rel=stylesheet], main");
    if (!isFile || isLost) return;
    isLost = true;
    explain();
    setTimeout(reloadWhenPossible, RETRY_MS);
  }

  window.addEventListener("error", noteLoss, true);
  window.addEventListener("load", explain);
})();
