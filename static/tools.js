// Print and Share. Where the browser can neither share nor copy, Share stays a plain link.
document.addEventListener("click", async (event) => {
  if (event.target.closest("[data-print]")) return print();
  const link = event.target.closest("[data-share]");
  if (!link || !(navigator.share || navigator.clipboard)) return;
  event.preventDefault();
  try {
    if (navigator.share) return await navigator.share({ url: link.href });
    await navigator.clipboard.writeText(link.href);
    link.textContent = link.dataset.copied;
  } catch (error) {
    if (error.name !== "AbortError") location.assign(link.href);
  }
});

// A refused box has the focus. Not every phone scrolls to it, and its message must show too.
document.querySelector("form [autofocus]")?.scrollIntoView({ block: "center" });
