from stepwell.career.home.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router)
