"""How large a benchmark is: full, or with BENCHMARK_SIZE=tiny just enough to show that it runs."""

import os

IS_TINY = os.environ.get("BENCHMARK_SIZE") == "tiny"


def sized(full, tiny):
    return tiny if IS_TINY else full


def thinned(cases, step):
    """All the cases, or at the tiny size one in every `step`."""
    return list(cases)[:: sized(1, step)]
