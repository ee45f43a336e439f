#include <limits.h>
#include <stdio.h>

int main(void) {
    int cities, days, reading;
    scanf("%d", &cities);
    while (cities--) {
        int low = INT_MAX, high = INT_MIN;
        for (scanf("%d", &days); days; days--) {
            scanf("%d", &reading);
            if (reading < low) low = reading;
            if (reading > high) high = reading;
        }
        printf("%lld\n", (long long)high - low);
    }
    return 0;
}
