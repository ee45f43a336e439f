import stepwell.mentor.submissions.projections  # noqa: F401  (importing it subscribes to events)
from stepwell.features.feature import Feature
from stepwell.mentor.submissions.routes import router

feature = Feature(router=router)
