"""A sample student, whose history is made by really using the product."""
