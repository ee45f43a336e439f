from stepwell.college.drives.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router)
