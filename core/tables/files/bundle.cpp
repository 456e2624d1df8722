#include "core/tables/files/bundle.h"

#include "core/base/json_reader.h"
#include "core/base/sheets/xlsx_writer.h"
#include "core/tables/own_tables.h"

#include <algorithm>

namespace adjutant {
namespace {
constexpr auto formatName = "adjutant-charts";

Result<Bundle> decoded(std::string name, PackFiles files, const FileChoices& choices) {
    Bundle bundle{"", std::move(name), std::move(files), {}, Author::User};
    for (auto& [file, content] : bundle.files) {
        auto read = decodeText(content, choices.encoding);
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

constexpr std::string_view tableEnding = ".csv";

/// A row that only names the table's file comes before the tab's name.
std::string fileNameOf(const Worksheet& sheet) {
    const std::string first = join(sheet.rows.front().cells);
    return first.ends_with(tableEnding) ? first : sheet.name + std::string(tableEnding);
}

Result<Bundle> bundleOfSheets(const Path& path, const Workbook& book) {
    Bundle bundle{"", book.sheets.size() > 1 ? titleOfFile(path) : "", {}, {}, Author::User};
    for (const Worksheet& sheet : book.sheets) {
        const std::string file =
            sheet.kind == Worksheet::Kind::Tab && (sheet.hasOwnName() || book.sheets.size() > 1)
                ? fileNameOf(sheet)
                : textOf(path.filename());
        std::string text = sheet.text;
        for (int line = 1; CsvRow row : sheet.rows) {
            fillMerged(row);
            // Blank lines keep the numbers of the rows.
            text += std::string(row.line - line, '\n') +
                    (join(row.cells) == file ? "\n" : csvLine(row.cells));
            line = row.line + 1;
        }
        if (!bundle.files.emplace(file, std::move(text)).second) {
            return badInput("two sheets hold the table {}", inQuotes(file));
        }
        Strings notices = sheet.notices;
        notices.insert(notices.end(), book.encodingNotice.empty() ? 0 : 1, book.encodingNotice);
        for (const std::string& notice : notices) {
            bundle.notices.push_back(
                {Severity::Notice, {nameOr(sheet.name, oneLine(file))}, notice});
        }
    }
    std::size_t size = 0;
    for (const auto& [file, text] : bundle.files) {
        size += text.size();
    }
    if (size > bytesIn(largestPack)) {
        return fail(Cause::TooLarge, "its tables are larger than the limit of {} MB",
                    static_cast<int>(largestPack));
    }
    return bundle;
}

} // namespace

Result<std::string> workbookBytes(const Pack& pack) {
    std::vector<Worksheet> sheets;
    for (const auto& [name, table] : pack.tables) {
        Worksheet& sheet =
            *sheets.insert(name == chartIndex ? sheets.begin() : sheets.end(), {.name = name});
        for (std::size_t row = 0; row <= table.rows.size(); ++row) {
            std::ranges::transform(row == 0 ? table.headings : table.rows[row - 1],
                                   std::back_inserter(sheet.rows.emplace_back().cells),
                                   &Cell::marked);
        }
    }
    return xlsxBytes(sheets, tableEnding);
}

bool isChartSet(const Workbook& book, const Pack& builtIn) {
    const auto named = std::ranges::count_if(book.tabs, [&](const std::string& tab) {
        return builtIn.tables.contains(fileSafeId(tab));
    });
    return named * 2 > std::ssize(book.tabs) + 1 ||
           std::ranges::any_of(book.sheets, [](const Worksheet& sheet) {
               return matchKey(sheet.name) == chartIndex &&
                      std::ranges::count(sheet.rows.front().cells, "chart", matchKey) > 0;
           });
}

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

Result<Bundle> readBundle(const Path& path, const FileChoices& choices) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) {
        ADJ_TRY(PackFiles files, readPackFolder(path));
        return choices.tab.empty()
                   ? decoded(oneLine(textOf(path.filename())), std::move(files), choices)
                   : badInput("{} is no workbook, so it has no tabs", textOf(path));
    }
    ADJ_TRY(const std::string bytes, readFile(path, largestWorkbook));
    auto bundle = readWorkbook(bytes, choices).and_then([&](Workbook book) {
        const Worksheet& first = book.sheets.front();
        const Strings tableEndings{".csv", ".tsv"};
        if (first.kind != Worksheet::Kind::Text ||
            std::ranges::count(tableEndings, lowercase(textOf(path.extension()))) > 0) {
            return bundleOfSheets(path, book);
        }
        if (first.text.size() > bytesIn(largestPack)) {
            return Result<Bundle>(fail(Cause::TooLarge, "it is larger than the limit of {} MB",
                                       static_cast<int>(largestPack)));
        }
        return parseBundle(first.text).map([&](Bundle read) {
            read.notices.insert(
                read.notices.end(), book.encodingNotice.empty() ? 0 : 1,
                {Severity::Notice, {oneLine(textOf(path.filename()))}, book.encodingNotice});
            return read;
        });
    });
    return bundle ? bundle
                  : fail(bundle.error().cause, "{}: {}", textOf(path), bundle.error().message);
}

Result<Bundle> readBundleFor(std::string_view rules, const Path& path, const FileChoices& choices) {
    ADJ_TRY(Bundle bundle, readBundle(path, choices));
    if (!bundle.rules.empty() && bundle.rules != rules) {
        return badInput("{} holds charts for the rules {}, not {}", textOf(path),
                        inQuotes(bundle.rules), rules);
    }
    return bundle;
}

} // namespace adjutant
