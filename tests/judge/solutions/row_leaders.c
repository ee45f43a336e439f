#include <stdio.h>

int main(void) {
    int count, score, kept = 0;
    scanf("%d", &count);
    int leaders[count];
    while (count--) {
        scanf("%d", &score);
        while (kept && leaders[kept - 1] <= score) kept--;
        leaders[kept++] = score;
    }
    for (int i = 0; i < kept; i++) printf("%d ", leaders[i]);
    return 0;
}
