from fastapi import APIRouter

from stepwell.features.request import AppServices, CurrentStudent
from stepwell.mentor.insights.report import Insights, insights

router = APIRouter(prefix="/api", tags=["mentor"])


@router.get("/insights")
def read_insights(student: CurrentStudent, services: AppServices) -> Insights:
    with services.memories.read(student.id) as memory:
        return insights(memory)
