"""JavaScript, on QuickJS in WebAssembly. docs/contributor/languages/javascript.md says how."""
