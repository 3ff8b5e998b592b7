"""Bad input as people can send it. `FUZZ_SCALE=20 FUZZ_SEED=1 pytest` tries more, and other."""

import os
from urllib.parse import urlencode

SCALE = int(os.environ.get("FUZZ_SCALE", "1"))
SEED = int(os.environ.get("FUZZ_SEED", "0"))

MARKUP = "\"'><xss onx=1>"
NUMBERS = ["0", "-1", "1", "²", "٣", "３", "①", "1.5", "1e999", "NaN", "32768", "2147483648"]
DATES = ["0001-01-01T00:00", "9999-12-31T23:59", "2027-03-14T02:30", "2027-02-30T00:00"]
ANY = ["", " ", "\0", "a\0b", "\ud800", b"\xff\xfe", "a\r\nb", MARKUP, "9" * 30, "9" * 5000]
JUNK = [
    *ANY,
    *NUMBERS,
    *DATES,
    *("0001-01-01T00:00+14:00", "9999-12-31T23:59-12:00", "0001-01-01", "9999-12-31"),
    *("東" * 300, "ﷺ" * 70, "İß🀄\u202e", "%s{0}{{", "../..", "//[", "a,b.c-d/e", '"a', "null"),
    *("00000000-0000-0000-0000-000000000000", "123m", "0z", "America/New_York"),
]


def spoiled(fields, rng):
    """The pairs with one or several missing, repeated or replaced, in a form's encoding."""
    fields = list(fields)
    names = sorted({name for name, _ in fields})
    for name in rng.sample(names, min(len(names), rng.choice([1, 1, 1, 2, 4]))):
        how = rng.random()
        if how > 0.1:
            fields = [pair for pair in fields if pair[0] != name]
        if how < 0.9:
            apt = DATES if name.endswith("_at") else ANY
            fields.append((name, rng.choice(rng.choice([JUNK, JUNK, apt]))))
    return encoded(fields)


def encoded(fields):
    return urlencode(fields, errors="surrogatepass")
