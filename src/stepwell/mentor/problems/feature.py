from stepwell.features.feature import Feature
from stepwell.mentor.problems.routes import router

feature = Feature(router=router, warm_up=lambda services: len(services.problems))
