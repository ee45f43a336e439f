"""A badge as a file that carries its own credential: https://www.imsglobal.org/spec/ob/v3p0#baked-badge"""

import json
import struct
import zlib
from pathlib import Path
from typing import Any, Literal

from stepwell.career.badges.facts import BadgeFacts

Form = Literal["png", "svg", "json"]

_PICTURE = Path(__file__).with_name("picture.typ")
_NAMESPACE = "https://purl.imsglobal.org/ob/v3p0"
# A PNG's signature and its header chunk.
_PNG_HEAD = 33
_JWT_CLAIMS = ("iss", "jti", "sub", "nbf", "exp")


def as_json(claims: dict[str, Any], token: str) -> bytes:
    credential = {name: value for name, value in claims.items() if name not in _JWT_CLAIMS}
    proof = {"type": "JwtProof2020", "proofPurpose": "assertionMethod", "jwt": token}
    return json.dumps(credential | {"proof": [proof]}, indent=2, ensure_ascii=False).encode()


def baked(form: Form, facts: BadgeFacts, issuer: str, token: str) -> bytes:
    """It typesets, so run it in a worker."""
    from lxml import etree

    from stepwell.documents.export.pdf import typesetter

    supervision = facts.conditions.supervision
    words = {
        "skill": facts.skill,
        "score": f"{facts.score}/{facts.out_of}",
        "holder": facts.holder,
        "detail": f"{facts.earned_at:%B %Y} · attempt {facts.attempt} · {supervision}",
        "issuer": issuer,
    }
    picture = typesetter().picture(_PICTURE.read_bytes(), words, form)
    if form == "png":
        chunk = b"iTXt" + b"openbadgecredential" + bytes(5) + token.encode()
        framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        return picture[:_PNG_HEAD] + framed + picture[_PNG_HEAD:]
    svg = etree.fromstring(picture)
    name = etree.QName(_NAMESPACE, "credential")
    svg.insert(0, etree.Element(name, verify=token, nsmap={"openbadges": _NAMESPACE}))
    etree.cleanup_namespaces(svg, top_nsmap={"openbadges": _NAMESPACE})
    return etree.tostring(svg, xml_declaration=True, encoding="utf-8")
