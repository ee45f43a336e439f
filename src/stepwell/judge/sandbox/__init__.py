"""Worker processes that run untrusted code, and the pool that shares them out."""
