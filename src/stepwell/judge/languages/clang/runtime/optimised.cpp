// The libc++ that comes with the compiler was built with no optimisation. These are its busiest
// templates, compiled again. The linker keeps the first copy that it meets.
#include <algorithm>
#include <istream>
#include <locale>
#include <ostream>
#include <sstream>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD
template class basic_string<char>;
template class basic_ios<char>;
template class basic_streambuf<char>;
template class basic_stringbuf<char>;
template class basic_istream<char>;
template class basic_ostream<char>;
template class num_get<char>;
template class num_put<char>;
template struct __num_get<char>;
template struct __num_put<char>;

template <class Less, class Pointer> void __sort(Pointer first, Pointer last, Less) {
    std::sort(first, last, [](auto left, auto right) { return left < right; });
}

template void __sort<__less<char>&, char*>(char*, char*, __less<char>&);
template void __sort<__less<int>&, int*>(int*, int*, __less<int>&);
template void __sort<__less<long long>&, long long*>(long long*, long long*, __less<long long>&);
template void __sort<__less<double>&, double*>(double*, double*, __less<double>&);
_LIBCPP_END_NAMESPACE_STD
