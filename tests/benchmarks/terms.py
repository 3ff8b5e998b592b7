"""The `terms` filter over a whole step-by-step score, against rendering that score."""

import os
from time import process_time
from timeit import repeat

import django
from django.conf import settings
from django.template import engines
from django.utils.translation import override
from markupsafe import Markup

from tests import web

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from trainer.teaching.examples import EXAMPLES  # noqa: E402
from trainer.teaching.marking.working import Working  # noqa: E402
from trainer.web.terms import terms  # noqa: E402


def milliseconds(function, argument):
    return 100 * min(repeat(lambda: function(argument), timer=process_time, number=10))


def main():
    render = engines["jinja2"].env.get_template("components/working.html").module.whole
    working = Working(EXAMPLES[3].score)
    for language, _ in settings.LANGUAGES:
        with override(language):
            markup = Markup(web.without_terms(render(working)))
            linking, rendering = milliseconds(terms, markup), milliseconds(render, working)
        print(f"{language}: linking {linking:.2f} ms, rendering {rendering:.2f} ms")
        print(f"  ratio {linking / rendering:.2f}, over {len(markup):,} characters")


if __name__ == "__main__":
    main()
