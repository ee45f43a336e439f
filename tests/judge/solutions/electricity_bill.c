#include <stdio.h>

int main(void) {
    const int edges[] = {500, 250, 100, 0}, rates[] = {9, 7, 5, 3};
    long long units, cost = 0;
    scanf("%lld", &units);
    for (int slab = 0; slab < 4; slab++) {
        if (units > edges[slab]) {
            cost += (units - edges[slab]) * rates[slab];
            units = edges[slab];
        }
    }
    if (cost > 2800) cost += cost / 10;
    printf("%lld\n", cost + 60);
    return 0;
}
