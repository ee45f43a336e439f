// Arguments and results, as they cross between the judge and a function.
#pragma once
#include <stddef.h>

namespace __stepwell {
struct Json {
    bool is_null, is_list;
    long long whole;
    char* text;
    size_t size;
    Json *first, *next;

    double real() const;
};

void write_raw(const char* text);
void write_whole(long long number);
void write_real(double number);
void write_text(const char* text, size_t size);

// Stops the run when a node is reached twice.
struct Visited {
    const void** slots = nullptr;
    size_t capacity = 0, count = 0;

    void add(const void* node);
};

// Its arguments are ready, so that the work of `run` is the student's alone.
struct Call {
    Call* next = nullptr;

    virtual void run() = 0;
    virtual void write() = 0;
};
}

// Written for each problem by cpp/_harness.py.
__stepwell::Call* __stepwell_bind(const __stepwell::Json& input);
