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
    int status = __main_void();
    if (status) exit(status);
    __wasm_call_dtors();
}

void __stepwell_write(void) {}
