"""How well a skill is known, and when a solved problem is due again."""
