from stepwell.career.kit.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router)
