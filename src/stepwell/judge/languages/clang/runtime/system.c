// The system calls of the C library, answered inside the module so that it needs no imports.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <wasi/api.h>

#include "control.h"

#define WASI(name) int32_t __imported_wasi_snapshot_preview1_##name
#define PAGE 65536
#define SECOND 1000000000ULL

struct control __stepwell_control;
int __stepwell_prints_are_answer;

static struct control *const control = &__stepwell_control;
static char answer[ANSWER_BYTES], printed[PRINTED_BYTES];
static size_t input_read, text_size;

void __wasm_call_ctors(void);
void __wasi_init_tp(void);

void __stepwell_say(const char *text) {
    while (*text && text_size < sizeof control->text - 1) control->text[text_size++] = *text++;
}

volatile uint64_t *__stepwell_canary;

void __stepwell_stop(enum stop why, const char *text) {
    if (__stepwell_canary && *__stepwell_canary != CANARY) why = STOP_OVERRUN, control->line = 0;
    control->stop = why;
    __stepwell_say(text);
    __builtin_trap();
}

void __stepwell_answer(const char *text, size_t size) {
    if (size > control->answer_limit - control->answer_size) __stepwell_stop(STOP_ANSWER_FLOOD, "");
    __builtin_memcpy(answer + control->answer_size, text, size);
    control->answer_size += size;
}

static void print(const char *text, size_t size) {
    if (!control->printed_limit) return;
    size_t before = control->printed_size, room = before < sizeof printed ? sizeof printed - before : 0;
    if (room) __builtin_memcpy(printed + before, text, size < room ? size : room);
    control->printed_size += size;
    if (control->printed_size > control->printed_limit) __stepwell_stop(STOP_PRINT_FLOOD, "");
}

// Memory that runs out ends the run, as few programs check what malloc gives.
void *sbrk(intptr_t bytes) {
    size_t before = __builtin_wasm_memory_grow(0, ((size_t)bytes + PAGE - 1) / PAGE);
    if (before == SIZE_MAX) __stepwell_stop(STOP_MEMORY, "");
    return (void *)(before * PAGE);
}

__attribute__((export_name("control"))) struct control *__stepwell_open(size_t input_size) {
    control->input_size = input_size;
    control->input = sbrk(input_size + 1);
    control->answer = answer;
    control->printed = printed;
    return control;
}

__attribute__((export_name("step"))) void __stepwell_step(int step) {
    if (step == 0) {
        __wasi_init_tp();
        __wasm_call_ctors();
        __stepwell_read();
    } else if (step == 1) {
        __stepwell_call();
    } else {
        __stepwell_write();
    }
}

WASI(fd_write)(int fd, const __wasi_ciovec_t *parts, size_t count, size_t *written) {
    if (fd != 1 && fd != 2) return __WASI_ERRNO_BADF;
    for (*written = 0; count--; *written += parts++->buf_len) {
        if (fd == 1 && __stepwell_prints_are_answer)
            __stepwell_answer((const char *)parts->buf, parts->buf_len);
        else
            print((const char *)parts->buf, parts->buf_len);
    }
    return 0;
}

WASI(fd_read)(int fd, const __wasi_iovec_t *parts, size_t count, size_t *taken) {
    if (fd != 0) return __WASI_ERRNO_BADF;
    for (*taken = 0; count--; parts++) {
        size_t left = control->input_size - input_read;
        size_t size = left < parts->buf_len ? left : parts->buf_len;
        __builtin_memcpy(parts->buf, control->input + input_read, size);
        input_read += size;
        *taken += size;
    }
    return 0;
}

// Input is a file, so that fflush(stdin) loses none of it.
WASI(fd_seek)(int fd, int64_t offset, int whence, uint64_t *position) {
    if (fd != 0) return __WASI_ERRNO_SPIPE;
    if (whence == __WASI_WHENCE_CUR) offset += input_read;
    if (whence == __WASI_WHENCE_END) offset += control->input_size;
    if (offset < 0 || offset > control->input_size) return __WASI_ERRNO_INVAL;
    *position = input_read = offset;
    return 0;
}

WASI(fd_fdstat_get)(int fd, __wasi_fdstat_t *status) {
    *status = (__wasi_fdstat_t){.fs_filetype = __WASI_FILETYPE_REGULAR_FILE};
    return fd >= 0 && fd <= 2 ? 0 : __WASI_ERRNO_BADF;
}

// Asked at the first use of a path. Opening then fails, as `if (fopen(...))` expects.
WASI(fd_prestat_get)(int fd, void *folder) {
    control->wanted_file = 1;
    return __WASI_ERRNO_BADF;
}

WASI(fd_close)(int fd) { return 0; }
WASI(sched_yield)(void) { return 0; }

WASI(environ_sizes_get)(size_t *count, size_t *bytes) { return *count = *bytes = 0; }
WASI(environ_get)(char **variables, char *text) { return 0; }

WASI(args_sizes_get)(size_t *count, size_t *bytes) {
    *count = *bytes = 1;
    return 0;
}

WASI(args_get)(char **arguments, char *text) {
    arguments[0] = "solution";
    return 0;
}

// Time passes only when it is looked at, so a loop that waits for it still ends.
static uint64_t elapsed(void) {
    static uint64_t nanoseconds;
    return nanoseconds += SECOND / 1000;
}

WASI(clock_time_get)(int clock, int64_t precision, uint64_t *time) {
    *time = 1700000000 * SECOND + elapsed();
    return 0;
}

__attribute__((weak)) clock_t clock(void) { return elapsed(); }

WASI(poll_oneoff)(const __wasi_subscription_t *awaited, __wasi_event_t *events, size_t count, size_t *done) {
    for (*done = 0; *done < count; ++*done)
        events[*done] = (__wasi_event_t){.userdata = awaited[*done].userdata, .type = awaited[*done].u.tag};
    return 0;
}

WASI(random_get)(uint8_t *bytes, size_t count) {
    static uint64_t state = 1;
    while (count--) *bytes++ = (state = state * 6364136223846793005ULL + 1442695040888963407ULL) >> 56;
    return 0;
}

void __imported_wasi_snapshot_preview1_proc_exit(int status) {
    control->left = status;
    __stepwell_stop(STOP_EXIT, "");
}
