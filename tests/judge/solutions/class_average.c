#include <stdio.h>

int main(void) {
    int papers, mark;
    double total = 0;
    scanf("%d", &papers);
    for (int i = 0; i < papers; i++) {
        scanf("%d", &mark);
        total += mark;
    }
    printf("%.6f\n", total / papers);
    return 0;
}
