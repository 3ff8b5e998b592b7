"""The entry point behind both `manage.py` and `tenbou`."""

import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "trainer.settings")
    program, *arguments = sys.argv
    execute_from_command_line([program, *(arguments or ["serve", "--open"])])
