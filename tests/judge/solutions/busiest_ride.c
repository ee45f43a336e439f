#include <stdio.h>

int main(void) {
    long long off, on, aboard = 0, most = 0;
    int stops = 0;
    while (scanf("%lld %lld", &off, &on) == 2) {
        stops++;
        aboard += on - off;
        if (aboard > most) most = aboard;
    }
    printf("%d %lld\n", stops, most);
}
