// Starts a page's module, or says why it cannot. It is in JavaScript that any browser reads.
// The page has a notice with data-too-old, and the module sets data-started on the body.
(function () {
  var notice = document.querySelector("[data-too-old]");
  var script = document.createElement("script");

  function giveUp(state, words) {
    document.documentElement.className = ""; // so that the whole text can be read
    document.body.setAttribute("data-python", state);
    notice.removeAttribute("hidden");
    (notice.firstElementChild || notice).textContent = words;
  }

  function tooOld() {
    giveUp("old", notice.getAttribute("data-too-old"));
  }

  function notLoaded(response) {
    var type = response.ok && (response.headers.get("Content-Type") || "no type");
    var why = type && !/javascript/.test(type)
      ? "This site’s host sends scripts as " + type + ". Ask whoever runs it to send .js files as text/javascript."
      : "Its script could not be fetched. Check the connection, and reload the page.";
    giveUp("failed", "The page could not start. " + why);
  }

  if (!("noModule" in script && window.BroadcastChannel)) return tooOld();
  addEventListener("error", function (event) {
    var isOurs = String(event.filename).indexOf(location.origin) === 0;
    if (isOurs && !document.body.hasAttribute("data-started")) tooOld();
  });
  script.onerror = function () {
    fetch(script.src, { cache: "no-store" }).then(notLoaded, notLoaded);
  };
  script.type = "module";
  script.src = document.currentScript.getAttribute("data-page");
  document.head.appendChild(script);
})();
