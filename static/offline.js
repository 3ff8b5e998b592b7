// Asks the worker to keep this learner's edition of the pages, and says so once it has them all.
const note = document.querySelector("[data-edition]");
const ask = (worker) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => (note.hidden = false);
  worker.postMessage(note.dataset.edition, [port2]);
};
const workers = navigator.serviceWorker;
addEventListener("load", () => workers?.ready.then(({ active }) => ask(active)));
workers?.addEventListener("controllerchange", () => ask(workers.controller));
