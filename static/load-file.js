// While a learner's file loads, a bar takes the place of the button, so that it is not sent twice.
const [button, bar] = ["load", "loading"].map((id) => document.getElementById(id));

function show(isLoading) {
  button.hidden = isLoading;
  bar.hidden = !isLoading;
}

// On the window, this hears the form after `app.js` has had its say.
addEventListener("submit", ({ target, defaultPrevented }) => target === button.form && !defaultPrevented && show(true));
addEventListener("pageshow", () => show(false));
// The worker speaks only when the form could not be sent.
navigator.serviceWorker?.addEventListener("message", () => show(false));
