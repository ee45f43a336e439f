// Parts of the C library that it lacks, or that should act as they do under gcc on Linux.
// Each is weak, as a student may write a function of the same name.
#include <stdio.h>
#include <stdlib.h>

#include "control.h"

#define WEAK __attribute__((weak))

WEAK void abort(void) { __stepwell_stop(STOP_ABORT, ""); }

WEAK void __assert_fail(const char *condition, const char *file, int line, const char *function) {
    __stepwell_stop(STOP_ASSERTION, condition);
}

WEAK char *gets(char *line) {
    int next = getchar();
    if (next == EOF) return NULL;
    char *end = line;
    for (; next != EOF && next != '\n'; next = getchar()) *end++ = next;
    *end = 0;
    return line;
}

WEAK FILE *freopen(const char *path, const char *mode, FILE *stream) {
    if (path && stream != stderr) __stepwell_stop(STOP_UNAVAILABLE, "freopen");
    return stream;
}

// As if there were no such command: system("pause") and system("cls") do no harm.
WEAK int system(const char *command) { return command ? -1 : 0; }

WEAK int pthread_create(void *thread, const void *options, void *(*start)(void *), void *argument) {
    __stepwell_stop(STOP_UNAVAILABLE, "thread");
}

typedef int (*comparison)(const void *, const void *);

static void merge_sort(char *items, size_t count, size_t size, comparison compare, char *spare) {
    if (count < 2) return;
    char *middle = items + count / 2 * size, *end = items + count * size;
    merge_sort(items, count / 2, size, compare, spare);
    merge_sort(middle, count - count / 2, size, compare, spare);
    char *left = items, *right = middle, *merged = spare;
    while (left < middle) {
        char **from = right < end && compare(left, right) > 0 ? &right : &left;
        __builtin_memcpy(merged, *from, size);
        *from += size;
        merged += size;
    }
    __builtin_memcpy(items, spare, merged - spare);
}

// Programs come to rely on glibc's, which keeps ties in order and bears `return a > b`.
WEAK void qsort(void *items, size_t count, size_t size, comparison compare) {
    char *spare = malloc(count * size);
    if (!spare) __stepwell_stop(STOP_MEMORY, "");
    merge_sort(items, count, size, compare, spare);
    free(spare);
}
