import base64
import io
import json

import pytest
from joserfc.jwk import RSAKey
from openbadgeslib.ob3 import OB3VerificationError, OB3Verifier
from PIL import Image

from stepwell.career.badges._baking import baked
from stepwell.career.badges.facts import BadgeFacts, ExamConditions
from stepwell.career.badges.shelf import live_badges
from stepwell.career.badges.tables import Badge
from stepwell.memory.events import SkillVerified, VerificationWithdrawn
from tests.support.commands import stepwell
from tests.support.interviews import sit_exam
from tests.support.servers import PASSWORD, ok


def earn(app, student):
    sit_exam(app, student, wrong={4})
    return ok(student.get("/api/badges"))[0]


@pytest.fixture
def badge(app, student):
    return earn(app, student)


def share(student, badge, shared=True):
    return ok(student.put(f"/api/badges/{badge['id']}/sharing", json={"shared": shared}))


def credential(student, badge):
    return student.get(f"/api/badges/{badge['id']}/credential").text


def part(token, index):
    return json.loads(base64.urlsafe_b64decode(token.split(".")[index] + "=="))


def test_trying_the_sample_resume_does_not_put_its_name_on_a_badge(app, student):
    ok(student.post("/api/analyze-sample"))
    home = ok(student.get("/api/home"))
    assert (home["name"], earn(app, student)["holder"]) == (None, home["username"])


def verify_independently(app, token):
    """As an employer's software would: from the token alone, signed out."""
    stranger = app.visitor()
    key = RSAKey.import_key(ok(stranger.get(part(token, 0)["kid"])))
    return OB3Verifier(key.as_pem()).verify(
        token, check_status=True, download=lambda url: stranger.get(url).raise_for_status().content
    )


def standing(app, badge):
    return ok(app.visitor().get(f"/api/public/badges/{badge['id']}"))["standing"]


def verified(app):
    with app.services.memories.read(app.id_of()) as memory:
        return memory.profile.verified_skills


def test_an_independent_verifier_accepts_the_badge_after_a_restart(app, student, badge):
    token = credential(student, badge)
    app.restart()
    assert verify_independently(app, token).achievement.name == "Docker interview"
    header, claims = part(token, 0), part(token, 1)
    assert set(header) == {"alg", "kid", "typ"}
    [key] = ok(app.visitor().get("/.well-known/jwks.json"))["keys"]
    assert (key["kid"], "d" in key) == (header["kid"], False)
    assert ok(app.visitor().get(claims["iss"])) == claims["issuer"]
    for fact in ("asha scored 9 of 10", "attempt 1", "rule-based", "Not proctored", "Self-hosted"):
        assert fact in json.dumps(claims)
    assert "PRIVATE KEY" not in student.get("/api/export").text


def test_a_changed_score_fails_verification(app, student, badge):
    head, _, signature = (token := credential(student, badge)).split(".")
    better = json.dumps(part(token, 1)).replace("9/10", "10/10").encode()
    payload = base64.urlsafe_b64encode(better).decode().rstrip("=")
    with pytest.raises(OB3VerificationError):
        verify_independently(app, f"{head}.{payload}.{signature}")
    share(student, badge)
    with app.services.memories.write(app.id_of()) as memory:
        row = memory.get(Badge, badge["id"])
        row.facts = row.facts | {"score": 10}
    assert standing(app, badge) == "unsigned"


def test_the_page_is_private_until_shared_and_only_its_holder_can_share_it(app, student, badge):
    public = [f"/api/public/badges/{badge['id']}{end}" for end in ("", "/credential")]

    def statuses():
        return [app.visitor().get(address).status_code for address in public]

    other = app.student("ravi").put(f"/api/badges/{badge['id']}/sharing", json={"shared": True})
    assert (other.status_code, badge["url"], statuses()) == (404, None, [404, 404])
    assert share(student, badge)["url"] == f"{app.url}/verify/{badge['id']}"
    assert statuses() == [200, 200]
    share(student, badge, False)
    assert statuses() == [404, 404]


def test_a_college_badge_names_the_college_and_its_public_address(start_app):
    app = start_app(institution="Riverside College", public_url="http://stepwell.example/")
    student = app.student()
    badge = share(student, earn(app, student))
    assert (badge["issuer"], badge["self_hosted_notice"]) == ("Riverside College", None)
    assert badge["local_notice"] is None
    assert badge["url"] == part(credential(student, badge), 1)["id"]
    assert "self-hosted" not in json.dumps(part(credential(student, badge), 1)).lower()


def test_a_revoked_badge_fails_everywhere_even_if_the_revocation_is_forgotten(app, student, badge):
    share(student, badge)
    assert stepwell("badges", "list", "asha", "--json").rows[0]["id"] == badge["id"]
    assert stepwell("badges", "revoke", badge["id"], "--reason", "Sat by a friend").status == 0
    with app.services.memories.write(app.id_of()) as memory:
        memory.forget(memory.events(VerificationWithdrawn)[0][1].id)
    with pytest.raises(OB3VerificationError, match="revocation"):
        verify_independently(app, credential(student, badge))
    assert (standing(app, badge), verified(app)) == ("revoked", [])
    assert "friend" not in app.visitor().get(f"/api/public/badges/{badge['id']}").text


def test_a_badge_is_live_for_two_years(app, student, badge):
    share(student, badge)
    [live] = live_badges(app.services, app.id_of())
    assert (live.summary, live.model_marked) == (
        "9 of 10 in an unsupervised, timed interview",
        False,
    )
    app.advance(days=731)
    assert (standing(app, badge), verified(app)) == ("expired", [])
    assert live_badges(app.services, app.id_of()) == []


def test_forgetting_the_verification_deletes_the_badge(app, student, badge):
    with app.services.memories.write(app.id_of()) as memory:
        memory.forget(memory.events(SkillVerified)[0][1].id)
    assert ok(student.get("/api/badges")) == []


def test_a_deleted_account_leaves_nothing_to_verify(app, student, badge):
    token = credential(student, badge)
    ok(student.request("DELETE", "/api/account", json={"password": PASSWORD}))
    with pytest.raises(OB3VerificationError, match="status list"):
        verify_independently(app, token)


def test_each_file_carries_the_credential_that_a_verifier_accepts(app, student, badge):
    png, svg, as_json = (
        student.get(f"/api/badges/{badge['id']}/files/{form}") for form in ("png", "svg", "json")
    )
    token = credential(student, badge)
    assert OB3Verifier.extract_token_from_png(png.content) == token
    assert OB3Verifier.extract_token_from_svg(svg.content) == token
    assert as_json.json()["proof"][0]["jwt"] == token
    assert as_json.json()["credentialSubject"] == part(token, 1)["credentialSubject"]
    Image.open(io.BytesIO(png.content)).verify()
    assert png.headers["content-disposition"].endswith('.png"')
    assert "cannot verify it" in badge["local_notice"]


def test_markup_in_a_name_stays_text_in_the_picture():
    conditions = dict.fromkeys(ExamConditions.model_fields, 0) | {"supervised_by": "#panic()"}
    facts = BadgeFacts(
        **dict.fromkeys(("score", "out_of", "pass_mark", "attempt"), 9),
        holder='#panic("x") <script>' * 20,
        skill="C# $",
        earned_at="2027-01-01T00:00:00Z",
        model_marked=False,
        model=None,
        generated=False,
        conditions=conditions,
    )
    assert b"<script" not in baked("svg", facts, "</svg>", "token")


def test_a_badge_signed_in_the_first_wording_comes_back_and_is_shown_in_todays(app, student):
    first_words = "Proctored by the browser, which counted: left the tab 0 times"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("stepwell.career.badges.issuing.WORDING", 1)
        sit_exam(app, student, proctored=True)
    export = student.get("/api/export").content
    ok(student.request("DELETE", "/api/account", json={"password": PASSWORD}))
    again = app.student()
    ok(again.post("/api/import", files={"file": ("export.json", export)}))
    [badge] = ok(again.get("/api/badges"))
    assert first_words in json.dumps(part(credential(again, badge), 1))
    assert (badge["standing"], "unsupervised" in badge["summary"]) == ("valid", True)
