#include "core/units/roster/outline.h"

#include <QRegularExpression>

namespace adjutant {
namespace {

struct Level {
    qsizetype indent = 0;
    /// With every number as 1, so that 1.2 and 3.4 are alike.
    QString bullet;
    std::size_t place = 0;
};

/// Leaves the levels that the line stands under.
void closeLevels(std::vector<Level>& open, const Level& next) {
    const auto isHeading = [](const Level& level) { return level.bullet.startsWith(u'#'); };
    if (isHeading(next)) {
        std::erase_if(open, [&](const Level& level) {
            return !isHeading(level) || level.bullet.size() >= next.bullet.size();
        });
        return;
    }
    open.erase(
        std::ranges::find_if(open,
                             [&](const Level& level) {
                                 return !isHeading(level) &&
                                        (level.indent > next.indent ||
                                         (level.indent == next.indent &&
                                          (level.bullet == next.bullet || next.bullet.isEmpty())));
                             }),
        open.end());
}

/// A comma between digits, or within brackets, parts nothing.
Strings commaParts(const QString& text) {
    static const QRegularExpression comma(R"((?:,(?!\d{3}\b)|(?<!\d),|[;\t])(?![^(\[]*[)\]]))");
    Strings parts;
    for (const QString& part : text.split(comma)) {
        if (!part.trimmed().isEmpty()) {
            parts.push_back(part.trimmed().toStdString());
        }
    }
    return parts;
}

} // namespace

Result<std::vector<OutlineLine>> readOutline(std::string_view text) {
    // A bullet from Word is a private letter of its Symbol font, or an "o" before a tab.
    static const QRegularExpression start(
        R"(^(\s*)(?:([-*+#>–—]+|[o§](?=\s\s|\t)|\d+(?:\.\d+)+\.?|\d+[.)]|[a-z][.)])\s+|([•◦▪▫‣⁃·●○■□\x{F000}-\x{F0FF}])\s*)?)",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression number(R"(\d+)");
    static const QRegularExpression letter(R"(^[a-z](?=[.)]))");
    static const QRegularExpression space(R"(\p{Zs})");
    constexpr std::size_t longestLine = 2000;
    constexpr std::size_t deepest = 12;
    std::vector<OutlineLine> lines;
    std::vector<Level> open;
    int line = 0;
    for (const std::string_view written : linesIn(text)) {
        ++line;
        if (trimmed(written).find_first_not_of("-=_* ") == std::string_view::npos) {
            continue;
        }
        if (charactersIn(written) > longestLine) {
            return fail(Cause::TooLarge, "line {} is longer than the limit of {} characters", line,
                        longestLine);
        }
        if (lines.size() == 2 * mostUnits) {
            return fail(Cause::TooLarge, "that makes more than the limit of {} units", mostUnits);
        }
        const QString whole = QString::fromUtf8(QByteArrayView(written)).replace(space, " ");
        const auto found = start.match(whole);
        const Level level{
            found.captured(1).replace(u'\t', "    ").size(),
            found.captured(2).append(found.captured(3)).replace(number, "1").replace(letter, "a"),
            lines.size()};
        closeLevels(open, level);
        if (open.size() == deepest) {
            return fail(Cause::TooLarge, "line {} is deeper than the limit of {} levels", line,
                        deepest);
        }
        lines.push_back({line, whole.mid(found.capturedEnd()).remove("**").trimmed().toStdString(),
                         open.empty() ? std::nullopt : std::optional(open.back().place)});
        for (int height = static_cast<int>(open.size()); const Level& above : open) {
            lines[above.place].height = std::max(lines[above.place].height, height--);
        }
        open.push_back(level);
    }
    return lines;
}

void dissolve(std::vector<OutlineLine>& lines, const std::set<std::size_t>& places) {
    std::vector<OutlineLine> kept;
    std::vector<std::optional<std::size_t>> newPlace(lines.size());
    for (std::size_t place = 0; place < lines.size(); ++place) {
        const auto parent = lines[place].parent ? newPlace[*lines[place].parent] : std::nullopt;
        newPlace[place] = places.contains(place) ? parent : kept.size();
        if (!places.contains(place)) {
            kept.push_back({lines[place].line, std::move(lines[place].text), parent});
        }
    }
    for (auto line = kept.rbegin(); line != kept.rend(); ++line) {
        if (line->parent) {
            kept[*line->parent].height = std::max(kept[*line->parent].height, line->height + 1);
        }
    }
    lines = std::move(kept);
}

OutlineParts partsOf(const std::string& text) {
    static const QRegularExpression aside(
        R"(\s*(?:\(([^)]*)\)|\[([^\]]*)\]|(?:\s-+\s|\s?[–—]\s?|:\s|:$)((?:[^(\[:–—]|:\d)*)))");
    OutlineParts parts;
    parts.parts = commaParts(QString::fromStdString(text));
    if (parts.parts.empty()) {
        return parts;
    }
    QString first = QString::fromStdString(parts.parts.front());
    parts.parts.erase(parts.parts.begin());
    for (const auto& found : aside.globalMatch(first)) {
        parts.asides.push_back({found.captured().toStdString(),
                                commaParts(found.captured(found.lastCapturedIndex()))});
    }
    parts.name = first.remove(aside).trimmed().toStdString();
    return parts;
}

} // namespace adjutant
