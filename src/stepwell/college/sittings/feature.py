from stepwell.college.sittings.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router)
