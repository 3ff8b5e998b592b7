// Live results. The server applies every tap; this only keeps them in order and none lost.
const form = document.getElementById("calculator");
const boxes = [...form.querySelectorAll("input[type=text]")];
const taps = [];
let sent = { taps: 0, texts: [] };
let typing;
let focusedPlace = -1;

const removable = () => [...form.querySelectorAll("#board button")];
function recalculate() {
  clearTimeout(typing);
  htmx.trigger(form, "recalculate");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const tap = event.submitter?.value;
  // The mode goes with the tap, because it may have changed by the time the tap is sent.
  if (tap) taps.push(tap.includes("-") ? tap : `${form.elements.mode.value}+${tap}`);
  recalculate();
});
form.addEventListener("input", ({ target }) => {
  if (target.name === "mode") return;
  if (target.type !== "text") return recalculate();
  clearTimeout(typing);
  typing = setTimeout(recalculate, 350);
});

form.addEventListener("htmx:configRequest", ({ detail }) => {
  sent = { taps: taps.length, texts: boxes.map((box) => box.value) };
  detail.formData.delete("tap");
  for (const tap of taps) detail.formData.append("tap", tap);
});
form.addEventListener("htmx:beforeSwap", () => {
  focusedPlace = removable().indexOf(document.activeElement);
});
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  const { query } = document.getElementById("entered").dataset;
  const values = new URLSearchParams(query);
  taps.splice(0, sent.taps);
  boxes.forEach((box, at) => {
    const text = values.get(box.name) ?? "";
    if (box.value === sent.texts[at] && box.value !== text) box.value = text;
    const error = document.getElementById(`${box.id}_error`);
    box.setAttribute("aria-invalid", Boolean(error.textContent));
    box.setAttribute("aria-describedby", error.id);
  });
  if (focusedPlace >= 0) {
    const next = removable()[focusedPlace] ?? removable().at(-1);
    (next ?? form.querySelector(".palette button")).focus({ preventScroll: true });
  }
  document.getElementById("clear").search = new URLSearchParams({ rules: values.get("rules") });
  history.replaceState(null, "", `?${query}`);
});
