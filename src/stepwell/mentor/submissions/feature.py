from stepwell.features.feature import Feature
from stepwell.mentor.submissions import forgetting, projections  # noqa: F401  They subscribe.
from stepwell.mentor.submissions.routes import router

feature = Feature(router=router)
