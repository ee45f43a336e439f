def rest_day_plans(days):
    plans = []

    def extend(plan):
        if len(plan) == days:
            plans.append(plan)
            return
        extend(plan + "R")
        if plan[-1] != "G":
            extend(plan + "G")

    extend("")
    return plans
