const printButton = document.querySelector("[data-print]");
printButton.hidden = false;
printButton.addEventListener("click", () => print());
