"""What the oldest supported browsers have and lack, and which of it a source file uses.

`python -m tests.old_browsers DATA_JSON` rewrites the table from MDN's browser-compat-data.
"""

import json
import re
import sys
from pathlib import Path

OLDEST = {"safari": 16.0, "safari_ios": 16.0, "chrome": 109, "firefox": 121}
TABLE = Path(__file__).parent / "data" / "old-browsers.json"

# MDN's data has no name for syntax that a search could find.
_NEWER_CSS = {
    "a range in a media query": r"@media[^{]*[<>=]",
    "`or` in a media query": r"@media[^{]*\bor\b",
    "a style query": r"@container[^{]*\w\(",
    "nesting": r"&|(?:^|[{}])\s*[^@{}\s][^{}]*\{[^{}@]*\{",
    "a relative colour": r"\(from\s",
    "`of` in :nth-child": r":nth-[\w-]+\([^)]* of ",
}
_NEWER_SCRIPT = {
    "a lookbehind": r"\(\?<[=!]",
    "the v flag": r"/[dgimsy]*v[dgimsy]*[.,;)]",
    "a static block": r"\bstatic\s*\{",
    "`using`": r"\busing \w+ =",
    "import attributes": r"\bimport\b.*\bwith\s*\{",
}
# The lists of what is had are whole for these, so a name that MDN did not know yet is caught too.
_LISTED_WHOLE = ("property", "selector", "at-rule", "media", "function", "element")
# The members of rarer interfaces would only be mistaken for a script's own names.
_EVERYDAY = re.compile(
    r"\w*Element\w*|Document|Node|Window|Navigator|URL\w*|Request|Response|Headers|Blob|FormData"
    r"|Abort\w+|Event|Performance(Resource|Navigation)Timing|ServiceWorker\w*|Clipboard|Selection"
)


def too_new(names):
    """Those of the features that one of the oldest browsers lacks."""
    table = json.loads(TABLE.read_text())
    has, lacks = set(table["has"]), set(table["lacks"])
    refused = (*_LISTED_WHOLE, "syntax")
    return {n for n in names if n in lacks or (n.split()[0] in refused and n not in has)}


def in_css(text):
    text = re.sub(r'/\*.*?\*/|"[^"]*"', "", text, flags=re.S)
    found = _syntax(_NEWER_CSS, text) | _named("at-rule", r"@([\w-]+)", text)
    for head in re.findall(r"([^{};]+)\{", text):
        if "@media" in head:
            found |= _named("media", r"\((?:min-|max-)?([\w-]+)", head)
        elif "@" not in head:
            found |= _named("selector", r":([a-z][\w-]*)", head)
    for name, value in re.findall(r"([\w-]+)\s*:([^{};]*)(?=[;}])", text):
        found |= _named("function", r"([a-z][\w-]*)\(", value)
        found |= _named("unit", r"\d([a-z]+)\b", value)
        if not name.startswith("-"):
            found |= {f"property {name}"} | _named(f"value {name}:", r"([a-z][\w-]*)", value)
    return found


def in_script(text):
    text = re.sub(r"(?:^|\s)// .*", "", text)
    return (
        _syntax(_NEWER_SCRIPT, text)
        | _named("member", r"(?<!\.)\.(\w+)\b(?!\?\.\()", text)  # a call with ?.() may be missing
        | _named("static", r"\b([A-Z]\w+\.\w+)\b(?!\?\.\()", text)
        | _named("global", r"(?<![\w.])([A-Z]\w+|\w+(?=\())", text)
    )


def in_html(text):
    text = re.sub(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|(?<=\=)\"[^\"]*\"", " ", text, flags=re.S)
    found = set()
    for element, rest in re.findall(r"<([a-z]\w*)(?![\w-])([^<>]*)>", text):
        found.add(f"element {element}")
        for owner in (element, "*"):
            found |= _named(f"attribute {owner}", r"([a-z][\w-]*)", rest)
    return found


def _named(kind, pattern, text):
    return {f"{kind} {name}" for name in re.findall(pattern, text)}


def _syntax(patterns, text):
    return {f"syntax {name}" for name, pattern in patterns.items() if re.search(pattern, text)}


def _is_in(support, version):
    """Whether a browser of that version has the feature under its own name, if only in part."""

    def number(text):
        found = re.search(r"\d+(\.\d+)?", text or "")
        return float(found[0]) if found else float("inf")

    return any(
        number(each["version_added"]) <= version < number(each.get("version_removed"))
        for each in (support if isinstance(support, list) else [support])
        if not {"prefix", "flags", "alternative_name"} & set(each)
    )


def _features(node, path=()):
    for key, child in node.items():
        if key == "__compat":
            support = child["support"]
            yield path, all(_is_in(support.get(name, []), OLDEST[name]) for name in OLDEST)
        elif not key.startswith("__"):
            yield from _features(child, (*path, key))


def _names(path):
    """What a feature of MDN's is called where a source file uses it."""
    match path:
        case ("css", "properties", "custom-property", name):
            return [f"function {name}"]
        case ("css", "properties", name):
            return [f"property {name}"]
        case ("css", "properties", "grid-template-columns", "repeat" | "minmax" as name):
            return [f"function {name}"]
        case ("css", "properties", name, value):
            return [f"value {name}: {value}"]
        case ("css", "selectors", name):
            return [f"selector {name}"]
        case ("css", "at-rules", name) | ("css", "at-rules", "page", name):
            return [f"at-rule {name}"]
        case ("css", "at-rules", "media", name):
            return [f"media {name}"]
        case ("css", "types", "length", name):
            return [f"unit {name}"]
        case ("css", "types", name) | ("css", "types", _, name):
            return [f"function {name}"]
        case ("html" | "svg", "elements", name):
            return [f"element {name}"]
        case ("html", "elements", element, name):
            return [f"attribute {element} {name}"]
        case ("html", "global_attributes", name):
            return [f"attribute * {name}"]
        case ("api", name) | ("javascript", "builtins", name) | ("api", "Window", name):
            return [f"global {name}"]
        case ("api", owner, name) | ("javascript", "builtins", owner, name):
            if name.endswith("_static"):
                return [f"static {owner}.{name.removesuffix('_static')}"]
            return [f"member {name}", *([f"static {owner}.{name}"] if path[0] != "api" else [])]
    return []


def rewrite_table(data):
    has, lacks = set(), set()
    for path, is_had in _features({key: data[key] for key in data if key != "browsers"}):
        if is_had or path[0] != "api" or len(path) == 2 or _EVERYDAY.fullmatch(path[1]):
            (has if is_had else lacks).update(name for name in _names(path) if "_" not in name)
    table = {
        "version": data["__meta"]["version"],
        "has": sorted(name for name in has if name.split()[0] in _LISTED_WHOLE),
        "lacks": sorted(name for name in lacks - has if name.split()[0] not in _LISTED_WHOLE),
    }
    TABLE.write_text(json.dumps(table, indent=0) + "\n")


if __name__ == "__main__":
    rewrite_table(json.loads(Path(sys.argv[1]).read_text()))
