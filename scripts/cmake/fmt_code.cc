// Debian has no static fmt, but its headers hold the library's code. It is compiled here, once.

#include <fmt/format-inl.h>

template auto fmt::detail::decimal_point_impl(locale_ref) -> char;
template auto fmt::detail::thousands_sep_impl(locale_ref) -> thousands_sep_result<char>;
#if FMT_VERSION < 110100  // From then on it is no template.
template void fmt::detail::vformat_to(buffer<char>&, string_view, format_args, locale_ref);
#endif
