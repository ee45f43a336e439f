// Reading and printing whole numbers. libc++ goes through the locale for each, at many times the
// work of scanf, which would count against the student. Its definitions are weak, so these win.
#include <istream>
#include <limits>
#include <locale>
#include <ostream>

namespace {
using std::ios_base;
using Letter = std::istream::traits_type;

template <class Number> bool read_decimal(std::streambuf& source, bool skips_spaces, Number& number, int& next) {
    next = source.sgetc();
    while (skips_spaces && (next == ' ' || (next >= '\t' && next <= '\r'))) next = source.snextc();
    // At the end of the input, the variable keeps its value.
    if (next == Letter::eof()) return false;
    bool negative = next == '-', any = false, fits = true;
    if (negative || next == '+') next = source.snextc();
    unsigned long long size = 0, most = std::numeric_limits<Number>::max();
    most += negative;
    for (; next >= '0' && next <= '9'; next = source.snextc(), any = true) {
        fits = fits && size <= (most - (next - '0')) / 10;
        size = size * 10 + (next - '0');
    }
    if (!fits) size = most;
    number = negative ? -size : size;
    return any && fits;
}

template <class Number> std::istream& read(std::istream& in, Number& number) {
    bool decimal = (in.flags() & ios_base::basefield) == ios_base::dec;
    if (!std::istream::sentry(in, decimal)) return in;
    ios_base::iostate state = ios_base::goodbit;
    if (decimal) {
        int next;
        if (!read_decimal(*in.rdbuf(), in.flags() & ios_base::skipws, number, next)) state |= ios_base::failbit;
        if (next == Letter::eof()) state |= ios_base::eofbit;
    } else {
        long long wide = 0;
        std::use_facet<std::num_get<char>>(in.getloc()).get(in, {}, in, state, wide);
        number = wide;
        if (number != wide) state |= ios_base::failbit;
    }
    in.setstate(state);
    return in;
}

template <class Number> std::ostream& write(std::ostream& out, Number number) {
    std::ostream::sentry ready(out);
    if (!ready) return out;
    if (out.width() || out.flags() & (ios_base::oct | ios_base::hex | ios_base::showpos)) {
        auto& formatter = std::use_facet<std::num_put<char>>(out.getloc());
        // An int has the size of a long here, and the locale knows only the second.
        using Known = std::conditional_t<sizeof(Number) == sizeof(long), long, long long>;
        formatter.put(out, out, out.fill(), Known(number));
        return out;
    }
    char digits[21], *end = digits + sizeof digits, *at = end;
    unsigned long long left = number < 0 ? -(unsigned long long)number : number;
    do *--at = '0' + left % 10;
    while (left /= 10);
    if (number < 0) *--at = '-';
    out.rdbuf()->sputn(at, end - at);
    return out;
}
}

#define ISTREAM(type) asm("_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER" type)
#define OSTREAM(type) asm("_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE" type)

std::istream& read_int(std::istream& in, int& number) ISTREAM("i");
std::istream& read_long_long(std::istream& in, long long& number) ISTREAM("x");
std::ostream& write_int(std::ostream& out, int number) OSTREAM("i");
std::ostream& write_long_long(std::ostream& out, long long number) OSTREAM("x");

std::istream& read_int(std::istream& in, int& number) { return read(in, number); }
std::istream& read_long_long(std::istream& in, long long& number) { return read(in, number); }
std::ostream& write_int(std::ostream& out, int number) { return write(out, number); }
std::ostream& write_long_long(std::ostream& out, long long number) { return write(out, number); }
