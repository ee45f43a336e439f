from stepwell.college.cohorts._managing import CloseOrphans
from stepwell.college.cohorts.routes import router
from stepwell.features.feature import Feature

feature = Feature(
    router=router, connect=lambda services: services.memories.watchers.append(CloseOrphans())
)
