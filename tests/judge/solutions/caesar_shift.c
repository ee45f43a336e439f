#include <ctype.h>
#include <stdio.h>

int main(void) {
    long long shift;
    int c;
    scanf("%lld", &shift);
    shift = (shift % 26 + 26) % 26;
    while (getchar() != '\n') {}
    while ((c = getchar()) != EOF && c != '\n') {
        int first = isupper(c) ? 'A' : 'a';
        putchar(isalpha(c) ? first + (c - first + shift) % 26 : c);
    }
    putchar('\n');
    return 0;
}
