from stepwell.features.feature import Feature
from stepwell.mentor.hints.routes import router

feature = Feature(router=router)
