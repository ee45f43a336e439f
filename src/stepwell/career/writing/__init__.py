"""A resume written from nothing, in a form."""
