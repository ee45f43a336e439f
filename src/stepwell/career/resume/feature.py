from stepwell.career.resume import _moving  # noqa: F401  Importing registers.
from stepwell.career.resume.forgetting import ForgetInVersions
from stepwell.career.resume.routes import router
from stepwell.features.feature import Feature

feature = Feature(
    router=router, connect=lambda services: services.memories.watchers.append(ForgetInVersions())
)
