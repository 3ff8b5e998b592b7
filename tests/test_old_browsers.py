"""Pages use nothing that the oldest supported browsers lack, unless they work without it."""

from pathlib import Path

import pytest

from tests.old_browsers import OLDEST, in_css, in_html, in_script, too_new

ROOT = Path(__file__).parent.parent
READERS = {".css": in_css, ".js": in_script, ".html": in_html}
# By file, each with what happens in a browser that lacks it.
OPTIONAL = {
    "base.css": {
        "at-rule page": "the printer's own margins",
        "property print-color-adjust": "the prefixed one beside it serves",
        "value print-color-adjust: exact": "the prefixed one beside it serves",
        "value break-after: avoid": "a heading may end a page",
        "value word-break: auto-phrase": "a Japanese line may break inside a word",
    },
    "base.html": {
        "attribute * popover": "it is `hidden` too",
        "attribute script blocking": "the pad comes a moment later",
    },
    "certificate.css": dict.fromkeys(("at-rule page", "property size"), "the printer's own paper"),
    "clock.js": {"member transferSize": "Back always reloads a page with a clock"},
    "evenings.css": {
        "property zoom": "the handout is as small on the screen as on paper",
        "value break-after: avoid": "a heading may end a column",
    },
    "home.css": {
        "property text-wrap": "uneven lines",
        "value text-wrap: balance": "uneven lines",
    },
    "pad.css": {
        "property user-select": "the prefixed one beside it serves",
        "selector selection": "a selected tile is tinted",
    },
    "offline.js": {"member connection": "the pages are kept even when saving data"},
    "pack.css": dict.fromkeys(("property text-wrap", "value text-wrap: balance"), "uneven lines"),
    "game.js": {"member wakeLock": "the screen may dim"},
    "projector.css": {
        "value break-after: column": "the columns part elsewhere",
        "value justify-content: safe": "the slide starts at the top",
    },
    "sheet.css": dict.fromkeys(
        ("at-rule page", "at-rule bottom-center", "property counter-set"), "no page numbers"
    ),
    "step.html": {"attribute script blocking": "the whole step shows for a moment"},
    "tools.css": {
        "media scripting": "without JavaScript, Print and Share are shown too",
        "property print-color-adjust": "the prefixed one beside it serves",
        "value print-color-adjust: exact": "the prefixed one beside it serves",
    },
    "tools.js": {"member share": "the link is copied"},
    "working.css": dict.fromkeys(
        (
            "selector details-content",
            "property content-visibility",
            "value content-visibility: visible",
        ),
        "the steps stay in their fold",
    ),
}
# A touch screen does without these, and a font falls back on the next.
HARMLESS = ("value cursor:", "value font-family:", "attribute * auto")
# Older things with the name of a newer feature.
NAMESAKES = ("member drop", "member escape", "member isError", "member keyboard", "global restore")
NAMESAKES += ("global QuotaExceededError",)


def test_nothing_is_too_new_for_the_oldest_browsers():
    used = {
        (path.name, feature)
        for path in (*ROOT.glob("static/**/*.*"), *ROOT.glob("templates/**/*.*"))
        if path.suffix in READERS
        for feature in too_new(READERS[path.suffix](path.read_text()))
        if not feature.startswith(HARMLESS) and feature not in NAMESAKES
    }
    assert used == {(name, feature) for name in OPTIONAL for feature in OPTIONAL[name]}


@pytest.mark.parametrize(
    ("read", "newer", "older"),
    [
        (in_css, ":root { --ink: light-dark(#000, #fff); }", ":root { --ink: var(--a, #000); }"),
        (in_css, "a { color: color-mix(in srgb, red, blue) }", "a { color: rgb(0 0 0) }"),
        (in_css, "a:popover-open { top: 0 }", "a:has(b:checked) { top: 0 }"),
        (in_css, "@media (width < 9rem) { a { top: 0 } }", "@media (max-width: 9rem) { a {} }"),
        (in_css, "a { b { top: 0 } }", "a { top: 0 } b { top: 0 }"),
        (in_css, "a { top: 1lh }", "a { top: 1svh }"),
        (in_css, "a { text-decoration: underline dotted }", "a { text-decoration: underline }"),
        (in_css, "a { not-invented-yet: 0 }", "a { inset: 0 }"),
        (in_script, "card.showPopover()", "card.showPopover?.()"),
        (in_script, "Object.groupBy(a, b)", "Object.hasOwn(a, b)"),
        (in_script, "a.toSorted()", "a.findLast(b)"),
        (in_script, "requestIdleCallback(a)", "requestAnimationFrame(a)"),
        (in_script, "/(?<=a)b/", "/(?<a>a)b/"),
        (in_html, '<button popovertarget="a">', '<button title="popover">'),
        (in_html, "<search>", "<dialog>"),
    ],
)
def test_a_newer_feature_would_be_noticed(read, newer, older):
    assert too_new(read(newer))
    assert not too_new(read(older))


def test_the_manual_names_the_oldest_browsers():
    manual = (ROOT / "docs/languages.md").read_text()
    for name in ("safari", "chrome", "firefox"):
        assert f"{name.title()} {OLDEST[name]:g}" in manual
