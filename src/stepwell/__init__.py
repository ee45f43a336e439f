"""A career advisor and coding mentor for students that remembers them."""
