from stepwell.features.feature import Feature
from stepwell.mentor.insights.routes import router

feature = Feature(router=router)
