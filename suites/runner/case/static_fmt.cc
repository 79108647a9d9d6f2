// fmt's few compiled functions. Distributions ship them only as a shared library, which would load
// libstdc++'s as well, and together those take a quarter of a case's time.

#include <fmt/format-inl.h>

#if FMT_VERSION >= 80000 && FMT_VERSION < 110000
template char fmt::detail::decimal_point_impl<char>(locale_ref);
template fmt::detail::thousands_sep_result<char> fmt::detail::thousands_sep_impl<char>(locale_ref);
#endif
