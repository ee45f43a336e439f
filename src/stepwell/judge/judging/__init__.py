"""Cases, the counterexample and growth: written once, for any language's build."""
