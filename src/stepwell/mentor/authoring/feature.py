from stepwell.features.feature import Feature
from stepwell.mentor.authoring.routes import router

feature = Feature(router=router)
