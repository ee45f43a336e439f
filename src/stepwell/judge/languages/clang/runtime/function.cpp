// A run of a function or a class: the half of <stepwell/harness.h> that needs no templates.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stepwell/json.h>

#include "control.h"

namespace __stepwell {
namespace {
Call* call;

void put(char letter) { __stepwell_answer(&letter, 1); }

long long whole_number(char*& at) {
    bool negative = *at == '-';
    long long number = 0;
    for (at += negative; *at >= '0' && *at <= '9'; at++) number = number * 10 + (*at - '0');
    return negative ? -number : number;
}

// The text is unescaped where it lies.
void parse_text(char*& at, Json& json) {
    char* end = json.text = ++at;
    for (; *at != '"'; at++) {
        if (*at != '\\') {
            *end++ = *at;
        } else if (*++at == 'u') {
            char digits[] = {at[1], at[2], at[3], at[4], 0};
            *end++ = std::strtol(digits, nullptr, 16);
            at += 4;
        } else {
            const char* escape = std::strchr("b\bf\fn\nr\rt\t", *at);
            *end++ = escape ? escape[1] : *at;
        }
    }
    at++;
    *end = 0;
    json.size = end - json.text;
}

// The input is the judge's own, and so is well formed.
Json* parse(char*& at) {
    auto skip = [&at] {
        while (*at == ' ' || *at == ',' || *at == '\n') at++;
    };
    skip();
    Json* json = new Json{};
    if (*at == '[') {
        json->is_list = true;
        Json** last = &json->first;
        for (at++; skip(), *at != ']'; json->size++) last = &(*last = parse(at))->next;
        at++;
    } else if (*at == '"') {
        parse_text(at, *json);
    } else if (*at == 'n' || *at == 't' || *at == 'f') {
        json->is_null = *at == 'n';
        json->whole = *at == 't';
        at += *at == 'f' ? 5 : 4;
    } else {
        json->text = at;
        json->whole = whole_number(at);
        at += std::strcspn(at, ",] ");
    }
    return json;
}
}

double Json::real() const { return std::strtod(text, nullptr); }

void write_raw(const char* text) { __stepwell_answer(text, std::strlen(text)); }

void write_whole(long long number) {
    char digits[20], *end = digits + sizeof digits, *at = end;
    unsigned long long left = number < 0 ? -(unsigned long long)number : number;
    do *--at = '0' + left % 10;
    while (left /= 10);
    if (number < 0) put('-');
    __stepwell_answer(at, end - at);
}

void write_real(double number) {
    if (number != number) return write_raw("NaN");
    if (__builtin_isinf(number)) return write_raw(number < 0 ? "-Infinity" : "Infinity");
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", number);
    write_raw(digits);
    if (!std::strpbrk(digits, ".e")) write_raw(".0");
}

void write_text(const char* text, size_t size) {
    put('"');
    for (; size--; text++) {
        unsigned char letter = *text;
        if (letter < ' ' || letter == '"' || letter == '\\') {
            write_raw("\\u00");
            put("0123456789abcdef"[letter >> 4]);
            put("0123456789abcdef"[letter & 15]);
        } else {
            put(letter);
        }
    }
    put('"');
}

void Visited::add(const void* node) {
    if (count * 2 >= capacity) {
        Visited larger{new const void*[capacity * 4 + 16](), capacity * 4 + 16};
        for (size_t at = 0; at < capacity; at++)
            if (slots[at]) larger.add(slots[at]);
        delete[] slots;
        *this = larger;
    }
    size_t at = (uintptr_t(node) * 2654435761u >> 4) % capacity;
    for (; slots[at]; at = (at + 1) % capacity)
        if (slots[at] == node) __stepwell_stop(STOP_CYCLE, "");
    slots[at] = node;
    count++;
}
}

// So that what was printed before a fault is not lost in a buffer.
__attribute__((constructor(101))) static void print_at_once() { std::setvbuf(stdout, nullptr, _IONBF, 0); }

void __stepwell_read() {
    char* at = __stepwell_control.input;
    // The arguments are not standard input, which is empty.
    __stepwell_control.input_size = 0;
    __stepwell::call = __stepwell_bind(*__stepwell::parse(at));
}

void __stepwell_call() { __stepwell::call->run(); }

void __stepwell_write() { __stepwell::call->write(); }
