#include <stdio.h>

int main(void) {
    int rows;
    scanf("%d", &rows);
    for (int row = 1; row <= rows; row++) {
        printf("%*s", rows - row, "");
        for (int star = 1; star < 2 * row; star++) putchar('*');
        putchar('\n');
    }
    return 0;
}
