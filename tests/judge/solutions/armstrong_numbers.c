#include <math.h>
#include <stdio.h>

int main(void) {
    int low, high, found = 0;
    scanf("%d %d", &low, &high);
    for (int number = low; number <= high; number++) {
        int digits = 0;
        long total = 0;
        for (int rest = number; rest; rest /= 10) digits++;
        for (int rest = number; rest; rest /= 10) total += lround(pow(rest % 10, digits));
        if (total == number) printf(found++ ? " %d" : "%d", number);
    }
    puts(found ? "" : "-1");
    return 0;
}
