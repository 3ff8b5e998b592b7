// Runs first in every page. It keeps script errors in the tab's storage, so they outlive the page.
{
  const note = (fault) => {
    sessionStorage.faults = `${sessionStorage.faults ?? ""}${location.pathname}: ${fault}\n`;
  };
  addEventListener("error", ({ message, filename, lineno }) => note(`${message} (${filename}:${lineno})`));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => note(violatedDirective));
  // A module that cannot be loaded or linked only tells its own element.
  addEventListener("error", ({ target }) => target.tagName === "SCRIPT" && note(target.src), true);

  // WebKitGTK takes its pointer from the hardware, and has no setting for it. Only pad.js asks.
  if (navigator.userAgent.endsWith(" Touch")) {
    const ask = matchMedia.bind(window);
    window.matchMedia = (query) => ask(query === "(pointer: coarse)" ? "all" : query);
  }
}
