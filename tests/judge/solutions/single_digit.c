#include <stdio.h>

main() {
    int c, total = 0;
    while ((c = getchar()) != EOF)
        if (isdigit(c)) total += c - '0';
    printf("%d\n", total ? 1 + (total - 1) % 9 : 0);
}
