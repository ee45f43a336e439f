"""New problems, written by a language model for one student and proved by the judge."""
