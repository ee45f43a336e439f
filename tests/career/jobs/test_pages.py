"""Names are resolved by the test, and only its own loopback server is ever called."""

import json
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import httpx
import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from stepwell import limits
from stepwell.career.jobs import download
from stepwell.career.jobs.pages.fetch import fetch_page
from stepwell.career.jobs.pages.guard import AddressGuard, is_public
from stepwell.career.jobs.pages.job_posting import structured_listing
from stepwell.career.jobs.postings.added import address_guard
from stepwell.errors import BadInput
from tests.support.job_sources import JobSources, Reply, asking_for
from tests.support.servers import ok

JOB = {
    "@type": "JobPosting",
    "title": "R&amp;D Intern",
    "hiringOrganization": {"name": "Kite"},
    "jobLocation": {"address": {"addressLocality": "Pune", "addressCountry": "IN"}},
    "datePosted": "2026-03-01",
    "validThrough": "2026-04-30T23:59:00+05:30",
    "description": asking_for("Python", "Docker"),
}


def page_with(data, body="<p>Other jobs: Java, Kotlin</p>"):
    return f'<html><script type="application/ld+json">{json.dumps(data)}</script>{body}</html>'


class Names:
    """Resolves every name to loopback, and lets the guard take only jobs.example for public."""

    def __init__(self):
        self.asked = []

    def resolver(self, host):
        self.asked.append(host)
        return ["127.0.0.1"]

    def allows(self, address):
        return self.asked[-1] == "jobs.example" or is_public(address)


@pytest.fixture
def guard():
    names = Names()
    return AddressGuard(names.resolver, names.allows)


@pytest.fixture
def site(sources):
    return f"http://jobs.example:{sources.port}"


def moved(to):
    return Reply(status=302, headers={"Location": to})


@pytest.mark.parametrize(
    "address",
    [
        *["127.0.0.1", "0.0.0.0", "10.1.2.3", "192.168.1.1", "169.254.1.1", "100.64.0.1"],
        *["224.0.0.1", "::1", "fe80::1", "fd00::1", "ff02::1"],
        *["::ffff:127.0.0.1", "::127.0.0.1", "64:ff9b::7f00:1", "2002:7f00:1::"],
    ],
)
def test_addresses_off_the_public_internet_are_told_apart(address):
    assert not is_public(ip_address(address))


def test_public_addresses_pass_but_not_beside_a_private_one():
    public, url = ["2600::1", "8.0.0.1"], httpx.URL("https://jobs.example/")
    assert AddressGuard(lambda _: public).addresses_for(url) == public[::-1]
    with pytest.raises(BadInput, match="not on the public internet"):
        AddressGuard(lambda _: [*public, "127.0.0.1"]).addresses_for(url)


def test_a_name_that_resolves_inside_is_never_called(sources, site):
    with pytest.raises(BadInput, match="not on the public internet"):
        fetch_page(f"{site}/job", AddressGuard(lambda _: ["127.0.0.1"]))
    assert sources.calls == []


def test_the_checked_address_is_the_one_called(sources, site, guard):
    sources.pages["/job"] = Reply("found")
    assert fetch_page(f"{site}/job", guard).body == b"found"
    assert {call.headers["host"] for call in sources.calls} == {f"jobs.example:{sources.port}"}


def certificate_for(host, file):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={host}")
    day = timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(host)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    file.write_bytes(secret + certificate.public_bytes(pem))
    return file


def test_a_certificate_must_be_for_the_name_although_the_address_is_called(tmp_path, monkeypatch):
    file = certificate_for("jobs.example", tmp_path / "site.pem")
    serving, trusting = (
        ssl.SSLContext(p) for p in (ssl.PROTOCOL_TLS_SERVER, ssl.PROTOCOL_TLS_CLIENT)
    )
    serving.load_cert_chain(file)
    trusting.load_verify_locations(file)
    monkeypatch.setattr(download, "_tls", lambda: trusting)
    guard = AddressGuard(lambda _: ["127.0.0.1"], allows=lambda address: address.is_loopback)
    with JobSources(serving) as server:
        server.pages["/job"] = Reply("found")
        assert fetch_page(f"https://jobs.example:{server.port}/job", guard).body == b"found"
        with pytest.raises(BadInput, match="could not be read"):
            fetch_page(f"https://other.example:{server.port}/job", guard)


@pytest.mark.parametrize("path", ["/job", "/robots.txt"])
def test_each_redirect_is_checked(sources, site, guard, path):
    sources.pages[path] = moved(f"http://inside.example:{sources.port}/secret")
    with pytest.raises(BadInput, match="not on the public internet"):
        fetch_page(f"{site}/job", guard)
    assert "/secret" not in [call.path for call in sources.calls]


@pytest.mark.parametrize(
    ("pages", "reason"),
    [
        ({"/job": moved("/job")}, "redirects more than"),
        ({"/job": moved("ftp://jobs.example/x")}, "Only a plain http"),
        ({"/job": Reply(b"x" * (limits.PAGE_BYTES + 1))}, "over the limit"),
        ({"/job": moved("http://jobs.example:99999/")}, "port"),
        ({"/job": Reply(status=403)}, "HTTP 403"),
        ({}, "may have closed"),
        ({"/robots.txt": Reply(status=503)}, "robots.txt is failing"),
    ],
)
def test_a_page_that_cannot_be_had_is_explained(sources, site, guard, pages, reason):
    sources.pages = pages
    with pytest.raises(BadInput, match=reason):
        fetch_page(f"{site}/job", guard)


def test_robots_txt_is_honoured_after_a_redirect_too(sources, site, guard):
    sources.pages["/robots.txt"] = Reply("User-agent: *\nDisallow: /private/")
    sources.pages["/job"] = moved("/private/job")
    with pytest.raises(BadInput, match=r"robots\.txt asks"):
        fetch_page(f"{site}/job", guard)
    assert [call.path for call in sources.calls] == ["/robots.txt", "/job"]


def test_the_big_job_sites_are_not_even_looked_up():
    names = Names()
    with pytest.raises(BadInput, match="does not let programs read it"):
        fetch_page("https://www.linkedin.example/jobs/1", AddressGuard(names.resolver))
    assert names.asked == []


@pytest.mark.parametrize("data", [JOB, [{"@type": "Thing"}, JOB], {"@graph": [JOB]}])
def test_job_posting_data_is_found_wherever_it_sits(data):
    listing = structured_listing(page_with(data), "0" * 32, "https://jobs.example/1")
    assert (listing.title, listing.company, listing.location) == ("R&D Intern", "Kite", "Pune")
    assert str(listing.deadline) == "2026-04-30"


def test_a_page_is_added_by_its_data_or_else_by_its_text(sources, site, guard, open_site):
    app, student = open_site()
    vars(app.services.shared(address_guard)).update(vars(guard))
    prose = "<h1>QA Intern</h1>" + asking_for("Git", "Selenium", more="A friendly team. " * 10)
    sources.pages = {"/data": Reply(page_with(JOB)), "/text": Reply(page_with("{", prose))}
    sources.pages["/app"] = Reply("<html><div id=root></div></html>")

    def add(path):
        return student.post("/api/jobs", json={"posting": site + path})

    by_data, by_text = ok(add("/data"))["match"], ok(add("/text"))["match"]
    assert (by_data["skills_found"], by_data["skills_missing"]) == (["Python"], ["Docker"])
    assert (by_text["title"], by_text["skills_missing"]) == ("QA Intern", ["Selenium"])
    assert "No posting was found" in add("/app").json()["detail"]


def test_the_app_itself_refuses_a_loopback_address(sources, open_site):
    _, student = open_site()
    refused = student.post("/api/jobs", json={"posting": f"{sources.url}/job"})
    assert "not on the public internet" in refused.json()["detail"]
    assert sources.calls == []


def test_with_every_source_off_no_address_is_opened(sources, student):
    refused = student.post("/api/jobs", json={"posting": f"{sources.url}/job"})
    assert "turned off" in refused.json()["detail"]
