// Asking the service worker to keep pages. It resolves to a trouble, or to nothing once they are kept.
export const canKeep = "serviceWorker" in navigator;

export async function askToKeep(message) {
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    // A new release's worker takes over, and has not heard the question.
    navigator.serviceWorker.addEventListener("controllerchange", () => resolve(askToKeep(message)), { once: true });
    active.postMessage(message, [port2]);
  });
}
