// Print and Share. Where the browser can neither share nor copy, Share stays a plain link.
document.addEventListener("click", async (event) => {
  if (event.target.closest("[data-print]")) return print();
  const link = event.target.closest("[data-share]");
  if (!link || !(navigator.share || navigator.clipboard)) return;
  event.preventDefault();
  // This page may be open at an address that only this computer can reach.
  const url = (link.dataset.share || link.origin) + link.pathname + link.search + link.hash;
  try {
    if (navigator.share) return await navigator.share({ url });
    await navigator.clipboard.writeText(url);
    link.textContent = link.dataset.copied;
  } catch (error) {
    if (error.name !== "AbortError") location.assign(link.href);
  }
});

// A refused box has the focus. Not every phone scrolls to it, and its message must show too.
document.querySelector("form [autofocus]")?.scrollIntoView({ block: "center" });
