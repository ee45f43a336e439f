// A run of a program that reads standard input.
#include <stdlib.h>

#include "control.h"

int __main_void(void);
void __wasm_call_dtors(void);

// Before the constructor of any global, which may print.
__attribute__((constructor(1))) static void take_prints_as_answer(void) {
    __stepwell_prints_are_answer = 1;
}

void __stepwell_read(void) {}

void __stepwell_call(void) {
    // The rest is room for an overrun, which would otherwise reach the library's own data.
    volatile uint64_t above_main[16 * 1024];
    above_main[0] = CANARY;
    __stepwell_canary = above_main;
    int status = __main_void();
    if (above_main[0] != CANARY) __stepwell_stop(STOP_OVERRUN, "");
    if (status) exit(status);
    __wasm_call_dtors();
    __stepwell_canary = 0;
}

void __stepwell_write(void) {}
