from stepwell.career.reading import _forgetting  # noqa: F401  Importing registers.
from stepwell.career.reading.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router)
