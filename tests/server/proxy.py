"""A real nginx with TLS on loopback, configured as docs/hosting.md says."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from app.client import PATIENCE

from aceydeucey.server.sharing import LOOPBACK

DOCS = Path(__file__).parents[2] / "docs" / "hosting.md"
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=club.example.org "
    f"-addext subjectAltName=DNS:club.example.org,IP:{LOOPBACK} -keyout privkey.pem -out fullchain.pem"
)
BUFFERS = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"


def configuration(folder, port, server_port):
    text = re.search(r"```nginx\n(.*?)```", DOCS.read_text(), re.DOTALL)[1]
    for documented, here in {
        "listen 443": f"listen {LOOPBACK}:{port}",
        "/etc/letsencrypt/live/club.example.org": str(folder),
        ":8712": f":{server_port}",
    }.items():
        assert documented in text
        text = text.replace(documented, here)
    buffers = "".join(f"{name}_temp_path {folder}/{name};" for name in BUFFERS)
    return (
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log {folder}/access.log; {buffers}\n{text}}}"
    )


@contextmanager
def nginx(folder, server_port):
    """Yield the proxy's URL and its certificate."""
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(configuration(folder, port, server_port))
    program = shutil.which("nginx") or "/usr/sbin/nginx"
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not (folder / "pid").exists():  # written once it listens
                assert process.poll() is None and time.monotonic() < deadline, "nginx did not start"
                time.sleep(0.02)
            yield f"https://{LOOPBACK}:{port}/", folder / "fullchain.pem"
        finally:
            process.terminate()
