"""Clang itself as WebAssembly, which C and C++ share."""
