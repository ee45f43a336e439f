// What clang's -fsanitize checks call. The structures are those that clang lays down for them.
#include "control.h"

struct place {
    const char *file;
    uint32_t line, column;
};
struct type {
    uint16_t kind, info;
    char name[];
};
struct check {
    struct place place;
    const struct type *first, *second;
};

static int bits(const struct type *type) { return 1 << (type->info >> 1); }

// A value that is wider than a pointer is passed by its address.
static int64_t value(const struct type *type, uintptr_t passed) {
    if (bits(type) > 32) return *(int64_t *)passed;
    int unused = 64 - bits(type);
    return type->info & 1 ? (int64_t)((uint64_t)passed << unused) >> unused : (int64_t)passed;
}

static _Noreturn void stop_at(const struct place *place, enum stop why, const char *text) {
    // In a library's header, the host finds the student's line from the calls that led there.
    if (place->file && !__builtin_strncmp(place->file, "/solution.", 10)) __stepwell_control.line = place->line;
    __stepwell_stop(why, text);
}

static _Noreturn void overflow(const struct check *check, uintptr_t left, const char *sign, uintptr_t right) {
    __stepwell_control.left = value(check->first, left);
    __stepwell_control.right = value(check->first, right);
    __stepwell_say(sign);
    __stepwell_say(bits(check->first) == 32 ? " 32 " : bits(check->first) == 64 ? " 64 " : " 128 ");
    stop_at(&check->place, STOP_OVERFLOW, check->first->name);
}

void __ubsan_handle_add_overflow_abort(const struct check *check, uintptr_t left, uintptr_t right) {
    overflow(check, left, "+", right);
}

void __ubsan_handle_sub_overflow_abort(const struct check *check, uintptr_t left, uintptr_t right) {
    overflow(check, left, "-", right);
}

void __ubsan_handle_mul_overflow_abort(const struct check *check, uintptr_t left, uintptr_t right) {
    overflow(check, left, "*", right);
}

void __ubsan_handle_negate_overflow_abort(const struct check *check, uintptr_t operand) {
    overflow(check, operand, "negate", operand);
}

void __ubsan_handle_divrem_overflow_abort(const struct check *check, uintptr_t left, uintptr_t right) {
    if (value(check->first, right)) overflow(check, left, "/", right);
    stop_at(&check->place, STOP_DIVISION, "");
}

void __ubsan_handle_shift_out_of_bounds_abort(const struct check *check, uintptr_t left, uintptr_t right) {
    __stepwell_control.left = bits(check->first);
    __stepwell_control.right = value(check->second, right);
    stop_at(&check->place, STOP_SHIFT, check->first->name);
}

void __ubsan_handle_out_of_bounds_abort(const struct check *check, uintptr_t index) {
    __stepwell_control.left = value(check->second, index);
    __stepwell_control.right = -1;
    stop_at(&check->place, STOP_INDEX, check->first->name);
}

void __ubsan_handle_type_mismatch_v1_abort(const struct check *check, uintptr_t pointer) {
    stop_at(&check->place, STOP_NULL, check->first->name);
}

void __ubsan_handle_missing_return(const struct place *place) { stop_at(place, STOP_NO_RETURN, ""); }

// C has no such check, so _repairs.py puts this call in.
void __stepwell_no_return(int line) {
    __stepwell_control.line = line;
    __stepwell_stop(STOP_NO_RETURN, "");
}

// These two are called by libc++'s headers.
void __stepwell_bad_index(const char *container, size_t index, size_t size) {
    __stepwell_control.left = (ptrdiff_t)index;
    __stepwell_control.right = size;
    __stepwell_stop(STOP_INDEX, container);
}

void __stepwell_failed_check(const char *message) { __stepwell_stop(STOP_LIBRARY_CHECK, message); }
