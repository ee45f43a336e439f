"""English as every feature reads and writes it: words, sentences, negation and stance."""
