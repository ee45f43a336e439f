#include <stdbool.h>
#include <stdio.h>

#define TOP 50000

bool crossed[TOP + 1];
int up_to[TOP + 1];

int main(void) {
    int questions, low, high;
    for (int n = 2; n <= TOP; n++) {
        up_to[n] = up_to[n - 1] + !crossed[n];
        if (!crossed[n])
            for (long long multiple = 1LL * n * n; multiple <= TOP; multiple += n) crossed[multiple] = true;
    }
    scanf("%d", &questions);
    while (questions--) {
        scanf("%d %d", &low, &high);
        printf("%d\n", up_to[high] - up_to[low - 1]);
    }
    return 0;
}
