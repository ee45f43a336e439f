#include <stdio.h>

int main() {
    int n, i;
    long price, total = 0;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%ld", &price);
        total += price;
    }
    printf("%ld\n", total);
    return 0;
}
