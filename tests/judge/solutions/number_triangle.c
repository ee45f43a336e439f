#include <stdio.h>

int main(void) {
    int rows;
    long long seat;
    scanf("%d %lld", &rows, &seat);
    for (int row = 1; row <= rows; row++)
        for (int place = 1; place <= row; place++) printf("%lld%c", seat++, place < row ? ' ' : '\n');
    return 0;
}
