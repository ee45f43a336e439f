from stepwell.college.assignments._doing import AssignmentCoach
from stepwell.college.assignments.routes import router
from stepwell.features.feature import Feature

feature = Feature(router=router, coach=AssignmentCoach)
