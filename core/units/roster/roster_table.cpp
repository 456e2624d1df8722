#include "core/units/roster/roster_table.h"

#include "core/base/files/csv.h"

namespace adjutant {
namespace {

Strings firstOf(const Strings& all, std::size_t most, std::string_view noun) {
    Strings first(all.begin(),
                  all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), most)));
    if (all.size() > most) {
        first.push_back(fmt::format("and {} more{}", all.size() - most, noun));
    }
    return first;
}

} // namespace

void RosterTable::addRow(RosterRow row) {
    for (const RosterFault& fault : row.faults) {
        faults.push_back(fmt::format("line {}: {}", row.line, fault.message));
    }
    rows.push_back(std::move(row));
}

void RosterTable::finish(const Result<>& read) {
    constexpr std::size_t mostNotices = 50;
    if (!read) {
        faults = {read.error().message};
    }
    notices = firstOf(notices, mostNotices, " notices");
}

Result<> RosterTable::check() const {
    constexpr std::size_t mostShown = 10;
    if (faults.empty()) {
        return {};
    }
    return badInput("{}", join(firstOf(faults, mostShown, ""), " | "));
}

void LineNotices::add(int line, const std::string& sentence) {
    std::vector<int>& lines = lines_[sentence];
    if (lines.empty()) {
        order_.push_back(sentence);
    }
    if (lines.empty() || lines.back() != line) {
        lines.push_back(line);
    }
}

void LineNotices::appendTo(Strings& notices) const {
    for (const std::string& sentence : order_) {
        notices.push_back(linesText(lines_.at(sentence)) + ": " + sentence);
    }
}

} // namespace adjutant
