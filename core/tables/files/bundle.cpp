#include "core/tables/files/bundle.h"

#include "core/base/json_reader.h"

namespace adjutant {
namespace {
constexpr auto formatName = "adjutant-charts";

Result<Bundle> decoded(std::string name, PackFiles files, const std::optional<Encoding>& encoding) {
    Bundle bundle{"", std::move(name), std::move(files), {}, Author::User};
    for (auto& [file, content] : bundle.files) {
        auto read = decodeText(content, encoding);
        if (!read) {
            return fail(read.error().cause, "{}: {}", oneLine(file), read.error().message);
        }
        content = std::move(read->text);
        if (!read->notice.empty()) {
            bundle.notices.push_back({Severity::Notice, {oneLine(file)}, read->notice});
        }
    }
    return bundle;
}

} // namespace

std::string bundleText(const Bundle& bundle) {
    Json tables = Json::object();
    for (const auto& [file, content] : bundle.files) {
        tables[file] = split(content, "\r\n");
    }
    const Json json{{"format", formatName},
                    {"version", bundleFormatVersion},
                    {"rules", bundle.rules},
                    {"name", bundle.name},
                    {"tables", tables}};
    return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Result<Bundle> parseBundle(std::string_view text) {
    // Depth and keys are bounded: a deep file would overflow the stack, and a wide one take
    // quadratic time.
    int keys = 0;
    const auto bounded = [&](int depth, Json::parse_event_t event, const Json&) {
        codec::require(depth <= 4 && (event != Json::parse_event_t::key || ++keys <= 400),
                       "too deep or wide");
        return true;
    };
    try {
        const Json json = Json::parse(text, bounded);
        codec::require(json.at("format") == formatName, "another format");
        if (json.at("version").get<double>() > bundleFormatVersion) {
            return fail(Cause::NewerFormat,
                        "this chart set was saved by a newer Adjutant; upgrade to open it");
        }
        Bundle bundle{oneLine(json.at("rules").get<std::string>()),
                      oneLine(json.at("name").get<std::string>())};
        for (const auto& [file, lines] : json.at("tables").get_ref<const Json::object_t&>()) {
            bundle.files[file] = join(lines.get<Strings>(), "\n");
        }
        return bundle;
    } catch (const std::exception&) {
        return fail(Cause::BadCharts, "this is not an Adjutant chart set, or it is cut short");
    }
}

Result<Bundle> readBundle(const Path& path, const std::optional<Encoding>& encoding) {
    const std::string name = textOf(path.filename());
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) {
        ADJ_TRY(PackFiles files, readPackFolder(path));
        return decoded(oneLine(name), std::move(files), encoding);
    }
    ADJ_TRY(std::string bytes, readFile(path, largestPack));
    ADJ_TRY(Bundle file, decoded("", {{name, std::move(bytes)}}, encoding));
    if (lowercase(textOf(path.extension())) == ".csv") {
        return file;
    }
    auto bundle = parseBundle(file.files.at(name));
    if (!bundle) {
        return fail(bundle.error().cause, "{}: {}", textOf(path), bundle.error().message);
    }
    bundle->notices = std::move(file.notices);
    return bundle;
}

Result<Bundle> readBundleFor(std::string_view rules, const Path& path,
                             const std::optional<Encoding>& encoding) {
    ADJ_TRY(Bundle bundle, readBundle(path, encoding));
    if (!bundle.rules.empty() && bundle.rules != rules) {
        return badInput("{} holds charts for the rules {}, not {}", textOf(path),
                        inQuotes(bundle.rules), rules);
    }
    return bundle;
}

} // namespace adjutant
