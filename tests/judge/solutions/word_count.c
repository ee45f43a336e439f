#include <ctype.h>
#include <stdio.h>

int main(void) {
    int c, before = ' ', words = 0;
    for (; (c = getchar()) != EOF; before = c) words += isspace(before) && !isspace(c);
    printf("%d\n", words);
    return 0;
}
