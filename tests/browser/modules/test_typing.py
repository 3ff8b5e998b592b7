"""Reading what is typed in a form, and putting it back."""

import pytest

COPY = """({ textsIn, fill }, [html, typed]) => {
  document.body.innerHTML = html;
  const boxes = [...document.querySelectorAll("input, select")];
  const before = textsIn(boxes).a;
  for (const box of boxes) fill(box, typed);
  return [before, textsIn(boxes).a];
}"""


def options(kind):
    return f"<input type={kind} name=a value=1 checked><input type={kind} name=a value=12>"


@pytest.mark.parametrize(
    ("html", "served", "typed"),
    [
        ("<input name=a>", "", "1,300 オール"),
        ("<input name=a value=2000>", "2000", ""),
        ("<select name=a><option>E<option>S</select>", "E", "S"),
        ("<input type=checkbox name=a>", "", "on"),
        (options("radio"), "1", "12"),
        (options("checkbox"), "1", "1,12"),
        (options("checkbox"), "1", ""),
    ],
)
def test_each_kind_of_box_is_one_text(run, html, served, typed):
    assert run(COPY, [html, typed]) == [served, typed]
