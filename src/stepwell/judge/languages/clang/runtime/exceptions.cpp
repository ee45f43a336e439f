// C++ exceptions. The libc++abi that comes with the compiler was built without them.
#include <cstdarg>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <stdexcept>
#include <typeinfo>

#include "control.h"

// libc++abi makes every type_info one of these, and keeps the class to itself.
namespace __cxxabiv1 {
class __shim_type_info : public std::type_info {
public:
    virtual void noop1() const, noop2() const;
    virtual bool can_catch(const __shim_type_info* thrown, void*& adjusted) const = 0;
};
}

// The tag that marks a WebAssembly exception as C++'s.
asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:");

// Filled in and read by the code that clang writes for a `catch`.
struct LandingPad {
    uintptr_t index;
    const uint8_t* table;
    uintptr_t selector;
} __wasm_lpad_context;

namespace {
using Type = __cxxabiv1::__shim_type_info;
// In WebAssembly a destructor returns its object.
using Destructor = void* (*)(void*);

struct alignas(16) Header {
    const Type* type;
    Destructor destroy;
    void* adjusted;
    int owners;
};

struct Handling {
    Header* exception;
    Handling* outer;
};

Handling* handling;
uint32_t throws, in_flight;

Header* header_of(void* object) { return static_cast<Header*>(object) - 1; }

void* caught_as(const std::type_info& wanted, Header* exception, bool& matches) {
    void* adjusted = exception + 1;
    matches = static_cast<const Type&>(wanted).can_catch(exception->type, adjusted);
    return adjusted;
}

// Nobody knows yet whether it will be caught. If it is not, the host runs the input again and
// stops at this throw, while the calls that led to it are still there to give its line.
[[noreturn]] void raise(Header* exception) {
    __stepwell_control.throw_in_flight = ++throws;
    if (throws == __stepwell_control.stop_at_throw) {
        bool is_standard;
        auto standard = static_cast<std::exception*>(caught_as(typeid(std::exception), exception, is_standard));
        __stepwell_say(exception->type->name());
        __stepwell_say(" ");
        __stepwell_stop(STOP_THROW, is_standard ? standard->what() : "");
    }
    exception->owners++;
    in_flight++;
    __builtin_wasm_throw(0, exception);
}

intptr_t read_number(const uint8_t*& at, bool is_signed = false) {
    uintptr_t number = 0, shift = 0;
    do {
        number |= uintptr_t(*at & 127) << shift;
        shift += 7;
    } while (*at++ & 128);
    return is_signed && at[-1] & 64 ? number | ~uintptr_t(0) << shift : number;
}
}

extern "C" {
// Finds the `catch` clause that takes the exception, in the function's table of them.
int _Unwind_CallPersonality(Header* exception) {
    constexpr uint8_t omitted = 0xff;
    __wasm_lpad_context.selector = 0;
    const uint8_t* at = __wasm_lpad_context.table + 1;
    if (*at++ == omitted) return 0;
    intptr_t distance = read_number(at);
    const uint8_t* types_end = at++ + distance;
    distance = read_number(at);
    const uint8_t* actions = at + distance;
    intptr_t action = 0;
    for (uintptr_t site = 0; site <= __wasm_lpad_context.index; site++) {
        read_number(at);
        action = read_number(at);
    }
    for (at = actions + action - 1; action; at += action) {
        if (intptr_t clause = read_number(at, true); clause > 0) {
            const std::type_info* wanted;
            std::memcpy(&wanted, types_end - clause * sizeof wanted, sizeof wanted);
            bool matches = true;
            if (wanted) exception->adjusted = caught_as(*wanted, exception, matches);
            if (matches) return __wasm_lpad_context.selector = clause, 0;
        }
        const uint8_t* link = at;
        action = read_number(link, true);
    }
    return 0;
}

void* __cxa_allocate_exception(size_t size) noexcept {
    return new (std::malloc(sizeof(Header) + size)) Header{} + 1;
}

void __cxa_free_exception(void* object) noexcept { std::free(header_of(object)); }

__cxxabiv1::__cxa_exception* __cxa_init_primary_exception(void* object, std::type_info* type, Destructor destroy) noexcept {
    *header_of(object) = {static_cast<Type*>(type), destroy, object, 0};
    return reinterpret_cast<__cxxabiv1::__cxa_exception*>(header_of(object));
}

void __cxa_throw(void* object, std::type_info* type, Destructor destroy) {
    ::__cxa_init_primary_exception(object, type, destroy);
    raise(header_of(object));
}

void __cxa_increment_exception_refcount(void* object) noexcept {
    if (object) header_of(object)->owners++;
}

void __cxa_decrement_exception_refcount(void* object) noexcept {
    if (!object || --header_of(object)->owners) return;
    if (Destructor destroy = header_of(object)->destroy) destroy(object);
    __cxa_free_exception(object);
}

void* __cxa_get_exception_ptr(void* exception) noexcept { return static_cast<Header*>(exception)->adjusted; }

void* __cxa_begin_catch(void* exception) noexcept {
    handling = new Handling{static_cast<Header*>(exception), handling};
    in_flight--;
    __stepwell_control.throw_in_flight = 0;
    return handling->exception->adjusted;
}

void __cxa_end_catch() {
    Handling ended = *handling;
    delete handling;
    handling = ended.outer;
    __cxa_decrement_exception_refcount(ended.exception + 1);
}

void __cxa_rethrow() {
    if (!handling) std::abort();
    raise(handling->exception);
}

void* __cxa_current_primary_exception() noexcept {
    void* object = handling ? handling->exception + 1 : nullptr;
    __cxa_increment_exception_refcount(object);
    return object;
}

void __cxa_rethrow_primary_exception(void* object) {
    if (object) raise(header_of(object));
}

unsigned __cxa_uncaught_exceptions() noexcept { return in_flight; }
bool __cxa_uncaught_exception() noexcept { return in_flight; }

void __cxa_bad_cast() { throw std::bad_cast(); }
void __cxa_bad_typeid() { throw std::bad_typeid(); }
void __cxa_throw_bad_array_new_length() { throw std::bad_array_new_length(); }
}

// Where the compiled half of libc++ would throw, it calls std::__libcpp_verbose_abort with
// "out_of_range was thrown in -fno-exceptions mode with message %s". This takes its place under
// another name, because the header declares that one noexcept.
void throw_for_library(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");
void throw_for_library(const char* format, ...) {
    auto names = [format](const char* type) { return !std::strncmp(format, type, std::strlen(type)); };
    va_list arguments;
    va_start(arguments, format);
    if (std::strstr(format, "%i")) va_arg(arguments, int);
    const char* message = std::strstr(format, "%s") ? va_arg(arguments, const char*) : format;
    va_end(arguments);
    if (names("out_of_range")) throw std::out_of_range(message);
    if (names("invalid_argument")) throw std::invalid_argument(message);
    if (names("length_error")) throw std::length_error(message);
    if (names("overflow_error")) throw std::overflow_error(message);
    if (names("bad_alloc")) throw std::bad_alloc();
    if (names("bad_array_new_length")) throw std::bad_array_new_length();
    if (names("bad_cast")) throw std::bad_cast();
    if (std::strstr(format, " was thrown ")) throw std::runtime_error(message);
    __stepwell_stop(STOP_LIBRARY_CHECK, message);
}
