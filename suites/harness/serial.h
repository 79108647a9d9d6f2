// How the harness's own types travel between the processes of one CTest run: as CBOR, which, unlike
// JSON text, carries bytes that are not UTF-8.

#pragma once

#include <chrono>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "fixtures/io/json.h"
#include "fixtures/model/date.h"

namespace nlohmann {

template <class Value>
struct adl_serializer<std::optional<Value>> {
  static void to_json(json& out, const std::optional<Value>& in) { out = in ? json(*in) : json(); }
  static void from_json(const json& in, std::optional<Value>& out) {
    out = in.is_null() ? std::nullopt : std::optional<Value>(in.get<Value>());
  }
};

template <class... Values>
struct adl_serializer<std::variant<Values...>> {
  static void to_json(json& out, const std::variant<Values...>& in) {
    std::visit([&](const auto& value) { out = json::array({in.index(), value}); }, in);
  }
  static void from_json(const json& in, std::variant<Values...>& out) {
    std::size_t index = 0;
    ((in.at(0) == index++ ? void(out = in.at(1).get<Values>()) : void()), ...);
  }
};

template <>
struct adl_serializer<sandgauge::Date> {
  static void to_json(json& out, sandgauge::Date in) { out = in.time_since_epoch().count(); }
  static void from_json(const json& in, sandgauge::Date& out) {
    out = sandgauge::Date(std::chrono::days(in.get<int>()));
  }
};

template <>
struct adl_serializer<std::chrono::seconds> {
  static void to_json(json& out, std::chrono::seconds in) { out = in.count(); }
  static void from_json(const json& in, std::chrono::seconds& out) {
    out = std::chrono::seconds(in.get<int>());
  }
};

}  // namespace nlohmann

// Makes a struct travel as the list of its members. Leaving one out does not compile.
#define SANDGAUGE_SERIAL(Type, ...)                                                           \
  inline void to_json(Json& out, const Type& in) {                                            \
    const auto& [__VA_ARGS__] = in;                                                           \
    out = WriteMembers(__VA_ARGS__);                                                          \
  }                                                                                           \
  inline void from_json(const Json& in, Type& out) { /* NOLINT(bugprone-macro-parentheses) */ \
    auto& [__VA_ARGS__] = out;                                                                \
    ReadMembers(in, __VA_ARGS__);                                                             \
  }

namespace sandgauge::inline harness {

template <class... Members>
Json WriteMembers(const Members&... members) {
  Json list = Json::array();
  (list.push_back(Json(members)), ...);
  return list;
}

template <class... Members>
void ReadMembers(const Json& list, Members&... members) {
  std::size_t next = 0;
  (list.at(next++).get_to(members), ...);
}

inline std::string ToBytes(const Json& value) {
  std::string bytes;
  Json::to_cbor(value, bytes);
  return bytes;
}

inline Json FromBytes(std::string_view bytes) { return Json::from_cbor(bytes); }

}  // namespace sandgauge::inline harness
