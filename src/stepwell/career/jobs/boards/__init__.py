"""Company job boards, and the cache of them that all students share."""
