// Requests to the server, and the toast that says why one failed.
// A failure is a "trouble": "network", "session", "busy" or "server".
const toast = () => document.getElementById("trouble");

export const troubleOf = (status) => ({ 403: "session", 404: "session", 429: "busy" })[status] ?? "server";

export function report(trouble) {
  toast().hidden = false;
  toast().textContent = toast().dataset[trouble];
}

export function withdrawReport() {
  toast().hidden = true;
}

// Logging in from another tab changes the token that this page's forms were given.
export const csrfToken = () =>
  document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ??
  document.querySelector("[name=csrfmiddlewaretoken]")?.value;

// Resolves to { text } or { trouble }.
export async function request(address, options) {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(10000), ...options });
    return response.ok ? { text: await response.text() } : { trouble: troubleOf(response.status) };
  } catch {
    return { trouble: "network" };
  }
}

// Posts fields, even as the page closes. Resolves to { reply }, read from JSON, or { trouble }.
export async function post(address, fields) {
  const body = new URLSearchParams({ csrfmiddlewaretoken: csrfToken(), ...fields });
  const { text, trouble } = await request(address, { method: "POST", body, keepalive: true });
  try {
    return trouble ? { trouble } : { reply: JSON.parse(text) };
  } catch {
    return { trouble: "server" };
  }
}
