"""Runs students' code in a sandbox and checks it."""
