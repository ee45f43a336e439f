def rest_day_plans(days):
    plans = []

    def extend(plan):
        if len(plan) == days:
            plans.append(plan)
            return
        extend(plan + "R")
        if "G" not in plan:
            extend(plan + "G")

    extend("")
    return plans
