// Qt Test's checks, for Trammel's results and numbers.
#pragma once

#include <QTest>

#include "core/base/result.h"
#include "core/math/vector.h"

namespace trammel::test {

template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "" : result.error().message;
}

inline double gap(double a, double b) {
    return std::abs(a - b);
}

template <int N>
double gap(const glm::vec<N, double>& a, const glm::vec<N, double>& b) {
    return glm::distance(a, b);
}

inline bool report(bool holds, const char* statement, const std::string& message, const char* file, int line) {
    return QTest::qVerify(holds, statement, message.c_str(), file, line);
}

template <class T>
bool reportOk(const Result<T>& result, const char* statement, const char* file, int line) {
    return report(result.has_value(), statement, errorOf(result), file, line);
}

inline bool reportNear(double gap, double tolerance, const char* statement, const char* file, int line) {
    return report(gap <= tolerance, statement, fmt::format("off by {}", gap), file, line);
}

inline bool reportContains(const std::string& text, std::string_view part, const char* file, int line) {
    return report(text.find(part) != std::string::npos, std::string(part).c_str(), "not in: " + text, file, line);
}

}  // namespace trammel::test

#define VERIFY_OK(result) \
    if (!trammel::test::reportOk(result, #result, __FILE__, __LINE__)) return

#define VERIFY_NEAR(actual, expected, tolerance) \
    if (!trammel::test::reportNear(trammel::test::gap(actual, expected), tolerance, #actual, __FILE__, __LINE__)) return

#define VERIFY_CONTAINS(text, part) \
    if (!trammel::test::reportContains(text, part, __FILE__, __LINE__)) return
