#include "core/base/text.h"

#include <QString>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace adjutant {
namespace {

QString widened(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString folded(std::string_view name) {
    return widened(name)
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .replace(u'’', u'\'');
}

bool isVisibleAscii(char byte) {
    return byte > ' ' && byte <= '~';
}

bool isGap(QChar letter) {
    return letter.isSpace() || letter == u'_' || letter.category() == QChar::Punctuation_Dash ||
           letter.category() == QChar::Other_Format;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    static constexpr std::array<std::string_view, 8> spaces{" ",      "\t",     "\r",     "\n",
                                                            "\u00a0", "\u202f", "\u200b", "\ufeff"};
    if (text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back()))) {
        return text;
    }
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const auto space : spaces) {
            while (text.starts_with(space)) {
                text.remove_prefix(space.size());
            }
            while (text.ends_with(space)) {
                text.remove_suffix(space.size());
            }
        }
    }
    return text;
}

Strings split(std::string_view text, std::string_view separators) {
    Strings pieces;
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of(separators), text.size());
        if (const auto piece = trimmed(text.substr(0, end)); !piece.empty()) {
            pieces.emplace_back(piece);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::vector<std::string_view> linesIn(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const auto end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(
            std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return lines;
}

std::string join(const Strings& parts, std::string_view separator) {
    std::string text;
    for (const auto& part : parts) {
        if (!part.empty() && !text.empty()) {
            text += separator;
        }
        text += part;
    }
    return text;
}

std::string listed(Strings parts, std::string_view lastWord) {
    std::erase(parts, "");
    if (parts.size() < 2) {
        return join(parts);
    }
    const std::string last = parts.back();
    parts.pop_back();
    return fmt::format("{} {} {}", join(parts), lastWord, last);
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    auto at = text.find(from);
    if (at == std::string::npos) {
        return text;
    }
    std::string result;
    std::size_t done = 0;
    for (; at != std::string::npos; at = text.find(from, done)) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    return result.append(text, done);
}

std::string matchKey(std::string_view name) {
    return folded(name).removeIf(isGap).toStdString();
}

std::string nameKey(std::string_view name) {
    QString key;
    bool afterGap = false;
    for (const QChar letter : folded(name)) {
        if (afterGap && letter.isDigit() && !key.isEmpty() && key.back().isDigit()) {
            key += u'-';
        }
        afterGap = isGap(letter);
        if (!afterGap) {
            key += letter;
        }
    }
    return key.toStdString();
}

std::string asId(std::string_view words) {
    QString id = widened(words).normalized(QString::NormalizationForm_C).toLower();
    for (QChar& letter : id) {
        if (isGap(letter)) {
            letter = u' ';
        }
    }
    return id.simplified().replace(u' ', u'-').toStdString();
}

std::string asWords(std::string_view id) {
    return capitalized(replaced(std::string(id), "-", " "));
}

std::string capitalized(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string lowercase(std::string_view text) {
    return widened(text).toLower().toStdString();
}

std::size_t charactersIn(std::string_view text) {
    const auto starts =
        std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
    // No run of broken bytes counts for less than the longest characters would.
    return std::max(static_cast<std::size_t>(starts), (text.size() + 3) / 4);
}

std::string withoutDirectionControls(std::string_view text) {
    if (text.find('\xE2') == std::string_view::npos) {
        return std::string(text);
    }
    return widened(text)
        .removeIf([](QChar letter) {
            const char16_t code = letter.unicode();
            return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
        })
        .toStdString();
}

std::string oneLine(std::string_view text) {
    if (std::ranges::all_of(text, isVisibleAscii)) {
        return std::string(text);
    }
    QString line = widened(withoutDirectionControls(text));
    for (QChar& letter : line) {
        if (letter.category() == QChar::Other_Control) {
            letter = u' ';
        }
    }
    return line.simplified().toStdString();
}

std::string inQuotes(std::string_view text) {
    constexpr qsizetype longest = 60;
    const QString line = widened(oneLine(text.substr(0, std::size_t{8} * longest)));
    return fmt::format("'{}{}'", line.left(longest).toStdString(),
                       line.size() > longest ? "…" : "");
}

std::string_view withoutFootnoteMark(std::string_view text) {
    constexpr std::size_t longestMark = 8;
    while (text.ends_with(']')) {
        const auto start = text.rfind('[');
        if (start == 0 || start == std::string_view::npos || text.size() - start > longestMark) {
            break;
        }
        text = trimmed(text.substr(0, start));
    }
    return text;
}

std::size_t slipsBetween(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            diagonal =
                std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1,
                                                diagonal + (letter == other[i - 1] ? 0 : 1)}));
        }
    }
    return row.back();
}

std::string counted(int count, std::string_view noun, std::string_view plural) {
    if (count == 1) {
        return fmt::format("1 {}", noun);
    }
    return plural.empty() ? fmt::format("{} {}s", count, noun)
                          : fmt::format("{} {}", count, plural);
}

Strings spellingsOf(const Strings& path) {
    Strings spellings{path.back()};
    for (auto above = path.rbegin() + 1; above != path.rend(); ++above) {
        for (std::size_t i = 0, count = spellings.size(); i < count && !above->empty(); ++i) {
            spellings.push_back(*above + ":" + spellings[i]);
        }
    }
    std::ranges::stable_sort(spellings, {},
                             [](const std::string& one) { return std::ranges::count(one, ':'); });
    spellings.push_back(fmt::format("{}", fmt::join(path, ":")));
    return spellings;
}

} // namespace adjutant
