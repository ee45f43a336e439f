from stepwell.career.gaps import _forgetting  # noqa: F401  Importing registers.
from stepwell.career.gaps.analysis import warm_up
from stepwell.career.gaps.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router, warm_up=warm_up)
