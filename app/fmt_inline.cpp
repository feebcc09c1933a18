// Loading the shared C++ library is a tenth of a short query, so the command line links it statically. The
// shared fmt would load it again; with fmt's few compiled functions built here, the linker leaves that out
// too.

#include <fmt/format-inl.h>

#if FMT_VERSION / 10000 == 9
template fmt::detail::thousands_sep_result<char> fmt::detail::thousands_sep_impl<char>(
    fmt::detail::locale_ref);
template char fmt::detail::decimal_point_impl<char>(fmt::detail::locale_ref);
#endif
