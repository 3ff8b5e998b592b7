"""Emptying the dealer's caches, as in a worker that has just started."""

import gc
from functools import cache


@cache
def _caches():
    found = [each for each in gc.get_objects() if type(each) is type(_caches)]
    own = [each for each in found if each.__module__.startswith("trainer.teaching.")]
    return [each for each in own if each.__name__ != "outlines"]  # listed as a worker starts


def forget_deals():
    for each in _caches():
        each.cache_clear()
