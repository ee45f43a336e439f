#include <stdio.h>

char tiles[1000001];
int counts[128];

int main(void) {
    scanf("%s", tiles);
    for (char *tile = tiles; *tile; tile++) counts[*tile]++;
    for (char *tile = tiles; *tile; tile++) {
        if (counts[*tile] == 1) {
            printf("%c\n", *tile);
            return 0;
        }
    }
    printf("-1\n");
    return 0;
}
