from fastapi import APIRouter

from stepwell.features.request import AppServices, CurrentStudent
from stepwell.mentor.insights.report import Insights, insights_for

router = APIRouter(prefix="/api", tags=["mentor"])


@router.get("/insights")
def read_insights(student: CurrentStudent, services: AppServices) -> Insights:
    return insights_for(services, student.id)
