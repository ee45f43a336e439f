"""Every route that can overwrite typed text refuses a stale save in the same way."""

import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest

from stepwell import limits
from tests.support.evolving import address, evolve, reload, upload
from tests.support.gaps import aim_at
from tests.support.practice import CORRECT, NOTHING_PASSES, submit
from tests.support.reading import URL, edit, reading, save
from tests.support.servers import ok

PROBLEM = "/api/problems/two_sum"


@dataclass
class Place:
    """`read` gives the text and its version. `tab` gives a way to save from the copy as it is."""

    read: Callable
    write: Callable
    held: Callable = dict

    def tab(self):
        version, held = self.read()[1], self.held()
        return lambda text, **changes: self.write(text, {"version": version} | changes, **held)


def field(client, url, name, version, pick=lambda reply: reply):
    return lambda: (pick(reply := ok(client.get(url)))[name], reply[version])


def paste(client):
    posting = {"posting": "QA Intern at Kite\nRequirements\n- Python"}
    return ok(client.post("/api/jobs", json=posting))["job"]["id"]


def draft(client):
    return Place(
        field(client, PROBLEM, "draft", "draft_version"),
        lambda text, more: client.put(f"{PROBLEM}/draft", json={"code": text} | more),
    )


def tracked(client, name, version):
    ok(client.patch(f"/api/applications/{(job_id := paste(client))}", json={}))
    return job_id, lambda: tuple(map(ok(client.get("/api/applications"))[0].get, (name, version)))


def notes(client):
    job_id, read = tracked(client, "notes", "version")
    url = f"/api/applications/{job_id}"
    return Place(read, lambda text, more: client.patch(url, json={"notes": text} | more))


def details_in_the_tracker(client):
    job_id, read = tracked(client, "title", "details_version")
    url = f"/api/jobs/{job_id}"
    return Place(read, lambda text, more: client.patch(url, json={"title": text} | more))


def posting_details(client):
    url = f"/api/jobs/{paste(client)}"
    read = field(client, url, "title", "details_version", lambda reply: reply["job"])
    return Place(read, lambda text, more: client.patch(url, json={"title": text} | more))


def target_details(client):
    url = aim_at(client)
    read = field(client, url, "company", "details_version")
    return Place(read, lambda text, more: client.patch(url, json={"company": text} | more))


def preferences(client):
    return Place(
        field(client, "/api/jobs", "places", "preferences_version", lambda r: r["preferences"]),
        lambda text, more: client.put("/api/job-preferences", json={"places": text} | more),
    )


def correction(client, part, name):
    upload(client)

    def entry():
        entries = reading(client)["resume"][part]
        return entries if part == "basics" else entries[0]

    def write(text, more, before):
        body = {"part": part, "before": before, "after": before | {name: text}}
        return client.post(f"{URL}/corrections", json=body | more)

    return Place(
        lambda: (entry()[name], reading(client)["entry_versions"][part][0]),
        write,
        lambda: {"before": entry()},
    )


def summary(client):
    return correction(client, "basics", "summary")


def work_entry(client):
    return correction(client, "work", "name")


def wording(client):
    upload(client)
    version = evolve(client)
    line_id = version["lines"][1]["id"]
    url = f"{address(version)}/changes/{line_id}"

    def read():
        now = reload(client, version)
        return now["lines"][1]["text"], now["wording_versions"][line_id]

    return Place(
        read, lambda text, more: client.put(url, json={"accepted": True, "text": text} | more)
    )


def heading(client):
    upload(client)
    url = address(evolve(client))
    return Place(
        field(client, url, "badge_heading", "options_version", lambda reply: reply["options"]),
        lambda text, more: client.put(f"{url}/options", json={"badge_heading": text} | more),
    )


PLACES = [
    draft, notes, details_in_the_tracker, posting_details, target_details, preferences, summary,
    work_entry, wording, heading,
]  # fmt: skip


@pytest.mark.parametrize("make", PLACES)
def test_a_stale_save_gets_the_stored_copy_and_overwrites_only_when_it_names_it(student, make):
    place = make(student)
    first, second = place.tab(), place.tab()
    ok(first("Alpha"))
    after_first = ok(student.get("/api/export"))["events"]
    ok(first("Alpha"))
    assert ok(student.get("/api/export"))["events"] == after_first

    refused = second("Beta")
    assert refused.status_code == 409
    assert refused.headers["content-type"] == "application/problem+json"
    problem = refused.json()
    assert "Alpha" in json.dumps(problem["stored"]) and "another tab" in problem["detail"]
    assert place.read() == ("Alpha", problem["stored_version"])

    ok(second("Beta", version=problem["stored_version"]))
    assert place.read()[0] == "Beta"
    ok(place.tab()("Gamma"))
    ok(first("Delta", version=None))
    assert place.read()[0] == "Delta"
    assert problem["stored_version"] not in student.get("/api/export").text


@pytest.mark.parametrize("make", [draft, notes])
def test_of_many_saves_from_one_version_exactly_one_wins(student, make):
    place = make(student)
    tab, texts = place.tab(), [f"From tab {number}" for number in range(6)]
    with ThreadPoolExecutor(len(texts)) as pool:
        statuses = [reply.status_code for reply in pool.map(tab, texts)]
    assert sorted(statuses) == [204, 409, 409, 409, 409, 409]
    assert place.read()[0] == texts[statuses.index(204)]


def test_a_draft_names_its_new_version_and_neither_a_run_nor_a_submission_moves_it(student):
    place = draft(student)
    from_nothing = place.tab()
    submit(student, NOTHING_PASSES)
    saved = from_nothing("# one\r\n")
    assert place.read() == ("# one\n", saved.headers["Stepwell-Version"])
    tab = place.tab()
    ok(student.post(f"{PROBLEM}/runs", json={"code": CORRECT}))
    submit(student, CORRECT)
    assert place.read()[0] == "# one\n"
    ok(tab("# two"))
    assert from_nothing("# three").json()["stored"] == "# two"


def test_a_draft_that_is_too_large_is_refused_by_name_and_the_last_one_stays(student):
    place = draft(student)
    ok(place.tab()("# small"))
    refused = place.tab()("#" * (limits.CODE_BYTES + 1))
    assert (refused.status_code, "64 KB" in refused.json()["detail"]) == (413, True)
    assert "stored" not in refused.json() and place.read()[0] == "# small"


def test_a_change_of_status_makes_no_notes_stale_and_unseen_notes_are_not_deleted(student):
    place = notes(student)
    tab, (_, old) = place.tab(), place.read()
    url = f"/api/applications/{ok(student.get('/api/applications'))[0]['listing_id']}"
    ok(student.patch(url, json={"status": "applied"}))
    ok(tab("Ask Priya"))
    assert student.delete(url, params={"version": old}).json()["stored"]["notes"] == "Ask Priya"
    ok(student.delete(url, params={"version": place.read()[1]}))
    assert ok(student.get("/api/applications")) == []


def test_only_a_change_to_the_same_entry_makes_a_correction_stale(student):
    tab = summary(student).tab()
    edit(student, "work", name="Neem Labs")
    save(student, "profiles", after={"network": "GitHub", "url": "https://github.com/asha"})
    ok(tab("Still current"))
    assert reading(student)["resume"]["basics"]["profiles"][0]["network"] == "GitHub"


def test_an_entry_that_was_removed_elsewhere_has_no_stored_copy(student):
    tab = work_entry(student).tab()
    review = reading(student)
    removal = {
        "before": review["resume"]["work"][0],
        "version": review["entry_versions"]["work"][0],
    }
    for _ in range(2):
        ok(student.post(f"{URL}/corrections", json={"part": "work"} | removal))
    assert len(reading(student)["corrections"]) == 1
    refused = tab("Neem Labs")
    assert (refused.status_code, refused.json()["stored"]) == (409, None)
