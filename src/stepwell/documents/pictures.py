"""A page as a PNG, to show the original beside what was read."""

import struct
import zlib

_WIDTH, _MOST_HEIGHT = 1200, 4000


def page_picture(data: bytes, number: int) -> bytes:
    """`data` is a PDF or an image that has been read before, and pages count from 1."""
    from stepwell.documents.read import is_pdf

    if not is_pdf(data):
        from stepwell.documents.ocr import check_allowed, open_pictures

        check_allowed(ocr=True)
        photo = open_pictures(data)[number - 1].convert("RGB")
        return _png(photo.tobytes(), photo.width, photo.height, 3 * photo.width)
    import pypdfium2

    with pypdfium2.PdfDocument(data) as pdf:
        page = pdf[number - 1]
        width, height = page.get_size()
        bitmap = page.render(
            scale=min(_WIDTH / width, _MOST_HEIGHT / height),
            rev_byteorder=True,
            force_bitmap_format=pypdfium2.raw.FPDFBitmap_BGR,
        )
        return _png(bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride)


def _png(pixels: bytes, width: int, height: int, stride: int) -> bytes:
    """Written here because these few lines are all that Pillow would be installed for."""

    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    rows = b"".join(b"\0" + pixels[y * stride : y * stride + 3 * width] for y in range(height))
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    chunks = header, b"IDAT" + zlib.compress(rows, 3), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))
