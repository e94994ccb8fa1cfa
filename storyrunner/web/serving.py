"""`--serve`: a published site, for a browser on this machine alone."""

import mimetypes
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

HOST = "127.0.0.1"
# A browser keeps saves by address, so the port is the same each time if it is free.
USUAL_PORT = 8642
_TYPES = mimetypes.MimeTypes()  # Python's own table: the registry of Windows may call .js plain text


def site_server(files: Mapping[str, bytes], port: int = USUAL_PORT) -> ThreadingHTTPServer:
    """It serves these files from memory, and so nothing else that may lie in the site's folder."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.removeprefix("/")
            name += "index.html" * (name[-1:] in ("", "/"))
            with suppress(ConnectionError):  # a tab was closed
                if name not in files:
                    return self.send_error(HTTPStatus.NOT_FOUND)
                self.send_response(HTTPStatus.OK)
                self.send_header("Content-Type", _TYPES.guess_type(name)[0] or "application/octet-stream")
                self.send_header("Content-Length", str(len(files[name])))
                self.end_headers()
                self.wfile.write(files[name])
            return None

        def log_message(self, format: str, *args: object) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64  # the page asks for its modules all at once

    try:
        return Server((HOST, port), Handler)
    except OSError:
        return Server((HOST, 0), Handler)
