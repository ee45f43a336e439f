// Calls a student's function, or a method, with whichever parameter types they chose.
#pragma once
#include <stepwell/types.h>

namespace __stepwell {
template <class... T> struct Types {};
struct Nobody {};

inline const Json* first_in(const Json* list) { return list->first; }
inline const Json* next_after(const Json* item) { return item->next; }
inline bool is_named(const Json& call, const char* name) { return !std::strcmp(call.first->text, name); }

// Only declared: they name the parameters of a function that is not overloaded.
template <class R, class... P> Types<P...> parameters_of(const void*, R (*)(P...));
template <class R, class C, class... P> Types<P...> parameters_of(const void*, R (C::*)(P...));
template <class R, class C, class... P> Types<P...> parameters_of(const void*, R (C::*)(P...) const);

template <class... Expected, class... Chosen> constexpr bool all_fit(Types<Expected...>, Types<Chosen...>) {
    if constexpr (sizeof...(Expected) != sizeof...(Chosen)) return false;
    else return (Expected::template fits<std::remove_cvref_t<Chosen>> && ...);
}

// An overload, a template or a function with defaults is given the usual types.
template <class Inspect, class... Expected> auto choose_parameters(Types<Expected...> expected) {
    if constexpr (requires { requires all_fit(Types<Expected...>{}, decltype(Inspect{}(nullptr)){}); })
        return decltype(Inspect{}(nullptr)){};
    else
        return Types<typename Expected::Usual&...>{};
}

template <size_t at, class T> struct Argument {
    std::remove_cvref_t<T> value;
};

template <class Self, class Invoke, class Result, class Expected, class Chosen, class Indices> struct Bound;
template <class Self, class Invoke, class Result, class... Expected, class... Chosen, size_t... at>
struct Bound<Self, Invoke, Result, Types<Expected...>, Types<Chosen...>, std::index_sequence<at...>> final
    : Call, Argument<at, Chosen>... {
    using Returned = std::remove_cvref_t<decltype(Invoke{}(std::declval<Self*&>(), std::declval<Chosen>()...))>;
    static constexpr bool gives_nothing = std::is_same_v<Result, None>;
    static_assert(Result::template fits<Returned>, "the result is of the wrong type");

    Self*& self;
    union {
        std::conditional_t<gives_nothing || std::is_void_v<Returned>, Nobody, Returned> result;
    };

    Bound(Self*& self, const Json* first)
        : Argument<at, Chosen>{Expected::template read<std::remove_cvref_t<Chosen>>(item_at(first, at))}..., self(self) {}
    ~Bound() {}

    // What is taken by value is moved, as copying it would make every function at least linear.
    void run() override {
        if constexpr (gives_nothing) Invoke{}(self, static_cast<Chosen&&>(Argument<at, Chosen>::value)...);
        else new (&result) Returned(Invoke{}(self, static_cast<Chosen&&>(Argument<at, Chosen>::value)...));
    }

    void write() override {
        if constexpr (gives_nothing) write_raw("null");
        else Result::write(result);
    }
};

template <class Result, class... Expected, class Self, class Invoke, class Inspect>
Call* bind(Self*& self, const Json* first, Invoke, Inspect) {
    using Chosen = decltype(choose_parameters<Inspect>(Types<Expected...>{}));
    return new Bound<Self, Invoke, Result, Types<Expected...>, Chosen, std::index_sequence_for<Expected...>>(self, first);
}

// A constructor, and then the calls of its methods.
struct Script final : Call {
    Call *first, *last;

    explicit Script(Call* construct) : first(construct), last(construct) {}

    void operator+=(Call* call) { last = last->next = call; }

    void run() override {
        for (Call* call = first; call; call = call->next) call->run();
    }

    void write() override {
        write_raw("[");
        for (Call* call = first->next; call; call = call->next) {
            call->write();
            if (call->next) write_raw(",");
        }
        write_raw("]");
    }
};
}
