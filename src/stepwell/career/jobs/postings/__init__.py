"""One posting at a time: adding it, matching it and aiming for it."""
