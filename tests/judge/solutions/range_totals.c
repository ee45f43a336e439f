#include <stdio.h>

int main(void) {
    int days, questions, first, last;
    scanf("%d %d", &days, &questions);
    long long totals[days + 1];
    totals[0] = 0;
    for (int day = 1; day <= days; day++) {
        scanf("%lld", &totals[day]);
        totals[day] += totals[day - 1];
    }
    while (questions--) {
        scanf("%d %d", &first, &last);
        printf("%lld\n", totals[last] - totals[first - 1]);
    }
    return 0;
}
