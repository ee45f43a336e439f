#include <stdio.h>

int main(void) {
    int rows, columns;
    scanf("%d %d", &rows, &columns);
    int grid[rows][columns];
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++) scanf("%d", &grid[r][c]);
    int top = 0, bottom = rows - 1, left = 0, right = columns - 1;
    while (top <= bottom && left <= right) {
        for (int c = left; c <= right; c++) printf("%d ", grid[top][c]);
        for (int r = top + 1; r <= bottom; r++) printf("%d ", grid[r][right]);
        if (top < bottom && left < right) {
            for (int c = right - 1; c >= left; c--) printf("%d ", grid[bottom][c]);
            for (int r = bottom - 1; r > top; r--) printf("%d ", grid[r][left]);
        }
        top++, bottom--, left++, right--;
    }
    return 0;
}
