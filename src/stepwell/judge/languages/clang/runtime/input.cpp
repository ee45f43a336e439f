// A plainer source for cin than libc++'s, which converts each letter through the locale.
// It keeps nothing back, so cin and scanf can still be mixed.
#include <cstdio>
#include <iostream>

namespace {
class StandardInput : public std::streambuf {
    int last = EOF;

    int underflow() override { return std::ungetc(getchar_unlocked(), stdin); }
    int uflow() override { return last = getchar_unlocked(); }
    int pbackfail(int letter) override { return std::ungetc(letter == EOF ? last : letter, stdin); }
};

// After the streams are made, and before any global of the student's.
__attribute__((constructor(101))) void replace_source() { std::cin.rdbuf(new StandardInput); }
}
