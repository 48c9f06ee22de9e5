"""Start the installed server, and fetch the board as a browser would. It fails if the page would be blank."""

import os
import re
import subprocess
import sys
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, build_opener

NEEDED = {
    "": "text/html",
    "static/main.js": "text/javascript",
    "static/css/base.css": "text/css",
    "static/icons.svg": "image/svg+xml",
}


def fetch_board(url: str) -> None:
    for path, wanted in NEEDED.items():
        with build_opener(ProxyHandler({})).open(url + path, timeout=60) as response:
            kind = response.headers.get_content_type()
            print(f"/{path}: {kind}, {len(response.read()):,} bytes")
        if kind != wanted:
            sys.exit(f"a browser needs /{path} as {wanted}")


def main() -> None:
    command = [sys.executable, "-m", "aceydeucey", "serve", "--no-browser", "--port", "0"]
    with TemporaryDirectory(ignore_cleanup_errors=True) as home:
        environment = os.environ | {"ACEYDEUCEY_HOME": home}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                if not (address := re.search(r"http://[0-9.:]+/", server.stdout.readline())):
                    sys.exit("the server did not start")
                fetch_board(address[0])
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
