from stepwell.career.badges import _moving  # noqa: F401  Importing registers.
from stepwell.career.badges.issuing import ForgetBadges
from stepwell.career.badges.routes import router
from stepwell.features.feature import Feature

feature = Feature(
    router=router, connect=lambda services: services.memories.watchers.append(ForgetBadges())
)
