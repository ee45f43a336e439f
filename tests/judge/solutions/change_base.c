#include <stdio.h>
#include <stdlib.h>

void write(unsigned long long value, int base) {
    if (value >= base) write(value / base, base);
    putchar("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[value % base]);
}

int main(void) {
    int from, to;
    char digits[100];
    scanf("%d %d %99s", &from, &to, digits);
    write(strtoull(digits, NULL, from), to);
    printf("\n");
    return 0;
}
