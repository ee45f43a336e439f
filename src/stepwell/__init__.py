"""A career advisor and coding mentor for students that remembers them."""

from stepwell._moved import keep_old_imports as _keep_old_imports

_keep_old_imports()
