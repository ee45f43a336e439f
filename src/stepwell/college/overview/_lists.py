"""Finds the list that a figure names."""

from collections.abc import Callable

from pydantic import Field

from stepwell import limits
from stepwell.accounts.tables import Student
from stepwell.college._fields import EXPORTS
from stepwell.college.assignments._views import assignment_list
from stepwell.college.cohorts._listing import Form, Listing, Shown, file_of, roster_listing, shown
from stepwell.college.cohorts._members import not_joined
from stepwell.college.cohorts._office import Filter, Office, viewing
from stepwell.college.drives._lists import drive_list
from stepwell.college.drives._report import report_list
from stepwell.college.drives._resumes import file_stem
from stepwell.college.overview._figures import Figures
from stepwell.college.overview._page import NOT_JOINED
from stepwell.college.sittings._watching import sitting_list
from stepwell.features.services import Services


class WantedList(Filter):
    of: str = Field("all", max_length=2 * limits.SHORT_TEXT_CHARS, description="A figure's `of`.")


def _not_joined(office: Office, _name: str, of: Filter) -> Shown:
    entries = (e for e in not_joined(office.session, office.cohort.id) if of.takes(e.record))
    return roster_listing("On the roster, not joined", entries), []


_BY_FIRST_PART: dict[str, Callable[[Office, str, Filter], Shown]] = {
    "drive": drive_list,
    "report": report_list,
    "assignment": assignment_list,
    "sitting": sitting_list,
    NOT_JOINED: _not_joined,
}


def view_list(
    services: Services, staff: Student, cohort_id: str, wanted: WantedList, verb: str = "Viewed"
) -> Listing:
    with viewing(services, staff, cohort_id) as office:
        kind, _, rest = wanted.of.partition(":")
        if kind in _BY_FIRST_PART:
            listing, members = _BY_FIRST_PART[kind](office, rest, wanted)
        else:
            listing, members = shown(Figures(office, wanted).groups, wanted.of)
        office.log(f"{verb} the list “{listing.title}”", members)
        return listing


def export_list(
    services: Services, staff: Student, cohort_id: str, wanted: WantedList, form: Form
) -> tuple[str, bytes]:
    """Its name and its content."""
    services.rate_limit(EXPORTS, staff.id)
    listing = view_list(services, staff, cohort_id, wanted, "Exported")
    return f"{file_stem(listing.title)}.{form}", services.worker(staff.id)(file_of, listing, form)
