#include <stdio.h>

void main() {
    long long number, zeros = 0;
    scanf("%lld", &number);
    while (number /= 5) zeros += number;
    printf("%lld\n", zeros);
}
