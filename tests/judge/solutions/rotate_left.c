#include <stdio.h>

int main(void) {
    int count;
    long long seconds;
    scanf("%d %lld", &count, &seconds);
    int tags[count];
    for (int i = 0; i < count; i++) scanf("%d", &tags[i]);
    for (int i = 0; i < count; i++) printf("%d ", tags[(i + seconds) % count]);
    return 0;
}
