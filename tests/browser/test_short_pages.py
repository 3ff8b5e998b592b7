"""Pages that show less first."""

from playwright.sync_api import expect

from tests.browser.driving import fill

LINES_OF = """cell => {
  const range = document.createRange();
  range.selectNodeContents(cell);
  return range.getClientRects().length;
}"""


def test_progress_is_short_and_no_label_of_a_table_wraps(phone):
    phone.goto("/examples/1/")
    fill(phone, {"han": "1"})
    phone.keyboard.press("Enter")
    expect(phone.locator("[data-verdict]")).to_be_visible()
    phone.goto("/progress/")
    assert phone.evaluate("document.documentElement.scrollHeight") < 1200
    phone.get_by_role("heading", name="The score table").click()
    assert phone.get_by_role("rowheader", name="110").evaluate(LINES_OF) == 1
    phone.goto("/table/")
    assert phone.get_by_role("rowheader", name="110").first.evaluate(LINES_OF) == 1
