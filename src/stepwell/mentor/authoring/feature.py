from stepwell.features.feature import Feature
from stepwell.mentor.authoring import forgetting, moving  # noqa: F401  Importing registers.
from stepwell.mentor.authoring.routes import router

feature = Feature(router=router)
