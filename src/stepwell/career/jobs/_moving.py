"""Web results come from a file as they come from a search: cleaned, and then read here."""

from stepwell.career.jobs.listing import Listing
from stepwell.career.jobs.search.status import JobSourceStatus
from stepwell.career.jobs.stored import columns_of
from stepwell.career.jobs.tables import LastSearch, WebListing
from stepwell.memory._moving import Arrival, checks_imports


@checks_imports
def admit_searches(arrival: Arrival) -> None:
    for values in arrival.rows[WebListing]:
        values |= columns_of(Listing.model_validate(values["facts"] | {"text": values["text"]}))
    for values in arrival.rows[LastSearch]:
        if status := values.get("web_status"):
            values["web_status"] = JobSourceStatus.model_validate(status).model_dump()
