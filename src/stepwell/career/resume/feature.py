from stepwell.career.resume.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router)
