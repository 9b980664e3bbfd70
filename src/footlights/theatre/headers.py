"""What every server of ours tells a browser, and checks of it."""

import mimetypes
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; media-src 'self' blob:; "
        "connect-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "frame-ancestors 'self'; form-action 'none'; "
        # For the body tracker, and the decoders of compressed models.
        "script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
ASSET_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; img-src data:; style-src 'unsafe-inline'; sandbox"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

# Windows takes these from its registry, where they are often wrong.
for _ending, _type in {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}.items():
    mimetypes.add_type(_type, _ending)


def same_origin(connection: HTTPConnection) -> bool:
    """Another site's page must not act for a visitor. Programs send no Origin."""
    origin = connection.headers.get("origin")
    return origin is None or urlsplit(origin).netloc == connection.headers.get("host")
