"""An instance normally reserves over 4 GB of addresses, which `ulimit -v` may not allow."""

import sys


def address_space_is_limited() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY
