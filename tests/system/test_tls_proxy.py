"""The manual's own nginx example, run in front of two processes."""

import re
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx

from stepwell import limits
from tests.support.gaps import analyse
from tests.support.needs import needs_program
from tests.support.ports import free_port
from tests.support.programs import ServerProcess
from tests.support.servers import PASSWORD, ok

MANUAL = Path(__file__).parents[2] / "docs/college/running.md"
HOST = "careers.example.edu"


@contextmanager
def nginx(folder, port, servers):
    programs = needs_program("nginx", "/usr/sbin/nginx"), needs_program("openssl")
    request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST} -keyout tls.key -out tls.pem"
    request += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([programs[1], *request.split()], cwd=folder, check=True, capture_output=True)
    [example] = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/careers": f"{folder}/tls",
        ":8001;": f":{servers[0].port};",
        ":8002;": f":{servers[1].port};",
    }.items():
        assert theirs in example
        example = example.replace(theirs, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {scratch} {example} }}"
    )
    command = [programs[0], "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with ServerProcess(command, folder, f"https://127.0.0.1:{port}/healthz"):
        yield ssl.create_default_context(cafile=folder / "tls.pem")


def test_students_work_through_the_proxy_and_outlast_a_process(start_server, tmp_path):
    port, site = free_port(), f"https://{HOST}"
    servers = [start_server(STEPWELL_PUBLIC_URL=site) for _ in range(2)]
    as_a_browser = {"Host": HOST, "Origin": site, "Sec-Fetch-Site": "same-origin"}
    with (
        nginx(tmp_path, port, servers) as trust,
        httpx.Client(
            base_url=f"https://127.0.0.1:{port}", verify=trust, headers=as_a_browser, timeout=180
        ) as client,
    ):
        joined = client.post("/api/signup", json={"username": "asha", "password": PASSWORD})
        assert "; Secure" in joined.headers["set-cookie"]
        assert "strict-transport-security" in joined.headers
        assert client.get("/metrics").status_code == 404

        # Stepwell itself, and not the proxy, explains what is wrong with the largest uploads.
        largest = ("scan.pdf", bytes(limits.FILE_BYTES))
        refused = client.post("/api/analyze-gap", files={"resume": largest, "jd": largest})
        assert refused.headers["content-type"] == "application/problem+json"

        servers[0].kill()
        for _ in range(3):
            assert ok(analyse(client))["score"] is not None
