from stepwell.career.bullets.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router)
