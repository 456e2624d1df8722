#pragma once

#include "core/base/json.h"

// What a release promises of its output, and how a later one is held to it.
namespace adjutant::test {

enum class Speaker { CommandLine, Phone };

/// The output with a placeholder for each sentence, time and count of chart values, which may
/// change.
Json promisedOf(Json output, Speaker speaker);
/// As promisedOf, for a CSV export: an object for each row, keyed by place and heading.
Json promisedOfCsv(const std::string& csv);

/// A line for each way in which `now` breaks the record. It may have more keys.
Strings breaches(const Json& recorded, const Json& now, const std::string& where = "");

} // namespace adjutant::test
