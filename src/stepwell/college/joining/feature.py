from stepwell.college.joining.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router)
