from stepwell.features.feature import Feature
from stepwell.mentor.authoring import _forgetting, _moving  # noqa: F401  Importing registers.
from stepwell.mentor.authoring.routes import router

feature = Feature(router=router)
