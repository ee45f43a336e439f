"""Two changes to QuickJS's own code, without which right solutions measure as quadratic."""

# Each is the instructions to find, and as many bytes to put in their place.
_PATCHES = (
    # A Map hashes a number as (high ^ low) * 3163 of its 64 bits, and then keeps the lowest bits.
    # Those are all zero for a small whole number, so thousands share a bucket. The new hash is
    # bits * 61803399 % 100000007: i64.const, i64.mul, i64.const, i64.rem_u, i32.wrap_i64.
    ("bd 2201 4220 88 2001 85 a7 41db18 6c", "bd 428797bc1d 7e 4287c2d72f 82 a7"),
    # `s += c` copies s until it is 8,192 long, and only then joins without a copy. Growth is
    # measured below that size, so the new limit is 128: i32.and, i32.const, i32.gt_u, br_if.
    ("41ffffffff07 71 4180c000 4b 0d02", "41ffffffff07 71 41808100 4b 0d02"),
)


def patched(wasm: bytes) -> bytes:
    for old, new in _PATCHES:
        if wasm.count(bytes.fromhex(old)) != 1:
            raise ValueError("quickjs.wasm is not the build that Stepwell's patches are made for")
        wasm = wasm.replace(bytes.fromhex(old), bytes.fromhex(new))
    return wasm
