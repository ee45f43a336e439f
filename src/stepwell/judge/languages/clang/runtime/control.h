// What a running program shares with the host. _runner.py reads the same layout.
#pragma once
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// In the order of Stop in _report.py.
enum stop {
    STOP_NONE,
    STOP_EXIT,
    STOP_ABORT,
    STOP_ASSERTION,
    STOP_THROW,
    STOP_INDEX,
    STOP_LIBRARY_CHECK,
    STOP_NULL,
    STOP_OVERFLOW,
    STOP_SHIFT,
    STOP_DIVISION,
    STOP_NO_RETURN,
    STOP_MEMORY,
    STOP_ANSWER_FLOOD,
    STOP_PRINT_FLOOD,
    STOP_UNAVAILABLE,
    STOP_CYCLE,
    STOP_OVERRUN,
};

struct control {
    // Set by the host.
    uint32_t input_size, answer_limit, printed_limit, stop_at_throw;
    // Set by the program.
    char *input, *answer, *printed;
    uint32_t answer_size, printed_size, wanted_file, throw_in_flight, stop, line;
    int64_t left, right;
    char text[400];
};

extern struct control __stepwell_control;
extern int __stepwell_prints_are_answer;

// Just above main's frame, where a buffer that scanf or strcpy overruns leaves its trace.
#define CANARY 0x5AC3E1F0A5D2B487
extern volatile uint64_t *__stepwell_canary;

// The three steps of a run, whose fuel the host counts apart.
void __stepwell_read(void);
void __stepwell_call(void);
void __stepwell_write(void);

void __stepwell_answer(const char *text, size_t size);
void __stepwell_say(const char *text);
__attribute__((noreturn)) void __stepwell_stop(enum stop why, const char *text);

#ifdef __cplusplus
}
#endif
