from stepwell.career.jobs.preferences import save_preferences
from stepwell.career.jobs.search.queries import JobQueries, background_of, write_queries
from stepwell.career.jobs.sources.enabled import web_source
from stepwell.features._transactions import writes
from stepwell.features.services import Services


class WebQueries(JobQueries):
    web_search_on: bool


keep_preferences = writes(save_preferences)


def web_queries(services: Services, student_id: str) -> WebQueries:
    with services.memories.read(student_id) as memory:
        background = background_of(memory)
    written = write_queries(services, student_id, background)
    return WebQueries(**dict(written), web_search_on=web_source(services.settings) is not None)
