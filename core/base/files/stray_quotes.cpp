#include "core/base/files/stray_quotes.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace adjutant {
namespace {

class QuoteMasker {
public:
    QuoteMasker(std::string& text, char separator, Strings& notices)
        : text_(text), separator_(separator), notices_(notices) {}

    void run() {
        for (std::size_t at = 0; at < text_.size();) {
            lineSeparators_ = separatorsOfLineAt(at);
            std::size_t separators = 0;
            for (at = endOfCell(at); at < text_.size() && text_[at] == separator_; ++separators) {
                at = endOfCell(at + 1);
            }
            widestRow_ = std::max(widestRow_, separators);
            ++at;
            ++line_;
        }
    }

private:
    bool isEdge(std::size_t at) const {
        return at >= text_.size() || text_[at] == separator_ || text_[at] == '\n';
    }

    bool endsCell(std::size_t quote) const {
        return isEdge(text_.find_first_not_of(' ', quote + 1));
    }

    bool startsCell(std::size_t quote) const {
        return isEdge(text_.find_last_not_of(' ', quote - 1));
    }

    std::size_t separatorsOfLineAt(std::size_t at) const {
        const std::string_view rest = std::string_view(text_).substr(at);
        return std::ranges::count(rest.substr(0, rest.find('\n')), separator_);
    }

    /// The next mark that is not doubled, if it ends a cell.
    std::optional<std::size_t> closingQuote(std::size_t opening) const {
        auto at = text_.find('"', opening + 1);
        while (at != std::string::npos && text_[at + 1] == '"') {
            at = text_.find('"', at + 2);
        }
        return at != std::string::npos && endsCell(at) ? std::optional(at) : std::nullopt;
    }

    std::string_view between(std::size_t opening, std::size_t closing) const {
        return std::string_view(text_).substr(opening + 1, closing - opening - 1);
    }

    /// Whether two marks that could enclose a cell rather belong to two cells.
    bool swallowsCells(std::size_t opening, std::size_t closing) const {
        const std::string_view inside = between(opening, closing);
        const bool twoDittos = !inside.empty() && endsCell(opening) && startsCell(closing);
        const auto lineEnd = inside.find('\n');
        if (lineEnd == std::string_view::npos) {
            // Were they one cell, the row would be short.
            return inside.find(separator_) != std::string_view::npos &&
                   lineSeparators_ <= widestRow_ && (startsCell(closing) || separator_ == '\t');
        }
        // A note in the last column may well go on for a line that has as many commas as a row.
        const bool twoWholeRows = inside.find(separator_) < lineEnd &&
                                  lineSeparators_ == widestRow_ &&
                                  separatorsOfLineAt(opening + lineEnd + 2) == widestRow_;
        return twoDittos || (inside.find(separator_) != std::string_view::npos &&
                             (separator_ == '\t' || twoWholeRows));
    }

    std::size_t endOfCell(std::size_t start) {
        const auto first = std::min(text_.find_first_not_of(' ', start), text_.size());
        const auto edgeFrom = [&](std::size_t at) {
            while (!isEdge(at)) {
                ++at;
            }
            return at;
        };
        if (text_[first] != '"') {
            return edgeFrom(first);
        }
        if (const auto closing = closingQuote(first); closing && !swallowsCells(first, *closing)) {
            passOver(between(first, *closing));
            return edgeFrom(*closing);
        }
        const std::size_t end = edgeFrom(first);
        const std::string_view cell = trimmed(std::string_view(text_).substr(first, end - first));
        if (cell.size() > 1 && std::ranges::count(cell, '"') % 2 == 1) {
            notices_.push_back(fmt::format("line {}: the quotation mark of {} is never closed, and "
                                           "was kept as part of the text",
                                           line_, inQuotes(cell)));
        }
        text_[first] = maskedQuote;
        return end;
    }

    void passOver(std::string_view quoted) {
        const int first =
            std::exchange(line_, line_ + static_cast<int>(std::ranges::count(quoted, '\n')));
        if (line_ > first && quoted.find(separator_) != std::string_view::npos) {
            notices_.push_back(fmt::format(
                "lines {} to {} were read as one row, as quotation marks hold them together", first,
                line_));
        }
    }

    std::string& text_;
    char separator_;
    Strings& notices_;
    int line_ = 1;
    std::size_t lineSeparators_ = 0;
    /// In separators.
    std::size_t widestRow_ = 0;
};

} // namespace

std::string maskStrayQuotes(std::string text, char separator, Strings& notices) {
    QuoteMasker(text, separator, notices).run();
    return text;
}

} // namespace adjutant
