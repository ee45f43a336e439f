#include <stdio.h>

typedef long long ll;

int main(void) {
    ll base, power, modulus;
    scanf("%lld %lld %lld", &base, &power, &modulus);
    ll result = 1 % modulus;
    for (base %= modulus; power; power >>= 1) {
        if (power & 1) result = result * base % modulus;
        base = base * base % modulus;
    }
    printf("%lld\n", result);
    return 0;
}
