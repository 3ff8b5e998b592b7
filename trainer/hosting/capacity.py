"""How many connections a worker can hold. Each is an open file, and a browser keeps up to six."""

import sys
from contextlib import suppress

ENOUGH_FILES = 4096
_MOST_FILES = 10240  # macOS allows no more
_OTHER_FILES = 128  # the database, templates, and static files on their way out


def raise_file_limit() -> int:
    """Raises this process's limit on open files as far as is useful and allowed, and returns it."""
    if sys.platform == "win32":  # where sockets do not count as files
        return _MOST_FILES
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def connections_within(file_limit: int) -> int:
    """How many connections to accept. Further ones wait, so that these can still be answered."""
    return file_limit - min(_OTHER_FILES, file_limit // 2)
