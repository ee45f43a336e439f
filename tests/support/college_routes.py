"""A sound request for each route of the placement cell, in an order in which all succeed."""

from fastapi.routing import iter_route_contexts

from stepwell.server.app import create_api
from tests.support.college import NOTICE, ROSTER

_C = "/api/cohorts/{cohort_id}"
_DRIVE, _WORK = f"{_C}/drives/{{drive_id}}", f"{_C}/assignments/{{assignment_id}}"
_ROOM = f"{_C}/sittings/{{sitting_id}}"
_HER = {"params": {"username": "asha"}}
_DETAILS = {"company": "Kite", "title": "Intern", "description": NOTICE, "date": "IN_A_WEEK"}

STAFF_CASES = {
    "GET /api/cohorts": {},
    "POST /api/cohorts": {"json": {"name": "Another"}},
    f"GET {_C}": {},
    f"GET {_C}/students": {},
    f"GET {_C}/students.csv": {},
    f"GET {_C}/students.xlsx": {},
    f"GET {_C}/student": _HER,
    f"GET {_C}/claims": {},
    f"GET {_C}/report": {},
    f"PATCH {_C}": {"json": {"name": "Renamed"}},
    f"PATCH {_C}/student": _HER | {"json": {"roll": "007"}},
    f"POST {_C}/staff": {"json": {"username": "elsewhere"}},
    f"DELETE {_C}/staff": {"params": {"username": "elsewhere"}},
    f"POST {_C}/roster": {"files": {"file": ["list", ROSTER], "options": [None, '{"apply":true}']}},
    f"POST {_C}/drive-readings": {"json": {"description": NOTICE}},
    f"GET {_C}/drives": {},
    f"POST {_C}/drives": {"json": _DETAILS},
    f"GET {_DRIVE}": {},
    f"PUT {_DRIVE}": {"json": _DETAILS | {"company": "Lamp"}},
    f"GET {_DRIVE}/applicants.zip": {},
    f"GET {_DRIVE}/resume": _HER,
    f"POST {_DRIVE}/results": {
        "files": {"file": ["list", "Roll\n007"], "options": [None, '{"round":"HR","apply":true}']}
    },
    f"DELETE {_DRIVE}/results": {"params": {"round": "HR"}},
    f"POST {_DRIVE}/offers": {"json": {"username": "asha", "pay": 3}},
    f"DELETE {_DRIVE}/offers": _HER,
    f"DELETE {_DRIVE}": {},
    f"GET {_C}/assignments": {},
    f"POST {_C}/assignments": {"json": {"kind": "aptitude", "due": "IN_A_WEEK"}},
    f"GET {_WORK}": {},
    f"PATCH {_WORK}": {"json": {"due": "IN_A_WEEK"}},
    f"DELETE {_WORK}": {},
    f"GET {_C}/sittings": {},
    f"POST {_C}/sittings": {
        "files": {"options": [None, '{"skill":"Git","room":"A","institution":"B"}']}
    },
    f"GET {_ROOM}": {},
    f"POST {_ROOM}/time": {"json": {"minutes": 5, "username": "asha"}},
    f"POST {_ROOM}/voidings": {"json": {"username": "asha", "reason": "Late"}},
    f"POST {_ROOM}/close": {},
    f"DELETE {_ROOM}": {},
    f"DELETE {_C}/student": _HER,
    f"DELETE {_C}": {},
}
# Those with no id in the path find their cohort by a code, and have tests of their own.
STUDENT_CASES = {
    "GET /api/college": {},
    "GET /api/college/views": {},
    "POST /api/college/seats": {},
    "POST /api/membership-previews": {},
    "POST /api/memberships": {},
    "GET /api/memberships/{cohort_id}": {},
    "POST /api/college/assignments/{assignment_id}/paper": {},
    "GET /api/college/drives/{drive_id}/posting": {},
    "POST /api/college/drives/{drive_id}/target": {},
    "PUT /api/college/drives/{drive_id}/application": {"json": {"version_id": ""}},
    "GET /api/college/drives/{drive_id}/application": {},
    "DELETE /api/college/drives/{drive_id}/application": {},
    "DELETE /api/memberships/{cohort_id}": {},
}


def college_routes():
    return {
        f"{method} {route.path}"
        for route in iter_route_contexts(create_api().routes)
        if route.endpoint.__module__.startswith("stepwell.college.")
        for method in route.methods
    }
