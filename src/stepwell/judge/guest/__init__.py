"""The program inside the sandbox. It runs on the Python that componentize-py bundles."""
