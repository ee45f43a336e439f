from stepwell.features.feature import Feature
from stepwell.student.account.routes import router

feature = Feature(router=router)
