#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int count, limit, weight, value;
    scanf("%d %d", &count, &limit);
    long long *best = calloc(limit + 1, sizeof *best);
    while (count--) {
        scanf("%d %d", &weight, &value);
        for (int room = limit; room >= weight; room--)
            if (best[room - weight] + value > best[room]) best[room] = best[room - weight] + value;
    }
    printf("%lld\n", best[limit]);
    free(best);
    return 0;
}
