// What is typed in a form's boxes, as one text for each name.
// Options that share a name are one box, whose text lists those that are chosen.
const isOption = (box) => box.type === "radio" || box.type === "checkbox";

export const isEdited = (box) => (isOption(box) ? box.checked !== box.defaultChecked : box.value !== box.defaultValue);

export function textsIn(boxes) {
  const given = boxes.filter((box) => box.checked || !isOption(box));
  const textOf = (name) => given.filter((box) => box.name === name).map((box) => box.value).join(",");
  return Object.fromEntries(boxes.map(({ name }) => [name, textOf(name)]));
}

export function fill(box, text) {
  if (isOption(box)) box.checked = text.split(",").includes(box.value);
  // Setting a value, even the same one, would end an IME's composition.
  else if (box.value !== text) box.value = text;
}
