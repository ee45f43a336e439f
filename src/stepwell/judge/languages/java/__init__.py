"""Java, on a JDK that is installed. docs/contributor/languages/java.md says how it is confined."""
