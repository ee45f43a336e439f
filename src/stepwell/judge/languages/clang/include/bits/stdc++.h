// The whole standard library, as g++ offers it, and the extras of g++ that solutions use.
#pragma once
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <charconv>
#include <chrono>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <deque>
#include <exception>
#include <format>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

#include <sys/types.h>

// What a student's size_t becomes. See _sizes.py.
typedef unsigned long long __wide_size_t;

namespace std {
using ::__wide_size_t;

template <class T> constexpr T __gcd(T a, T b) {
    while (b != 0) a = exchange(b, a % b);
    return a;
}

template <class T> constexpr T __lg(T number) { return 63 - __builtin_clzll(number); }
}

namespace __stepwell {
inline constexpr struct Wide {} __wide;

// No real size reaches 2^31, so the sign is extended: npos stays the largest value.
constexpr __wide_size_t widened(size_t size) { return static_cast<ptrdiff_t>(size); }

template <class T> constexpr decltype(auto) operator->*(T&& value, Wide) {
    if constexpr (std::is_same_v<std::decay_t<T>, size_t>) return widened(value);
    else return static_cast<T>(static_cast<T&&>(value));
}

// For `int a[n] = {0};`, which g++ takes and clang does not. See _repairs.py.
template <class T> void clear(T* first, size_t bytes) {
    if constexpr (std::is_trivially_copyable_v<T>) __builtin_memset(first, 0, bytes);
}
}
