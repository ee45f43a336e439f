from fastapi import APIRouter

from stepwell.career.jobs import _forgetting, _moving, _renaming  # noqa: F401  Importing registers.
from stepwell.career.jobs.boards import routes as boards
from stepwell.career.jobs.boards.refresh import refresh_boards
from stepwell.career.jobs.postings import routes as postings
from stepwell.career.jobs.search import routes as search
from stepwell.career.jobs.search.results import measure_demand
from stepwell.career.jobs.tracker import routes as tracker
from stepwell.features.feature import Feature

router = APIRouter(prefix="/api", tags=["internships"])
for part in (search, postings, boards, tracker):
    router.include_router(part.router)

feature = Feature(router=router, tasks=[refresh_boards, measure_demand])
